//! What a terminal is shown while the user waits, and that none of it stays.

use super::second_runs::{CRLF_SAMPLE, SOLVE};
use super::*;
use std::process::Stdio;

/// All that a terminal is sent by `shell_line`, in which `"$@"` is check.sh with these arguments.
fn sent_to_a_terminal(folder: &Folder, shell_line: &str, arguments: &[&str]) -> String {
    let mut python = folder.command("python3");
    python.args(["-c", "import pty, sys; pty.spawn(sys.argv[1:])", "sh", "-c", shell_line, "sh"]);
    python.arg(folder.script_path("check.sh")).args(SAMPLE_OPTIONS).args(arguments);
    run(python.env("NO_COLOR", "1").stdin(Stdio::null())).stdout.replace("\r\n", "\n")
}

#[test]
fn a_terminal_is_told_of_each_further_run_and_cleared_before_the_row() {
    if has("python3") {
        let folder = with_cases(&[CRLF_SAMPLE]);
        write_recorder(&folder, &format!("{SOLVE}\n[ $has_cr ] || echo $moves"));
        let shown = sent_to_a_terminal(&folder, r#""$@""#, &["a.out"]);
        let (before_the_row, _) = shown.split_once("\rERR ").expect(&shown);
        assert_eq!(before_the_row.matches("\rtrying both layouts ").count(), 9, "{shown:?}");
        assert_eq!(before_the_row.rsplit('\r').next().unwrap().trim(), "");
    }
}

/// Its `a.c` goes through the experiments, and gets a note from one.
fn with_a_bad_index() -> Folder {
    let folder = with_sample();
    folder.write("a.c", "volatile int a[4], at = 4;\nint main(void) { a[at]; }");
    folder
}

#[test]
fn no_progress_line_wraps_or_is_cut_at_fifty_columns() {
    if has("python3") && has("gcc") {
        let shown = sent_to_a_terminal(&with_a_bad_index(), r#""$@""#, &["--stress", "1", "a.c"]);
        assert_mentions(&shown, &["\rtrying a build with every local variable at zero"]);
        for line in shown.lines() {
            let progress = line.rsplit_once('\r').map_or("", |(progress, _)| progress);
            assert!(progress.split('\r').all(|text| text.len() < 50), "{line:?}");
            assert_eq!(progress.rsplit('\r').next().unwrap().trim(), "", "{line:?}");
        }
    }
}

#[test]
fn through_tee_the_screen_shows_what_the_log_holds() {
    if has("python3") && has("gcc") {
        let folder = with_a_bad_index();
        let shown = sent_to_a_terminal(&folder, r#""$@" | tee log"#, &["--stress", "1", "a.c"]);
        assert_mentions(&shown, &["a build with sanitizers finds"]);
        assert_eq!(shown, folder.read("log"));
    }
}

#[test]
fn no_progress_goes_to_a_file_in_place_of_stderr() {
    if has("python3") {
        let folder = with_cases(&[CRLF_SAMPLE]);
        folder.write_shell_program("a.out", "echo 5");
        let shown = |shell_line| sent_to_a_terminal(&folder, shell_line, &["a.out"]);
        assert_mentions(&shown(r#""$@""#), &["\rtrying "]);
        assert_mentions(&shown(r#""$@" 2> log"#), &["0 passed, 1 failed"]);
        assert_eq!(folder.read("log"), "");
    }
}
