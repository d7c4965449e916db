//! Searches that may return a path that is not the shortest.

use puzzle_tools::oracle::{Cells, Puzzle};
use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashSet, VecDeque};

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub method: Method,
    /// In which the blank's four moves are tried.
    pub order: [char; 4],
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    AStar(Estimate, Closed, Tie),
    /// A visited mark stays for the whole round.
    MarkingIdaStar(Estimate),
    /// The table has no chains, so a collision counts as seen.
    ChainlessBfs,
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
    pub fn answer(self, puzzle: Puzzle) -> Option<i32> {
        match self.method {
            Method::AStar(estimate, closed, tie) => self.a_star(puzzle, estimate, closed, tie),
            Method::MarkingIdaStar(estimate) => {
                (0..).find_map(|bound| self.descend(puzzle, estimate, bound, &mut HashSet::new()))
            }
            Method::ChainlessBfs => self.bfs(puzzle),
        }
    }

    fn next_boards(self, board: Cells) -> impl Iterator<Item = Cells> {
        self.order.into_iter().filter_map(move |letter| board.slide(letter))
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

    fn bfs(self, Puzzle { start, goal }: Puzzle) -> Option<i32> {
        const SLOTS: usize = 1_000_003;
        let slot = |board: Cells| {
            board.0.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0')) % SLOTS
        };
        let (mut seen, mut queue) = (vec![false; SLOTS], VecDeque::from([(start, 0)]));
        seen[slot(start)] = true;
        while let Some((board, moves)) = queue.pop_front() {
            if board == goal {
                return Some(moves);
            }
            for next in self.next_boards(board) {
                if !std::mem::replace(&mut seen[slot(next)], true) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        None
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
