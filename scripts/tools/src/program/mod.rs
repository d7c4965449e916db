//! From a PROGRAM on the command line to a command that runs it.

mod adapt;
pub mod attempt;
pub mod bundler;
mod checkout;
mod coding_line;
pub mod compile;
mod dialect;
mod empty_braces;
pub mod encoding;
pub mod environment;
pub mod file_opener;
pub mod files;
mod find;
mod job;
pub mod language;
mod lexer;
mod pragma;
mod preprocess;
mod queue;
mod source;
pub mod toolchain;

pub use checkout::Checkout;
pub use find::{interpreter_line, Program};
pub use job::Job;
pub use queue::Queue;
pub use source::Source;
