//! Time, memory and output are limited as on a judge, and nothing outlives a run.

use super::*;
use crate::process::{finish, in_workspace, start};
use std::process::Child;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

#[test]
fn loops_and_sleeps_are_stopped() {
    for (body, why) in [
        ("while :; do :; done", "CPU time"),
        ("(while :; do :; done) & wait", "CPU time"),
        ("trap '' TERM; echo 4; sleep 600", "0.6 s of wall time"),
    ] {
        assert_verdict(check_shell(body, &["--time-limit", "0.2"]), "TLE", &["0.2 s", why]);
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
    assert_verdict(outcome, "TLE", &["time limit of 1 s"]);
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
fn waiting_for_a_busy_core_is_not_charged() {
    // Spins until its own CPU time, in hundredths of a second, is half of the limit.
    let spin = r#"fn main() {
        let stat = || std::fs::read_to_string("/proc/self/stat").unwrap();
        while stat().split(' ').skip(13).take(2).map(|n| n.parse::<u32>().unwrap()).sum::<u32>() < 10 {}
        println!("4");
    }"#;
    let folder = with_sample();
    folder.compile("spin", spin);
    let mut command = check_command(&folder, &["--time-limit", "0.2", "spin"]);
    let done = AtomicBool::new(false);
    let outcome = thread::scope(|scope| {
        for _ in 0..10 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let outcome = run(&mut command, "");
        done.store(true, Ordering::Relaxed);
        outcome
    });
    assert_verdict(outcome, "AC", &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_is_touched_counts() {
    let heap = r#"std::hint::black_box(vec![1u8; 200 << 20]); println!("4");"#;
    assert_verdict(check_rust(heap, &[]), "MLE", &["memory", "125 MB"]);
    assert_verdict(check_rust(heap, &["--memory-limit", "256"]), "AC", &[]);
    let heap = heap.replace("200", "80");
    assert_verdict(check_rust(&heap, &["--format", "acwing"]), "MLE", &["64 MB"]);
}

#[test]
#[cfg(target_os = "linux")]
fn endless_allocation_is_stopped_even_in_a_child() {
    // Only a failure to stop it reaches the end of the loop.
    let hog = r#"fn main() {
        (0..2000).for_each(|_| std::mem::forget(std::hint::black_box(vec![1u8; 1 << 20])));
        std::fs::write("unstopped", "").unwrap();
    }"#;
    let folder = with_sample();
    folder.compile("hog", hog);
    folder.write_shell_program("wrapper", "./hog; echo 4");
    for program in ["hog", "wrapper"] {
        assert_verdict(check(&folder, &[program]), "MLE", &[]);
    }
    assert!(!folder.path.join("unstopped").exists());
}

#[test]
fn memory_that_is_only_reserved_does_not_count() {
    let body = r#"for stack_mb in [8, 64, 512] {
        let work = || drop(std::hint::black_box((vec![1u8; 15 << 20], vec![0u8; 900 << 20])));
        std::thread::Builder::new().stack_size(stack_mb << 20).spawn(work).unwrap().join().unwrap();
    }
    println!("4");"#;
    assert_verdict(check_rust(body, &[]), "AC", &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_has_the_whole_memory_limit() {
    let body = r#"fn dive(depth: u32) {
        let frame = [1u8; 400];
        if depth > 0 { dive(depth - 1) }
        std::hint::black_box(&frame);
    }
    std::hint::black_box(&mut [1u8; 16 << 20]);
    dive(200_000);
    println!("4");"#;
    assert_verdict(check_rust(body, &[]), "AC", &[]);
}

#[test]
fn the_judges_own_memory_is_not_charged() {
    let folder = with_sample();
    folder.write("cases/sample.in", &" ".repeat(40 << 20));
    folder.write_shell_program("a.out", "echo 4");
    assert_verdict(check(&folder, &["--memory-limit", "16", "a.out"]), "AC", &[]);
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
            thread::sleep(Duration::from_millis(10));
        }
        shell(format!("kill -s {signal} {}", script.id())).success();
        finish(script, "").refusal(code);
        folder.assert_no_temporary_file();
    }
}
