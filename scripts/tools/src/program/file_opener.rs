//! Whether a source has a way to open a file.

use super::language::{Language, Settings};
use super::{lexer, preprocess, Source};
use crate::Result;

/// The first of its language's names for that. A comment, or what `#if` leaves out, opens nothing.
pub fn in_source(source: &Source, settings: Settings) -> Result<Option<&'static str>> {
    let code = match source.language.is_c_or_cpp() {
        true => preprocess::own_code(source, settings)?,
        false => source.text(),
    };
    Ok(in_code(source.language, &code))
}

fn in_code(language: &Language, code: &str) -> Option<&'static str> {
    let tokens = lexer::tokens(language.family, code);
    let is_used = |name: &&str| {
        (0..tokens.len()).any(|at| match tokens[at..] {
            // Python's `open(0)` is stdin, and A* has a list of that name.
            ["open", "(", file, ..] => *name == "open" && file != "0",
            ["open", ..] => false,
            _ => tokens[at] == *name,
        })
    };
    language.file_openers.iter().copied().find(is_used)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_that_could_open_a_file_counts() {
        for (file, code, opener) in [
            ("a.cpp", "ifstream in; freopen(name, mode, stdout);", Some("freopen")),
            ("a.cpp", "std::ifstream in(name);", Some("ifstream")),
            ("a.cpp", r#"Heap open(order); int fs; puts("fopen");"#, None),
            ("a.py", "print('=', \"#\" * 9)\nwith open('in.txt') as f:", Some("open")),
            ("a.py", "open = []  # open('in.txt')\nopen.pop(); is_open(1)", None),
            ("a.py", "n = 9 // 3; s = open('in.txt').read()", Some("open")),
            ("a.py", r#"a = '/*', '--#', 'x\'"', R"("; open(name)"#, Some("open")),
            ("a.py", "a = 'b\\\r\nc'; open(name)", Some("open")),
            ("a.py", "# note\ropen(name)", Some("open")),
            ("a.py", "a = '''it's'''; b = ''; open(name)", Some("open")),
            ("a.py", r#""""a"b"""; open(name)"#, Some("open")),
            ("a.py", "print('open(name)')\n'''\nopen(name)\n'''", None),
            ("a.py", "board = open(0).read()", None),
            ("a.java", "new Scanner(new File(name))", Some("File")),
            ("a.java", "/* new File(name) */ // new FileReader(name)", None),
            ("a.rs", "#[inline] fn f() { std::fs::read(name); }", Some("fs")),
        ] {
            assert_eq!(in_code(Language::of(file.as_ref()).unwrap(), code), opener, "{code}");
        }
    }
}
