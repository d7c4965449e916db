//! Input and output: bytes -> checked boards -> `solve` -> one write.

mod board;
mod driver;
mod error;
mod format;
mod local;
mod reader;
mod symbol;

pub use self::board::{neighbours, Board};
pub use self::local::run;
