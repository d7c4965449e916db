use super::board::Board;

/// What a judge's input holds. Never guessed: two boards look like one pair.
#[derive(Clone, Copy)]
pub enum Format {
    Start { goal: Board },
    Pair,
    CountedPairs,
}
