//! The cause of a compile error, where the compiler's own words would not lead to it.

use crate::program::language::{Family, Settings};
use crate::program::{compile::compile, encoding::REMEDIES, Source};
use std::collections::BTreeSet;

const NO_CRATE: &str = "in one file, puzzle_io is a module and not a crate. At the top, write\n\
    `use puzzle_io::Board;`, with no `::` before puzzle_io and no `extern crate`";
const INNER_MODULE: &str = "in one file, an inner module cannot name puzzle_io. Keep \
    `use puzzle_io::Board;` at\nthe top of the file, and write `use super::Board;` in the module";
const NEEDS_CPP_20: &str =
    "it compiles as C++20. Choose that on the judge, and here set CXXFLAGS=-std=c++20";
const CLASS_NOT_MAIN: &str =
    "the file is saved as Main.java, as on Luogu, so its public class must be Main";
/// How compilers refuse a character. A byte that is quoted as `<b2>` proves nothing: Clang quotes a
/// harmless comment that way too, and `vector<db>` is ASCII.
const BAD_CHARACTER: [&str; 6] = [
    // GCC.
    "extended character",
    "converting to execution character set",
    // Clang.
    "valid UTF-8",
    "illegal character encoding",
    "character <U+",
    // Python.
    "'utf-8' codec can't decode",
];
const UNCLOSED_QUOTE: [&str; 6] = [
    // GCC.
    "missing terminating",
    // Java.
    "unclosed string literal",
    "unclosed character literal",
    "unclosed text block",
    // Python, before 3.10 and since.
    "while scanning",
    "string literal (detected at",
];

/// Goes by the part of the `log` that is `shown`, since the note points at it.
pub fn encoding(source: &Source, log: &str, shown: &str) -> Option<String> {
    if source.was_saved_as_utf_8 {
        return None;
    }
    // GCC names a stray byte in octal, after a quote that differs by locale.
    let shown = shown.replace('‘', "'");
    let is_stray = |byte: u8| shown.contains(&format!(r"stray '\{byte:o}"));
    let refuses_a_character =
        (0x80..=0xff).any(is_stray) || BAD_CHARACTER.iter().any(|words| shown.contains(words));
    // As with GBK's `"4”`, or Big5's `"成功"`, whose last byte is that of a backslash.
    let lost_a_quote =
        shown.contains('\u{fffd}') && UNCLOSED_QUOTE.iter().any(|words| shown.contains(words));
    let note =
        format!("the source is not UTF-8. For an error on a character outside ASCII,\n{REMEDIES}");
    (refuses_a_character || lost_a_quote || clang_lost_a_quote(log)).then_some(note)
}

/// Clang names the quote only in a warning, which is not shown, and spells bytes as in `"4<A1><B1>`.
fn clang_lost_a_quote(log: &str) -> bool {
    let warnings = log.split("[-Winvalid-pp-token]").skip(1);
    let mut quoted = warnings.filter_map(|warning| warning.lines().nth(1));
    quoted.any(|line| (0x80..=0xff).any(|byte| line.contains(&format!("<{byte:X}>"))))
}

pub fn causes(source: &Source, log: &str, settings: Settings) -> BTreeSet<&'static str> {
    let is_too_far =
        log.contains("relocation truncated") || log.contains("failed to convert GOTPCREL");
    if is_too_far {
        return BTreeSet::from(["the global arrays are over 2 GB"]);
    }
    match source.language.family {
        Family::Rust => log.split("\n\n").filter_map(misnamed_library).collect(),
        Family::Cpp if matches!(compile(source, settings, "-std=c++20"), Ok(Ok(_))) => {
            BTreeSet::from([NEEDS_CPP_20])
        }
        Family::Java if log.contains("should be declared in a file named") => {
            BTreeSet::from([CLASS_NOT_MAIN])
        }
        _ => BTreeSet::new(),
    }
}

/// Takes one of rustc's messages, with the line that it quotes.
fn misnamed_library(message: &str) -> Option<&'static str> {
    let codes = ["error[E0432]", "error[E0433]", "error[E0463]"];
    let title = message.lines().find(|line| codes.iter().any(|code| line.starts_with(code)))?;
    let mut paths = message.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    let is_as_crate = title.contains("E0463") || paths.any(|path| path.starts_with("::puzzle_io"));
    let is_not_found = title.contains("`puzzle_io`") && !title.contains("in `puzzle_io`");
    is_not_found.then_some(if is_as_crate { NO_CRATE } else { INNER_MODULE })
}
