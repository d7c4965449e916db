//! One test binary, so that its modules share the oracle's tables and the helpers.

mod answers;
mod command_line;
mod oracle;
mod process;
mod show;
