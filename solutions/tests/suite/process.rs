//! Finds the workspace's programs and runs them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// Found on disk, so that a new solution is tested with no edit here.
pub fn solutions() -> Vec<String> {
    let paths = in_workspace("solutions/src/bin").read_dir().unwrap().map(|e| e.unwrap().path());
    let sources = paths.filter(|path| path.extension() == Some("rs".as_ref()));
    let names: Vec<_> = sources.map(|p| p.file_stem().unwrap().to_str().unwrap().into()).collect();
    assert!(!names.is_empty());
    names
}

pub fn binary(solution: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_hash-chain")).with_file_name(solution)
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(mut child: Child, input: &str) -> Outcome {
    // A program may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Outcome {
        code: output.status.code(),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}

pub fn run_solution(solution: &str, arguments: &[&str], input: &str) -> Outcome {
    finish(start(Command::new(binary(solution)).args(arguments)), input)
}

impl Outcome {
    /// The output of a run that must have been clean.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    /// The message of a run that must have been refused with `code`.
    #[track_caller]
    pub fn refusal(self, code: i32) -> String {
        assert!(self.code == Some(code) && self.stdout.is_empty(), "{self:#?}");
        self.stderr
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
