//! A program that never got its puzzle is told only that, and one that may have keeps its lines.

use super::*;

const BAD_INDEX: &str = "out of bounds";
const REOPEN: &str = r#"freopen("p.in", "r", stdin);"#;
const READ: &str = r#"scanf("%s", board);"#;
/// Right for any board that was read.
const USE: &str = "seen[board[0] - '0'] = 1;";
const OVERRUN: &str = "seen[9 + argc] = 1;";

/// Whatever `body` does, the program then prints 0. No bad index here leaves the structure.
fn source(body: &str) -> String {
    let includes = "#include <stdio.h>\n#include <stdlib.h>";
    let globals = "struct { int before[64], seen[9], after[64]; } all;\nchar board[16];";
    let body = body.replace("seen[", "all.seen[");
    format!("{includes}\n{globals}\nint main(int argc, char **argv) {{\n{body}\nputs(\"0\");\n}}")
}

fn notes_on(name: &str, text: &str) -> Vec<String> {
    notes(&check_source(name, text, &[]).stdout)
}

#[track_caller]
fn assert_told_only(notes: &[String], words: &str) {
    assert!(notes.len() == 1 && notes[0].contains(words), "{notes:#?}");
}

#[test]
fn a_program_that_reads_a_file_is_told_only_that() {
    if has("gcc") {
        let opens = r#"FILE *file = fopen("p.in", "r"); if (file) fscanf(file, "%s", board);"#;
        for (body, words) in [
            (format!("{REOPEN} {READ} {USE}"), "remove the freopen"),
            (format!("{REOPEN} {READ} {USE} abort();"), "remove the freopen"),
            (format!("{opens} {USE}"), "its source has `fopen`"),
        ] {
            assert_told_only(&notes_on("a.c", &source(&body)), words);
        }
    }
}

#[test]
fn a_stream_without_its_file_lets_a_program_crash_on_a_right_line() {
    if has("g++") {
        for stream in ["ifstream", "fstream"] {
            let text = source(&format!(r#"std::{stream}("p.in") >> board; {USE} abort();"#));
            let notes = notes_on("a.cpp", &format!("#include <fstream>\n{text}"));
            assert_told_only(&notes, &format!("its source has `{stream}`"));
        }
    }
}

#[test]
fn a_program_that_had_its_puzzle_or_may_have_failed_first_keeps_its_line() {
    if has("gcc") {
        for body in [
            format!(r#"freopen("p.out", "w", stdout); {READ} {OVERRUN}"#),
            format!("#ifndef ONLINE_JUDGE\n{REOPEN}\n#endif\n{OVERRUN} abort(); {READ}"),
            format!(r#"fopen("log", "w"); {OVERRUN} abort(); {READ}"#),
            OVERRUN.into(),
        ] {
            let notes = notes_on("a.c", &source(&body));
            assert!(notes.len() == 2 && notes[1].contains(BAD_INDEX), "{body}: {notes:#?}");
        }
    }
}

#[test]
fn the_users_own_sanitizer_blames_no_line_on_a_case_that_passes_by_chance() {
    if has_gcc("gcc") {
        let folder = with_cases(&[["283104765\n", "4\n"], ["123804765\n", "0\n"]]);
        folder.write("a.c", &source(&format!("{REOPEN} {READ} {USE}")));
        let outcome = run(check_command(&folder, &["a.c"]).env("CFLAGS", "-fsanitize=bounds"));
        assert_mentions(&outcome.stdout, &["1/2 cases", BAD_INDEX]);
        assert_told_only(&notes(&outcome.stdout), "remove the freopen");
    }
}
