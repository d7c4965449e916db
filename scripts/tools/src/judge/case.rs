//! An input and its answer.

use super::first_wrong_line;
use super::layout::{input_for, puzzles_in};
use crate::oracle::Puzzle;
use puzzle_io::formats::Format;
use std::iter;

#[derive(Clone, Debug, Default, Hash)]
pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// The answer with more of what its file has. That may be meant, so these are right too.
    pub other_readings: Vec<Vec<u8>>,
    /// It came from `--cases`, so it must prove itself before it fails a program.
    pub is_the_users: bool,
}

impl Case {
    pub fn of(name: String, format: &Format, puzzles: &[Puzzle], answers: &[i32]) -> Case {
        let answer = answers.iter().flat_map(|answer| format!("{answer}\n").into_bytes()).collect();
        Case { name, input: input_for(format, puzzles), answer, ..Case::default() }
    }

    /// `None` if it is in the format's layout already. An error is our reader's message.
    pub fn in_layout(&self, format: &Format) -> Result<Option<Case>, String> {
        let input = input_for(format, &puzzles_in(format, &self.input)?);
        if input == self.input {
            return Ok(None);
        }
        // Not `self.clone()`, since the old input may be a large batch.
        let (answer, other_readings) = (self.answer.clone(), self.other_readings.clone());
        Ok(Some(Case { name: self.name.clone(), input, answer, other_readings, ..*self }))
    }

    /// The reading of the answer that `output` follows furthest. Of equals, it is the cleanest.
    pub fn answer_for(&self, output: &[u8]) -> &[u8] {
        if self.other_readings.is_empty() {
            return &self.answer;
        }
        // An output that has ended does not follow an answer's blank lines.
        let past_its_end = String::from_utf8_lossy(output).trim_end().lines().count() + 1;
        let (mut best, mut furthest) = (&self.answer, 0);
        for reading in iter::once(&self.answer).chain(&self.other_readings) {
            let Some(line) = first_wrong_line(reading, output) else { return reading };
            let line = line.min(past_its_end);
            if line > furthest {
                (best, furthest) = (reading, line);
            }
        }
        best
    }

    /// An unreachable goal counts as the most of all.
    pub fn most_moves(&self) -> u32 {
        let answer = String::from_utf8_lossy(&self.answer);
        answer.split_whitespace().map(|word| word.parse().unwrap_or(u32::MAX)).max().unwrap_or(0)
    }
}
