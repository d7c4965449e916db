//! GCC takes C's `int x = {}` and `int a[n] = {}` since version 13. Before that it refuses the array
//! in the same words as `= {0}`, which no version takes.

use super::language::{Family, Settings};
use super::{lexer, preprocess, Source};
use crate::Result;

const OLD_GCC: &str = "unlike Luogu's, this GCC lacks `int x = {}` and `int a[n] = {}`.\n\
    Name GCC 13 or later in CC";
const ON_A_SCALAR: &str = ": error: empty scalar initializer";
const ON_AN_ARRAY: &str = ": error: variable-sized object may not be initialized";

/// A refusal is doubted if empty braces may be the cause of every error in GCC's `log`. An array's
/// braces count anywhere in the code, since a macro or `#line` can put them far from the error's line.
pub fn doubt(source: &Source, settings: Settings, log: &str) -> Result<Option<&'static str>> {
    if source.language.family != Family::C || !has_only_their_errors(log) {
        return Ok(None);
    }
    if !log.contains(ON_AN_ARRAY) {
        return Ok(Some(OLD_GCC));
    }
    let code = preprocess::own_code(source, settings)?;
    let has_them = lexer::tokens(Family::C, &code).windows(3).any(|three| three == ["=", "{", "}"]);
    Ok(has_them.then_some(OLD_GCC))
}

fn has_only_their_errors(log: &str) -> bool {
    let is_error = |line: &&str| !line.starts_with(' ') && line.contains("error: ");
    let errors: Vec<_> = log.lines().filter(is_error).collect();
    let is_theirs = |error: &&str| error.ends_with(ON_A_SCALAR) || error.ends_with(ON_AN_ARRAY);
    !errors.is_empty() && errors.iter().all(is_theirs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_gcc_is_doubted_beside_no_other_error() {
        let old = "main.c:2:1: error: variable-sized object may not be initialized\n";
        assert!(has_only_their_errors(&format!("{old}    2 | puts(\"error: no\");\n{old}")));
        assert!(!has_only_their_errors(&format!("{old}main.c:3:1: error: 'b' undeclared\n")));
        assert!(!has_only_their_errors(""));
    }
}
