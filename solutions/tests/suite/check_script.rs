//! Judges the judge, with small wrong programs.

use crate::folder::Folder;
use crate::process::{assert_mentions, finish, in_workspace, run, start, Outcome};
use std::process::{Child, Command};
use std::time::Duration;

/// A folder whose `cases` holds Luogu's sample alone.
fn with_sample() -> Folder {
    let folder = Folder::new();
    folder.write("cases/sample.in", "283104765\n");
    folder.write("cases/sample.out", "4\n");
    folder
}

/// The time limit is long unless a test sets it, so that a busy machine changes no verdict.
const SAMPLE_OPTIONS: [&str; 4] = ["--cases", "cases", "--time-limit", "60"];

fn check_command(folder: &Folder, arguments: &[&str]) -> Command {
    let mut command = folder.script("check.sh");
    command.args(SAMPLE_OPTIONS).args(arguments);
    command
}

fn check(folder: &Folder, arguments: &[&str]) -> Outcome {
    let outcome = run(&mut check_command(folder, arguments), "");
    folder.assert_no_temporary_file();
    outcome
}

fn check_shell(body: &str, arguments: &[&str]) -> Outcome {
    let folder = with_sample();
    folder.write_shell_program("a.out", body);
    check(&folder, &[arguments, &["a.out"]].concat())
}

fn check_rust(body: &str, arguments: &[&str]) -> Outcome {
    let folder = with_sample();
    folder.write("my 题.1.rs", &format!("fn main() {{ {body} }}"));
    check(&folder, &[arguments, &["my 题.1.rs"]].concat())
}

#[track_caller]
fn assert_verdict(outcome: Outcome, verdict: &str, mentions: &[&str]) {
    let (code, tally) =
        if verdict == "AC" { (0, "1 passed, 0 failed") } else { (1, "0 passed, 1 failed") };
    let first_word = |line: &str| line.split(' ').next() == Some(verdict);
    assert!(outcome.stdout.lines().any(first_word), "not {verdict}: {outcome:#?}");
    assert_eq!((outcome.code, outcome.stdout.lines().last()), (Some(code), Some(tally)));
    assert!(!outcome.stdout.contains('\x1b') && outcome.stdout.len() < 8000, "{outcome:#?}");
    assert_mentions(&outcome.stdout, mentions);
}

#[test]
fn right_programs_are_accepted() {
    assert_verdict(check(&with_sample(), &["set-int"]), "AC", &["set-int", "p1379"]);
    assert_verdict(check_rust(r#"let unused = 0; println!("4");"#, &[]), "AC", &[]);
    for output in ["4", r"4 \t\n\n\n", r"4\r\n"] {
        assert_verdict(check_shell(&format!("printf '{output}'; echo debug >&2"), &[]), "AC", &[]);
    }
}

#[test]
fn a_wrong_answer_is_shown_beside_the_right_one() {
    let shown = "input:\n       283104765\n     expected:\n       4\n     actual:\n       5\n";
    assert_verdict(check_shell("echo 5", &[]), "WA", &["sample.in", shown]);
    for output in ["", " 4", r"\n4", r"4\n4", "04", r"4\000", r"\033[1m4"] {
        assert_verdict(check_shell(&format!("printf '{output}'"), &[]), "WA", &[]);
    }
}

#[test]
fn a_long_answer_is_shown_from_its_first_wrong_line() {
    let folder = with_sample();
    folder.write("cases/sample.out", &format!("{}7\n", "4\n".repeat(99)));
    folder.write_shell_program("a.out", "yes 4 | head -n 100");
    assert_verdict(check(&folder, &["a.out"]), "WA", &["expected from line 100:\n       7\n"]);
}

#[test]
fn a_crash_is_a_runtime_error_even_after_the_right_answer() {
    assert_verdict(check_rust(r#"println!("4"); panic!("oops");"#, &[]), "RE", &["oops"]);
    assert_verdict(check_shell("echo 4; kill -SEGV $$", &[]), "RE", &["SIGSEGV"]);
    assert_verdict(check_shell("echo 4; exit 3", &[]), "RE", &["exit status 3"]);
}

#[test]
fn a_compile_error_shows_the_compilers_words() {
    assert_verdict(check_rust("missing();", &[]), "CE", &["cannot find function"]);
}

#[test]
fn no_o2_and_rustc_reach_the_compiler() {
    let answer_if_optimised = r#"println!("{}", if cfg!(debug_assertions) { 5 } else { 4 });"#;
    assert_verdict(check_rust(answer_if_optimised, &[]), "AC", &[]);
    assert_verdict(check_rust(answer_if_optimised, &["--no-o2"]), "WA", &[]);

    let folder = with_sample();
    folder.write_shell_program("my rustc", r#"echo "$@"; [ "$3" = --print ]"#);
    let outcome = run(check_command(&folder, &["set-int"]).env("RUSTC", "./my rustc"), "");
    assert_verdict(outcome, "CE", &["--edition 2024 -W warnings -C opt-level=2"]);
}

#[test]
fn loops_and_sleeps_are_stopped() {
    for body in ["while :; do :; done", "trap '' TERM; echo 4; sleep 600"] {
        assert_verdict(check_shell(body, &["--time-limit", "0.2"]), "TLE", &["0.2 s"]);
    }
}

#[test]
fn the_time_limit_fires_on_time() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "sleep 4; : > late");
    assert_verdict(check(&folder, &["--time-limit", "0.1", "a.out"]), "TLE", &[]);
    assert!(!folder.path.join("late").exists());
}

#[test]
fn the_default_time_limit_is_one_second() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "sleep 8; echo 4");
    let outcome = run(folder.script("check.sh").args(["--cases", "cases", "a.out"]), "");
    assert_verdict(outcome, "TLE", &[" 1 s"]);
}

#[test]
fn with_no_program_every_solution_is_judged_in_every_format() {
    let folder = Folder::new();
    for part in ["io", "scripts", "testdata"] {
        run(folder.command("cp").arg("-R").arg(in_workspace(part)).arg("."), "").success();
    }
    let source = std::fs::read_to_string(in_workspace("solutions/src/bin/ida-star.rs")).unwrap();
    folder.write("solutions/src/bin/one.rs", &source);
    folder.write("solutions/src/bin/two.rs", &source);
    let output = run(&mut folder.command(folder.path.join("scripts/check.sh")), "").stdout;
    let rows: Vec<Vec<_>> = output.lines().map(|row| row.split_whitespace().collect()).collect();
    for solution in ["one", "two"] {
        for format in ["p1379", "standard", "pair", "cases"] {
            assert!(rows.iter().any(|row| row.starts_with(&["AC", solution, format])), "{output}");
        }
    }
}

#[test]
fn floods_are_stopped() {
    let line = "4".repeat(999);
    for body in [format!("yes {line}"), format!("echo 4; yes {line} >&2")] {
        assert_verdict(check_shell(&body, &[]), "OLE", &[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn too_much_memory_is_named_whether_heap_or_static() {
    let heap = r#"std::hint::black_box(vec![0u8; 200 << 20]); println!("4");"#;
    let array = r#"static mut A: [u8; 200 << 20] = [0; 200 << 20];
        std::hint::black_box(unsafe { A.as_mut_ptr() }); println!("4");"#;
    for body in [heap, &format!("#![allow(static_mut_refs)] {array}")] {
        assert_verdict(check_rust(body, &[]), "MLE", &["memory", "125 MB"]);
        assert_verdict(check_rust(body, &["--memory-limit", "256"]), "AC", &[]);
    }
}

/// Starts check.sh on a program that leaves a child running and then does `ending`.
/// Descriptor 3 is the script's stdout, where the child speaks up if it is never killed.
fn start_with_child(folder: &Folder, ending: &str) -> Child {
    let body = format!("(sleep 20; echo survived >&3) & : > started; {ending}");
    folder.write_shell_program("a.out", &body);
    let mut shell = folder.command("sh");
    shell.args(["-c", r#"exec "$0" "$@" 3>&1"#]).arg(in_workspace("scripts/check.sh"));
    start(shell.args(SAMPLE_OPTIONS).arg("a.out"))
}

#[test]
fn a_programs_children_end_with_it() {
    let output = finish(start_with_child(&with_sample(), "echo 4"), "").success();
    assert!(output.ends_with("1 passed, 0 failed\n"), "{output}");
}

#[test]
fn a_signal_leaves_no_process_or_file() {
    let shell = |line: String| run(Command::new("sh").args(["-c", &line]), "");
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        // A background job inherits an ignored INT, which no script can trap.
        if signal == "INT" && shell("kill -s INT $$".into()).code.is_some() {
            continue;
        }
        let folder = with_sample();
        let mut script = start_with_child(&folder, "wait");
        while !folder.path.join("started").exists() && script.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        shell(format!("kill -s {signal} {}", script.id())).success();
        finish(script, "").refusal(code);
        folder.assert_no_temporary_file();
    }
}

#[test]
fn clean_up_outlives_a_failed_kill_under_errexit() {
    let folder = Folder::new();
    // Without job control the job has no process group, so killing its group fails.
    let script = r#"set -e; . "$0/workspace.sh"; . "$0/scratch.sh"; sleep 0.3 & exit 3"#;
    run(folder.command("bash").args(["-c", script]).arg(in_workspace("scripts/lib")), "")
        .refusal(3);
    folder.assert_no_temporary_file();
}

#[test]
fn cases_are_taken_as_judges_export_them() {
    let folder = Folder::new();
    for (input, answer) in
        [("1.in", "1.ans"), ("A.IN", "A.OUT"), ("样例 2.in", "样例 2.Ans"), ("-[*].in", "-[*].out")]
    {
        folder.write(&format!("cases/{input}"), "283104765\r\n");
        folder.write(&format!("cases/{answer}"), "\u{feff}4 \r\n\r\n\x1a");
    }
    folder.write("cases/A.ans", "the .out comes first");
    folder.write_shell_program("a.out", "echo 4");
    assert!(check(&folder, &["a.out"]).success().ends_with("\n4 passed, 0 failed\n"));
}

#[test]
fn a_missing_answer_or_an_empty_folder_fails() {
    let folder = Folder::new();
    folder.write_shell_program("a.out", "true");
    folder.write("cases/notes.txt", "");
    assert_verdict(check(&folder, &["a.out"]), "ERR", &["no cases"]);
    folder.write("cases/1.in", "283104765\n");
    assert_verdict(check(&folder, &["a.out"]), "ERR", &["1.in", "missing"]);
}

#[test]
fn usage_errors_name_their_cause() {
    let folder = with_sample();
    for (arguments, cause) in [
        (&["bfs"][..], "set-int"),
        (&["cases/sample.in"], "not a .rs file or an executable"),
        (&["--fast"], "--no-o2"),
        (&["--format"], "needs a value"),
        (&["--format", "luogu"], "standard"),
        (&["--cases", "nowhere"], "needs a folder"),
        (&["--time-limit", "0"], "above 0"),
        (&["--time-limit", "1s"], "such as"),
        (&["--memory-limit", "a[$(exit)]1"], "whole megabytes"),
    ] {
        assert_mentions(&check(&folder, arguments).refusal(2), &[cause]);
    }
}
