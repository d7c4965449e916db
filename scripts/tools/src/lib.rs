//! The work of `check.sh`, `bundle.sh` and `bench.sh`. Each folder uses only those below it.
//!
//! ```text
//! commands/   check, bundle and bench: arguments in, text out
//! explain/    why a program failed
//! stress/     which boards to try, and what that covered
//! judge/      cases, and the verdict on a run
//! program/    the table of languages; bundling; compiling
//! oracle/     the naive search, and seeded boards
//! process/    starting, measuring and stopping a process, with one file for each system
//! ```
//!
//! Data goes one way: source -> bundle -> executable -> a run on each case -> verdict -> report.

mod commands;
mod explain;
mod judge;
pub mod oracle;
mod process;
mod program;
mod stress;

pub use commands::main;
#[doc(hidden)] // Only for the tests.
pub use explain::{note_on_pattern, Answer, Given};
#[doc(hidden)] // Only for the tests.
pub use judge::layout::{fixed_goal, puzzles_in};
pub use oracle::random;

/// An error is a message for the user, and ends the script with status 2.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
