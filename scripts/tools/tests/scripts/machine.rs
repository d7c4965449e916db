//! The machine that the script runs on must not change a verdict.

use super::*;

/// Runs check.sh after `mount`, which no other process sees. `None` if that cannot be done here.
fn check_after_mount(folder: &Folder, mount: &str, arguments: &[&str]) -> Option<Outcome> {
    let after_mount = |rest: &str| {
        let mut unshare = folder.command("unshare");
        unshare.args(["-Urm", "sh", "-c", &format!("{mount} && {rest}")]);
        unshare.arg(folder.script_path("check.sh")).args(SAMPLE_OPTIONS).args(arguments);
        unshare
    };
    if !after_mount("true").output().is_ok_and(|output| output.status.success()) {
        skip("unshare cannot mount a folder here");
        return None;
    }
    Some(run(after_mount(r#""$0" "$@""#).env("PATH", folder.search_path())))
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
        let folder = with_sample();
        folder.write_executable(name, text);
        let mount = format!(r#"mount -t tmpfs -o {options} none "$TMPDIR""#);
        let Some(outcome) = check_after_mount(&folder, &mount, &[name]) else { return };
        assert_mentions(
            &outcome.refusal(2),
            &["in the temporary folder /", "/tmp: ", "set TMPDIR"],
        );
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn without_proc_a_program_is_watched_through_ps() {
    if cfg!(target_os = "linux") && has("ps") {
        let folder = with_sample();
        let hide_proc =
            "mkdir -p hidden && mount --rbind /proc hidden && mount -t tmpfs none /proc";
        // This ps gets /proc back, for itself alone.
        let ps =
            r#"exec unshare -m sh -c 'mount --rbind hidden /proc && exec /bin/ps "$@"' ps "$@""#;
        folder.write_shell_program("bin/ps", ps);
        folder.write_shell_program("loops", "(while :; do :; done) & wait");
        folder.write_shell_program(
            "grows",
            r#"head -c 2000000000 /dev/zero | tail -n 1; : > "$HERE/unstopped""#,
        );
        for (arguments, verdict, why) in [
            (&["--time-limit", "0.1", "loops"][..], "TLE", "over 0.1 s of CPU time"),
            (&["grows"], "MLE", "125 MB"),
        ] {
            let Some(outcome) = check_after_mount(&folder, hide_proc, arguments) else { return };
            assert_verdict(outcome, verdict, &[why]);
        }
        assert!(!folder.path.join("unstopped").exists());
    }
}
