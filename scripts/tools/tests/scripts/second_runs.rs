//! A second run, in the format's layout, counts only if it repeats, and is shown when it fails.

use super::*;

pub const HOW_TO_GET_NOTES: &str = "save the inputs in that layout, or give the --format";
pub const CRLF_SAMPLE: [&str; 2] = ["283104765\r\n", "4"];
pub const LADDER: [[&str; 2]; 5] = [
    ["123840765\n", "1"],
    ["283104765\n", "4"],
    ["812043765\n", "5"],
    ["234706185\n", "12"],
    ["321458067\n", "30"],
];
/// Sets `moves` for those boards in any layout, and `has_cr`.
pub const SOLVE: &str = r#"has_cr=$(tr -cd '\r' < input)
    case $(tr -cd 0-8) in 1*) moves=1;; 28*) moves=4;; 8*) moves=5;; 2*) moves=12;; *) moves=30; esac"#;
/// Sets `run` to 1 on a recorder's first run, and so on, so that no test rests on chance.
pub const COUNT: &str = r#"run=$(($(tr -cd '|' < "$HERE/given" | wc -c)))"#;

pub fn ladder_with_line_ends(ends: [&str; 5]) -> Folder {
    let inputs = [0, 1, 2, 3, 4].map(|at| LADDER[at][0].replace('\n', ends[at]));
    with_cases(&[0, 1, 2, 3, 4].map(|at| [&*inputs[at], LADDER[at][1]]))
}

/// Prints the next of `outputs` on each run, whatever its input, and then 6 for ever.
fn check_outputs(cases: &[[&str; 2]], outputs: &str) -> (String, String) {
    let folder = with_cases(cases);
    write_recorder(&folder, &format!("{COUNT}\nset -- {outputs}; eval echo \\${{$run:-6}}"));
    let output = check(&folder, &["a.out"]).stdout;
    // Each run on the sample: G as given, and L in layout.
    let letter = |input| match input {
        "283104765\r\n" => Some('G'),
        "283104765\n" => Some('L'),
        _ => None,
    };
    (output, folder.read("given").split('|').filter_map(letter).collect())
}

fn blames_the_layout(output: &str) -> bool {
    output.replace("varies from run to run in the format's layout", "").contains("layout")
}

#[test]
fn a_lucky_pass_blames_no_layout_and_ends_the_second_runs() {
    let (order, steady) = ("GLGLLGGLLG", [6, 4, 6, 4, 4, 6, 6, 4, 4, 6]);
    for disagreeing in 2..order.len() {
        let mut outputs = steady[..=disagreeing].to_vec();
        outputs[disagreeing] = if steady[disagreeing] == 4 { 6 } else { 4 };
        let outputs: Vec<_> = outputs.iter().map(i32::to_string).collect();
        let (output, runs) = check_outputs(&[CRLF_SAMPLE; 3], &outputs.join(" "));
        assert!(output.contains("0/3 cases, 3 WA,") && !blames_the_layout(&output), "{output}");
        assert_eq!(runs, format!("{}GG", &order[..=disagreeing]));
    }
}

#[test]
fn a_pass_on_every_other_run_is_luck_too() {
    let (output, _) = check_outputs(&[CRLF_SAMPLE], &"6 4 ".repeat(9));
    assert!(output.starts_with("WA ") && !blames_the_layout(&output), "{output}");
}

#[test]
fn the_runs_as_given_may_differ_among_themselves_but_not_those_in_layout() {
    let (output, runs) = check_outputs(&[CRLF_SAMPLE], "11 4 12 4 4 13 14 4 4 15");
    assert!(output.starts_with("ERR ") && runs.len() == 10, "{output}");
    let (output, runs) = check_outputs(&[CRLF_SAMPLE], "6 11 6 12");
    assert!(!output.contains("layout") && runs == "GLGL", "{output}");
}

#[test]
fn it_is_decided_on_the_first_case_whose_runs_differ() {
    let (output, runs) = check_outputs(&[CRLF_SAMPLE; 3], "6 6  6 4 6 4 4 6 6 4 4 6  6 4");
    assert_mentions(&output, &["0/3 cases, 1 WA, 2 ERR,"]);
    assert_eq!(runs, ["GL", "GLGLLGGLLG", "GL"].concat());
}

#[test]
fn a_first_run_that_is_slow_or_wrong_does_not_blame_the_line_end() {
    let no_final_newline = ["283104765", "4"];
    for (first_run, limit, tally) in
        [("while :; do :; done", "1", "1 TLE,"), ("moves=-1", "60", "1 WA,")]
    {
        let folder = with_cases(&[no_final_newline, LADDER[0], LADDER[2], LADDER[3]]);
        let body = format!("{COUNT}\n{SOLVE}\n[ $run = 1 ] && {first_run}; echo $moves");
        write_recorder(&folder, &body);
        let output = check(&folder, &["--time-limit", limit, "a.out"]).stdout;
        assert_mentions(&output, &[&format!("3/4 cases, {tally}")]);
        assert!(!output.contains("layout") && !output.contains("newline"), "{output}");
    }
}

#[test]
fn a_second_failure_is_shown_beside_the_first_and_no_line_is_blamed() {
    if has("g++") {
        let wraps_around_a_row = r#"#include <iostream>
            #include <map>
            #include <queue>
            int main() {
                std::string start;
                std::cin >> start;
                std::map<std::string, int> moves{{start, 0}};
                std::queue<std::string> queue({start});
                for (; queue.front() != "123804765"; queue.pop())
                    for (int step : {-3, 3, -1, 1}) {
                        std::string next = queue.front();
                        int blank = next.find('0'), to = blank + step;
                        if (to < 0 || to > 8) continue;
                        std::swap(next.at(blank), next.at(to));
                        if (moves.emplace(next, moves[queue.front()] + 1).second) queue.push(next);
                    }
                std::cout << moves["123804765"];
            }"#;
        let folder = with_cases(&[["1 2 4\n0 3 8\n7 6 5\n", "9"]]);
        folder.write("a.cpp", wraps_around_a_row);
        let shown = [
            ", but WA (expected 9, got 5) in the format's layout\n",
            "as given:  \"1 2 4\\n0 3 8\\n7 6 5\\n\"\n     expected:\n       9\n     actual:\n       (nothing)",
            "in layout: \"124038765\\n\"\n     expected:\n       9\n     actual:\n       5\n",
            "0/1 cases, 1 RE,",
            HOW_TO_GET_NOTES,
        ];
        assert_eq!(notes(&assert_verdict(check(&folder, &["a.cpp"]), "RE", &shown)), [""; 0]);
    }
}

#[test]
fn later_second_failures_get_a_line_each_or_in_a_class_none() {
    let folder = ladder_with_line_ends(["\r\n"; 5]);
    write_recorder(&folder, &format!("{SOLVE}\n[ $has_cr ] && echo -1 || echo $((moves + 1))"));
    let parts = ["got -1, but WA (", "expected 30, got 31)", "\\r\\n\"", HOW_TO_GET_NOTES, "5 WA,"];
    for (programs, counts) in [(1, [5, 1, 1, 1, 1]), (2, [2, 0, 2, 1, 2])] {
        let output = check(&folder, &vec!["a.out"; programs]).stdout;
        assert_eq!(parts.map(|part| output.matches(part).count()), counts, "{output}");
        assert!(notes(&output).is_empty() && !output.contains("real judge"), "{output}");
    }
}

#[test]
fn an_endless_loop_behind_a_wrong_answer_is_shown() {
    let folder = with_cases(&[CRLF_SAMPLE]);
    write_recorder(&folder, &format!("{SOLVE}\n[ $has_cr ] || while :; do :; done; echo -1"));
    let outcome = check(&folder, &["--time-limit", "0.5", "a.out"]);
    let output = assert_verdict(outcome, "WA", &["expected 4, got -1, but TLE (time limit"]);
    assert_eq!(notes(&output), [""; 0]);
}
