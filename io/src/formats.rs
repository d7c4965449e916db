//! The one table of formats, for the binaries and for the scripts.

use std::fmt;

/// What an input holds. Never guessed: two boards look like one pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// The goal has one hex digit a cell.
    Start {
        goal: u64,
    },
    Pair,
    Cases,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Shape::Start { goal } => write!(f, "one board (goal {goal:09x})"),
            Shape::Pair => write!(f, "a start board and a goal board"),
            Shape::Cases => write!(f, "a count, then that many pairs of start and goal"),
        }
    }
}

/// How a judge writes a board. The reader takes them all, but a contestant's program may not.
#[derive(Clone, Copy)]
pub struct Layout {
    pub cell_gap: &'static str,
    pub row_gap: &'static str,
    pub blank: &'static str,
}

pub struct Format {
    pub name: &'static str,
    pub shape: Shape,
    pub layout: Layout,
    pub always_solvable: bool,
    pub memory_mb: u64,
    /// Its cases are in this folder of `testdata`.
    pub folder: &'static str,
    /// Its judge's data has odd line ends, so its cases are given as they were saved.
    pub odd_line_ends: bool,
    /// Its judge gives CE to C or C++ that asks for its own optimisation.
    pub refuses_optimize_pragma: bool,
    pub example: &'static str,
}

const JOINED: Layout = Layout { cell_gap: "", row_gap: "", blank: "0" };
const SPACED: Layout = Layout { cell_gap: " ", row_gap: " ", blank: "0" };

const STANDARD: Format = Format {
    name: "standard",
    shape: Shape::Start { goal: 0x123456780 },
    layout: Layout { row_gap: "\n", ..SPACED },
    always_solvable: false,
    memory_mb: 125,
    folder: "standard",
    odd_line_ends: false,
    refuses_optimize_pragma: false,
    example: "1 0 3 4 2 5 7 8 6",
};

const PAIR: Format = Format {
    name: "pair",
    shape: Shape::Pair,
    layout: SPACED,
    folder: "pair",
    example: "264137058 815736402",
    ..STANDARD
};

/// The first is the default.
pub static FORMATS: &[Format] = &[
    Format {
        name: "p1379",
        shape: Shape::Start { goal: 0x123804765 },
        layout: JOINED,
        always_solvable: true,
        memory_mb: 125,
        folder: "p1379",
        odd_line_ends: true,
        refuses_optimize_pragma: true,
        example: "283104765",
    },
    STANDARD,
    Format { name: "aoj", always_solvable: true, example: "1 3 0 4 2 5 7 8 6", ..STANDARD },
    Format {
        name: "acwing",
        layout: Layout { blank: "x", ..SPACED },
        memory_mb: 64,
        example: "2 3 4 1 5 x 7 6 8",
        ..STANDARD
    },
    PAIR,
    Format {
        name: "lanqiao",
        layout: Layout { blank: ".", ..JOINED },
        example: "12345678. 123.46758",
        ..PAIR
    },
    Format {
        name: "cases",
        shape: Shape::Cases,
        folder: "cases",
        example: "2 283104765 123804765 213804765 123804765",
        ..PAIR
    },
];

impl Format {
    pub fn named(name: &str) -> Option<&'static Format> {
        FORMATS.iter().find(|format| format.name == name)
    }

    pub fn names() -> String {
        FORMATS.iter().map(|format| format.name).collect::<Vec<_>>().join(", ")
    }
}
