//! The code that a C or C++ compiler really sees.

use super::dialect::ONLY_PREPROCESS;
use super::language::Settings;
use super::{attempt::run_compiler, Source};
use crate::Result;
use std::fs;

/// With its macros expanded, and without comments, headers or the lines that `#if` leaves out.
pub fn own_code(source: &Source, settings: Settings) -> Result<String> {
    // To stdout, since Clang goes on past a header that it lacks, but then deletes an output file.
    let mut compiler = (source.language.compile)(settings)?;
    compiler.0.retain(|word| word != "-o" && word != "main");
    // After the user's -g3, the output would have the definitions of unused macros too.
    let attempt = run_compiler(source, compiler.and(ONLY_PREPROCESS).and("-g0"))?;
    Ok(without_headers(&String::from_utf8_lossy(&fs::read(attempt.scratch.path.join("stdout"))?)))
}

/// A line such as `# 12 "a.h" 1 3` says where the next ones are from. Its flag 3 marks a system
/// header, or one of its macros in the user's file.
fn without_headers(preprocessed: &str) -> String {
    let (mut own, mut is_header) = (String::new(), false);
    for line in preprocessed.split_inclusive('\n') {
        match line.strip_prefix("# ").and_then(|marker| marker.rsplit_once('"')) {
            Some((place, flags)) => is_header = flags.contains('3') && !place.contains("\"main.c"),
            None if !is_header => own += line,
            None => {}
        }
    }
    own
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_comes_from_a_system_header_is_left_out() {
        let preprocessed = "# 1 \"main.c\"\na\n# 1 \"a.h\" 1 3 4\nheader\n# 3 \"main.c\" 2\nb\n\
            # 3 \"main.c\" 3 4\nmacro\n# 3 \"renamed by #line 3.c\"\n#pragma c \"3\"\n";
        assert_eq!(without_headers(preprocessed), "a\nb\nmacro\n#pragma c \"3\"\n");
    }
}
