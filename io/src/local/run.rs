//! The whole program, as cargo builds it.

use super::usage::{self, Request};
use super::{input, show};
use crate::pasted::answers::answer_all;
use crate::pasted::board::Board;
use crate::pasted::stdio::print;
use std::io::{self, IsTerminal, Write};

/// Answers the puzzles on stdin, in the format that the command line names.
///
/// `solve(start, goal)` gives the least number of moves, or `None` if the goal cannot
/// be reached. Bad input ends the process with status 1, and bad arguments with 2.
pub fn run(solve: impl FnMut(Board, Board) -> Option<u8>) {
    // `env::args` would panic on an argument that is not Unicode.
    let arguments = std::env::args_os().skip(1);
    match Request::parse(arguments.map(|word| word.to_string_lossy().into_owned())) {
        Ok(Request::Help) => _ = print(&usage::help()),
        Ok(Request::Solve { format, show }) => {
            if io::stdin().is_terminal() {
                let _ = writeln!(io::stderr(), "{}", usage::prompt(format));
            }
            let puzzles = input::read_puzzles(format.shape);
            if show {
                show::show_all(&puzzles, solve);
            } else {
                answer_all(puzzles, solve);
            }
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            std::process::exit(2);
        }
    }
}
