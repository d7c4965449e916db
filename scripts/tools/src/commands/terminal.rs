//! Writes to the user.

use crate::process::{interrupt, system};
use crate::Result;
use std::env;
use std::io::{self, IsTerminal, Write};

/// Prints nothing after an interrupt, since the work behind the text may have been cut short.
pub fn print(text: &str) -> Result<()> {
    interrupt::check()?;
    print_even_if_interrupted(text)
}

/// A closed pipe ends the script as its signal would, but after the clean-up.
pub fn print_even_if_interrupted(text: &str) -> Result<()> {
    let result = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    if result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        interrupt::note(interrupt::SIGPIPE);
    }
    result.map_err(|error| format!("cannot write the output: {error}").into())
}

/// A line that fills the terminal's width may wrap, and stay. This fits in 50 columns.
pub const PROGRESS_COLUMNS: usize = 49;

/// Writes over the last such line. Not if stdout is piped, since `tee` may be writing to the screen.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() && io::stdout().is_terminal() {
        eprint!("\r{text:PROGRESS_COLUMNS$.PROGRESS_COLUMNS$}\r");
    }
}

/// A line that starts with a verdict.
pub fn row(word: &str, text: &str) -> String {
    let wanted = env::var_os("NO_COLOR").map_or(true, |value| value.is_empty()) && !cfg!(test);
    let able = io::stdout().is_terminal() && env::var_os("TERM") != Some("dumb".into());
    match (wanted && able && system::enable_colour(), word) {
        (true, "AC") => format!("\x1b[32m{word:4}\x1b[0m {text}\n"),
        (true, _) => format!("\x1b[31m{word:4}\x1b[0m {text}\n"),
        (false, _) => format!("{word:4} {text}\n"),
    }
}
