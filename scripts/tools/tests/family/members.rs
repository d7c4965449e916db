//! Programs that each make one known mistake, of six kinds.

use crate::bfs::{Bfs, Queue, Table, FACTORIALS};
use crate::search::{Bounds, Closed, Estimate, Method, Search, Tie};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    Cap,
    SmallQueue,
    Wrap,
    HighEstimate,
    Collision,
    Count,
}

impl Mistake {
    pub fn is_named_in(self, note: &str) -> bool {
        note.contains(match self {
            Mistake::Cap => "a depth cap",
            Mistake::SmallQueue => "too small an array",
            Mistake::Wrap => "a move that wraps around a row",
            Mistake::HighEstimate => "an estimate that is too high",
            Mistake::Collision => "a hash collision",
            Mistake::Count => "the first count",
        })
    }
}

/// From what a search found to what the program prints.
#[derive(Clone, Copy, Debug)]
pub enum Printing {
    /// The moves, or else this. `None` is a crash, or no output.
    MovesOr(Option<i32>),
    /// The same, but it never looks beyond the cap.
    Capped {
        cap: i32,
        otherwise: Option<i32>,
    },
    MovesPlus(i32),
}

impl Printing {
    pub fn of(self, found: Option<i32>) -> Option<i32> {
        match self {
            Printing::MovesOr(otherwise) => found.or(otherwise),
            Printing::Capped { cap, otherwise } => found.filter(|&n| n <= cap).or(otherwise),
            Printing::MovesPlus(amount) => found.map(|moves| moves + amount),
        }
    }
}

/// One member for each way of printing, so that they share the work of the search.
pub struct Members {
    pub mistake: Mistake,
    pub search: Search,
    pub printings: Vec<Printing>,
}

const ALL_BOUNDS: Bounds = Bounds { first: None, step: 1, cap: i32::MAX };
const IDA_STAR: Method = Method::IdaStar(Estimate::Manhattan, ALL_BOUNDS);
const WHEN_LOST: [Option<i32>; 3] = [Some(-1), Some(0), None];

pub fn all() -> Vec<Members> {
    use {Estimate::*, Mistake::*, Printing::*};
    let mut all = Vec::new();
    let mut orders = [b"udlr", b"rdlu", b"lurd", b"drul", b"ulrd"].into_iter().cycle();
    let mut add = |mistake, method, wraps_at, printings: &[Printing]| {
        let search = Search { method, order: orders.next().unwrap().map(char::from), wraps_at };
        all.push(Members { mistake, search, printings: printings.to_vec() });
    };
    let (moves, moves_or_lost) = (&[MovesOr(None)], &WHEN_LOST.map(MovesOr));
    let a_star = |estimate, tie| Method::AStar(estimate, Closed::WhenPopped, tie);

    let mut capped = Vec::new();
    for cap in [15, 20, 22, 25, 26, 29] {
        // The numbers are what `best` may start at.
        let marks = [cap, cap + 1, 40, 99].map(Some).into_iter().chain(WHEN_LOST);
        capped.extend(marks.map(|otherwise| Capped { cap, otherwise }));
        add(Cap, Method::IdaStar(Manhattan, Bounds { step: 2, cap, ..ALL_BOUNDS }), &[], moves);
    }
    add(Cap, IDA_STAR, &[], &capped);

    for queue in [
        Queue::StopsAt(10_000),
        Queue::StopsAt(50_000),
        Queue::StopsAt(150_000),
        Queue::DropsAfter(100_000),
        Queue::Ring(10_000),
        Queue::Ring(20_000),
    ] {
        add(SmallQueue, Method::Bfs(Bfs { queue, ..Bfs::RIGHT }), &[], moves_or_lost);
    }

    for wraps_at in [&[2][..], &[3], &[5], &[6], &[2, 5], &[3, 6], &[2, 3, 5, 6]] {
        for method in [Method::Bfs(Bfs::RIGHT), a_star(Manhattan, Tie::MoreMoves), IDA_STAR] {
            add(Wrap, method, wraps_at, moves);
        }
    }

    for estimate in [ManhattanWithBlank, Doubled, Squared] {
        for tie in [Tie::AsTheHeapLikes, Tie::MoreMoves, Tie::FewerMoves] {
            add(HighEstimate, a_star(estimate, tie), &[], moves);
        }
        for step in [1, 2] {
            add(HighEstimate, Method::IdaStar(estimate, Bounds { step, ..ALL_BOUNDS }), &[], moves);
        }
    }

    let with_a_typo = |cell: usize, weight| {
        let mut weights = FACTORIALS;
        weights[cell] = weight;
        Table::Rank(weights)
    };
    let typos = [with_a_typo(0, 4032), with_a_typo(1, 540), with_a_typo(2, 620)];
    for table in typos.into_iter().chain([100_003, 1_000_003].map(Table::Modulo)) {
        for knows_the_goal_by_its_slot in [false, true] {
            let bfs = Bfs { table, knows_the_goal_by_its_slot, ..Bfs::RIGHT };
            add(Collision, Method::Bfs(bfs), &[], moves_or_lost);
        }
    }

    add(Count, IDA_STAR, &[], &[-2, -1, 1, 2].map(MovesPlus));
    for (first, step) in [(0, 2), (1, 2), (3, 1)] {
        let bounds = Bounds { first: Some(first), step, ..ALL_BOUNDS };
        add(Count, Method::IdaStar(Manhattan, bounds), &[], moves);
    }
    all
}
