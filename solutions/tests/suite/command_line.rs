//! Arguments, exit codes and limits, as a caller of the binaries sees them.

use crate::process::{assert_mentions, binary, finish, run_solution, solutions, start};
use std::process::Command;

#[test]
fn every_solution_answers_the_examples_in_its_help() {
    for solution in solutions() {
        assert_eq!(run_solution(&solution, &[], "283104765").success(), "4\n");
        let help = run_solution(&solution, &["--help"], "").success();
        let examples = help.lines().filter_map(|line| line.trim().strip_prefix("echo "));
        let outputs = examples.map(|example| {
            let (input, format) = example.split_once(&format!(" | {solution} ")).unwrap();
            run_solution(&solution, &[format], input).success()
        });
        // These are the judges' published samples. A further format need only be answered.
        let outputs: String = outputs.collect();
        assert!(outputs.starts_with("4\n3\n4\n19\n31\n3\n4\n-1\n"), "{outputs}");
    }
}

#[test]
fn a_bad_argument_names_the_valid_ones() {
    for arguments in [&["luogu"][..], &["--fast"], &[""], &["pair", "cases"]] {
        let message = run_solution("set-int", arguments, "283104765").refusal(2);
        assert_mentions(&message, &["p1379", "standard", "pair", "cases", "--show", "--help"]);
    }
}

#[test]
fn a_bad_last_case_prints_no_answer() {
    for solution in solutions() {
        let input = "2\n283104765 123804765\n283104765 123804766\n";
        let message = run_solution(&solution, &["cases"], input).refusal(1);
        assert_eq!(message, "error: line 3, case 2: tile 6 is repeated in cell 9 of 9\n");
    }
}

#[test]
fn the_input_limit_is_exactly_50_mb() {
    let at_limit = "283104765".to_string() + &" ".repeat(50_000_000 - 9);
    assert_eq!(run_solution("set-int", &[], &at_limit).success(), "4\n");
    assert_mentions(&run_solution("set-int", &[], &(at_limit + " ")).refusal(1), &["50 MB"]);
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_is_refused_within_the_judges_memory() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 128000 && yes | "$0""#]).arg(binary("hash-chain"));
    assert_mentions(&finish(start(&mut shell), "").refusal(1), &["50 MB"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_most_cases_that_fit_the_input_limit_fit_the_judges_memory() {
    let count = 2_777_777;
    let input = format!("{count}\n{}", "283104765123804765".repeat(count));
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 128000 && "$0" cases"#]).arg(binary("rank-table"));
    assert!(finish(start(&mut shell), &input).success() == "4\n".repeat(count));
}

#[test]
fn a_closed_stdout_ends_the_program_quietly() {
    let mut child = start(&mut Command::new(binary("set-int")));
    drop(child.stdout.take());
    finish(child, "283104765").success();
}
