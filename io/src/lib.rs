//! Input and output: bytes -> plain text -> checked boards -> `solve` -> one write.
//!
//! A submission is one file of `submit` and the files that it uses. It never holds `local`.

mod answers;
mod batch;
mod board;
mod local;
mod pair;
mod reader;
mod single;
mod stdio;
#[allow(dead_code)] // Only a submission calls these.
mod submit;
#[cfg(test)]
mod tests;

pub use board::{neighbours, Board};
/// For the workspace's scripts. No part of the library's interface.
#[doc(hidden)]
pub use local::formats;
pub use local::run;
