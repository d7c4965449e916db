//! Reads with the code that a submission has, and works out why it refused an input.

use super::error::{Cause, Error};
use super::formats::Shape;
use crate::batch::{self, Batch};
use crate::board::Board;
use crate::pair::pair;
use crate::reader::{board, is_padding, plain};
use crate::single::only;
use crate::stdio::{fail, MOST_BYTES};
use std::io::{self, Read};

/// Each puzzle's start and goal. The whole input is checked, so a bad one gets no answer.
pub fn read_puzzles(shape: Shape) -> Vec<[Board; 2]> {
    let mut input = Vec::new();
    match io::stdin().take(MOST_BYTES + 1).read_to_end(&mut input) {
        Ok(size) if size as u64 > MOST_BYTES => fail("the input is over the 50 MB limit"),
        // The buffer grew by doubling, and its slack counts against `ulimit -v`.
        Ok(_) => input.shrink_to_fit(),
        Err(error) => fail(format!("cannot read the input: {error}")),
    }
    parse(&input, shape).unwrap_or_else(|error| fail(error))
}

pub fn parse(input: &[u8], shape: Shape) -> Result<Vec<[Board; 2]>, Error> {
    let text = std::str::from_utf8(input).map_err(|error| Error {
        line: last_line(&input[..error.valid_up_to()]),
        case: None,
        cause: Cause::NotUtf8,
    })?;
    let mut batch = Batch::default();
    let puzzles = match shape {
        Shape::Start { goal } => only(text, board).map(|start| vec![[start, Board(goal)]]),
        Shape::Pair => only(text, pair).map(|pair| vec![pair]),
        Shape::Cases => batch::read(input, &mut batch).map(|()| std::mem::take(&mut batch.pairs)),
    };
    puzzles.ok_or_else(|| explain(text.trim_end_matches(is_padding), shape, &batch))
}

/// Lines end with LF, CRLF or CR.
fn last_line(text: &[u8]) -> usize {
    let ends = text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r');
    1 + ends.count() - text.windows(2).filter(|pair| pair == b"\r\n").count()
}

/// A character that is not a gap.
#[derive(Clone, Copy)]
struct Mark {
    offset: usize,
    c: char,
}

/// Only describes: the reader has refused `text` already, and `batch` is as far as it got.
fn explain(text: &str, shape: Shape, batch: &Batch) -> Error {
    let error = |mark: Option<Mark>, case, cause| {
        let before = &text.as_bytes()[..mark.map_or(text.len(), |mark| mark.offset)];
        Error { line: last_line(before), case, cause }
    };
    let is_gap = |mark: &Mark| plain(mark.c) <= b' ';
    let mut rest = text.char_indices().map(|(offset, c)| Mark { offset, c }).skip_while(is_gap);
    let Some(first) = rest.clone().next() else { return error(None, None, Cause::Empty) };

    let (done, mut case) = (batch.pairs.len(), None);
    if let Shape::Cases = shape {
        rest.find(is_gap);
    }
    let marks: Vec<_> = rest.filter(|mark| !is_gap(mark)).skip(18 * done).take(19).collect();
    if let Shape::Cases = shape {
        case = Some(done + 1);
        match (batch.count, marks.first().copied()) {
            (None, _) => return error(Some(first), None, Cause::BadCount),
            (Some(count), next) if count == done => {
                return error(next, None, Cause::ExtraCases { count })
            }
            (Some(count), None) => return error(None, case, Cause::MissingCases { count }),
            _ => {}
        }
    }

    let wanted = if let Shape::Start { .. } = shape { 9 } else { 18 };
    let starts_line =
        |at: usize| text[marks[at - 1].offset..marks[at].offset].contains(['\n', '\r']);
    let in_sixes =
        wanted == 18 && marks.len() >= 18 && (1..18).all(|at| starts_line(at) == (at % 6 == 0));
    let tile_at = |at: usize| plain(marks[at].c) & 15;
    for (at, &mark) in marks.iter().enumerate().take(wanted) {
        let (tile, cell) = (tile_at(at), at % 9 + 1);
        if tile > 8 {
            return error(Some(mark), case, Cause::NotACell(mark.c));
        }
        if (at - at % 9..at).any(|earlier| tile_at(earlier) == tile) {
            return match in_sixes {
                true => error(Some(marks[0]), case, Cause::SideBySide),
                false => error(Some(mark), case, Cause::Repeated { tile, cell }),
            };
        }
    }
    match marks.len() {
        9 if wanted == 18 => error(None, case, Cause::NoGoal),
        found if found < wanted => error(None, case, Cause::TooFewCells(found % 9)),
        found if found > wanted && case.is_none() => {
            error(Some(marks[wanted]), None, Cause::LeftOver(marks[wanted].c))
        }
        _ => error(Some(marks[0]), case, Cause::SideBySide),
    }
}
