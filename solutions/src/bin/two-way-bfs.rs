//! Breadth-first search from both ends.
//!
//! Idea: moves can be undone, so search from the start and from the goal, a whole
//! layer at a time. Each layer adds one move, and the ends first touch on a shortest
//! path. Layers grow fast, so two searches of 15 moves are far smaller than one of 30.
//! Cost: the boards within about half the answer of either end, in time and in memory.
//! An unreachable goal costs up to twice a plain BFS.
//! Trap: the ends are compared only after a move, so a start that is already the goal
//! needs its own test. And ends that never meet must stop when one has no board left.

use puzzle_io::{neighbours, Board};
use std::collections::HashSet;

struct End {
    seen: HashSet<Board>,
    /// The boards that are farthest from this end so far.
    layer: Vec<Board>,
}

fn main() {
    puzzle_io::run(solve)
}

fn solve(start: Board, goal: Board) -> Option<u8> {
    if start == goal {
        return Some(0);
    }
    let end_at = |board| End { seen: HashSet::from([board]), layer: vec![board] };
    let (mut this, mut other) = (end_at(start), end_at(goal));
    let mut moves = 0;
    while !this.layer.is_empty() {
        // Growing the smaller layer is cheaper, and adds a move all the same.
        if this.layer.len() > other.layer.len() {
            std::mem::swap(&mut this, &mut other);
        }
        moves += 1;
        for board in std::mem::take(&mut this.layer) {
            for &cell in neighbours(board.blank()) {
                let next = board.slide(cell);
                if this.seen.insert(next) {
                    if other.seen.contains(&next) {
                        return Some(moves);
                    }
                    this.layer.push(next);
                }
            }
        }
    }
    None
}
