//! Input and output: bytes -> simple text -> checked boards -> `solve` -> one write.
//!
//! This program answers the puzzles that take one move or none:
//!
//! ```no_run
//! use puzzle_io::{neighbours, Board};
//!
//! fn main() {
//!     puzzle_io::run(|start: Board, goal: Board| {
//!         eprintln!("{start} has the tiles {:?}, and {} in the centre", start.cells(), start.tile(4));
//!         let mut next = neighbours(start.blank()).iter().map(|&cell| start.slide(cell));
//!         if start == goal {
//!             Some(0)
//!         } else {
//!             next.any(|board| board == goal).then_some(1)
//!         }
//!     })
//! }
//! ```

/// For the workspace's scripts. No part of the library's interface.
#[doc(hidden)]
pub mod formats;

/// What `scripts/bundle.sh` pastes into a submission: one `run_` file, and the files that it uses.
mod pasted {
    pub mod answers;
    pub mod batch;
    pub mod board;
    pub mod pair;
    pub mod reader;
    pub mod single;
    pub mod stdio;

    // Only a submission calls these.
    #[allow(dead_code)]
    mod run_cases;
    #[allow(dead_code)]
    mod run_pair;
    #[allow(dead_code)]
    mod run_start;
}

/// What only serves use at a terminal, and is never pasted.
mod local {
    pub mod diagnosis;
    pub mod error;
    pub mod input;
    pub mod run;
    pub mod show;
    pub mod usage;
}

#[cfg(test)]
mod tests;

/// For the workspace's scripts, like `formats`.
#[doc(hidden)]
pub use local::input::puzzles_or_message;
pub use local::run::run;
pub use pasted::board::{neighbours, Board};
