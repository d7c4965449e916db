//! `check.sh --stress`: looks for the simplest board that breaks a program.

mod findings;
pub mod plan;
mod search;

#[cfg(test)]
pub use findings::Found;
pub use findings::{Claim, Findings};
pub use search::{stress, Budget};
