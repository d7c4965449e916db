//! Judges the judge, with small wrong programs.

use super::*;

#[test]
fn right_programs_are_accepted() {
    assert_verdict(check(&with_sample(), &["set-int"]), "AC", &["set-int", "p1379"]);
    assert_verdict(check_rust(r#"let unused = 0; println!("4");"#, &[]), "AC", &[]);
    for output in ["4", r"4  \n\n \n", r"4\r\n", r"4\000", r"4\000 \r\n\000"] {
        assert_verdict(check_shell(&format!("printf '{output}'; echo debug >&2"), &[]), "AC", &[]);
    }
}

#[test]
fn a_wrong_answer_is_shown_beside_the_right_one() {
    let shown = "input:\n       283104765\n     expected:\n       4\n     actual:\n       5\n";
    assert_verdict(check_shell("echo 5", &[]), "WA", &["sample.in", shown]);
    for output in ["", " 4", r"\n4", r"4\n4", "04", r"4\t", r"\0004", r"\033[1m4"] {
        assert_verdict(check_shell(&format!("printf '{output}'"), &[]), "WA", &[]);
    }
}

#[test]
fn a_wrong_tab_is_made_visible() {
    assert_verdict(check_shell(r"printf '4\t\n'", &[]), "WA", &[r"4\t"]);
}

#[test]
fn a_panic_on_some_runs_is_judged_by_its_one_run() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "echo 4; [ -e ran ] && exit; : > ran; kill -ABRT $$");
    assert_verdict(check(&folder, &["a.out"]), "RE", &["SIGABRT"]);
}

#[test]
fn a_backtrace_does_not_turn_a_panic_into_too_much_memory() {
    let folder = with_sample();
    folder.write("a.rs", "fn main() { panic!() }");
    let mut command = check_command(&folder, &["--memory-limit", "16", "a.rs"]);
    assert_verdict(run(command.env("RUST_BACKTRACE", "1"), ""), "RE", &[]);
}

#[test]
fn a_program_that_cannot_start_is_a_runtime_error() {
    let folder = with_sample();
    folder.write_executable("a.out", "#!/no/such/interpreter\n");
    assert_verdict(check(&folder, &["a.out"]), "RE", &["cannot start"]);
}

#[test]
fn a_program_is_told_that_it_is_on_a_judge() {
    assert_verdict(check_shell(r#"[ "$ONLINE_JUDGE" = luogu ] && echo 4"#, &[]), "AC", &[]);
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
fn usage_errors_name_their_cause() {
    let folder = with_sample();
    for (arguments, cause) in [
        (&["bfs"][..], "set-int"),
        (&["cases/sample.in"], ".java file, or an executable"),
        (&["--fast"], "--no-o2"),
        (&["--format"], "needs a value"),
        (&["--format", "luogu"], "standard"),
        (&["--cases", "nowhere"], "needs a folder"),
        (&["--stress", "a.out"], "'all'"),
        (&["--stress", "all", "--format", "lanqiao"], "needs a fixed goal"),
        (&["--time-limit", "0"], "above 0"),
        (&["--time-limit", "1s"], "such as"),
        (&["--memory-limit", "a[$(exit)]1"], "whole megabytes"),
    ] {
        assert_mentions(&check(&folder, arguments).refusal(2), &[cause]);
    }
}
