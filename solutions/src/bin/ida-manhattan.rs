//! Iterative-deepening A* with the Manhattan distance: A* with no heap and no set.
//!
//! Idea: search depth-first within a budget of moves, turn back where the estimate
//! exceeds what is left, and raise the budget until the goal is met. A move shifts one
//! tile, so only that tile's share of the estimate is worked out again.
//! Cost: time exponential in the estimate's error; memory for one path.
//! Trap: nothing remembers boards, so only the parity test ends the search for an
//! unreachable goal. A cap on the depth is no substitute: some answers are 31.

use puzzle_io::{neighbours, Board};

/// `[tile][cell]` is how far that tile is from home when it is in that cell.
type Distances = [[u8; 9]; 9];

fn main() {
    puzzle_io::run(solve)
}

fn solve(start: Board, goal: Board) -> Option<u8> {
    if parity(start) != parity(goal) {
        return None;
    }
    let mut distances = [[0; 9]; 9];
    for home in (0..9).filter(|&cell| cell != goal.blank()) {
        let steps = |cell: usize| (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3);
        distances[usize::from(goal.tile(home))] = std::array::from_fn(|cell| steps(cell) as u8);
    }
    let estimate = (0..9).map(|cell| distances[usize::from(start.tile(cell))][cell]).sum();
    // Each move changes the estimate by one, so every other budget cannot be the answer.
    let mut budgets = (estimate..).step_by(2);
    budgets.find(|&budget| search(&distances, start, start.blank(), estimate, budget))
}

/// A move takes a tile past none or two others, so the inversions keep their parity.
fn parity(board: Board) -> usize {
    let tiles = board.cells();
    (0..9).flat_map(|at| tiles[at..].iter().filter(move |&&t| t > 0 && t < tiles[at])).count() % 2
}

/// Whether the goal is within `budget` moves, none of which goes back to `came_from` first.
fn search(distances: &Distances, board: Board, came_from: usize, estimate: u8, budget: u8) -> bool {
    if estimate == 0 {
        return true;
    }
    let blank = board.blank();
    neighbours(blank).iter().filter(|&&cell| cell != came_from).any(|&cell| {
        let distance = &distances[usize::from(board.tile(cell))];
        let estimate = estimate - distance[cell] + distance[blank];
        estimate < budget && search(distances, board.slide(cell), blank, estimate, budget - 1)
    })
}
