//! Notes are about the file as given, though a second run has tried the format's layout.

use super::second_runs::{ladder_with_line_ends, CRLF_SAMPLE, HOW_TO_GET_NOTES, LADDER, SOLVE};
use super::*;

const SPACED_SAMPLE: [&str; 2] = ["2 8 3\n1 0 4\n7 6 5\n", "4"];
const GIVE_UP: &str = "[ $moves = 30 ] && moves=-1";
const CAP: &str = "at 12 moves, and its shallowest failure at 30";
const LINE_LEFT_OUT: &str = "\nnote: a sanitizer's line is left out";

#[test]
fn a_reader_of_three_rows_is_not_told_to_read_joined_cells() {
    if has("python3") {
        let has_room_for_two_moves = "rows = [input().split() for _ in range(3)]
levels = [{''.join(sum(rows, []))}, set(), set()]
moves = 0
while '123804765' not in levels[moves]:
    for board in levels[moves]:
        blank = board.index('0')
        for to, tile in enumerate(board):
            if abs(to // 3 - blank // 3) + abs(to % 3 - blank % 3) == 1:
                levels[moves + 1].add(board.translate(str.maketrans('0' + tile, tile + '0')))
    moves += 1
print(moves)";
        let folder = with_cases(&[SPACED_SAMPLE]);
        folder.write("a.py", has_room_for_two_moves);
        let output = assert_verdict(check(&folder, &["a.py"]), "RE", &["IndexError"]);
        assert_eq!(notes(&output), [""; 0]);
    }
}

#[test]
fn a_slow_reader_of_nine_numbers_is_told_that_it_is_slow() {
    if has("gcc") {
        // It loops on joined cells, and is right at once on the easy boards that an experiment tries.
        let source = r#"#include <stdio.h>
            #include <time.h>
            int main(void) {
                int cells[9] = {0};
                for (int at = 0; at < 9; at++) while (scanf("%d", cells + at) != 1);
                while (cells[0] == 2 && clock() < 0.4 * CLOCKS_PER_SEC);
                printf("%d", cells[0] == 2 ? 4 : (cells[4] != 0) + (cells[0] == 0));
            }"#;
        let folder = with_cases(&[SPACED_SAMPLE]);
        folder.write("a.c", source);
        let told = notes(&check(&folder, &["--time-limit", "0.3", "a.c"]).stdout);
        assert!(matches!(&told[..], [only] if only.contains("needs a faster search")), "{told:?}");
    }
}

#[test]
fn a_line_that_only_our_layout_upsets_is_not_blamed_and_the_advice_gives_the_true_one() {
    if has("gcc") {
        let source = r#"#include <stdio.h>
            volatile int place[9], seen[9];
            int main(void) {
                for (int at = 0, tile; scanf("%d", &tile) == 1; at++) place[tile] = at;
                seen[place[1] * 99999999] = 1;
            }"#;
        let folder = with_cases(&[SPACED_SAMPLE]);
        folder.write("a.c", source);
        let output = check(&folder, &["a.c"]).stdout;
        assert_eq!(notes(&output), [""; 0]);
        assert_mentions(&output, &["0/1 cases, 1 RE,", LINE_LEFT_OUT, HOW_TO_GET_NOTES]);
        assert!(!output.contains("ends another way"), "{output}");
        let advised = check(&folder, &["--format", "standard", "a.c"]).stdout;
        assert!(advised.contains("line 5: seen[") && !advised.contains("layout"), "{advised}");
    }
}

/// The report on C++ whose line 7 is `first` and line 8 `second`. They may use the first `line` of
/// the input, whether it `has_cr`, and a `table` of four.
fn check_lines(cases: &[[&str; 2]], first: &str, second: &str) -> String {
    let folder = with_cases(cases);
    let source = format!(
        r#"#include <csignal>
        #include <fstream>
        #include <iostream>
        volatile int table[4], four = 4;
        int main() {{
            std::string line; getline(std::cin, line); int has_cr = line.back() == '\r';
            {first}
            {second}
        }}"#
    );
    folder.write("a.cpp", &source);
    check(&folder, &["a.cpp"]).stdout
}

/// Whether line 7 is named, line 8 is named, and a line is said to be left out.
fn told_of_lines(output: &str) -> [bool; 3] {
    ["line 7:", "line 8:", LINE_LEFT_OUT].map(|words| output.contains(words))
}

#[test]
fn a_sanitizers_line_is_told_only_if_it_is_found_in_both_layouts() {
    if has("g++") {
        for (first, told) in [
            ("table[four];", [true, true, false]),
            ("table[four * has_cr];", [false, true, true]),
            ("table[four * !has_cr];", [false, true, false]),
        ] {
            let output = check_lines(&[CRLF_SAMPLE], first, "table[four + 1]; abort();");
            assert_eq!(told_of_lines(&output), told, "{output}");
        }
    }
}

#[test]
fn an_overflow_in_the_other_layout_does_not_vouch_for_a_bad_index() {
    if has("g++") {
        let output =
            check_lines(&[CRLF_SAMPLE], "table[0] = four * 999999999; table[four * has_cr];", "");
        assert_mentions(&output, &["signed integer overflow", LINE_LEFT_OUT]);
        assert!(!output.contains("out of bounds"), "{output}");
    }
}

#[test]
fn a_line_that_a_later_case_confirms_is_not_said_to_be_left_out() {
    if has("g++") {
        let crashes_on_the_second = "if (line[0] == '1') table[four], abort();";
        let first = format!("table[four * has_cr]; {crashes_on_the_second}");
        let output = check_lines(&[CRLF_SAMPLE, LADDER[0]], &first, "");
        assert_eq!(told_of_lines(&output), [true, false, false], "{output}");
    }
}

#[test]
fn a_line_that_is_told_already_does_not_vouch_for_a_new_one() {
    if has("g++") {
        let crashes_on_the_second = "if (line[0] == '2') table[four * has_cr], raise(SIGKILL);";
        let output = check_lines(&[LADDER[0], CRLF_SAMPLE], "table[four];", crashes_on_the_second);
        assert_eq!(told_of_lines(&output), [true, false, true], "{output}");
    }
}

#[test]
fn other_garbage_on_every_run_is_held_to_both_layouts_too() {
    if has("g++") {
        let garbage = r#"table[four]; std::ofstream runs(getenv("HERE") + std::string("/runs"), std::ios::app | std::ios::ate);
            std::cout << 100 + runs.tellp(); runs << '|';"#;
        let output = check_lines(&[CRLF_SAMPLE], "table[four * has_cr];", garbage);
        assert_eq!(told_of_lines(&output), [false, true, true], "{output}");
        assert!(output.contains("got 100") && !output.contains(", but "), "{output}");
    }
}

#[test]
fn no_cause_is_guessed_for_a_crash_whose_line_is_left_out() {
    if has("g++") {
        let cases = [LADDER[0], LADDER[1], LADDER[2], ["321458067\r\n", "30"]];
        let crash = "if (line[0] == '3') { table[four * has_cr]; raise(SIGKILL); }";
        let solve = "std::cout << (line[0] == '1' ? 1 : line[0] == '2' ? 4 : 5);";
        let output = check_lines(&cases, crash, solve);
        assert_mentions(&output, &["3/4 cases, 1 RE,", LINE_LEFT_OUT]);
        assert_eq!(notes(&output), [""; 0]);
    }
}

#[test]
fn a_wrong_program_keeps_its_verdicts_and_notes_however_untidy_the_folder() {
    // The line end of the case that fails is no cause, since it fails with the usual one too.
    for ends in
        [["\n"; 5], ["\r\n"; 5], ["\n", "\n", "\n", "\n", "\r\n"], [" \n", "\n", "\n", "\n", ""]]
    {
        let folder = ladder_with_line_ends(ends);
        write_recorder(&folder, &format!("{SOLVE}\n{GIVE_UP}\necho $moves"));
        let output = check(&folder, &["a.out"]).stdout;
        assert_mentions(&output, &["4/5 cases, 1 WA,", CAP]);
    }
}

#[test]
fn no_pattern_is_said_to_hold_beside_a_failure_that_feeds_no_note() {
    let told = |cases: &[[&str; 2]]| {
        let folder = with_cases(cases);
        let other = "grep -q 023184765 input && moves=7${has_cr:+7}";
        write_recorder(&folder, &format!("{SOLVE}\n{GIVE_UP}\n{other}\necho $moves"));
        let output = check(&folder, &["a.out"]).stdout;
        // The failure of the other kind is still shown in full.
        assert_mentions(&output, &["input:\n       321458067\n"]);
        notes(&output).concat()
    };
    assert!(told(&LADDER).contains(CAP));
    assert_eq!(told(&[&[["023184765\r\n", "2"]], &LADDER[..]].concat()), "");
}

#[test]
fn it_is_the_cases_that_are_said_to_get_no_notes_since_the_program_may_have_some() {
    let folder = with_cases(&[LADDER[0], CRLF_SAMPLE]);
    write_recorder(&folder, &format!("{SOLVE}\n[ $has_cr ] || echo moves: $moves"));
    let output = check(&folder, &["a.out"]).stdout;
    assert_mentions(
        &output,
        &["on 1.in, the right number", "layout, those cases get no notes", "no pattern"],
    );
    assert!(!output.contains("sanitizer"), "{output}");
}
