//! Holds the solutions to the oracle.

use crate::oracle::oracle;
use crate::process::{run_solution, solutions};
use puzzle_tools::oracle::{Cells, Oracle, CENTRE_GOAL, CORNER_GOAL, SIDE_GOAL};
use puzzle_tools::random::Random;
use std::collections::BTreeMap;

const GOALS: [Cells; 3] = [CORNER_GOAL, SIDE_GOAL, CENTRE_GOAL];

struct Case {
    pair: String,
    answer: i32,
}

impl Case {
    fn new(start: Cells, oracle: &Oracle) -> Case {
        Case { pair: format!("{start} {}\n", oracle.goal), answer: oracle.answer(start) }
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
        let oracle = oracle(goal);
        let mut by_answer = BTreeMap::<i32, Vec<Cells>>::new();
        for board in Cells::all() {
            by_answer.entry(oracle.answer(board)).or_default().push(board);
        }
        for boards in by_answer.values() {
            cases.extend((0..2).map(|_| Case::new(boards[random.below(boards.len())], &oracle)));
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
    let oracles = random.goals().map(oracle);
    (0..9 * per_goal).map(|n| Case::new(random.board(), &oracles[n % 9])).collect()
}

#[test]
fn every_solution_is_right_wherever_the_goal_has_its_blank() {
    let cases = mixed_cases(4);
    for solution in solutions() {
        assert_answers(&solution, &cases);
    }
}

/// The others would take minutes or hours over a million boards.
const FAST_SOLUTIONS: [&str; 2] = ["ida-star", "rank-table"];

#[test]
fn the_fast_solutions_are_right_on_every_board() {
    let boards = Cells::all();
    for goal in GOALS {
        let oracle = oracle(goal);
        let cases: Vec<_> = boards.iter().map(|&board| Case::new(board, &oracle)).collect();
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

/// A wrong search of these kinds errs on a few boards in a hundred, or fewer.
const MIDDLE_SOLUTIONS: [&str; 3] = ["two-way-bfs", "a-star", "ida-manhattan"];

fn assert_right_on_solvable_boards(goal: Cells, step: usize) {
    let oracle = oracle(goal);
    let boards = oracle.layers.iter().flatten().step_by(step);
    let cases: Vec<_> = boards.map(|&board| Case::new(board, &oracle)).collect();
    for solution in MIDDLE_SOLUTIONS {
        assert_answers(solution, &cases);
    }
}

#[test]
fn the_middle_solutions_are_right_on_thousands_of_boards() {
    GOALS.into_iter().for_each(|goal| assert_right_on_solvable_boards(goal, 100));
}

#[test]
#[ignore = "takes minutes"]
fn the_middle_solutions_are_right_on_every_p1379_board() {
    assert_right_on_solvable_boards(CENTRE_GOAL, 1);
}
