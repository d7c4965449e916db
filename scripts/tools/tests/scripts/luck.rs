//! A note names a cure only if it holds for five runs of each kind, in turns.

use super::second_runs::{COUNT, LADDER};
use super::*;

/// F is a run of the kind that failed, and C one with the cure.
const TURNS: &str = "FCFCCFFCCF";

/// `attempt` has the program answer with these digits, one a run, where 4 is right. It gives back
/// the report, and the kinds of the runs.
#[track_caller]
fn assert_only_a_steady_cure_is_told(cause: &str, attempt: impl Fn(&str) -> [String; 2]) {
    let steady = TURNS.replace('F', "6").replace('C', "4");
    // The last two turns: a failure with the cure, and a pass without it.
    for (lucky, digit) in [(8, '6'), (9, '4')] {
        let [output, _] = attempt(&format!("{}{digit}666", &steady[..lucky]));
        assert_eq!(notes(&output), [""; 0]);
    }
    let [output, runs] = attempt(&steady);
    assert_mentions(&output, &[cause]);
    assert_eq!(runs, TURNS);
}

#[test]
fn a_lucky_pass_with_zeroed_locals_names_no_unset_one() {
    if !gcc_can_zero() {
        return;
    }
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            char path[9999];
            int cell = getchar();
            if (cell == '1' || KIND == 'S') return puts("1") == EOF;
            if (cell == '3') return puts(KIND == 'C' ? "30" : "6") == EOF;
            sprintf(path, "%s/runs", getenv("HERE"));
            FILE *runs = fopen(path, "a");
            fseek(runs, 0, SEEK_END);
            putchar(getenv("DIGITS")[ftell(runs)]);
            fputc(KIND, runs);
        }"#;
    let cc = r#"case "$*" in *-ftrivial*) kind=C ;; *-fsanitize*) kind=S ;; *) kind=F; esac
        exec gcc "-DKIND='$kind'" "$@""#;
    assert_only_a_steady_cure_is_told("read before it is set", |digits| {
        // Only its first failure is counted. It passes a near board, so no other layout is tried.
        let folder = with_cases(&[LADDER[0], LADDER[1], LADDER[4]]);
        folder.write("a.c", source);
        folder.write_shell_program("cc", cc);
        let mut command = check_command(&folder, &["a.c"]);
        [run(command.env("CC", "./cc").env("DIGITS", digits)).stdout, folder.read("runs")]
    });
}

#[test]
fn a_puzzle_that_is_right_alone_by_luck_names_no_kept_state() {
    let [goal, sample] = ["1 2 3 8 0 4 7 6 5\n", "2 8 3 1 0 4 7 6 5\n"];
    let batch = format!("3\n1 2 3 8 4 0 7 6 5\n{goal}{sample}{goal}{goal}{goal}");
    assert_only_a_steady_cure_is_told("something kept from the case before", |digits| {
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
