//! What is wrong with the machine is no verdict on the program.

use super::*;

/// Runs check.sh with a temporary folder that is mounted with `options`, for that run alone.
fn check_with_tmp(options: &str, name: &str, text: &str) -> Option<Outcome> {
    let folder = with_sample();
    folder.write_executable(name, text);
    let with_mount = |rest: &str| {
        let mut unshare = folder.command("unshare");
        let line = format!(r#"mount -t tmpfs -o {options} none "$TMPDIR" && {rest}"#);
        unshare.args(["-Urm", "sh", "-c", &line]).arg(in_checkout("scripts/check.sh"));
        unshare.args(SAMPLE_OPTIONS).arg(name);
        unshare
    };
    if !with_mount("true").output().is_ok_and(|output| output.status.success()) {
        skip("unshare cannot mount a temporary folder here");
        return None;
    }
    Some(run(&mut with_mount(r#""$0" "$@""#)))
}

#[test]
fn a_full_or_noexec_temporary_folder_is_named() {
    let right = r#"fn main() { println!("4") }"#;
    let fills_it_first = "#!/bin/sh\ncat /dev/zero > \"$TMPDIR/all\"; echo 4";
    for (options, name, text) in [
        ("noexec", "a.rs", right),
        ("size=8k", "a.rs", right),
        ("size=1m", "a.rs", right),
        ("size=1m", "a.out", fills_it_first),
    ] {
        let Some(outcome) = check_with_tmp(options, name, text) else { return };
        assert_mentions(
            &outcome.refusal(2),
            &["in the temporary folder /", "/tmp: ", "set TMPDIR"],
        );
    }
}
