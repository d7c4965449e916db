use std::io::{self, Write};

/// So that an endless input cannot fill the memory.
pub const MOST_BYTES: u64 = 50_000_000;

/// Says whether anyone still reads the output. A closed pipe is no error.
pub fn print(output: &str) -> bool {
    match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
        result => result.is_ok(),
    }
}

pub fn fail(message: impl std::fmt::Display) -> ! {
    let _ = writeln!(io::stderr(), "error: {message}");
    std::process::exit(1)
}
