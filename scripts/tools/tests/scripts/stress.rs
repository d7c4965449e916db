//! `--stress`. The runs here end by themselves, long before their time is up.

use super::*;

#[test]
fn the_simplest_failure_is_shown_with_its_path_after_failed_cases() {
    let folder = Folder::new();
    folder.write_right_program();
    let stress = |mistake, format| {
        let arguments = ["--time-limit", "60", "--stress", "600", "--format", format, "mistakes"];
        let outcome = run(folder.script("check.sh").args(arguments).env("MISTAKE", mistake));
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
fn a_failure_that_only_stress_finds_is_explained() {
    let folder = with_sample();
    for (name, board, answer) in
        [("near", "123840765", "1"), ("next", "023184765", "2"), ("far", "021358467", "30")]
    {
        folder.write(&format!("cases/{name}.in"), board);
        folder.write(&format!("cases/{name}.out"), answer);
    }
    folder.write_right_program();
    folder.write_shell_program("a.out", r#""$HERE/right" | sed 's/^3$/1/'"#);
    let output = check(&folder, &["--stress", "all", "a.out"]).stdout;
    assert_mentions(&output, &["4/4 cases", "each wrong answer is too low", "4 passed, 1 failed"]);
}

#[test]
fn a_sleeper_is_not_run_again_once_the_time_is_up() {
    let folder = with_sample();
    folder.write_shell_program(
        "a.out",
        r#"cd "$HERE"; [ -e runs ] || exec sh -c ': > runs; echo 4'; echo >> runs; sleep 99"#,
    );
    let arguments = ["--format", "cases", "--stress", "0.1", "--time-limit", "0.1", "a.out"];
    assert_mentions(&check(&folder, &arguments).stdout, &["asleep", "1 passed, 1 failed"]);
    assert!(folder.read("runs").len() <= std::thread::available_parallelism().unwrap().get());
}

#[test]
fn a_stress_failure_fails_a_program_that_passed_the_cases() {
    let outcome = check_shell("echo 4", &["--stress", "all"]);
    assert_mentions(&outcome.stdout, &["123804765", "no moves", "\n1 passed, 1 failed\n"]);
    assert_eq!(outcome.code, Some(1));
}

#[test]
fn a_short_pass_claims_only_what_it_covered() {
    let output = check(&with_sample(), &["--stress", "0.000001", "ida-manhattan"]).success();
    assert_mentions(
        &output,
        &[" boards, all up to distance ", "; slowest ", "\n2 passed, 0 failed\n"],
    );
    assert!(!output.contains("every board") && !output.contains("note:"), "{output}");
}

#[test]
fn an_interrupted_stress_says_what_it_covered() {
    let folder = with_sample();
    folder.write_right_program();
    folder.write_shell_program("a.out", r#"echo >> "$HERE/runs"; exec "$HERE/right""#);
    let mut script = start(&mut check_command(&folder, &["--stress", "all", "a.out"]));
    folder.wait_for("runs", 50, &mut script);
    run(folder.command("sh").args(["-c", &format!("kill {}", script.id())])).success();
    let outcome = finish(script);
    assert_mentions(&outcome.stdout, &["stress interrupted: ", " boards, all up to distance "]);
    assert!(outcome.code == Some(143) && !outcome.stdout.contains("passed"), "{outcome:#?}");
    folder.assert_no_temporary_file();
}

#[test]
fn stress_is_suggested_above_the_tally_when_an_own_program_passes() {
    let output = check_shell("echo 4", &[]).success();
    let note = "note: a pass covers only the boards that were tried; add --stress 10 to try others";
    assert_eq!(output.lines().rev().nth(1), Some(note));
}

#[test]
fn stress_is_not_suggested_after_a_failure_or_once_it_has_run() {
    let folder = with_sample();
    folder.write_right_program();
    folder.write_shell_program("wrong", "echo 5");
    folder.write_shell_program("only-the-sample", "echo 4");
    folder.write("typo.rs", "typo");
    for (arguments, tally) in [
        ("wrong", "0 passed, 1 failed"),
        ("typo.rs", "0 passed, 1 failed"),
        ("--format p1379 set-int wrong", "1 passed, 1 failed"),
        ("--stress all only-the-sample", "1 passed, 1 failed"),
        ("--stress 0.1 right", "2 passed, 0 failed"),
    ] {
        let output = check(&folder, &arguments.split(' ').collect::<Vec<_>>()).stdout;
        assert_eq!(output.lines().last(), Some(tally), "{output}");
        assert!(!output.contains("--stress"), "{output}");
    }
}
