//! Judges the judge, with small wrong programs.

use super::*;

#[test]
fn only_stdout_is_held_to_the_answer() {
    assert_verdict(check_shell("echo 4; echo debug >&2", &[]), "AC", &["a.out", "p1379"]);
    assert_verdict(check_shell("echo 5; echo 4 >&2", &[]), "WA", &["sample.in", "283104765"]);
}

#[test]
fn a_usage_error_is_no_verdict() {
    assert_mentions(&check(&with_sample(), &["acwing"]).refusal(2), &["--format acwing"]);
}

#[test]
fn a_panic_on_some_runs_is_judged_by_its_one_run() {
    let folder = with_sample();
    let body = r#"cd "$HERE"; echo 4; [ -e ran ] && exit; : > ran; kill -ABRT $$"#;
    folder.write_shell_program("a.out", body);
    assert_verdict(check(&folder, &["a.out"]), "RE", &["SIGABRT"]);
}

#[test]
fn a_backtrace_does_not_turn_a_panic_into_too_much_memory() {
    let folder = with_sample();
    folder.write("a.rs", r#"fn main() { println!("4"); panic!("oops") }"#);
    let mut command = check_command(&folder, &["--memory-limit", "16", "a.rs"]);
    assert_verdict(run(command.env("RUST_BACKTRACE", "1")), "RE", &["oops"]);
}

#[test]
fn a_program_and_its_compiler_are_told_that_they_are_on_a_judge() {
    let body = r#"assert_eq!(option_env!("ONLINE_JUDGE"), Some("luogu"));
        assert_eq!(std::env::var("ONLINE_JUDGE").unwrap(), "luogu");
        println!("4");"#;
    assert_verdict(check_rust(body, &[]), "AC", &[]);
}

#[test]
fn a_crash_is_a_runtime_error_even_after_the_right_answer() {
    assert_verdict(check_shell("echo 4; kill -SEGV $$", &[]), "RE", &["SIGSEGV"]);
    assert_verdict(check_shell("echo 4; exit 3", &[]), "RE", &["exit status 3"]);
}

#[test]
fn no_o2_and_rustc_reach_the_compiler() {
    let folder = with_sample();
    folder.write("a.rs", "// marked");
    folder.write_compiler("my rustc", r#"echo "$@"; [ "$3" = --print ]"#);
    for (options, level) in [(&[][..], "opt-level=2"), (&["--no-o2"], "opt-level=0")] {
        let outcome = run(check_command(&folder, options).arg("a.rs").env("RUSTC", "./my rustc"));
        assert_verdict(outcome, "CE", &[&format!("--edition 2024 -W warnings -C {level}")]);
    }
}
