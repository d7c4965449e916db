//! `check.sh --stress`: looks for the simplest board that breaks a program.

mod plan;
mod search;
mod tally;

pub use search::{stress, Budget};
#[cfg(test)]
pub use tally::FailedTrial;
pub use tally::{Claim, Tally};
