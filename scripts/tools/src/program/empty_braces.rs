//! GCC takes C's `int a[n] = {}` since version 13. Before that it refuses it in the same words as
//! `= {0}`, which no version takes.

use super::language::{Family, Settings};
use super::{lexer, preprocess, Source};
use crate::Result;

const OLD_GCC: &str = "unlike Luogu's, this GCC lacks `int a[n] = {}`. Name GCC 13 or later in CC";
const ITS_ERROR: &str = ": error: variable-sized object may not be initialized";

/// There is one if every error in GCC's `log` may be for them. They count anywhere in the code,
/// since a macro or `#line` can put them far from the error's line.
pub fn doubt(source: &Source, settings: Settings, log: &str) -> Result<Option<&'static str>> {
    if source.language.family != Family::C || !has_only_its_error(log) {
        return Ok(None);
    }
    let code = preprocess::own_code(source, settings)?;
    let has_them = lexer::tokens(Family::C, &code).windows(3).any(|three| three == ["=", "{", "}"]);
    Ok(has_them.then_some(OLD_GCC))
}

fn has_only_its_error(log: &str) -> bool {
    let is_error = |line: &&str| !line.starts_with(' ') && line.contains("error: ");
    let errors: Vec<_> = log.lines().filter(is_error).collect();
    !errors.is_empty() && errors.iter().all(|error| error.ends_with(ITS_ERROR))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_gcc_is_doubted_beside_no_other_error() {
        let old = "main.c:2:1: error: variable-sized object may not be initialized\n";
        assert!(has_only_its_error(&format!("{old}    2 | puts(\"error: no\");\n{old}")));
        assert!(!has_only_its_error(&format!("{old}main.c:3:1: error: 'b' undeclared\n")));
        assert!(!has_only_its_error(""));
    }
}
