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

    /// Lower is simpler: fewer answers, then fewer moves, with an unreachable goal last.
    pub fn difficulty(&self) -> impl Ord {
        let answer = String::from_utf8_lossy(&self.answer);
        let moves = answer.split_whitespace().map(|word| word.parse().unwrap_or(u32::MAX));
        (moves.clone().count(), moves.max())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_is_simpler_with_fewer_answers_and_then_fewer_moves() {
        let case =
            |answer: &str| Case { name: String::new(), input: vec![], answer: answer.into() };
        let rising = ["", "0\n", "4\r\n", "30", "-1\n", "1\n1\n", "2\n0\n"].map(case);
        assert!(rising.windows(2).all(|two| two[0].difficulty() < two[1].difficulty()));
    }
}
