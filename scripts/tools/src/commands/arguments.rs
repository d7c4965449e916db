//! The words that several scripts take.

use crate::Result;
use puzzle_io::formats::Format;
use std::ffi::OsStr;

pub fn wants_help(word: &OsStr) -> bool {
    word == "--help" || word == "-h"
}

pub fn format_named(name: &OsStr) -> Result<&'static Format> {
    let unknown = || format!("unknown format {name:?}; the formats are {}", Format::names()).into();
    Format::named(&name.to_string_lossy()).ok_or_else(unknown)
}
