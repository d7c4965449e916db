//! A user's case proves itself before a program is blamed for failing it.

use super::*;
use std::fs;

const LAYOUT: &str = "but the same puzzle passes in the format's layout";
const REAL_JUDGE: &str = "\nnote: a real judge gives each file as saved";
/// Is right for `p1379`'s sample, and for nothing else.
const STRICT: &str = r#"if [ "$(tr '\n' /)" = 283104765/ ]; then echo 4; else echo -1; fi"#;

/// `source` is right, but fails this form of the sample, which is shown as `quoted`.
#[track_caller]
fn assert_is_not_blamed(file: &str, source: &str, input: &str, quoted: &str) {
    let folder = with_cases(&[[input, "4\n"]]);
    folder.write(file, source);
    let both = format!("{LAYOUT}\n     as given:  {quoted}\n     in layout: \"283104765\\n\"\n");
    let output = assert_verdict(check(&folder, &[file]), "ERR", &[&both, "0/1 cases, 1 ERR\n"]);
    assert_eq!(folder.read("cases/1.in"), input);
    assert_eq!((notes(&output), output.matches(REAL_JUDGE).count()), (vec![], 1));
}

#[test]
fn nine_getchars_are_not_blamed_for_an_indent_nor_is_their_swap() {
    if has("g++") {
        let source = r#"#include <cstdio>
            #include <cstring>
            #include <utility>
            int main() {
                char board[10] = {};
                int place[9] = {};
                for (int cell = 0; cell < 9; cell++) board[cell] = getchar();
                std::swap(place[0], place[board[0] - '0']);
                printf("%d", strcmp(board, "283104765") ? -1 : 4);
            }"#;
        assert_is_not_blamed("a.cpp", source, "\u{a0}283104765\n", r#"" 283104765\n""#);
    }
}

#[test]
fn an_unstripped_line_is_not_blamed_for_its_end() {
    if has("python3") {
        let source = "print(4 if input() == '283104765' else -1)";
        assert_is_not_blamed("a.py", source, "283104765 \n", r#""283104765 \n""#);
        assert_is_not_blamed("a.py", source, "283104765\r\n", r#""283104765\r\n""#);
    }
}

const READS_A_WORD: &str = r#"#include <iostream>
    int main() {
        std::string s;
        std::cin >> s;
        std::cout << (s == "283104765" ? 4 : s == "023184765" ? 2 : -1);
    }"#;

#[test]
fn a_word_is_not_blamed_for_commas_or_rows() {
    if has("g++") {
        for (input, quoted) in [
            ("2,8,3,1,0,4,7,6,5\n", r#""2,8,3,1,0,4,7,6,5\n""#),
            ("2 8 3\n1 0 4\n7 6 5\n", r#""2 8 3\n1 0 4\n7 6 5\n""#),
        ] {
            assert_is_not_blamed("a.cpp", READS_A_WORD, input, quoted);
        }
    }
}

#[test]
fn a_board_that_lost_its_leading_zero_beside_a_good_one_gets_the_readers_message() {
    if has("g++") {
        let lost = ["23184765\n", "2\n"];
        let folder = with_cases(&[lost, ["283104765\n", "4\n"], lost]);
        folder.write("a.cpp", READS_A_WORD);
        let output = check(&folder, &["a.cpp"]).stdout;
        let row = "WA as given (expected 2, got -1), but it is not in the format: \
            line 1: too few cells: the board has 8 of 9\n";
        let rows = [1, 3].map(|number| format!("{number}.in  {row}"));
        assert_mentions(&output, &[&rows[0], &rows[1], "1/3 cases, 2 ERR,", REAL_JUDGE]);
        assert_eq!(notes(&output), [""; 0]);
    }
}

#[test]
fn a_folder_in_a_format_that_we_lack_keeps_its_verdicts() {
    let folder = with_cases(&[["2 283104765\n", "4"], ["3 283104765\n", "4"]]);
    write_recorder(&folder, "echo 5");
    let output = check(&folder, &["a.out"]).stdout;
    assert!(output.contains("0/2 cases, 2 WA,") && !output.contains(REAL_JUDGE), "{output}");
    assert_eq!(folder.read("given"), "2 283104765\n|3 283104765\n|");
    // An input shows the folder's format, even if it has no answer.
    folder.write("cases/3.in", "\u{200e}283104765");
    assert_mentions(&check(&folder, &["a.out"]).stdout, &["0/3 cases, 3 ERR\n"]);
}

#[test]
fn a_folder_that_our_reader_refuses_gets_its_message_once_if_a_program_fails() {
    let folder = with_cases(&[["23184765\n", "2"], ["2\n", "2"]]);
    folder.write_shell_program("right", "echo 2");
    folder.write_shell_program("a.out", "exit 3");
    let note = "\nnote: no input is in the format p1379. \
        In 1.in: line 1: too few cells: the board has 8 of 9.\n      \
        If the cases are for another judge, give its --format\n";
    let output = check(&folder, &["a.out", "a.out"]).stdout;
    let parts = [note, "too few cells", "0/2 cases, 2 RE,"];
    assert_eq!(parts.map(|part| output.matches(part).count()), [1, 1, 2], "{output}");
    assert!(!check(&folder, &["right"]).success().contains("no input"));
}

#[test]
fn a_program_whose_only_failures_are_err_closes_with_err_and_what_was_measured() {
    let [crlf, tidy, other] = ["283104765\r\n", "283104765\n", "123804765\n"].map(|i| [i, "4"]);
    for (cases, row) in [
        ([crlf, crlf], "\nERR  a.out         p1379     0/2 cases, 2 ERR\n"),
        ([crlf, tidy], "\nERR  a.out         p1379     1/2 cases, 1 ERR, slowest "),
        ([crlf, other], "\nFAIL a.out         p1379     0/2 cases, 1 WA, 1 ERR, slowest "),
    ] {
        let folder = with_cases(&cases);
        folder.write_shell_program("a.out", STRICT);
        let Outcome { code, stdout, .. } = check(&folder, &["a.out"]);
        assert!(code == Some(1) && stdout.contains(row), "{stdout}");
    }
}

#[test]
fn a_strict_reader_runs_about_twice_a_case_and_its_inputs_are_shown_once() {
    let folder = with_cases(&[["283104765\r\n", "4"]; 100]);
    write_recorder(&folder, STRICT);
    let output = check(&folder, &["a.out"]).stdout;
    let parts = [LAYOUT, "as given:", "in layout:"];
    assert_eq!(parts.map(|part| output.matches(part).count()), [100, 1, 1], "{output}");
    let runs = |input| folder.read("given").matches(input).count();
    assert_eq!([runs("283104765\r\n|"), runs("283104765\n|")], [104, 104]);

    folder.write("given", "");
    write_recorder(&folder, "echo 4");
    check(&folder, &["a.out"]).success();
    assert_eq!(runs("|"), 100);
}

#[test]
fn any_failure_that_the_layout_cures_is_err_and_names_its_verdict() {
    let folder = with_cases(&[["283104765", "4"]]);
    for (failure, limit, seen) in [
        ("echo 5", "60", "WA as given (expected 4, got 5)"),
        ("exit 3", "60", "RE as given (exit status 3)"),
        ("exec yes", "60", "OLE as given (output limit"),
        ("while :; do :; done", "0.5", "TLE as given (time limit"),
    ] {
        folder.write_shell_program(
            "a.out",
            &format!("if read -r _; then echo 4; else {failure}; fi"),
        );
        let outcome = check(&folder, &["--time-limit", limit, "a.out"]);
        assert_verdict(outcome, "ERR", &[&format!("1.in  {seen}"), LAYOUT]);
    }
}

#[test]
fn only_a_failure_in_another_layout_is_run_again_and_only_once_if_it_ends_the_same_way() {
    for (input, body, verdict, given) in [
        ("2,8,3,1,0,4,7,6,5", "echo 4", "AC", "2,8,3,1,0,4,7,6,5|"),
        ("283104765\n", "echo 5", "WA", "283104765\n|"),
        ("283104765", "echo 5", "WA", "283104765|283104765\n|"),
        ("283104765", "read -r _ && echo 5 || printf '5 '", "WA", "283104765|283104765\n|"),
        ("283104765", "wc -c; read -r _ || exit 3; exit 5", "RE", "283104765|283104765\n|"),
    ] {
        let folder = with_cases(&[[input, "4"]]);
        write_recorder(&folder, body);
        let output = assert_verdict(check(&folder, &["a.out"]), verdict, &[]);
        assert!(!output.contains("layout"), "{output}");
        // A note's experiments come after these.
        let recorded = folder.read("given");
        assert!(recorded.starts_with(given), "{recorded}");
        assert_eq!(recorded.matches("283104765").count(), given.matches("283104765").count());
    }
}

#[test]
fn the_second_run_may_match_any_reading_of_the_answer() {
    let folder = with_cases(&[["283104765", " 4\n"]]);
    folder.write_shell_program("a.out", "read -r _ && echo ' 4'");
    assert_verdict(check(&folder, &["a.out"]), "ERR", &[LAYOUT]);
}

#[test]
fn our_own_cases_get_no_second_run() {
    let folder = Folder::new();
    write_recorder(&folder, "! grep -q \"$(printf '\\r')\" && echo 5");
    let output = run(folder.script("check.sh").args(["--time-limit", "60", "a.out"])).stdout;
    let given = folder.read("given");
    assert!(given.contains("812043765\r\n|") && !given.contains("812043765\n|"), "{output}");
}

#[test]
fn a_line_end_may_still_be_blamed_where_no_second_run_has_ruled_it_out() {
    let folder = with_cases(&[["1\n", "1"], ["2\n", "2"], ["3\n", "3"], ["4", "4"]]);
    folder.write_shell_program("a.out", r#"read -r number && echo "$number""#);
    assert_mentions(&check(&folder, &["a.out"]).stdout, &["only the case with no final newline"]);
}

#[test]
fn an_err_does_not_hide_the_notes_on_what_stress_finds() {
    let folder = with_cases(&[["283104765", "4"]]);
    folder.write_shell_program(
        "a.out",
        "read -r b; case $?$b in 0283104765) echo 4;; *) echo moves: 0; esac",
    );
    let output = check(&folder, &["--stress", "all", "a.out"]).stdout;
    assert_mentions(&output, &["0/1 cases, 1 ERR\n", "among other text"]);
}

#[test]
fn a_batch_shows_the_first_line_that_differs() {
    let lines = format!("30\n{}", "2 8 3 1 0 4 7 6 5\n1 2 3 8 0 4 7 6 5\n".repeat(30));
    let endless = format!(r#"as given:  line 1: "30\r{}"#, &lines[3..].replace('\n', r"\r")[..195]);
    for (input, shown) in [
        (
            lines.replace('\n', "\r\n"),
            [r#"as given:  line 1: "30\r\n""#, r#"in layout: line 1: "30\n""#],
        ),
        (
            lines.trim_end().into(),
            [r#"line 61: "1 2 3 8 0 4 7 6 5""#, r#"61: "1 2 3 8 0 4 7 6 5\n""#],
        ),
        (lines.clone() + "\n", [r#"as given:  line 62: "\n""#, "in layout: line 62: (nothing)"]),
        (lines.replace('\n', "\r"), [&format!("{endless}...\n"), r#"line 1: "30\n""#]),
    ] {
        let folder = with_cases(&[[&input, "4"]]);
        folder.write("lines", &lines);
        folder.write_shell_program("a.out", r#"cmp -s - "$HERE/lines" && echo 4"#);
        let output = assert_verdict(check(&folder, &["--format", "cases", "a.out"]), "ERR", &shown);
        assert!(output.contains("the same batch passes") && output.lines().count() < 9, "{output}");
    }
}

#[test]
fn each_of_a_class_gets_its_first_err_of_each_kind_and_the_real_judge_is_named_once() {
    let [lost, crlf] = [["23184765\n", "2"], ["283104765\r\n", "4"]];
    let folder = with_cases(&[["", "4"], ["", "4"], lost, lost, crlf, crlf]);
    folder.write_shell_program("a.out", STRICT);
    let output = check(&folder, &["a.out", "a.out"]).stdout;
    let parts = ["is blank", "too few cells", LAYOUT, "0/6 cases, 6 ERR\n", REAL_JUDGE];
    assert_eq!(parts.map(|part| output.matches(part).count()), [2, 2, 2, 2, 1], "{output}");
}

#[test]
fn an_answer_that_is_not_utf_8_turns_only_wa_into_err() {
    // In GBK: 无解, a wide space, and ４.
    let (no_way, wide_space, four) = (b"\xce\xde\xbd\xe2\r\n\x1a", b"4\xa1\xa1\n", b"\xa3\xb4");
    for (input, answer, body, verdict) in [
        ("283104765\n", &no_way[..], r"printf '\316\336\275\342\n'", "AC"),
        ("283104765\n", no_way, "echo 4", "ERR"),
        ("283104765\n", wide_space, r"printf '4\241\241\n'", "AC"),
        ("283104765\n", wide_space, "echo 4", "ERR"),
        ("283104765\n", wide_space, "echo 5", "ERR"),
        ("283104765\n", b"\xa1\xa1 4\n\n7\n", r"printf '4\n\n7'", "ERR"),
        ("283104765\n", four, "echo 4; exit 3", "RE"),
        ("283104765\n", four, "exec yes", "OLE"),
        ("no board\n", four, "echo 4", "ERR"),
        // Either run may have been right.
        ("283104765", four, "read -r _ && echo 4", "ERR"),
        ("283104765", four, "echo 4; ! read -r _", "ERR"),
        ("283104765", four, "echo 4", "ERR"),
    ] {
        let folder = with_cases(&[[input, ""]]);
        fs::write(folder.path.join("cases/1.out"), answer).unwrap();
        folder.write_shell_program("a.out", body);
        let shown = assert_verdict(check(&folder, &["a.out"]), verdict, &[]);
        assert_eq!(shown.contains("its answer is not UTF-8"), verdict == "ERR", "{shown}");
        assert!(!shown.contains(REAL_JUDGE), "{shown}");
    }
    let folder = with_sample();
    fs::write(folder.path.join("cases/sample.out"), four).unwrap();
    assert_verdict(check(&folder, &["ida-star"]), "ERR", &["its answer is not UTF-8"]);
}

#[test]
fn an_answer_outside_ascii_gives_no_verdict_on_an_output_that_is_not_utf_8() {
    // In GBK: 无解, and a full-width colon.
    let (no_way, colon) = (r"printf '\316\336\275\342\n'", r"printf 'moves\243\2724\n'");
    for (input, answer, body, verdict) in [
        ("283104765\n", "无解\n", no_way, "ERR"),
        ("283104765\n", "moves：4\n", colon, "ERR"),
        ("283104765\n", "无解\n", "echo 无解", "AC"),
        ("283104765\n", "无解\n", "echo 有解", "WA"),
        ("283104765\n", "无解\n", &format!("{no_way}; exit 3"), "RE"),
        ("283104765\n", "4\n", no_way, "WA"),
        ("283104765\n", "\u{feff}4\u{a0}\r\n", no_way, "WA"),
        // Either run may have been right.
        ("283104765", "无解\n", &format!("read -r _ && {no_way} || echo 4"), "ERR"),
        ("283104765", "无解\n", &format!("read -r _ && echo 4 || {no_way}"), "ERR"),
    ] {
        let folder = with_cases(&[[input, answer]]);
        folder.write_shell_program("a.out", body);
        let shown = assert_verdict(check(&folder, &["a.out"]), verdict, &[]);
        let remedy = "save both the source and the answer as UTF-8";
        assert_eq!(shown.contains(remedy), verdict == "ERR", "{shown}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_the_reader_refuses_is_searched_once() {
    if fs::metadata("/proc/self/io").is_err() {
        return skip("this kernel does not count what a process reads");
    }
    let count = 200;
    let padded = format!("no board{}", " ".repeat(20_000));
    let folder = with_cases(&vec![[&*padded, "4"]; count]);
    // The program's parent is the watcher, whose parent is the judge.
    let judge = "$(cut -d ' ' -f 4 /proc/$PPID/stat)";
    folder.write_shell_program("a.out", &format!(r#"grep rchar /proc/{judge}/io > "$HERE/read""#));
    assert_mentions(&check(&folder, &["a.out"]).stdout, &[&format!("{count} WA,")]);
    let bytes: usize = folder.read("read").split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(bytes < 10 * count * padded.len(), "{bytes} bytes were read");
}
