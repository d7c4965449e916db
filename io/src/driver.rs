use super::board::Board;
use super::format::Format;
use super::reader::{parse, Puzzle};
use std::io::{self, Read, Write};

const MAX_INPUT_BYTES: u64 = 50_000_000;

pub fn answer_all(format: Format, mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    let mut output = Vec::new();
    for puzzle in read_puzzles(format) {
        match solve(puzzle.start, puzzle.goal) {
            Some(moves) => output.extend(format!("{moves}\n").bytes()),
            None => output.extend(b"-1\n"),
        }
    }
    print(&output);
}

pub fn read_puzzles(format: Format) -> Vec<Puzzle> {
    let mut input = Vec::new();
    match io::stdin().take(MAX_INPUT_BYTES + 1).read_to_end(&mut input) {
        Ok(size) if size as u64 > MAX_INPUT_BYTES => fail("the input is over the 50 MB limit"),
        // The buffer grew by doubling, and its slack counts against `ulimit -v`.
        Ok(_) => input.shrink_to_fit(),
        Err(error) => fail(format!("cannot read the input: {error}")),
    }
    parse(&input, format).unwrap_or_else(|error| fail(error))
}

/// Unlike `print!`, does not panic on a closed pipe. `output` ends with a newline.
pub fn print(output: &[u8]) {
    match io::stdout().write_all(output) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => fail(format!("cannot write the output: {error}")),
    }
}

fn fail(message: impl std::fmt::Display) -> ! {
    let _ = writeln!(io::stderr(), "error: {message}");
    std::process::exit(1)
}
