use super::board::Board;
use super::format::Format;
use super::reader::{parse, Puzzle};
use std::io::{self, Read, Write};

const MAX_INPUT_BYTES: u64 = 50_000_000;

pub fn answer_all(format: Format, mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    // A loop that does nothing else lets one puzzle's cache misses overlap the next's.
    let answers: Vec<_> = read_puzzles(format).iter().map(|p| solve(p.start, p.goal)).collect();
    let mut output = Vec::with_capacity(3 * answers.len());
    for answer in answers {
        match answer {
            // Nearly every answer has two digits, and `format!` is slow.
            Some(n @ 10..=99) => output.extend(&[b'0' + n / 10, b'0' + n % 10, b'\n']),
            Some(n) => output.extend(format!("{n}\n").bytes()),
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

pub fn fail(message: impl std::fmt::Display) -> ! {
    let _ = writeln!(io::stderr(), "error: {message}");
    std::process::exit(1)
}
