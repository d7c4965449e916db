//! Breadth-first search over boards written as nine-digit integers.
//!
//! Idea: BFS meets boards in order of distance, so it first meets the goal by a
//! shortest path. A board is one `u32`, and a set holds those already met. A move
//! is arithmetic: the tile's digit leaves its place and takes the blank's.
//! Cost: up to 9!/2 = 181,440 boards in time and in memory.
//! Trap: 023184765 is an eight-digit number, and its leading zero is the blank.
//! Taking digits by place value, never by length, keeps that cell.

use puzzle_io::{neighbours, Board};
use std::collections::{HashSet, VecDeque};

const REACHABLE: usize = 181_440;

struct State {
    number: u32,
    blank: usize,
    /// The blank's previous cell. Stepping straight back is not worth a look-up.
    came_from: usize,
    moves: u8,
}

fn main() {
    puzzle_io::run(solve)
}

fn solve(start: Board, goal: Board) -> Option<u8> {
    let place: [u32; 9] = std::array::from_fn(|cell| 10u32.pow(8 - cell as u32));
    let (number, blank, goal) = (encode(start), start.blank(), encode(goal));
    let mut seen = HashSet::with_capacity(REACHABLE);
    seen.insert(number);
    let mut queue = VecDeque::from([State { number, blank, came_from: blank, moves: 0 }]);

    while let Some(State { number, blank, came_from, moves }) = queue.pop_front() {
        if number == goal {
            return Some(moves);
        }
        for &cell in neighbours(blank).iter().filter(|&&cell| cell != came_from) {
            let tile = number / place[cell] % 10;
            let number = number - tile * place[cell] + tile * place[blank];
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
