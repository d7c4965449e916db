//! How results are shown.

use crate::cases::Case;
use crate::compile::CompileError;
use crate::system::{self, Usage};
use crate::verdict::{Run, Verdict};
use crate::watch::MB;
use crate::{interrupt, Result};
use std::env;
use std::io::{self, IsTerminal, Write};

const EXCERPT_LINES: usize = 10;
const EXCERPT_COLUMNS: usize = 200;

/// A closed pipe ends the script as its signal would, but after the clean-up.
pub fn print(text: &str) -> Result<()> {
    let result = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    if result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        interrupt::note(system::SIGPIPE);
    }
    result.map_err(|error| format!("cannot write the output: {error}").into())
}

/// A line that starts with a verdict.
pub fn row(word: &str, text: &str) -> String {
    let wanted = env::var_os("NO_COLOR").map_or(true, |value| value.is_empty());
    let able = io::stdout().is_terminal() && env::var_os("TERM") != Some("dumb".into());
    match (wanted && able, word) {
        (true, "AC") => format!("\x1b[32m{word:4}\x1b[0m {text}\n"),
        (true, _) => format!("\x1b[31m{word:4}\x1b[0m {text}\n"),
        (false, _) => format!("{word:4} {text}\n"),
    }
}

pub fn seconds(usage: Usage) -> String {
    format!("{:.3} s", usage.cpu.as_secs_f64())
}

pub fn megabytes(usage: Usage) -> String {
    match usage.peak_bytes {
        0 => "? MB".into(),
        bytes => format!("{:.1} MB", bytes as f64 / MB as f64),
    }
}

pub fn failure(label: &str, case: &Case, run: &Run) -> String {
    let (time, memory) = (seconds(run.measured.usage), megabytes(run.measured.usage));
    let heading = format!("{label} {}  {time}  {memory}  {}", case.name, run.reason);
    let first = match run.verdict {
        Verdict::WrongAnswer { line } if line > EXCERPT_LINES => line,
        _ => 1,
    };
    let mut text = row(run.verdict.word(), &heading);
    text += &excerpt("input", &case.input, 1, EXCERPT_LINES);
    text += &excerpt("expected", &case.answer, first, EXCERPT_LINES);
    text += &excerpt("actual", &run.stdout, first, EXCERPT_LINES);
    if !run.stderr.is_empty() {
        text += &excerpt("stderr", &run.stderr, 1, EXCERPT_LINES);
    }
    for (file, bytes) in [("input", &case.input), ("answer", &case.answer)] {
        if bytes.contains(&0) || std::str::from_utf8(bytes).is_err() {
            text += &format!("     note: the {file} is not UTF-8 text (PowerShell saves UTF-16); save it as UTF-8\n");
        }
    }
    text
}

pub fn compile_error(label: &str, error: &CompileError) -> String {
    let advice = error.advice.map_or(String::new(), |advice| format!("     note: {advice}\n"));
    row("CE", &format!("{label} compile error")) + &excerpt("compiler", &error.log, 1, 40) + &advice
}

/// Some lines of `bytes`, with control characters spelt out: safe for a terminal, and visible.
fn excerpt(title: &str, bytes: &[u8], first: usize, most: usize) -> String {
    let from = if first > 1 { format!(" from line {first}") } else { String::new() };
    let show = |line: &str| {
        let spell = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
        let shown: String = line.chars().take(EXCERPT_COLUMNS).map(spell).collect();
        shown + line.chars().nth(EXCERPT_COLUMNS).map_or("", |_| "...")
    };
    let text = String::from_utf8_lossy(bytes);
    let mut lines: Vec<_> = text.lines().skip(first - 1).take(most + 1).map(show).collect();
    match lines.len() {
        0 => lines.push("(nothing)".into()),
        count if count > most => lines[most] = "...".into(),
        _ => {}
    }
    format!("     {title}{from}:\n       {}\n", lines.join("\n       "))
}
