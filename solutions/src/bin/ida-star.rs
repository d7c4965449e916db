//! IDA* with a pattern database: the solution to submit for one board.
//!
//! Idea: search depth-first within a budget of moves, turn back where the estimate
//! exceeds what is left, and raise the budget until the goal is met. The estimate knows how
//! tiles get in each other's way: it is the vertical moves needed if horizontal ones were
//! free, plus the same the other way round. No move counts twice, so it is never too high.
//! A move changes just one of the two terms, and a small table gives its new value.
//! Cost: time exponential in the estimate's error; 32 KB a table.
//! Trap: the search for an unreachable goal would never end, so parity rules it out.

use puzzle_io::Board;

/// Where each cell comes when the board is read by rows, and by columns.
const ORDERS: [[usize; 9]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 3, 6, 1, 4, 7, 2, 5, 8]];
/// A deeper table takes longer to fill than it saves.
const TABLE_DEPTH: u8 = 7;
const SLOT_BITS: u32 = 15;

fn main() {
    let mut tables = [None, None, None];
    puzzle_io::run(|start, goal| solve(start, goal, &mut tables))
}

/// A table depends only on the line of the goal's blank, so there are three at most.
fn solve(start: Board, goal: Board, tables: &mut [Option<Table>; 3]) -> Option<u8> {
    if parity(start) != parity(goal) {
        return None;
    }
    let goal_line = |order: [usize; 9]| order[goal.blank()] / 3;
    for order in ORDERS {
        tables[goal_line(order)].get_or_insert_with(|| Table::new(View::new(goal, goal, order)));
    }
    let [rows, columns] = ORDERS.map(|order| {
        let table = tables[goal_line(order)].as_ref().expect("built above");
        Axis::new(table, View::new(start, goal, order))
    });
    let mut budgets = (rows.estimate + columns.estimate..).step_by(2);
    budgets.find(|&budget| search(&rows, &columns, None, budget))
}

/// A move takes a tile past none or two others, so the inversions keep their parity.
fn parity(board: Board) -> usize {
    let tiles = board.cells();
    (0..9).flat_map(|at| tiles[at..].iter().filter(move |&&t| t > 0 && t < tiles[at])).count() % 2
}

/// Whether the goal is `budget` moves away. The last move changed the axis `moved`, leaving
/// the line `came_from`.
fn search(moved: &Axis, other: &Axis, came_from: Option<u32>, budget: u8) -> bool {
    if budget == 0 {
        return moved.view == moved.table.goal && other.view == other.table.goal;
    }
    step(moved, other, came_from, budget) || step(other, moved, None, budget)
}

/// Tries both moves along `axis`. The blank's place in its line is its line on the other.
#[inline(always)]
fn step(axis: &Axis, other: &Axis, came_from: Option<u32>, budget: u8) -> bool {
    let here = axis.view.line;
    let try_line = |line| {
        came_from != Some(line) && {
            let next = Axis::new(axis.table, axis.view.cross(line, other.view.line));
            next.estimate + other.estimate < budget && search(&next, other, Some(here), budget - 1)
        }
    };
    (here > 0 && try_line(here - 1)) || (here < 2 && try_line(here + 1))
}

/// The board read line by line (rows or columns). A move along a line does not change it,
/// and a move to another line is a crossing. By rows, with the goal 123804765:
///
/// ```text
///            goal              board             after the blank goes up
///            1 2 3             2 8 3             2 _ 3
///            8 _ 4             1 _ 4             1 8 4
///            7 6 5             7 6 5             7 6 5
/// read       1 2 3 8 4 7 6 5   2 8 3 1 4 7 6 5   2 3 1 8 4 7 6 5
/// renamed    0 1 2 3 4 5 6 7   1[3 2 0]4 5 6 7   1[2 0 3]4 5 6 7
/// tiles      0o76543210        0o76540231        0o76543021
/// line       1                 1                 0
/// ```
#[derive(Clone, Copy, PartialEq)]
struct View {
    /// Three bits a tile, without the blank, renamed so that the goal reads 0 to 7.
    /// The first is the lowest octal digit.
    tiles: u32,
    /// The line that has the blank.
    line: u32,
}

impl View {
    fn new(board: Board, goal: Board, order: [usize; 9]) -> View {
        let read = |board: Board| (0..9).map(move |at| board.tile(order[at])).filter(|&t| t > 0);
        let name = |tile| read(goal).take_while(|&other| other != tile).count() as u32;
        let tiles = read(board).rev().fold(0, |tiles, tile| tiles * 8 + name(tile));
        View { tiles, line: order[board.blank()] as u32 / 3 }
    }

    /// The blank, at `place` in its line, steps to the adjacent `line`: three tiles rotate,
    /// as the one that moves passes two others. Above, `cross(0, 1)` turns 0o023 into 0o302.
    fn cross(self, line: u32, place: u32) -> View {
        let shift = 3 * (3 * line.min(self.line) + place);
        let old = (self.tiles >> shift) & 0o777;
        // Of two copies side by side, such as 0o023023, any three digits in a row are a rotation.
        let new = ((old * 0o1001) >> if line > self.line { 6 } else { 3 }) & 0o777;
        View { tiles: self.tiles ^ ((old ^ new) << shift), line }
    }

    fn slot(self) -> usize {
        ((self.tiles * 4 + self.line).wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize
    }
}

/// The crossings from each view to the goal's, or fewer: views that share a slot get the
/// least of their values, and those beyond the table's depth get that depth plus one.
struct Table {
    goal: View,
    crossings: Vec<u8>,
}

impl Table {
    fn new(goal: View) -> Table {
        let mut table = Table { goal, crossings: vec![TABLE_DEPTH + 1; 1 << SLOT_BITS] };
        table.crossings[goal.slot()] = 0;
        table.fill(goal, goal, 1);
        table
    }

    /// Walks every way of up to `TABLE_DEPTH` crossings from the goal.
    fn fill(&mut self, view: View, previous: View, depth: u8) {
        let mut cross_to = |line| {
            for place in 0..3 {
                let next = view.cross(line, place);
                let slot = &mut self.crossings[next.slot()];
                *slot = depth.min(*slot);
                if depth < TABLE_DEPTH && next != previous {
                    self.fill(next, view, depth + 1);
                }
            }
        };
        if view.line == 1 {
            cross_to(0);
            cross_to(2);
        } else {
            cross_to(1);
        }
    }
}

/// One of the estimate's two terms.
struct Axis<'a> {
    table: &'a Table,
    view: View,
    estimate: u8,
}

impl Axis<'_> {
    fn new(table: &Table, view: View) -> Axis<'_> {
        let least = table.crossings[view.slot()];
        // The true value has the parity of the blank's way home, so round up to it.
        let estimate = least + (least + (view.line + table.goal.line) as u8) % 2;
        Axis { table, view, estimate }
    }
}
