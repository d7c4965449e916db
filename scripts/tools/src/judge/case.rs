//! An input and its answer.

use super::layout::input_for;
use crate::oracle::Puzzle;
use puzzle_io::formats::Format;

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Case {
    pub fn of(name: String, format: &Format, puzzles: &[Puzzle], answers: &[i32]) -> Case {
        let answer = answers.iter().flat_map(|answer| format!("{answer}\n").into_bytes()).collect();
        Case { name, input: input_for(format, puzzles), answer }
    }

    /// By the most moves, and then the unreachable goals. A solved board shows the least of a
    /// program, so it comes last.
    pub fn place_in_order(&self) -> u32 {
        let (unreachable, last) = (u32::MAX - 1, u32::MAX);
        let answer = String::from_utf8_lossy(&self.answer);
        let moves = answer.split_whitespace().map(|word| word.parse().unwrap_or(unreachable));
        moves.max().filter(|&most| most > 0).unwrap_or(last)
    }
}
