//! The code that a C or C++ compiler really sees.

use super::compile::{compile, Source};
use super::language::Settings;
use crate::Result;
use std::fs;

/// With its macros expanded, and without comments, headers or the lines that `#if` leaves out.
/// `None` if the compiler gives none.
pub fn own_code(source: &Source, settings: Settings) -> Result<Option<String>> {
    let compiled = compile(source, settings, "-E")?.ok().and_then(|launch| launch.compiled);
    let output = compiled.and_then(|compiled| fs::read(compiled.scratch.path.join("main")).ok());
    Ok(output.map(|output| without_headers(&String::from_utf8_lossy(&output))))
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
