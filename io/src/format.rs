use super::board::Board;

/// What a judge's input holds. Never guessed: two boards look like one pair.
#[derive(Clone, Copy)]
pub enum Format {
    Start { goal: Board },
    Pair,
    CountedPairs,
}

pub const P1379: Format = Format::Start { goal: Board { hex: 0x123804765 } };
pub const STANDARD: Format = Format::Start { goal: Board { hex: 0x123456780 } };
pub const PAIR: Format = Format::Pair;
pub const CASES: Format = Format::CountedPairs;
