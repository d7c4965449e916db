//! A naive search that shares no code with `io` or the solutions, which are held to it.

mod cells;
pub mod random;
mod search;

pub use cells::{Cells, Puzzle, CENTRE_GOAL, CORNER_GOAL, SIDE_GOAL};
pub use search::Oracle;
