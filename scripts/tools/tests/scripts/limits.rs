//! Time, memory and output are limited as on a judge.

use super::*;

#[test]
fn loops_and_sleeps_are_stopped() {
    for (body, why) in [
        ("while :; do :; done", "CPU time"),
        ("(while :; do :; done) & wait", "CPU time"),
        ("trap '' TERM; echo 4; sleep 600", "0.3 s of wall time"),
    ] {
        assert_verdict(check_shell(body, &["--time-limit", "0.1"]), "TLE", &["0.1 s", why]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn computing_for_half_as_long_again_as_the_limit_is_too_long() {
    let spin = "while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ < /proc/$$/stat
        [ $((user + system)) -lt 30 ]; do :; done; echo 4";
    assert_verdict(check_shell(spin, &["--time-limit", "0.2"]), "TLE", &["0.2 s of CPU time"]);
}

#[test]
fn a_time_limit_that_was_passed_beside_a_compiler_is_tried_again() {
    let folder = with_sample();
    folder.write("b.c", "marked");
    folder.write_compiler("cc", r#"sleep 1; : > "$HERE/compiled"; exit 1"#);
    folder
        .write_shell_program("a.out", r#"[ -e "$HERE/compiled" ] || while :; do :; done; echo 4"#);
    let mut command = check_command(&folder, &["--time-limit", "0.1", "a.out", "b.c"]);
    let output = run(command.env("CC", "./cc")).stdout;
    assert!(output.starts_with("AC ") && output.ends_with("\n1 passed, 1 failed\n"), "{output}");
}

#[test]
fn a_time_limit_that_was_passed_beside_no_compiler_stands() {
    let folder = with_sample();
    let once = r#"cd "$HERE"; [ -e ran ] && exec echo 4; : > ran; while :; do :; done"#;
    folder.write_shell_program("once", once);
    folder.write_shell_program("right", "echo 4");
    let output = check(&folder, &["--time-limit", "0.1", "once", "right"]).stdout;
    assert!(output.starts_with("TLE ") && output.ends_with("\n1 passed, 1 failed\n"), "{output}");
}

#[test]
fn a_large_log_file_is_over_the_output_limit() {
    let source = r#"std::fs::write("log", vec![0; 20 << 20]).unwrap(); println!("4")"#;
    let outside_its_folder = r#"exec head -c 20000000 /dev/zero > "$HERE/log""#;
    // Python and Java ignore the signal, as this does.
    let unsignalled = r#"trap '' XFSZ; head -c 20000000 /dev/zero > "$TMPDIR/log"; echo 4"#;
    let scripts = [outside_its_folder, unsignalled].map(|body| check_shell(body, &[]));
    for outcome in scripts.into_iter().chain([check_rust(source, &[])]) {
        let output = assert_verdict(outcome, "OLE", &["16 MB to stdout, stderr or a file"]);
        assert!(!output.contains("freopen"), "{output}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_core_dump_is_limited_to_the_one_byte_that_stops_a_handler_too() {
    let folder = with_sample();
    folder.write_shell_program("a.out", r#"grep core /proc/self/limits > "$HERE/limit"; echo 4"#);
    check(&folder, &["a.out"]).success();
    // No process may raise its hard limit.
    let hard_limit = run(folder.command("sh").args(["-c", "ulimit -H -c"])).success();
    let bytes = if hard_limit == "0\n" { "0" } else { "1" };
    let row = folder.read("limit");
    assert!(row.split_whitespace().skip(4).eq([bytes, bytes, "bytes"]), "{row}");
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
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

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
        let outcome = run(&mut command);
        done.store(true, Ordering::Relaxed);
        outcome
    });
    assert_verdict(outcome, "AC", &[]);
}

#[test]
fn memory_that_is_touched_counts() {
    let folder = with_sample();
    folder.compile(
        "heap",
        r#"fn main() { std::hint::black_box(vec![1u8; 80 << 20]); println!("4") }"#,
    );
    assert_verdict(check(&folder, &["heap"]), "AC", &["peak 8"]);
    assert_verdict(check(&folder, &["--memory-limit", "79", "heap"]), "MLE", &["79 MB"]);
    assert_verdict(check(&folder, &["--format", "acwing", "heap"]), "MLE", &["64 MB"]);
}

#[test]
fn endless_allocation_is_stopped_even_in_a_child() {
    // Only a failure to stop it reaches the end of the loop.
    let hog = r#"fn main() {
        (0..2000).for_each(|_| std::mem::forget(std::hint::black_box(vec![1u8; 1 << 20])));
        std::fs::write(concat!(env!("HERE"), "/unstopped"), "").unwrap();
    }"#;
    let folder = with_sample();
    folder.compile("hog", hog);
    folder.write_shell_program("wrapper", r#""$HERE/hog"; echo 4"#);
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
fn the_stack_has_the_whole_memory_limit() {
    let body = r#"fn dive(depth: u32) {
        let frame = [1u8; 400];
        if depth > 0 { dive(depth - 1) }
        std::hint::black_box(&frame);
    }
    std::hint::black_box(&mut [1u8; 16 << 20]);
    dive(80_000);
    println!("4");"#;
    assert_verdict(check_rust(body, &["--memory-limit", "60"]), "AC", &[]);
}

#[test]
fn the_judges_own_memory_is_not_charged() {
    let folder = with_sample();
    folder.write("cases/sample.in", &"0".repeat(40 << 20));
    folder.write_shell_program("a.out", "echo 4");
    assert_verdict(check(&folder, &["--memory-limit", "16", "a.out"]), "AC", &[]);
}
