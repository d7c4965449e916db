//! The command line: its words, its help and its errors.

use crate::formats::{Format, FORMATS};
use std::fmt;
use std::path::PathBuf;

pub fn prompt(format: &Format) -> String {
    let Format { shape, example, .. } = format;
    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
    format!("Type {shape}, such as {example}\nThen press Enter, and {end} to end the input.")
}

pub enum Request {
    Help,
    Solve { format: &'static Format, show: bool },
}

pub enum UsageError {
    Unknown(String),
    SecondFormat(String),
}

impl Request {
    pub fn parse(arguments: impl Iterator<Item = String>) -> Result<Request, UsageError> {
        let (mut chosen, mut show) = (None, false);
        for word in arguments {
            match Format::named(&word) {
                Some(_) if chosen.is_some() => return Err(UsageError::SecondFormat(word)),
                Some(format) => chosen = Some(format),
                None if word == "--show" => show = true,
                None if word == "--help" || word == "-h" => return Ok(Request::Help),
                None => return Err(UsageError::Unknown(word)),
            }
        }
        let format = chosen.unwrap_or(&FORMATS[0]);
        Ok(Request::Solve { format, show })
    }
}

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            UsageError::Unknown(word) => write!(f, "unknown argument {word:?}")?,
            UsageError::SecondFormat(word) => write!(f, "{word:?} is a second format")?,
        }
        write!(f, "; give one format ({}), --show or --help", Format::names())
    }
}

pub fn help() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let program = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut formats = String::new();
    for Format { name, shape, example, .. } in FORMATS {
        formats += &format!("  {name:10}{shape}\n{:12}echo {example} | {program} {name}\n", "");
    }
    let default = FORMATS[0].name;
    format!(
        "Usage: {program} [FORMAT] [--show]

Reads 8-puzzle boards from stdin and prints the least number of moves to the
goal, or -1 if it cannot be reached.

Formats (default {default}):
{formats}
A board is nine cells, joined or spaced, on one line or three.
The blank is 0, x, X, . or _.

--show also prints one shortest path, as the blank's moves (u, d, l, r), and
draws the boards along it.
"
    )
}
