//! Every run of every program has an empty folder of its own.

use super::*;

#[test]
fn no_run_sees_the_users_files_or_those_of_the_run_before() {
    let folder = with_sample();
    folder.write("cases/then.in", "283104765\n");
    folder.write("cases/then.out", "4\n");
    let body = r#"fn main() {
        println!("{}", 4 + std::fs::read_dir(".").unwrap().count());
        std::fs::write("litter", "").unwrap();
    }"#;
    folder.compile("a", body);
    assert_mentions(&check(&folder, &["a.rs", "a"]).success(), &["4 passed"]);
    assert!(!folder.path.join("litter").exists());
}

#[test]
fn a_program_that_is_judged_from_the_case_folder_overwrites_no_answer() {
    let folder = with_sample();
    folder.write_shell_program("a.out", "echo 5 > sample.out");
    folder.write_executable("a.py", "#!/usr/bin/env python3\nopen('sample.out', 'w').write('5')");
    for program in ["../a.out"].into_iter().chain(has("python3").then_some("../a.py")) {
        let mut command = folder.script("check.sh");
        command.args(["--time-limit", "60", "--cases", ".", program]);
        let outcome = run(command.current_dir(folder.path.join("cases")));
        assert_verdict(outcome, "WA", &["wrote the file sample.out"]);
        assert_eq!(folder.read("cases/sample.out"), "4\n");
    }
}

#[test]
fn a_script_finds_its_own_files_through_its_name() {
    let folder = with_sample();
    folder.write_shell_program("mine/a.out", "echo 4");
    folder.write_shell_program("mine/wrap", r#"exec "$(dirname "$0")/a.out""#);
    assert_verdict(check(&folder, &["mine/wrap"]), "AC", &[]);
}

#[test]
fn runs_on_several_cores_share_no_file() {
    let folder = with_sample();
    folder.write_right_program();
    // Wrong from 5 moves on, so that the stress ends by itself. A shared file would be seen before.
    let wrap = r#"[ -e in.txt ] && exit 1; cat > in.txt; "$HERE/right" < in.txt | sed 's/^5$/7/'"#;
    folder.write_shell_program("wrap", wrap);
    let output = check(&folder, &["--stress", "all", "wrap"]).stdout;
    assert_mentions(&output, &["expected 5, got 7", "every shallower board was tried, and passed"]);
}

/// Root may write anywhere, but not from a user namespace of its own. `None` if that cannot be had.
fn check_as_a_plain_user(folder: &Folder, arguments: &[&str]) -> Option<Outcome> {
    if run(Command::new("id").arg("-u")).success() != "0\n" {
        return Some(run(&mut check_command(folder, arguments)));
    }
    if !Command::new("unshare").args(["-U", "true"]).status().is_ok_and(|status| status.success()) {
        skip("unshare cannot give up root's rights here");
        return None;
    }
    let mut unshare = folder.command("unshare");
    unshare.arg("-U").arg(in_checkout("scripts/check.sh")).args(SAMPLE_OPTIONS);
    Some(run(unshare.args(arguments)))
}

#[test]
fn whatever_a_run_does_to_its_folders_the_next_gets_usable_empty_ones() {
    let folder = with_sample();
    for name in ["2", "3"] {
        folder.write(&format!("cases/{name}.in"), "283104765\n");
        folder.write(&format!("cases/{name}.out"), "4\n");
    }
    folder.write("mine/kept", "kept");
    std::fs::create_dir(folder.path.join("empty")).unwrap();
    let needs_them = r#"for place in . "$TMPDIR"; do
            [ ! -L "$place" ] && [ -z "$(ls -A "$place")" ] || exit 2
            touch "$place/x" && rm "$place/x" || exit 3
        done
        [ ! -e ../left ] && [ ! "$PWD" -ef "$HERE/empty" ] && grep -q 283104765 || exit 4"#;
    for deed in [
        "mkdir s; touch s/f; chmod 555 s",
        "chmod 555 .",
        r#"mkdir -p s/t; touch s/t/f; chmod 0 s/t s . "$TMPDIR""#,
        "chmod 555 ..",
        "touch ../left",
        r#"rmdir "$PWD" "$TMPDIR""#,
        r#"rmdir "$PWD"; touch "$PWD""#,
        r#"rmdir "$PWD"; ln -s "$HERE/empty" "$PWD""#,
        r#"ln -s "$HERE/mine" link; rmdir "$TMPDIR"; ln -s "$HERE/mine" "$TMPDIR""#,
    ] {
        folder.write_shell_program("a.out", &format!("{needs_them}\n{deed}; echo 4"));
        let rights = || folder.path.join("mine").metadata().unwrap().permissions();
        let before = rights();
        let Some(outcome) = check_as_a_plain_user(&folder, &["a.out", "a.out"]) else { return };
        assert!(outcome.stdout.ends_with("\n6 passed, 0 failed\n"), "{deed}: {outcome:#?}");
        assert_eq!((folder.read("mine/kept"), rights()), ("kept".into(), before));
        folder.assert_no_temporary_file();
    }
}

#[test]
fn a_locked_folder_is_removed_even_if_its_run_is_cut_short() {
    let folder = with_sample();
    // Its parent is the watcher.
    folder.write_shell_program("a.out", "mkdir s; touch s/f; chmod 555 s; kill -9 $PPID");
    let Some(outcome) = check_as_a_plain_user(&folder, &["a.out"]) else { return };
    assert_mentions(&outcome.refusal(2), &["was stopped"]);
    folder.assert_no_temporary_file();
}
