//! Holds the solutions and the test data to the oracle.

use crate::oracle::{all_boards, Oracle, CENTRE_GOAL, CORNER_GOAL, GOALS};
use crate::process::{files, run_solution, solutions};
use crate::random::Random;
use std::collections::BTreeMap;
use std::fs;
use std::iter::repeat_with;

struct Case {
    pair: String,
    answer: i32,
}

impl Case {
    fn new(start: &str, goal: &str, oracle: &Oracle) -> Case {
        Case { pair: format!("{start} {goal}\n"), answer: oracle.answer(start) }
    }
}

/// All in one run, so that state left over between cases shows.
fn assert_answers(solution: &str, cases: &[Case]) {
    let pairs: String = cases.iter().map(|case| &*case.pair).collect();
    let output = run_solution(solution, &["cases"], &format!("{}\n{pairs}", cases.len())).success();
    assert_eq!(output.lines().count(), cases.len(), "{solution}");
    for (case, line) in cases.iter().zip(output.lines()) {
        assert_eq!(line, case.answer.to_string(), "{solution} on {}", case.pair);
    }
}

#[test]
fn every_solution_is_right_at_every_depth_and_on_unreachable_goals() {
    let mut random = Random::seeded(3);
    let mut cases = Vec::new();
    for goal in GOALS {
        let oracle = Oracle::shared(goal);
        let mut by_answer = BTreeMap::<i32, Vec<String>>::new();
        for board in all_boards() {
            by_answer.entry(oracle.answer(&board)).or_default().push(board);
        }
        for boards in by_answer.values() {
            cases.extend(
                (0..2).map(|_| Case::new(&boards[random.below(boards.len())], goal, &oracle)),
            );
        }
    }
    // Depths 0 to 31 twice, 0 to 30 once, and -1 for each goal.
    assert_eq!(cases.len(), 2 * (32 + 32 + 31 + 3));
    for solution in solutions() {
        assert_answers(&solution, &cases);
    }
}

/// `per_goal` random starts for each of nine random goals, one for each place of the blank.
fn mixed_cases(per_goal: usize) -> Vec<Case> {
    let mut random = Random::seeded(4);
    let mut board = || random.cells().iter().map(u8::to_string).collect::<String>();
    let goals: Vec<String> = (0..9)
        .map(|blank| repeat_with(&mut board).find(|goal| goal.find('0') == Some(blank)).unwrap())
        .collect();
    let oracles: Vec<_> = goals.iter().map(|goal| Oracle::shared(goal)).collect();
    (0..9 * per_goal).map(|n| Case::new(&board(), &goals[n % 9], &oracles[n % 9])).collect()
}

#[test]
fn every_solution_is_right_wherever_the_goal_has_its_blank() {
    let cases = mixed_cases(4);
    for solution in solutions() {
        assert_answers(&solution, &cases);
    }
}

/// A BFS for each of a million boards would take hours.
const FAST_SOLUTIONS: [&str; 2] = ["ida-star", "rank-table"];

#[test]
fn the_fast_solutions_are_right_on_every_board() {
    let boards = all_boards();
    assert_eq!(boards.len(), 362_880);
    for goal in GOALS {
        let oracle = Oracle::shared(goal);
        let cases: Vec<_> = boards.iter().map(|board| Case::new(board, goal, &oracle)).collect();
        for solution in FAST_SOLUTIONS {
            assert_answers(solution, &cases);
        }
    }
}

#[test]
fn the_fast_solutions_are_right_with_goals_mixed_in_one_run() {
    let cases = mixed_cases(10_000);
    for solution in FAST_SOLUTIONS {
        assert_answers(solution, &cases);
    }
}

#[test]
fn the_test_data_is_right() {
    for format in ["p1379", "standard", "pair", "cases"] {
        for path in files(&format!("testdata/{format}"), "in") {
            let input = fs::read_to_string(&path).unwrap();
            let mut words: Vec<_> = input.split_whitespace().collect();
            match format {
                "p1379" => words.push(CENTRE_GOAL),
                "standard" => words.push(CORNER_GOAL),
                "cases" => drop(words.remove(0)),
                _ => {}
            }
            let cells = words.concat().replace(['x', 'X', '.', '_'], "0");
            let answer = |at| Oracle::shared(&cells[at + 9..at + 18]).answer(&cells[at..at + 9]);
            let answers: Vec<_> = (0..cells.len()).step_by(18).map(answer).collect();

            let saved = fs::read_to_string(path.with_extension("out")).unwrap();
            let saved: Vec<i32> = saved.split_whitespace().map(|n| n.parse().unwrap()).collect();
            assert_eq!(saved, answers, "{path:?}");
            if format == "p1379" {
                let is_joined = words[0] == &cells[..9];
                assert!(is_joined && answers[0] >= 0, "{path:?} is outside Luogu's statement");
            }
        }
    }
}
