//! Nothing outlives a script: no process, and no file.

use super::*;
use std::process::Child;

/// Starts check.sh on `judged`. `a.out`, which is also the C compiler, leaves a child running and
/// then does `ending`. Descriptor 3 is the script's stdout, where that child speaks up if it lives.
fn start_with_child(folder: &Folder, ending: &str, judged: &str) -> Child {
    let body = format!(r#"(sleep 20; echo survived >&3) & echo > "$HERE/started"; {ending}"#);
    folder.write_shell_program("a.out", &body);
    folder.write("a.c", "");
    let mut shell = folder.command("sh");
    shell.args(["-c", r#"exec "$0" "$@" 3>&1"#]).arg(folder.script_path("check.sh"));
    start(shell.args(SAMPLE_OPTIONS).arg(judged).env("CC", "./a.out"))
}

#[test]
fn a_programs_children_end_with_it() {
    let output = finish(start_with_child(&with_sample(), "echo 4", "a.out")).success();
    assert!(output.ends_with("1 passed, 0 failed\n"), "{output}");
}

#[test]
fn a_signal_during_a_run_or_a_compile_leaves_no_process_or_file() {
    let shell = |line: String| run(Command::new("sh").args(["-c", &line]));
    for (signal, code) in [("INT", 130), ("QUIT", 131), ("TERM", 143)] {
        // A background job ignores INT and QUIT, and no script can trap them then.
        if shell(format!("ulimit -c 0; kill -s {signal} $$")).code.is_some() {
            skip(&format!("{signal} is ignored"));
            continue;
        }
        for judged in ["a.out", "a.c"] {
            let folder = with_sample();
            let mut script = start_with_child(&folder, "wait", judged);
            folder.wait_for("started", 1, &mut script);
            shell(format!("kill -s {signal} {}", script.id())).success();
            finish(script).refusal(code);
            folder.assert_no_temporary_file();
        }
    }
}

#[test]
fn a_program_is_stopped_even_if_the_script_is_killed() {
    let folder = with_sample();
    let mut script = start_with_child(&folder, "wait", "a.out");
    folder.wait_for("started", 1, &mut script);
    script.kill().unwrap();
    assert_eq!(finish(script).stdout, "");
}

#[test]
fn nothing_is_printed_after_a_signal_during_an_experiment() {
    if has("gcc") {
        let folder = Folder::new();
        for moves in ["1", "2", "3"] {
            folder.write(&format!("cases/{moves}.in"), moves);
            folder.write(&format!("cases/{moves}.out"), moves);
        }
        // One too high, which is a pattern.
        folder.write("a.c", "#include <stdio.h>\nint main(void) { putchar(getchar() + 1); }");
        let stalls = r#"case "$*" in *-fsanitize*) echo > "$HERE/started"; sleep 20; esac"#;
        folder.write_shell_program("cc", &format!(r#"{stalls}; exec gcc "$@""#));
        let mut command = check_command(&folder, &["a.c"]);
        let mut script = start(command.env("CC", "./cc"));
        folder.wait_for("started", 1, &mut script);
        run(Command::new("sh").args(["-c", &format!("kill {}", script.id())])).success();
        let Outcome { code, stdout, stderr } = finish(script);
        assert!(stdout.ends_with("expected 3, got 4\n"), "{stdout}");
        assert_eq!((code, &*stderr), (Some(143), ""));
    }
}
