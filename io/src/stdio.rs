use std::io::{self, Write};

pub const MOST_BYTES: u64 = 50_000_000;

pub fn print(output: &[u8]) -> bool {
    match io::stdout().write_all(output) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
        result => result.is_ok(),
    }
}

pub fn fail(message: impl std::fmt::Display) -> ! {
    let _ = writeln!(io::stderr(), "error: {message}");
    std::process::exit(1)
}
