use std::fmt;

/// Why the input was refused, and where. Lines and cases count from 1.
pub struct Error {
    pub line: usize,
    pub case: Option<usize>,
    pub cause: Cause,
}

pub enum Cause {
    NotUtf8,
    Empty,
    BadCount,
    MissingCases { count: usize },
    ExtraCases { count: usize },
    NoGoal,
    TooFewCells(usize),
    Repeated { tile: u8, cell: usize },
    NotACell(char),
    LeftOver(char),
    SideBySide,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use self::Cause::*;
        write!(f, "line {}", self.line)?;
        if let Some(case) = self.case {
            write!(f, ", case {case}")?;
        }
        f.write_str(": ")?;
        match self.cause {
            NotUtf8 => write!(f, "the input is not UTF-8 text; save it as UTF-8"),
            Empty => write!(f, "the input is empty"),
            BadCount => write!(f, "the count of cases is not a whole number, or is too large"),
            MissingCases { count } => write!(f, "the count is {count}, but this case is missing"),
            ExtraCases { count } => write!(f, "the count is {count}, but input is left over"),
            NoGoal => write!(f, "too few cells: the goal board is missing"),
            TooFewCells(found) => write!(f, "too few cells: the board has {found} of 9"),
            Repeated { tile: 0, cell } => write!(f, "the blank is repeated in cell {cell} of 9"),
            Repeated { tile, cell } => write!(f, "tile {tile} is repeated in cell {cell} of 9"),
            NotACell(c) => write!(f, "{c:?} is not a tile (1 to 8) or a blank (0 x X . _)"),
            SideBySide => write!(f, "the boards are side by side; put the goal below the start"),
            LeftOver(c) => write!(f, "{c:?} is left over after this format's last board"),
        }
    }
}
