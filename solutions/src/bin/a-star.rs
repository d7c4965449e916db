//! A*: a search that tries the most promising board first.
//!
//! Idea: a heap orders boards by moves made plus an estimate of the moves left: the
//! Manhattan distance, the rows and columns between each tile and its home. A move
//! changes it by just one, so a board first comes out of the heap by a shortest path,
//! and can then be closed.
//! Cost: the boards whose total is within the answer; all 181,440 if there is none.
//! Trap: counting the blank lets a move change the estimate by two, which breaks that
//! promise. So does closing a board when it is queued: a shorter way may yet turn up.

use puzzle_io::{neighbours, Board};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// Compared field by field: the least total comes out first, and then the farthest along.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct State {
    total: Reverse<u8>,
    moves: u8,
    board: Board,
    /// The blank's previous cell. Stepping straight back is not worth queueing.
    came_from: u8,
}

fn main() {
    puzzle_io::run(solve)
}

fn solve(start: Board, goal: Board) -> Option<u8> {
    // How far each tile is from home when it is in each cell.
    let mut distances = [[0; 9]; 9];
    for home in (0..9).filter(|&cell| cell != goal.blank()) {
        let steps = |cell: usize| (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3);
        distances[usize::from(goal.tile(home))] = std::array::from_fn(|cell| steps(cell) as u8);
    }
    let state = |board: Board, moves, came_from: usize| {
        let estimate: u8 = (0..9).map(|cell| distances[usize::from(board.tile(cell))][cell]).sum();
        State { total: Reverse(moves + estimate), moves, board, came_from: came_from as u8 }
    };
    // Room for most searches. A larger set is slower to start than it is to grow.
    let mut closed = HashSet::with_capacity(7000);
    let mut heap = BinaryHeap::from([state(start, 0, start.blank())]);

    while let Some(State { moves, board, came_from, .. }) = heap.pop() {
        if board == goal {
            return Some(moves);
        }
        if !closed.insert(board) {
            continue;
        }
        let blank = board.blank();
        for &cell in neighbours(blank).iter().filter(|&&cell| cell != came_from.into()) {
            heap.push(state(board.slide(cell), moves + 1, blank));
        }
    }
    None
}
