//! Replays what `--show` prints.

use crate::oracle::oracle;
use crate::process::{assert_mentions, in_workspace, run_solution, solutions};
use puzzle_tools::oracle::{Cells, CENTRE_GOAL, CORNER_GOAL, SIDE_GOAL};

/// The boards of a drawing, in order.
fn drawn_boards(lines: &[&str]) -> Vec<Cells> {
    let mut boards = Vec::new();
    for strip in lines.split(|line| line.is_empty()) {
        assert_eq!(strip.len(), 3);
        let rows: Vec<_> = strip.iter().map(|row| row.replace(' ', "").replace('_', "0")).collect();
        for at in (0..rows[0].len()).step_by(3) {
            boards.push(Cells::of(&rows.iter().map(|row| &row[at..at + 3]).collect::<String>()));
        }
    }
    boards
}

#[track_caller]
fn assert_shortest_path(output: &str, start: &str, goal: Cells) {
    let lines: Vec<_> = output.lines().collect();
    let moves = oracle(goal).answer(Cells::of(start));
    assert_eq!(lines[0], moves.to_string());
    assert_eq!(lines[1].len() as i32, moves);

    let mut boards = vec![Cells::of(start)];
    for letter in lines[1].chars() {
        boards.push(boards.last().unwrap().slide(letter).expect("a move inside the board"));
    }
    assert_eq!(boards.last().unwrap(), &goal);
    assert_eq!(drawn_boards(&lines[2..]), boards);
    assert!(lines.iter().all(|line| line.len() <= 80), "{output}");
}

#[test]
fn every_solution_shows_a_shortest_path_in_every_format() {
    for solution in solutions() {
        for (format, input, start, goal) in [
            ("p1379", "123804765", "123804765", CENTRE_GOAL),
            ("p1379", "124038765", "124038765", CENTRE_GOAL),
            ("standard", "23415x768", "234150768", CORNER_GOAL),
            ("pair", "264137058 815736402", "264137058", SIDE_GOAL),
            ("cases", "1 023184765 123804765", "023184765", CENTRE_GOAL),
        ] {
            let output = run_solution(&solution, &[format, "--show"], input).success();
            assert_shortest_path(&output, start, goal);
        }
    }
}

#[test]
fn an_unreachable_goal_is_explained_and_the_next_case_follows() {
    let input = "2 213804765 123804765 283104765 123804765";
    let output = run_solution("ida-star", &["--show", "cases"], input).success();
    let (unreachable, reachable) = output.split_once("\n\n").unwrap();
    assert_mentions(unreachable.strip_prefix("-1\n").unwrap(), &["Unreachable", "parity"]);
    assert_shortest_path(reachable, "283104765", CENTRE_GOAL);
}

#[test]
fn the_example_in_the_readme_is_real() {
    let readme = std::fs::read_to_string(in_workspace("README.md")).unwrap().replace('\r', "");
    let output = run_solution("ida-star", &["--show"], "283104765").success();
    let command = "echo 283104765 | cargo run --release -q --bin ida-star -- --show";
    assert_mentions(&readme, &[&format!("$ {command}\n{output}```")]);
}

#[test]
fn bad_input_shows_nothing() {
    run_solution("ida-star", &["--show", "cases"], "2 283104765 123804765").refusal(1);
}
