//! Breadth-first search with a hand-rolled hash table of head/next chains.
//!
//! Idea: every board met goes to the end of one array, which is both the BFS queue
//! and the table's storage. `head[bucket]` is the index of the bucket's newest
//! state, and `next[index]` that of the one before it.
//! Cost: up to 9!/2 = 181,440 boards in time and in memory.
//! Trap: a new state must link to the bucket's old head. Linking it to nothing drops
//! the chain, so boards are forgotten and stored again. Shallow boards still come out
//! right, but a long search overflows the arrays.

use puzzle_io::{neighbours, Board};

/// About one for each board: fewer make long chains, and more fall out of the cache.
/// A prime, so that every cell has a say in the bucket.
const BUCKETS: usize = 196_613;
const REACHABLE: usize = 181_440;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct State {
    /// The cells as a nine-digit number. At eight bytes a state, more stay in the cache.
    key: u32,
    blank: u8,
    /// The blank's previous cell. Stepping straight back is not worth a look-up.
    came_from: u8,
    moves: u8,
}

struct Table {
    states: Vec<State>,
    head: Vec<u32>,
    next: Vec<u32>,
}

impl Table {
    fn empty() -> Table {
        let states = Vec::with_capacity(REACHABLE);
        // `next` is written before it is read, and zeros cost nothing until they are touched.
        Table { states, head: vec![END; BUCKETS], next: vec![0; REACHABLE] }
    }

    /// Appends `state` unless its board is here already.
    fn insert(&mut self, state: State) {
        let bucket = state.key as usize % BUCKETS;
        let mut index = self.head[bucket];
        while index != END {
            if self.states[index as usize].key == state.key {
                return;
            }
            index = self.next[index as usize];
        }
        self.next[self.states.len()] = self.head[bucket];
        self.head[bucket] = self.states.len() as u32;
        self.states.push(state);
    }
}

fn main() {
    puzzle_io::run(solve)
}

fn solve(start: Board, goal: Board) -> Option<u8> {
    let place: [u32; 9] = std::array::from_fn(|cell| 10u32.pow(8 - cell as u32));
    let key_of = |board: Board| (0..9).map(|cell| u32::from(board.tile(cell)) * place[cell]).sum();
    let goal: u32 = key_of(goal);
    let mut table = Table::empty();
    let blank = start.blank() as u8;
    table.insert(State { key: key_of(start), blank, came_from: blank, moves: 0 });

    let mut front = 0;
    while let Some(&State { key, blank, came_from, moves }) = table.states.get(front) {
        if key == goal {
            return Some(moves);
        }
        for &cell in neighbours(blank.into()).iter().filter(|&&cell| cell != came_from.into()) {
            let tile = key / place[cell] % 10;
            let key = key - tile * place[cell] + tile * place[usize::from(blank)];
            table.insert(State { key, blank: cell as u8, came_from: blank, moves: moves + 1 });
        }
        front += 1;
    }
    None
}
