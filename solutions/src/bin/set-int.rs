//! Breadth-first search over boards written as nine-digit integers.
//!
//! Idea: BFS meets boards in order of distance, so it first meets the goal by a
//! shortest path. A board is one `u32`, and a set holds those already met. The blank
//! moves by a row and a column offset, and the tile's digit takes its place.
//! Cost: up to 9!/2 = 181,440 boards in time and in memory.
//! Trap: 023184765 is an eight-digit number, and its leading zero is the blank.
//! Taking digits by place value, never by length, keeps that cell.

use puzzle_io::Board;
use std::collections::{HashSet, VecDeque};

const REACHABLE: usize = 181_440;
/// Up, down, left and right, as a change of row and of column.
const OFFSETS: [[i8; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

struct State {
    number: u32,
    blank: i8,
    /// The blank's previous cell. Stepping straight back is not worth a look-up.
    came_from: i8,
    moves: u8,
}

fn main() {
    puzzle_io::run(solve)
}

fn solve(start: Board, goal: Board) -> Option<u8> {
    let place: [u32; 9] = std::array::from_fn(|cell| 10u32.pow(8 - cell as u32));
    let (number, blank, goal) = (encode(start), start.blank() as i8, encode(goal));
    let mut seen = HashSet::with_capacity(REACHABLE);
    seen.insert(number);
    let mut queue = VecDeque::from([State { number, blank, came_from: blank, moves: 0 }]);

    while let Some(State { number, blank, came_from, moves }) = queue.pop_front() {
        if number == goal {
            return Some(moves);
        }
        for [down, right] in OFFSETS {
            let (row, column) = (blank / 3 + down, blank % 3 + right);
            let cell = 3 * row + column;
            if !(0..3).contains(&row) || !(0..3).contains(&column) || cell == came_from {
                continue;
            }
            let (from, to) = (place[cell as usize], place[blank as usize]);
            let tile = number / from % 10;
            let number = number - tile * from + tile * to;
            if seen.insert(number) {
                queue.push_back(State { number, blank: cell, came_from: blank, moves: moves + 1 });
            }
        }
    }
    None
}

fn encode(board: Board) -> u32 {
    board.cells().iter().fold(0, |number, &tile| number * 10 + u32::from(tile))
}
