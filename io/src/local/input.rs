//! Reads stdin with the same code as a submission.

use super::diagnosis::{diagnose, not_utf8};
use super::error::Error;
use crate::formats::Shape;
use crate::pasted::batch::{read_batch, Batch};
use crate::pasted::board::Board;
use crate::pasted::pair::read_pair;
use crate::pasted::reader::read_board;
use crate::pasted::single::read_exactly;
use crate::pasted::stdio::{fail, MOST_BYTES};
use std::io::{self, Read};

/// Each puzzle's start and goal. The whole input is checked, so a bad one gets no answer.
pub fn read_puzzles(shape: Shape) -> Vec<[Board; 2]> {
    let mut input = Vec::new();
    if let Err(error) = io::stdin().take(MOST_BYTES + 1).read_to_end(&mut input) {
        fail(format!("cannot read the input: {error}"));
    }
    // The buffer grew by doubling, and its slack counts against `ulimit -v`.
    input.shrink_to_fit();
    puzzles_or_message(&input, shape).unwrap_or_else(|message| fail(message))
}

/// What every solution makes of `input`. The scripts read a case with it too.
pub fn puzzles_or_message(input: &[u8], shape: Shape) -> Result<Vec<[Board; 2]>, String> {
    if input.len() as u64 > MOST_BYTES {
        return Err("the input is over the 50 MB limit".into());
    }
    parse(input, shape).map_err(|error| error.to_string())
}

pub fn parse(input: &[u8], shape: Shape) -> Result<Vec<[Board; 2]>, Error> {
    let text =
        std::str::from_utf8(input).map_err(|error| not_utf8(&input[..error.valid_up_to()]))?;
    let mut batch = Batch::default();
    let puzzles = match shape {
        Shape::Start { goal } => {
            read_exactly(text, read_board).map(|start| vec![[start, Board(goal)]])
        }
        Shape::Pair => read_exactly(text, read_pair).map(|pair| vec![pair]),
        Shape::Cases => read_batch(input, &mut batch).map(|()| std::mem::take(&mut batch.pairs)),
    };
    puzzles.ok_or_else(|| diagnose(text, shape, &batch))
}
