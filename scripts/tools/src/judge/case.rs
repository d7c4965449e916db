//! An input and its answer.

use super::{first_wrong_line, layout::input_for};
use crate::oracle::Puzzle;
use puzzle_io::formats::Format;

#[derive(Clone, Debug, Default, Hash)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// The answer with white space that its file has. That may be meant, so these are right too.
    pub spaced_answers: Vec<Vec<u8>>,
}

impl Case {
    pub fn of(name: String, format: &Format, puzzles: &[Puzzle], answers: &[i32]) -> Case {
        let answer = answers.iter().flat_map(|answer| format!("{answer}\n").into_bytes()).collect();
        Case { name, input: input_for(format, puzzles), answer, spaced_answers: Vec::new() }
    }

    /// The answer that `output` is held to.
    pub fn answer_for(&self, output: &[u8]) -> &[u8] {
        let mut spaced = self.spaced_answers.iter();
        spaced.find(|answer| first_wrong_line(answer, output).is_none()).unwrap_or(&self.answer)
    }

    /// An unreachable goal counts as the most of all.
    pub fn most_moves(&self) -> u32 {
        let answer = String::from_utf8_lossy(&self.answer);
        answer.split_whitespace().map(|word| word.parse().unwrap_or(u32::MAX)).max().unwrap_or(0)
    }
}
