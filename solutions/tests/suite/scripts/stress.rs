//! `--stress`. The runs here end by themselves, long before their time is up.

use super::mistakes::with_mistakes;
use super::*;
use crate::process::{binary, finish, start};
use puzzle_io::formats::Format;
use puzzle_tools::plan::Plan;
use std::collections::HashSet;
use std::time::Duration;

#[test]
fn the_plan_holds_each_board_that_the_problem_allows_once() {
    for (format, boards, farthest) in
        [("p1379", 181_440, 30), ("aoj", 181_440, 31), ("acwing", 362_880, 31)]
    {
        let (mut plan, mut seen) = (Plan::new(Format::named(format).unwrap()), HashSet::new());
        while let Some(trial) = plan.next_trial() {
            assert!(plan.left() > 0 && seen.insert(trial.picks[0].puzzle.start));
            plan.record(&trial, Duration::from_millis(1));
        }
        assert_eq!((seen.len(), plan.tried(), plan.left()), (boards, boards, 0));
        assert_eq!(plan.complete_distance(), Some(farthest));
    }
}

#[test]
fn the_plan_varies_the_goal_and_soon_tries_an_unreachable_one() {
    let (mut plan, mut picks) = (Plan::new(Format::named("lanqiao").unwrap()), Vec::new());
    for _ in 0..100 {
        let trial = plan.next_trial().unwrap();
        plan.record(&trial, Duration::from_millis(1));
        picks.extend(trial.picks);
    }
    assert_eq!(picks.iter().map(|pick| pick.puzzle.goal.blank()).collect::<HashSet<_>>().len(), 9);
    assert!(picks.iter().any(|pick| pick.answer == -1));
}

#[test]
fn the_simplest_failure_is_shown_with_its_path_after_failed_cases() {
    let folder = with_mistakes();
    let stress = |mistake, format| {
        let arguments = ["--time-limit", "60", "--stress", "600", "--format", format, "mistakes"];
        let outcome = run(folder.script("check.sh").args(arguments).env("MISTAKE", mistake), "");
        assert!(outcome.code == Some(1) && outcome.stderr.is_empty(), "{outcome:#?}");
        outcome.stdout.split_once("\nFAIL ").unwrap().1.to_string()
    };
    let output = stress("leading-zero-lost", "p1379");
    assert_mentions(
        &output,
        &["expected:\n       2\n", "every shallower board was tried, and passed"],
    );
    let paths = [("023184765", "dr"), ("013824765", "rd")];
    let shown =
        |(board, path)| output.contains(board) && output.contains(&format!("path: {path} "));
    assert!(paths.into_iter().any(shown) && output.matches("input:").count() == 1, "{output}");

    // Of the batch, only the two puzzles that it takes are left.
    assert_mentions(
        &stress("state-kept", "cases"),
        &["input:\n       2\n", "expected:\n       1\n       1\n"],
    );
    folder.assert_no_temporary_file();
}

#[test]
fn a_stress_failure_fails_a_program_that_passed_the_cases() {
    let outcome = check_shell("echo 4", &["--stress", "all"]);
    assert_mentions(&outcome.stdout, &["123804765", "no moves", "\n1 passed, 1 failed\n"]);
    assert_eq!(outcome.code, Some(1));
}

#[test]
fn a_short_pass_claims_only_what_it_covered() {
    let output = check(&with_sample(), &["--stress", "0.000001", "ida-star"]).success();
    assert_mentions(
        &output,
        &[" boards, all up to distance ", "; slowest ", "\n2 passed, 0 failed\n"],
    );
    assert!(!output.contains("every board"), "{output}");
}

#[test]
fn an_interrupted_stress_says_what_it_covered() {
    let folder = with_sample();
    std::fs::copy(binary("ida-star"), folder.path.join("right")).unwrap();
    folder.write_shell_program("a.out", "echo >> runs; exec ./right");
    folder.write("runs", "");
    let mut script = start(&mut check_command(&folder, &["--stress", "all", "a.out"]));
    while folder.read("runs").len() < 500 && script.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    run(folder.command("sh").args(["-c", &format!("kill {}", script.id())]), "").success();
    let outcome = finish(script, "");
    assert_mentions(&outcome.stdout, &["stress interrupted: ", " boards, all up to distance "]);
    assert!(outcome.code == Some(143) && !outcome.stdout.contains("passed"), "{outcome:#?}");
    folder.assert_no_temporary_file();
}

#[test]
fn stress_is_suggested_above_the_tally_when_an_own_program_passes() {
    let output = check_shell("echo 4", &[]).success();
    assert_mentions(output.lines().rev().nth(1).unwrap(), &["--stress"]);
    assert!(!check_shell("echo 5", &[]).stdout.contains("--stress"));
    assert!(!check(&with_sample(), &["ida-star"]).success().contains("--stress"));
}
