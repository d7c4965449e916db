//! BFS in arrays, which may be too small, or give two boards one slot.

use puzzle_tools::oracle::{Cells, Puzzle};
use std::collections::VecDeque;

/// The weight of each cell in a board's rank.
pub const FACTORIALS: [usize; 9] = [40320, 5040, 720, 120, 24, 6, 2, 1, 1];

#[derive(Clone, Copy, Debug)]
pub struct Bfs {
    pub table: Table,
    pub queue: Queue,
    /// It takes any board in the goal's slot for the goal.
    pub knows_the_goal_by_its_slot: bool,
}

/// How a board finds its slot. There are no chains, so a collision counts as seen.
#[derive(Clone, Copy, Debug)]
pub enum Table {
    Rank([usize; 9]),
    Modulo(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Queue {
    Unbounded,
    /// It gives up once this many boards have been queued.
    StopsAt(usize),
    /// It queues no more boards than this, but looks at those that it has.
    DropsAfter(usize),
    /// Its head and tail go round an array, so a full one looks empty.
    Ring(usize),
}

impl Bfs {
    pub const RIGHT: Bfs = Bfs {
        table: Table::Rank(FACTORIALS),
        queue: Queue::Unbounded,
        knows_the_goal_by_its_slot: false,
    };

    pub fn answer<Boards: Iterator<Item = Cells>>(
        self,
        Puzzle { start, goal }: Puzzle,
        next_boards: impl Fn(Cells) -> Boards,
    ) -> Option<i32> {
        let mut seen = vec![false; self.table.size()];
        seen[self.table.slot(start)] = true;
        let goals_slot = self.table.slot(goal);
        let is_goal = |board| match self.knows_the_goal_by_its_slot {
            true => self.table.slot(board) == goals_slot,
            false => board == goal,
        };
        let (mut queue, mut queued) = (VecDeque::from([(start, 0)]), 1);
        while let Some((board, moves)) = queue.pop_front() {
            if is_goal(board) {
                return Some(moves);
            }
            for next in next_boards(board) {
                if std::mem::replace(&mut seen[self.table.slot(next)], true) {
                    continue;
                }
                queued += 1;
                match self.queue {
                    Queue::StopsAt(size) if queued > size => return None,
                    Queue::DropsAfter(size) if queued > size => {}
                    Queue::Ring(size) if queue.len() + 1 == size => queue.clear(),
                    _ => queue.push_back((next, moves + 1)),
                }
            }
        }
        None
    }
}

impl Table {
    fn size(self) -> usize {
        match self {
            Table::Rank(_) => self.slot(Cells(*b"876543210")) + 1,
            Table::Modulo(slots) => slots,
        }
    }

    fn slot(self, Cells(digits): Cells) -> usize {
        match self {
            Table::Rank(weights) => {
                let smaller_after =
                    |at: usize| digits[at..].iter().filter(move |&&d| d < digits[at]);
                (0..9).map(|at| weights[at] * smaller_after(at).count()).sum()
            }
            Table::Modulo(slots) => {
                let add = |number, digit| 10 * number + usize::from(digit - b'0');
                digits.into_iter().fold(0, add) % slots
            }
        }
    }
}
