//! A board as text, and its moves.

use std::fmt;

/// A board as nine ASCII digits in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells(pub [u8; 9]);

pub const CORNER_GOAL: Cells = Cells(*b"123456780");
pub const SIDE_GOAL: Cells = Cells(*b"815736402");
pub const CENTRE_GOAL: Cells = Cells(*b"123804765");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub start: Cells,
    pub goal: Cells,
}

impl Cells {
    /// Panics unless `digits` has nine bytes.
    pub fn of(digits: &str) -> Cells {
        Cells(digits.as_bytes().try_into().expect("nine digits"))
    }

    /// `None` unless `digits` are 0 to 8 in some order.
    pub(crate) fn checked(digits: &[u8]) -> Option<Cells> {
        let cells = Cells(digits.try_into().ok()?);
        (b'0'..=b'8').all(|digit| digits.contains(&digit)).then_some(cells)
    }

    /// All 9! boards, in ascending order.
    pub fn all() -> Vec<Cells> {
        let mut boards = vec![Cells(*b"012345678")];
        for cell in 0..9 {
            let choices = |board: Cells| {
                (cell..9).map(move |chosen| {
                    let mut next = board;
                    next.0[cell..=chosen].rotate_right(1);
                    next
                })
            };
            boards = boards.into_iter().flat_map(choices).collect();
        }
        boards
    }

    pub fn blank(self) -> usize {
        self.0.iter().position(|&digit| digit == b'0').expect("a blank")
    }

    /// With tiles 1 and 2 swapped. Of a board and its twin, exactly one can reach a given goal.
    pub(crate) fn twin(self) -> Cells {
        Cells(self.0.map(|digit| match digit {
            b'1' => b'2',
            b'2' => b'1',
            other => other,
        }))
    }

    /// The board after the blank moves up, down, left or right, if it can.
    pub fn slide(mut self, letter: char) -> Option<Cells> {
        let blank = self.blank();
        let cell = match letter {
            'u' if blank / 3 > 0 => blank - 3,
            'd' if blank / 3 < 2 => blank + 3,
            'l' if blank % 3 > 0 => blank - 1,
            'r' if blank % 3 < 2 => blank + 1,
            _ => return None,
        };
        self.0.swap(blank, cell);
        Some(self)
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_is_listed_once() {
        let boards = Cells::all();
        assert!(boards.iter().all(|board| (b'0'..=b'8').all(|digit| board.0.contains(&digit))));
        assert!(boards.len() == 362_880 && boards.windows(2).all(|two| two[0].0 < two[1].0));
    }
}
