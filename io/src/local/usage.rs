//! The command line: its words, its help and its errors.

use crate::format::{self, Format};
use std::fmt;
use std::path::PathBuf;

/// A format as the user meets it.
pub struct Choice {
    name: &'static str,
    pub format: Format,
    input: &'static str,
    example: &'static str,
}

/// The first is the default.
static CHOICES: [Choice; 4] = [
    Choice {
        name: "p1379",
        format: format::P1379,
        input: "one board (goal 123804765)",
        example: "283104765",
    },
    Choice {
        name: "standard",
        format: format::STANDARD,
        input: "one board (goal 123456780)",
        example: "2 3 4 1 5 x 7 6 8",
    },
    Choice {
        name: "pair",
        format: format::PAIR,
        input: "a start board and a goal board",
        example: "12345678. 123.46758",
    },
    Choice {
        name: "cases",
        format: format::CASES,
        input: "a count, then that many pairs of start and goal",
        example: "2 283104765 123804765 213804765 123804765",
    },
];

impl Choice {
    pub fn prompt(&self) -> String {
        let Choice { input, example, .. } = self;
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        format!("Type {input}, such as {example}\nThen press Enter, and {end} to end the input.")
    }
}

pub enum Request {
    Help,
    Solve { choice: &'static Choice, show: bool },
}

pub enum UsageError {
    Unknown(String),
    SecondFormat(String),
}

impl Request {
    pub fn parse(arguments: impl Iterator<Item = String>) -> Result<Request, UsageError> {
        let (mut chosen, mut show) = (None, false);
        for word in arguments {
            match CHOICES.iter().find(|choice| choice.name == word) {
                Some(_) if chosen.is_some() => return Err(UsageError::SecondFormat(word)),
                Some(choice) => chosen = Some(choice),
                None if word == "--show" => show = true,
                None if word == "--help" || word == "-h" => return Ok(Request::Help),
                None => return Err(UsageError::Unknown(word)),
            }
        }
        let choice = chosen.unwrap_or(&CHOICES[0]);
        Ok(Request::Solve { choice, show })
    }
}

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            UsageError::Unknown(word) => write!(f, "unknown argument {word:?}")?,
            UsageError::SecondFormat(word) => write!(f, "{word:?} is a second format")?,
        }
        let names: Vec<_> = CHOICES.iter().map(|choice| choice.name).collect();
        write!(f, "; give one format ({}), --show or --help", names.join(", "))
    }
}

pub fn help() -> String {
    let path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let program = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut formats = String::new();
    for Choice { name, input, example, .. } in &CHOICES {
        formats += &format!("  {name:10}{input}\n{:12}echo {example} | {program} {name}\n", "");
    }
    let default = CHOICES[0].name;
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
