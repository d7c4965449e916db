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

    /// An unreachable goal counts as the most of all.
    pub fn most_moves(&self) -> u32 {
        let answer = String::from_utf8_lossy(&self.answer);
        answer.split_whitespace().map(|word| word.parse().unwrap_or(u32::MAX)).max().unwrap_or(0)
    }
}
