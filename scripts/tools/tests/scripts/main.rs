//! The scripts, run as a user runs them. What needs no process is tested beside its code.
#![cfg(unix)]

mod as_given;
mod bench;
mod bundle;
mod cases;
mod clang;
mod class;
mod compilers;
mod doubts;
mod encodings;
mod explanations;
mod folder;
mod known;
mod languages;
mod launch;
mod limits;
mod luck;
mod machine;
mod mistakes;
mod names;
mod no_puzzle;
mod outcome;
mod pasted;
mod progress;
mod rebuilds;
mod second_runs;
mod signals;
mod starting;
mod streams;
mod stress;
mod toolchains;
mod traps;
mod untidy;
mod variables;
mod verdicts;
mod working_folder;

use folder::{in_checkout, Folder};
use outcome::{assert_mentions, assert_verdict, finish, notes, run, start, Outcome};
use std::process::Command;

/// A folder whose `cases` holds Luogu's sample alone.
fn with_sample() -> Folder {
    let folder = Folder::new();
    folder.write("cases/sample.in", "283104765\n");
    folder.write("cases/sample.out", "4\n");
    folder
}

/// Its `cases` has each input and answer, from `1.in` on.
fn with_cases(cases: &[[&str; 2]]) -> Folder {
    let folder = Folder::new();
    for (number, [input, answer]) in (1..).zip(cases) {
        folder.write(&format!("cases/{number}.in"), input);
        folder.write(&format!("cases/{number}.out"), answer);
    }
    folder
}

/// Each run of `a.out` adds its input and a bar to `given`, and then `body` reads that input.
fn write_recorder(folder: &Folder, body: &str) {
    let record = r#"cat > input; { cat input; printf '|'; } >> "$HERE/given"; exec < input"#;
    folder.write_shell_program("a.out", &format!("{record}\n{body}"));
}

/// The time limit is long unless a test sets it, so that a busy machine changes no verdict.
const SAMPLE_OPTIONS: [&str; 4] = ["--cases", "cases", "--time-limit", "60"];

fn check_command(folder: &Folder, arguments: &[&str]) -> Command {
    let mut command = folder.script("check.sh");
    command.args(SAMPLE_OPTIONS).args(arguments);
    command
}

fn check(folder: &Folder, arguments: &[&str]) -> Outcome {
    let outcome = run(&mut check_command(folder, arguments));
    folder.assert_no_temporary_file();
    outcome
}

fn check_shell(body: &str, arguments: &[&str]) -> Outcome {
    let folder = with_sample();
    folder.write_shell_program("a.out", body);
    check(&folder, &[arguments, &["a.out"]].concat())
}

fn check_rust(body: &str, arguments: &[&str]) -> Outcome {
    check_source("my 题.1.rs", &format!("fn main() {{ {body} }}"), arguments)
}

fn check_source(name: &str, text: &str, arguments: &[&str]) -> Outcome {
    let folder = with_sample();
    folder.write(name, text);
    check(&folder, &[arguments, &[name]].concat())
}

fn has(program: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok_and(|o| o.status.success());
    if !found {
        skip(&format!("{program} is not installed"));
    }
    found
}

/// For a test of GCC's own verdicts, since a Mac's `gcc` and `g++` are Clang.
fn has_gcc(name: &str) -> bool {
    if !has(name) {
        return false;
    }
    let macros = run(Command::new(name).args(["-dM", "-E", "-x", "c", "/dev/null"])).stdout;
    let is_clang = macros.contains("#define __clang__ ");
    if is_clang {
        skip(&format!("{name} is Clang"));
    }
    !is_clang
}

fn gcc_can_zero() -> bool {
    let mut gcc = Command::new("gcc");
    gcc.args(["-ftrivial-auto-var-init=zero", "-fsyntax-only", "-x", "c", "/dev/null"]);
    let can_zero = gcc.output().is_ok_and(|output| output.status.success());
    if !can_zero {
        skip("there is no gcc that can start local variables at zero");
    }
    can_zero
}

/// Only Rust is needed for the tests, but CI must run them all.
fn skip(why: &str) {
    assert!(std::env::var_os("EVERY_LANGUAGE").is_none(), "CI may not skip a test, but {why}");
    // The test harness would swallow `eprintln!`.
    let note = format!("skipped {}: {why}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
}
