//! The benchmark must give no time for a wrong answer. Its speeds are not tested.

use super::*;

#[test]
fn a_program_that_turns_wrong_midway_gets_no_row() {
    let folder = Folder::with_checkout();
    // Right in the warm-up, and for a few timed runs.
    let body = r#"cd "$HERE"; echo >> runs; [ $(wc -l < runs) -le 5 ] && exec ./right; echo 0"#;
    folder.write_shell_program("flaky", body);
    folder.write_right_program();

    let outcome = run(folder.command("checkout/scripts/bench.sh").arg("flaky"));
    assert!(outcome.code == Some(1) && !outcome.stdout.contains('|'), "{outcome:#?}");
    assert_mentions(&outcome.stderr, &["WA   flaky Typical"]);
    folder.assert_no_temporary_file();
}

#[test]
#[ignore = "slow; CI runs it"]
fn with_a_program_only_its_table_is_measured() {
    let folder = Folder::with_checkout();
    folder.write_right_program();
    let Outcome { code, stdout, .. } =
        run(folder.command("checkout/scripts/bench.sh").arg("right"));
    assert_mentions(&stdout, &["| Format p1379 |", "| right |"]);
    assert_eq!((code, stdout.matches("| Format").count()), (Some(0), 1), "{stdout}");
}

#[test]
fn a_source_with_luogus_forbidden_pragma_is_still_raced() {
    if has("gcc") {
        let folder = Folder::with_checkout();
        // Its wrong answer shows that it ran, and ends the race early.
        folder.write("a.c", "#pragma GCC optimize(2)\nint main(void) {}");
        let outcome = run(folder.command("checkout/scripts/bench.sh").arg("a.c"));
        assert_mentions(&outcome.stderr, &["WA   a.c Typical"]);
    }
}
