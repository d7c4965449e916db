//! Cases that were pasted from a page, with whatever came along.

use super::*;
use std::fs;

/// Its `a.out` keeps its input in `given`, and prints `output`.
fn with_case(input: &[u8], answer: &[u8], output: &[u8]) -> Folder {
    let folder = with_sample();
    for (name, bytes) in
        [("cases/sample.in", input), ("cases/sample.out", answer), ("output", output)]
    {
        fs::write(folder.path.join(name), bytes).unwrap();
    }
    folder.write_shell_program("a.out", r#"cat > "$HERE/given"; cat "$HERE/output""#);
    folder
}

/// `source` must pass each input and answer, and leave their files as they were.
#[track_caller]
fn assert_passes(source: &str, cases: &[[&str; 2]]) {
    let folder = with_cases(cases);
    folder.write("a.cpp", source);
    let tally = format!("\n{} passed, 0 failed\n", cases.len());
    assert_mentions(&check(&folder, &["a.cpp"]).success(), &[&tally]);
    for (number, &case) in (1..).zip(cases) {
        assert_eq!(["in", "out"].map(|end| folder.read(&format!("cases/{number}.{end}"))), case);
    }
}

#[test]
fn cpp_that_reads_a_word_passes() {
    if has("g++") {
        let source = r#"#include <iostream>
            int main() { std::string s; std::cin >> s; std::cout << (s == "283104765" ? 4 : -1); }"#;
        let cases = [
            ["283104765\u{a0}\n", "4\n"],
            ["\u{200b}283104765\n", "4\n"],
            ["２８３１０４７６５\n", "4\n"],
            ["283104765\x1a", "4\n"],
            ["283104765\n", "4\u{200b}\n"],
        ];
        assert_passes(source, &cases);
    }
}

#[test]
fn cpp_that_scans_nine_numbers_passes() {
    if has("g++") {
        let source = r#"#include <cstdio>
            int main() {
                int board = 0, cell;
                while (scanf("%d", &cell) == 1) board = board * 10 + cell;
                printf("%d", board == 283104765 ? 4 : -1);
            }"#;
        let rows = ["\u{a0}", "\u{3000}"].map(|gap| "2 8 3\n1 0 4\n7 6 5\n".replace(' ', gap));
        assert_passes(source, &[[&rows[0], "4\n"], [&rows[1], "4\n"]]);
    }
}

#[test]
fn a_program_is_given_what_can_be_seen_of_its_input() {
    for (saved, given) in [
        ("\u{feff}283104765\r\n", "283104765\r\n"),
        ("2\u{200e}8\u{feff}3\u{ad}1\u{2060}0\u{fe0f}4\x1a765\u{80}", "283104765"),
        ("２\u{2003}８\u{202f}３\u{85}\n", "2 8 3 \n"),
        // Of ASCII, `escape_debug` escapes much that must stay.
        ("\t'2\\8\"\x0b\x7f\r\r\n\0\u{200b}", "\t'2\\8\"\x0b\x7f\r\r\n\0"),
        ("八数码，é ｘ\u{200b}", "八数码,é x"),
        // The first and the last full-width form, and the character after them.
        ("！０９～｟", "!09~｟"),
    ] {
        let folder = with_case(saved.as_bytes(), b"4", b"4");
        assert_verdict(check(&folder, &["a.out"]), "AC", &[]);
        assert_eq!(folder.read("given"), given);
    }
}

#[test]
fn an_input_that_is_not_utf_8_gets_no_verdict() {
    // GBK's wide space, and Latin-1's no-break space.
    for input in [&b"283104765\xa1\xa1\n"[..], b"\xa0283104765"] {
        let outcome = check(&with_case(input, b"4", b"4"), &["a.out"]);
        assert_verdict(outcome, "ERR", &["sample.in  its input is not UTF-8"]);
    }
}

#[test]
fn a_file_in_which_nothing_can_be_seen_is_blank() {
    let unseen = "\u{200b}\u{a0}\n\u{200e}\u{feff}";
    for (input, answer, cause) in [
        (unseen, "4", "its input is missing"),
        ("283104765", unseen, "its answer is missing"),
        ("２８３１０４７６５", "", "its answer is missing"),
    ] {
        let folder = with_case(input.as_bytes(), answer.as_bytes(), b"");
        assert_verdict(check(&folder, &["a.out"]), "ERR", &[cause]);
    }
}

#[test]
fn an_output_may_match_the_answer_as_seen_or_as_saved_but_is_not_cleaned() {
    for (answer, output, verdict) in [
        ("\u{200e}１\u{200b}２\u{200b} \n", "12", "AC"),
        ("4\u{a0}\n\u{200b}\n７\n", "4\n\n7", "AC"),
        ("4\u{200b}\n", "4\u{200b}", "AC"),
        ("\u{feff}步数\u{3000}４\r\n\x1a", "步数\u{3000}４", "AC"),
        ("4\n", "4\u{200b}", "WA"),
        ("4\n", "４", "WA"),
        ("1\u{a0}2\n", "12", "WA"),
    ] {
        let folder = with_case(b"283104765", answer.as_bytes(), output.as_bytes());
        assert_verdict(check(&folder, &["a.out"]), verdict, &[]);
    }
}

#[test]
fn a_full_width_blank_or_minus_sign_fails_no_right_program() {
    for (input, answer, board, moves) in [
        ("１ ２ ３ ４ ５ ６ ７ ｘ ８\n", "1\n", "1 2 3 4 5 6 7 x 8", "1"),
        ("2 1 3 4 5 6 7 8 x\n", "－１\n", "2 1 3 4 5 6 7 8 x", "-1"),
    ] {
        let folder = with_case(input.as_bytes(), answer.as_bytes(), b"");
        folder.write_shell_program("a.out", &format!("grep -qx '{board}' && echo {moves}"));
        assert_verdict(check(&folder, &["--format", "acwing", "a.out"]), "AC", &[]);
    }
}

#[test]
fn two_files_that_look_alike_do_not_differ() {
    let folder = with_case(b"283104765", b"4", b"4");
    folder.write("cases/sample.ans", "４\u{200b}");
    folder.write("cases/sample.in.txt", "\u{200e}２８３104765");
    assert_verdict(check(&folder, &["a.out"]), "AC", &[]);
}
