//! A table of every board's distance: the solution to submit for many boards.
//!
//! Idea: a board's rank among the 9! permutations (its Cantor expansion) indexes a
//! dense table, which one BFS from the goal fills. Rename each tile to its cell in the
//! goal, and all goals differ only in where the blank belongs. Mirror both boards, and
//! that is a corner, a side or the centre: three tables, each built on first use.
//! Cost: 181,440 boards and 363 KB a table, then nine steps a query.
//! Trap: the blank is not a tile like the others. Renaming cannot move it, so a single
//! table gives wrong answers once a goal has its blank elsewhere.

use puzzle_io::{neighbours, Board};

const BOARDS: usize = 362_880;
const UNREACHED: u8 = u8::MAX;

/// Nine numbers as hex digits, with index 0 lowest.
type Digits = u64;
const ASCENDING: Digits = 0x876543210;

struct Solver {
    /// By the cell of the goal's blank, the order in which to read both boards.
    orders: [[usize; 9]; 9],
    /// By that cell once mirrored, so only 0, 1 and 4 are ever filled.
    tables: [Option<Vec<u8>>; 9],
}

struct State {
    /// The name of the tile in each cell.
    names: Digits,
    blank: u8,
    came_from: u8,
}

fn main() {
    let mut solver = Solver { orders: std::array::from_fn(order), tables: Default::default() };
    puzzle_io::run(|start, goal| solver.solve(start, goal))
}

impl Solver {
    fn solve(&mut self, start: Board, goal: Board) -> Option<u8> {
        let order = &self.orders[goal.blank()];
        // Both boards are read in that order. A tile's name is its index in the goal.
        let name_of_tile = (0..9).map(|at| (at as Digits) << (4 * goal.tile(order[at]))).sum();
        let blank = digit(name_of_tile, 0);
        let table = self.tables[blank].get_or_insert_with(|| distances(blank));
        let moves = table[rank(|at| digit(name_of_tile, start.tile(order[at]).into()))];
        (moves != UNREACHED).then_some(moves)
    }
}

/// The cells in a mirrored order that puts `blank` at index 0, 1 or 4.
fn order(blank: usize) -> [usize; 9] {
    std::array::from_fn(|at| {
        let (row, column) = if blank / 3 == 1 { (at % 3, at / 3) } else { (at / 3, at % 3) };
        let row = if blank / 3 == 2 { 2 - row } else { row };
        let column = if blank % 3 == 2 { 2 - column } else { column };
        3 * row + column
    })
}

/// By rank, the distance to the renamed goal: 0 to 8 in order, of which `home` is the blank.
#[cold]
fn distances(home: usize) -> Vec<u8> {
    let mut distances = vec![UNREACHED; BOARDS];
    distances[rank(|at| digit(ASCENDING, at))] = 0;
    let mut layer = vec![State { names: ASCENDING, blank: home as u8, came_from: home as u8 }];
    let mut next_layer = Vec::new();
    let mut moves = 0;
    while !layer.is_empty() {
        moves += 1;
        for State { names, blank, came_from } in layer.drain(..) {
            for &cell in neighbours(blank.into()).iter().filter(|&&cell| cell != came_from.into()) {
                // XOR with the difference of two digits turns each into the other.
                let swap = (digit(names, cell) ^ home) as Digits;
                let names = names ^ (swap << (4 * cell)) ^ (swap << (4 * blank));
                let distance = &mut distances[rank(|at| digit(names, at))];
                if *distance == UNREACHED {
                    *distance = moves;
                    next_layer.push(State { names, blank: cell as u8, came_from: blank });
                }
            }
        }
        std::mem::swap(&mut layer, &mut next_layer);
    }
    distances
}

/// How many orders of the nine names sort before this one: the sum of `count * (8 - at)!`,
/// where `count` is how many smaller names come after index `at`.
///
/// ```text
/// names  2 8 3 1 0 4 7 6 5
/// count  2 7 2 1 0 0 2 1 0    2*8! + 7*7! + 2*6! + 1*5! + 2*2! + 1*1! = 117,485
/// ```
fn rank(name_at: impl Fn(usize) -> usize) -> usize {
    // Digit n is the count that name n would have next. Using a name takes one off every
    // larger name's: after the 2 above, 0x876543210 becomes 0x765432210, so the 8 counts 7.
    let mut smaller = ASCENDING;
    (0..8).fold(0, |rank, at| {
        let name = name_at(at);
        let count = digit(smaller, name);
        smaller = smaller.wrapping_sub(0x111111110 << (4 * name));
        // Horner's rule builds up the factorials.
        rank * (9 - at) + count
    })
}

fn digit(digits: Digits, at: usize) -> usize {
    (digits >> (4 * at)) as usize & 15
}
