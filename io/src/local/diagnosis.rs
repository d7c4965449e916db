//! Works out why an input was refused. It only describes, and never decides.

use super::error::{Cause, Error};
use crate::formats::Shape;
use crate::pasted::batch::Batch;
use crate::pasted::reader::{self, is_padding, simplify, tile_of};

/// `valid` is the input before its first byte that is not UTF-8.
pub fn not_utf8(valid: &[u8]) -> Error {
    Error { line: last_line(valid), case: None, cause: Cause::NotUtf8 }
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

/// The reader has refused `text`, and `batch` is as far as it got.
pub fn diagnose(text: &str, shape: Shape, batch: &Batch) -> Error {
    let text = text.trim_end_matches(is_padding);
    let error = |mark: Option<Mark>, case, cause| {
        let before = &text.as_bytes()[..mark.map_or(text.len(), |mark| mark.offset)];
        Error { line: last_line(before), case, cause }
    };
    let is_gap = |mark: &Mark| reader::is_gap(simplify(mark.c));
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
    let tile_at = |at: usize| tile_of(simplify(marks[at].c));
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
