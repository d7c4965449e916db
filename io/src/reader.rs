use super::board::Board;
use super::error::{Cause, Error};
use super::format::Format;
use super::symbol::Symbol;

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

    #[inline(always)]
    fn pair(&mut self) -> Result<Puzzle, Cause> {
        let start = self.board()?;
        self.peek().ok_or(Cause::NoGoal)?;
        self.board().map(|goal| Puzzle { start, goal })
    }

    #[inline(always)]
    fn board(&mut self) -> Result<Board, Cause> {
        match self.plain_board(2).or_else(|| self.plain_board(1)) {
            Some(board) => Ok(board),
            None => self.any_board(),
        }
    }

    /// The fast path: nine good digits, joined (`stride` 1) or with single spaces (2).
    /// It takes nothing else, so every other layout and every message is `any_board`'s.
    #[inline(always)]
    fn plain_board(&mut self, stride: usize) -> Option<Board> {
        let text = self.rest.as_bytes().get(..8 * stride + 1)?;
        let (mut hex, mut seen) = (0, 0u32);
        for at in (0..9).map(|cell| cell * stride) {
            let tile = text[at] ^ b'0';
            if tile > 8 || (stride == 2 && at > 0 && text[at - 1] != b' ') {
                return None;
            }
            (hex, seen) = (hex << 4 | u64::from(tile), seen | 1 << tile);
        }
        if seen != 0x1ff {
            return None;
        }
        self.rest = &self.rest[text.len()..];
        Some(Board { hex })
    }

    fn any_board(&mut self) -> Result<Board, Cause> {
        let (mut hex, mut seen) = (0, 0u32);
        for found in 0..9 {
            let c = self.peek().ok_or(Cause::TooFewCells(found))?;
            let tile = match Symbol::of(c) {
                Symbol::Digit(tile @ 0..=8) => tile,
                Symbol::Blank => 0,
                _ => return Err(Cause::NotACell(c)),
            };
            if seen & 1 << tile != 0 {
                return Err(Cause::Repeated { tile, cell: found + 1 });
            }
            (hex, seen) = (hex << 4 | u64::from(tile), seen | 1 << tile);
            self.rest = &self.rest[c.len_utf8()..];
        }
        Ok(Board { hex })
    }

    /// Skips gaps, and shows the next character without taking it.
    #[inline(always)]
    fn peek(&mut self) -> Option<char> {
        loop {
            let mut chars = self.rest.chars();
            match chars.next() {
                Some(c) if Symbol::of(c) == Symbol::Gap => self.rest = chars.as_str(),
                next => return next,
            }
        }
    }
}
