//! A naive search that shares no code with `io` or the solutions, which are held to it.

use std::collections::HashMap;
use std::fmt;

/// A board as nine ASCII digits in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells(pub [u8; 9]);

pub const CORNER_GOAL: Cells = Cells(*b"123456780");
pub const SIDE_GOAL: Cells = Cells(*b"815736402");
pub const CENTRE_GOAL: Cells = Cells(*b"123804765");

#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub start: Cells,
    pub goal: Cells,
}

impl Cells {
    /// Panics unless `digits` has nine bytes.
    pub fn of(digits: &str) -> Cells {
        Cells(digits.as_bytes().try_into().expect("nine digits"))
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

pub struct Oracle {
    pub goal: Cells,
    /// The boards at each distance from the goal.
    pub layers: Vec<Vec<Cells>>,
    distances: HashMap<Cells, i32>,
}

impl Oracle {
    pub fn new(goal: Cells) -> Oracle {
        let mut distances = HashMap::from([(goal, 0)]);
        let (mut layers, mut layer) = (Vec::new(), vec![goal]);
        while !layer.is_empty() {
            let mut next_layer = Vec::new();
            for board in &layer {
                for next in "udlr".chars().filter_map(|letter| board.slide(letter)) {
                    distances.entry(next).or_insert_with(|| {
                        next_layer.push(next);
                        layers.len() as i32 + 1
                    });
                }
            }
            layers.push(std::mem::replace(&mut layer, next_layer));
        }
        Oracle { goal, layers, distances }
    }

    /// -1 if the goal cannot be reached.
    pub fn answer(&self, start: Cells) -> i32 {
        self.distances.get(&start).copied().unwrap_or(-1)
    }

    /// The blank's moves along one shortest path.
    pub fn path(&self, mut board: Cells) -> Option<String> {
        let distance = 0..*self.distances.get(&board)?;
        let step = |left| {
            let mut moves =
                "udlr".chars().filter_map(|letter| Some((letter, board.slide(letter)?)));
            let (letter, next) = moves.find(|&(_, next)| self.answer(next) == left)?;
            board = next;
            Some(letter)
        };
        distance.rev().map(step).collect()
    }
}
