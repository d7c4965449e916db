//! Breadth-first search over boards kept as text, such as "283104765".
//!
//! Idea: the text is the state, and a set holds the texts already met. The cells
//! are indexed   0 1 2   so a move swaps the '0' with the character three places
//!               3 4 5   away (up, down) or one place away (left, right).
//!               6 7 8
//! Cost: up to 9!/2 = 181,440 boards in time and in memory. Nine bytes in an array
//! stand in for a `String`, which would allocate for every board.
//! Trap: indices 2 and 3 are adjacent in the text but not on the board. A sideways
//! move must check the column, or it wraps around a row.

use puzzle_io::Board;
use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasherDefault, Hasher};

const REACHABLE: usize = 181_440;

type Text = [u8; 9];

struct State {
    text: Text,
    /// The index of the '0', which is slow to search for.
    blank: u8,
    /// The blank's previous index. Stepping straight back is not worth a look-up.
    came_from: u8,
    moves: u8,
}

fn main() {
    puzzle_io::run(solve)
}

fn solve(start: Board, goal: Board) -> Option<u8> {
    let blank = start.blank() as u8;
    let (start, goal) = (to_text(start), to_text(goal));
    let hasher = BuildHasherDefault::<Horner>::default();
    let mut seen = HashSet::with_capacity_and_hasher(REACHABLE, hasher);
    seen.insert(start);
    let mut queue = VecDeque::from([State { text: start, blank, came_from: blank, moves: 0 }]);

    while let Some(State { text, blank, came_from, moves }) = queue.pop_front() {
        if text == goal {
            return Some(moves);
        }
        let mut swap_with = |cell: u8| {
            let mut next = text;
            next.swap(blank.into(), cell.into());
            if came_from != cell && seen.insert(next) {
                queue.push_back(State {
                    text: next,
                    blank: cell,
                    came_from: blank,
                    moves: moves + 1,
                });
            }
        };
        if blank >= 3 {
            swap_with(blank - 3);
        }
        if blank < 6 {
            swap_with(blank + 3);
        }
        if blank % 3 != 0 {
            swap_with(blank - 1);
        }
        if blank % 3 != 2 {
            swap_with(blank + 1);
        }
    }
    None
}

fn to_text(board: Board) -> Text {
    board.cells().map(|tile| b'0' + tile)
}

/// Only for speed: the usual string hash of contests, text as a number in a large odd base.
#[derive(Default)]
struct Horner(u64);

impl Hasher for Horner {
    fn write(&mut self, text: &[u8]) {
        for &byte in text {
            self.0 = self.0.wrapping_add(byte.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
