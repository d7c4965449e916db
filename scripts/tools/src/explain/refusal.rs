//! The cause of a compile error, where the compiler's own words would not lead to it.

use crate::program::compile::{compile, Source};
use crate::program::language::{Family, Settings};

pub fn cause(source: &Source, log: &str, settings: Settings) -> Option<&'static str> {
    let is_unresolved = |line: &str| line.starts_with("error[E043") && line.contains("`puzzle_io`");
    let is_too_far =
        log.contains("relocation truncated") || log.contains("failed to convert GOTPCREL");
    match source.language.family {
        _ if is_too_far => Some("the global arrays are over 2 GB"),
        Family::Rust if log.lines().any(is_unresolved) => Some(
            "in one file, an inner module cannot name puzzle_io. Keep `use puzzle_io::Board;` at\n\
            the top of the file, and write `use super::Board;` in the module",
        ),
        Family::Cpp if matches!(compile(source, settings, "-std=c++20"), Ok(Ok(_))) => {
            Some("it compiles as C++20. Choose that on the judge, and here set CXXFLAGS=-std=c++20")
        }
        Family::Java if log.contains("should be declared in a file named") => {
            Some("the file is saved as Main.java, as on Luogu, so its public class must be Main")
        }
        _ => None,
    }
}
