//! Input and output: bytes -> checked boards -> `solve` -> one write.

mod board;
mod driver;
mod error;
mod format;
mod local;
mod reader;
mod symbol;

pub use self::board::{neighbours, Board};
/// For the workspace's scripts. No part of the library's interface.
#[doc(hidden)]
pub use self::local::formats;
pub use self::local::run;
