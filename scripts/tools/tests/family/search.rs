//! Searches that may miss the shortest path.

use crate::bfs::Bfs;
use puzzle_tools::oracle::{Cells, Puzzle};
use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashSet};

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub method: Method,
    /// In which the blank's four moves are tried.
    pub order: [char; 4],
    /// The row ends from which the blank goes on into another row: 2 and 5 right, 3 and 6 left.
    pub wraps_at: &'static [usize],
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    AStar(Estimate, Closed, Tie),
    /// A visited mark stays for the whole round.
    MarkingIdaStar(Estimate),
    /// Its answer is the bound at which it stops.
    IdaStar(Estimate, Bounds),
    Bfs(Bfs),
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// `None` for the estimate.
    pub first: Option<i32>,
    pub step: usize,
    /// It tries no bound as high as this.
    pub cap: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimate {
    Misplaced,
    MisplacedWithBlank,
    Manhattan,
    ManhattanWithBlank,
    Doubled,
    Squared,
    /// Manhattan, added to the parent's total in place of its moves.
    Accumulated,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Closed {
    WhenQueued,
    WhenPopped,
}

/// Which of two equal totals leaves the heap first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tie {
    AsTheHeapLikes,
    MoreMoves,
    FewerMoves,
}

struct Queued {
    total: i32,
    tie_break: i32,
    moves: i32,
    board: Cells,
}

impl Search {
    /// `None` if it gives up.
    pub fn answer(self, puzzle: Puzzle) -> Option<i32> {
        match self.method {
            Method::AStar(estimate, closed, tie) => self.a_star(puzzle, estimate, closed, tie),
            Method::MarkingIdaStar(estimate) => {
                (0..).find_map(|bound| self.descend(puzzle, estimate, bound, &mut HashSet::new()))
            }
            Method::IdaStar(estimate, Bounds { first, step, cap }) => {
                let mut bounds = (first.unwrap_or(estimate.of(puzzle))..).step_by(step);
                bounds.find(|&bound| bound >= cap || self.reaches(puzzle, None, estimate, bound))
            }
            Method::Bfs(bfs) => bfs.answer(puzzle, |board| self.next_boards(board)),
        }
    }

    fn next_boards(self, board: Cells) -> impl Iterator<Item = Cells> {
        let wrap = move |letter| {
            let (mut next, blank) = (board, board.blank());
            let cell = match letter {
                'l' if blank % 3 == 0 && self.wraps_at.contains(&blank) => blank - 1,
                'r' if blank % 3 == 2 && self.wraps_at.contains(&blank) => blank + 1,
                _ => return None,
            };
            next.0.swap(blank, cell);
            Some(next)
        };
        self.order
            .into_iter()
            .filter_map(move |letter| board.slide(letter).or_else(|| wrap(letter)))
    }

    fn a_star(self, puzzle: Puzzle, estimate: Estimate, closed: Closed, tie: Tie) -> Option<i32> {
        let Puzzle { start, goal } = puzzle;
        let first = Queued { total: estimate.of(puzzle), tie_break: 0, moves: 0, board: start };
        let mut heap = BinaryHeap::from([first]);
        let mut seen = HashSet::new();
        seen.extend((closed == Closed::WhenQueued).then_some(start));
        while let Some(Queued { total, moves, board, .. }) = heap.pop() {
            if board == goal {
                return Some(moves);
            }
            if closed == Closed::WhenPopped && !seen.insert(board) {
                continue;
            }
            let so_far = 1 + if estimate == Estimate::Accumulated { total } else { moves };
            let tie_break = match tie {
                Tie::AsTheHeapLikes => 0,
                Tie::MoreMoves => -moves - 1,
                Tie::FewerMoves => moves + 1,
            };
            for board in self.next_boards(board) {
                let is_new = match closed {
                    Closed::WhenQueued => seen.insert(board),
                    Closed::WhenPopped => !seen.contains(&board),
                };
                if is_new {
                    let total = so_far + estimate.of(Puzzle { start: board, goal });
                    heap.push(Queued { total, tie_break, moves: moves + 1, board });
                }
            }
        }
        None
    }

    fn descend(
        self,
        puzzle: Puzzle,
        estimate: Estimate,
        moves_left: i32,
        marked: &mut HashSet<Cells>,
    ) -> Option<i32> {
        if puzzle.start == puzzle.goal {
            return Some(0);
        }
        if estimate.of(puzzle) > moves_left || !marked.insert(puzzle.start) {
            return None;
        }
        let from =
            |start| self.descend(Puzzle { start, ..puzzle }, estimate, moves_left - 1, marked);
        self.next_boards(puzzle.start).find_map(from).map(|moves| moves + 1)
    }

    fn reaches(self, puzzle: Puzzle, last: Option<Cells>, estimate: Estimate, bound: i32) -> bool {
        let Puzzle { start, goal } = puzzle;
        let mut onward = self.next_boards(start).filter(|&next| Some(next) != last);
        let from =
            |next| self.reaches(Puzzle { start: next, goal }, Some(start), estimate, bound - 1);
        estimate.of(puzzle) <= bound && (start == goal || onward.any(from))
    }
}

impl Estimate {
    fn of(self, Puzzle { start, goal }: Puzzle) -> i32 {
        use Estimate::*;
        let mut homes = [0; 9];
        (0..9).for_each(|cell| homes[usize::from(goal.0[cell] - b'0')] = cell);
        let share = |cell: usize| {
            let tile = usize::from(start.0[cell] - b'0');
            let home = homes[tile];
            let (rows, columns) = ((cell / 3).abs_diff(home / 3), (cell % 3).abs_diff(home % 3));
            match self {
                _ if tile == 0 && self != MisplacedWithBlank && self != ManhattanWithBlank => 0,
                Misplaced | MisplacedWithBlank => usize::from(cell != home),
                Manhattan | ManhattanWithBlank | Accumulated => rows + columns,
                Doubled => 2 * (rows + columns),
                Squared => rows * rows + columns * columns,
            }
        };
        (0..9).map(share).sum::<usize>() as i32
    }
}

// By hand, since a derived order would break the remaining ties by the board.
impl Ord for Queued {
    fn cmp(&self, other: &Queued) -> Ordering {
        (other.total, other.tie_break).cmp(&(self.total, self.tie_break))
    }
}

impl PartialOrd for Queued {
    fn partial_cmp(&self, other: &Queued) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Queued {
    fn eq(&self, other: &Queued) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Queued {}
