use super::board::Board;
use super::error::{Cause, Error};
use super::format::Format;
use super::symbol::Symbol;

#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub start: Board,
    pub goal: Board,
}

/// Checks the whole input, so that bad input never gets a partial answer.
pub fn parse(input: &[u8], format: Format) -> Result<Vec<Puzzle>, Error> {
    let error_at = |offset: usize, case, cause| {
        let line = last_line(&input[..offset]);
        Error { line, case, cause }
    };
    let text = std::str::from_utf8(input)
        .map_err(|error| error_at(error.valid_up_to(), None, Cause::NotUtf8))?
        // DOS tools end a file with Ctrl-Z.
        .trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a');
    let mut reader = Reader { rest: text, case: None };
    let puzzles = reader.puzzles(format);
    puzzles.map_err(|cause| error_at(text.len() - reader.rest.len(), reader.case, cause))
}

/// Lines end with LF, CRLF or CR.
fn last_line(text: &[u8]) -> usize {
    let ends = text.iter().filter(|&&byte| byte == b'\n' || byte == b'\r');
    1 + ends.count() - text.windows(2).filter(|pair| pair == b"\r\n").count()
}

/// After an error, `rest` starts at the fault.
struct Reader<'a> {
    rest: &'a str,
    case: Option<usize>,
}

impl Reader<'_> {
    fn puzzles(&mut self, format: Format) -> Result<Vec<Puzzle>, Cause> {
        self.peek().ok_or(Cause::Empty)?;
        let puzzle = match format {
            Format::Start { goal } => self.board().map(|start| Puzzle { start, goal })?,
            Format::Pair => self.pair()?,
            Format::CountedPairs => return self.counted_pairs(),
        };
        self.peek().map_or(Ok(vec![puzzle]), |c| Err(Cause::LeftOver(c)))
    }

    fn counted_pairs(&mut self) -> Result<Vec<Puzzle>, Cause> {
        let count = self.count().ok_or(Cause::BadCount)?;
        // Sized by the text, since the count may lie. A pair is 18 bytes or more.
        let mut puzzles = Vec::with_capacity(self.rest.len() / 18);
        for done in 0..count {
            self.case = Some(done + 1);
            self.peek().ok_or(Cause::MissingCases { count })?;
            puzzles.push(self.pair()?);
        }
        self.case = None;
        self.peek().map_or(Ok(puzzles), |_| Err(Cause::ExtraCases { count }))
    }

    fn count(&mut self) -> Option<usize> {
        let mut count: usize = 0;
        while let Some(c) = self.rest.chars().next() {
            match Symbol::of(c) {
                Symbol::Digit(digit) => count = count.checked_mul(10)?.checked_add(digit.into())?,
                Symbol::Gap => break,
                _ => return None,
            }
            self.rest = &self.rest[c.len_utf8()..];
        }
        Some(count)
    }

    fn pair(&mut self) -> Result<Puzzle, Cause> {
        let start = self.board()?;
        self.peek().ok_or(Cause::NoGoal)?;
        self.board().map(|goal| Puzzle { start, goal })
    }

    fn board(&mut self) -> Result<Board, Cause> {
        let mut cells = [0; 9];
        for found in 0..9 {
            let c = self.peek().ok_or(Cause::TooFewCells(found))?;
            let tile = match Symbol::of(c) {
                Symbol::Digit(tile @ 0..=8) => tile,
                Symbol::Blank => 0,
                _ => return Err(Cause::NotACell(c)),
            };
            if cells[..found].contains(&tile) {
                let cell = found + 1;
                return Err(Cause::Repeated { tile, cell });
            }
            cells[found] = tile;
            self.rest = &self.rest[c.len_utf8()..];
        }
        Ok(Board(cells))
    }

    /// Skips gaps, and shows the next character without taking it.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c| Symbol::of(c) == Symbol::Gap);
        self.rest.chars().next()
    }
}
