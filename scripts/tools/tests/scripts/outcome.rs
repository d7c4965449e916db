//! Runs a script, and checks what came of it.

use std::process::{Child, Command, Stdio};

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn start(command: &mut Command) -> Child {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|b| String::from_utf8_lossy(&b).into());
    Outcome { code: output.status.code(), stdout, stderr }
}

pub fn run(command: &mut Command) -> Outcome {
    finish(start(command))
}

impl Outcome {
    /// The output of a run that must have been clean.
    #[track_caller]
    pub fn success(self) -> String {
        // Before Rust 1.85, check.sh says which edition it falls back to.
        let is_quiet = self.stderr.lines().all(|line| line.contains("lacks Luogu's edition"));
        assert!(self.code == Some(0) && is_quiet, "{self:#?}");
        self.stdout
    }

    /// The message of a run that must have been refused with `code`.
    #[track_caller]
    pub fn refusal(self, code: i32) -> String {
        assert!(self.code == Some(code) && self.stdout.is_empty(), "{self:#?}");
        self.stderr
    }
}

/// Of a run on one case. Gives back its output.
#[track_caller]
pub fn assert_verdict(outcome: Outcome, verdict: &str, mentions: &[&str]) -> String {
    let (code, tally) =
        if verdict == "AC" { (0, "1 passed, 0 failed") } else { (1, "0 passed, 1 failed") };
    let first_word = |line: &str| line.split(' ').next() == Some(verdict);
    assert!(outcome.stdout.lines().any(first_word), "not {verdict}: {outcome:#?}");
    assert_eq!((outcome.code, outcome.stdout.lines().last()), (Some(code), Some(tally)));
    assert!(!outcome.stdout.contains('\x1b') && outcome.stdout.len() < 8000, "{outcome:#?}");
    assert_mentions(&outcome.stdout, mentions);
    outcome.stdout
}

/// The notes on a program, each whole and without its indent.
pub fn notes(output: &str) -> Vec<String> {
    let joined = output.replace("\n           ", "\0");
    let notes = joined.lines().filter_map(|line| line.strip_prefix("     note: "));
    notes.map(|note| note.replace('\0', "\n")).collect()
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
