//! A note names a cure only if it holds for five runs of each kind, and guesses nothing after luck.

use super::rebuilds::NEVER_SET;
use super::second_runs::{ladder_with_line_ends, COUNT, LADDER};
use super::*;

/// F is a run of the kind that failed, and C one with the cure.
const TURNS: &str = "FCFCCFFCCF";

/// Wrong on each run of the kind that failed, and right on each with the cure.
fn steady_digits() -> String {
    TURNS.replace('F', "6").replace('C', "4")
}

fn varies(case: &str, how: &str) -> String {
    format!("on {case}, the result varies from run to run{how}")
}

/// `attempt` has the program answer with these digits, one a run, where 4 is right and 6 is wrong.
/// It gives back the report, and the kinds of the runs.
#[track_caller]
fn assert_only_a_steady_cure_is_told(
    cause: &str,
    case: &str,
    with_the_cure: &str,
    attempt: impl Fn(&str) -> [String; 2],
) {
    let steady = steady_digits();
    // The last two turns: a failure with the cure, and a pass without it.
    for (lucky, digit, how) in [(8, '6', with_the_cure), (9, '4', "")] {
        let [output, _] = attempt(&format!("{}{digit}66666", &steady[..lucky]));
        assert_eq!(notes(&output), [varies(case, how)]);
    }
    let [output, runs] = attempt(&steady);
    assert_mentions(&output, &[cause, &format!(" {case} ")]);
    assert_eq!(runs, TURNS);
}

/// The report on C that takes the next of `digits` on the deepest board of `LADDER`, and the kinds
/// of those runs. For the others it runs `body`, which may change the right `moves`.
fn check_in_turns(digits: &str, body: &str) -> [String; 2] {
    let source = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <unistd.h>
        int main(void) {{
            char path[9999];
            int first = getchar(), second = getchar();
            int moves = first == '1' ? 1 : second == '8' ? 4 : first == '8' ? 5 : first == '2' ? 12 : 30;
            {body}
            if (moves != 30 || KIND == 'S') return printf("%d", moves) < 0;
            sprintf(path, "%s/runs", getenv("HERE"));
            FILE *runs = fopen(path, "a");
            fseek(runs, 0, SEEK_END);
            puts(getenv("DIGITS")[ftell(runs)] == '4' ? "30" : "-1");
            fputc(KIND, runs);
        }}"#
    );
    let cc = r#"case "$*" in *-ftrivial*) kind=C ;; *-fsanitize*) kind=S ;; *) kind=F; esac
        exec gcc "-DKIND='$kind'" "$@""#;
    let folder = with_cases(&LADDER);
    folder.write("a.c", &source);
    folder.write_shell_program("cc", cc);
    let mut command = check_command(&folder, &["a.c"]);
    [run(command.env("CC", "./cc").env("DIGITS", digits)).stdout, folder.read("runs")]
}

#[test]
fn a_lucky_pass_with_zeroed_locals_names_neither_an_unset_one_nor_a_cap() {
    if gcc_can_zero() {
        let zeroed = " in a build that starts every local variable at zero";
        assert_only_a_steady_cure_is_told(NEVER_SET, "5.in", zeroed, |digits| {
            check_in_turns(digits, "")
        });
    }
}

#[test]
fn garbage_that_passes_an_easy_board_does_not_hide_an_unset_local() {
    if gcc_can_zero() {
        let steady = steady_digits();
        // The farthest failure may have another verdict than the first.
        for failure in ["moves = 9", "return 1"] {
            let fails_once = format!(
                r#"sprintf(path, "%s/failed", getenv("HERE"));
                if (moves == 1 && access(path, F_OK) && fopen(path, "w")) {failure};"#
            );
            let [output, runs] = check_in_turns(&steady, &fails_once);
            assert_mentions(&output, &["3/5 cases", "it passes 5.in when it is built", NEVER_SET]);
            assert_eq!(runs, TURNS);
        }
    }
}

/// The notes on a script that is right but on the deepest board, whose input has this line end.
/// There it answers with the next of `answers`, and then gives up for ever.
fn notes_on_the_deepest(line_end: &str, answers: &str) -> Vec<String> {
    let folder = ladder_with_line_ends(["\n", "\n", "\n", "\n", line_end]);
    let body = format!("{COUNT}\nset -- 1 4 5 12 {answers}; eval echo \\${{$run:--1}}");
    write_recorder(&folder, &body);
    notes(&check(&folder, &["a.out"]).stdout)
}

#[test]
fn no_cause_is_guessed_for_a_failure_that_does_not_repeat() {
    assert_eq!(notes_on_the_deepest("\n", "-1 -1 -1 -1 30"), [varies("5.in", "")]);
    assert_mentions(&notes_on_the_deepest("\n", "-1 -1 -1 -1 -1 30").concat(), &["a depth cap"]);
}

#[test]
fn no_cause_is_guessed_after_luck_in_the_second_runs() {
    let told = |answers| notes_on_the_deepest("\r\n", answers);
    assert_mentions(&told("-1 -1").concat(), &["a depth cap"]);
    assert_eq!(told("-1 30 30"), [varies("5.in", "")]);
    assert_eq!(told("-1 30 -1 -1"), [varies("5.in", " in the format's layout")]);
    // No cure was seen, and the file as given always failed alike.
    assert_eq!(told("-1 7 -1 8"), [""; 0]);
}

#[test]
fn a_puzzle_that_is_right_alone_by_luck_names_no_kept_state() {
    let [goal, sample] = ["1 2 3 8 0 4 7 6 5\n", "2 8 3 1 0 4 7 6 5\n"];
    let batch = format!("3\n1 2 3 8 4 0 7 6 5\n{goal}{sample}{goal}{goal}{goal}");
    let cause = "something kept from the case before";
    assert_only_a_steady_cure_is_told(cause, "1.in", " when puzzle 2 comes alone", |digits| {
        let folder = with_cases(&[[&batch, "1\n4\n0"]]);
        // The last answer is always wrong, so the batch fails even where the second one is right.
        let body = format!(
            r#"{COUNT}; moves=$(echo {digits} | cut -c $run); read -r count
            if [ $count = 1 ]; then printf C; else printf F; fi >> "$HERE/runs"
            if [ $count = 1 ]; then echo $moves; else printf '1\n%s\n9\n' $moves; fi"#
        );
        write_recorder(&folder, &body);
        [check(&folder, &["--format", "cases", "a.out"]).stdout, folder.read("runs")]
    });
}

#[test]
fn luck_that_two_experiments_show_is_told_once() {
    let [goal, sample] = ["1 2 3 8 0 4 7 6 5\r\n", "2 8 3 1 0 4 7 6 5\r\n"];
    let folder = with_cases(&[[&format!("2\r\n{goal}{goal}{sample}{goal}"), "0\n4"]]);
    // It fails once, and then passes in the format's layout, as given, alone, and as given again.
    let body = "read -r count; [ $count = 1 ] || echo 0; [ $run = 1 ] && echo 6 || echo 4";
    write_recorder(&folder, &format!("{COUNT}\n{body}"));
    let output = check(&folder, &["--format", "cases", "a.out"]).stdout;
    assert_eq!(notes(&output), [varies("1.in", "")]);
    assert_eq!(folder.read("given").matches('|').count(), 5);
}
