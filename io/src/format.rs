use super::board::Board;

/// What a judge's input holds. Never guessed: two boards look like one pair.
#[derive(Clone, Copy)]
pub enum Format {
    Start { goal: Board },
    Pair,
    CountedPairs,
}

pub const P1379: Format = Format::Start { goal: Board([1, 2, 3, 8, 0, 4, 7, 6, 5]) };
pub const STANDARD: Format = Format::Start { goal: Board([1, 2, 3, 4, 5, 6, 7, 8, 0]) };
pub const PAIR: Format = Format::Pair;
pub const CASES: Format = Format::CountedPairs;
