//! A solver that makes the one classic mistake named in the variable MISTAKE, or none.
//! It tells the shapes of input apart by the number of cells. One board has the goal in GOAL,
//! or else Luogu's.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::Read;

struct Solver {
    mistake: String,
    /// The boards that the search has closed.
    done: HashSet<Vec<u8>>,
    first_goal: Option<Vec<u8>>,
    last_answer: i32,
}

fn main() {
    let mistake = std::env::var("MISTAKE").unwrap();
    let mut solver = Solver { mistake, done: HashSet::new(), first_goal: None, last_answer: 0 };
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    for pair in solver.read(&input).as_bytes().chunks(18) {
        println!("{}", solver.answer(&pair[..9], &pair[9..]));
    }
}

impl Solver {
    fn makes(&self, mistake: &str) -> bool {
        self.mistake == mistake
    }

    /// The digits of each start and its goal.
    fn read(&self, input: &str) -> String {
        let words: Vec<_> = input.split_whitespace().collect();
        let cells = words.concat().replace(['x', 'X', '.', '_'], "0");
        match cells.len() {
            9 => {
                let line = match &*self.mistake {
                    "last-character-dropped" => input[..input.len() - 1].trim_end(),
                    "carriage-return-kept" => input.trim_end_matches('\n'),
                    "line-end-kept" => input,
                    _ => input.trim_end(),
                };
                assert!(words.len() > 1 || line.len() == 9);
                let goal = std::env::var("GOAL").unwrap_or("123804765".into());
                let other = if goal == "123456780" { "123804765" } else { "123456780" };
                cells + if self.makes("wrong-goal") { other } else { &goal }
            }
            18 => cells,
            // It reads a case that is not there, and its arrays stay zero.
            1 if self.makes("count-read-late") => "0".repeat(18),
            _ => words[1..].concat(),
        }
    }

    fn answer(&mut self, start: &[u8], goal: &[u8]) -> i32 {
        let first_goal = self.first_goal.get_or_insert(goal.to_vec()).clone();
        let goal = if self.makes("goal-kept") { &first_goal } else { goal };
        let was_unreachable = self.makes("kept-after-unreachable") && self.last_answer < 0;
        if !self.makes("state-kept") && !was_unreachable {
            self.done.clear();
        }
        self.last_answer = match &*self.mistake {
            "last-answer-repeated" if start == goal => self.last_answer,
            "wrong-parity" if parity(start) != parity(b"123456780") => -1,
            // It learns that there is no way by trying them all.
            "kept-after-unreachable" => self.a_star(start, goal).unwrap_or(-1),
            "no-minus-one" if parity(start) != parity(goal) => 0,
            _ if parity(start) != parity(goal) => -1,
            "blank-in-ida-star" => (0..).find(|&depth| ida_star(start, goal, 9, depth)).unwrap(),
            "capped-bound" => {
                let moves = self.a_star(start, goal).unwrap();
                (manhattan(start, goal)..).step_by(2).find(|&d| d >= 20 || d >= moves).unwrap()
            }
            "leading-zero-lost" if start[0] == b'0' => self.a_star(&start[1..], goal).unwrap_or(-1),
            "off-by-one" => self.a_star(start, goal).unwrap() + 1,
            _ => self.a_star(start, goal).unwrap_or(-1),
        };
        if self.makes("debug-output") {
            println!("visited {} boards", self.done.len());
        }
        self.last_answer
    }

    fn estimate(&self, board: &[u8], goal: &[u8]) -> i32 {
        match &*self.mistake {
            // The estimate must allow for a wrapping move, or it would be a second mistake.
            "wrap-left" | "wrap-right" => total(board, goal, wrapping_steps),
            "overestimate" => 2 * manhattan(board, goal),
            "blank-in-estimate" => board.iter().zip(goal).filter(|(a, b)| a != b).count() as i32,
            "blank-in-manhattan" => manhattan(board, goal) + steps(blank(board), blank(goal)),
            _ => manhattan(board, goal),
        }
    }

    fn a_star(&mut self, start: &[u8], goal: &[u8]) -> Option<i32> {
        // The widely taught A* that counts the blank also never queues a board twice.
        let closes_early = self.makes("closed-when-queued") || self.makes("blank-in-estimate");
        let mut queued = HashSet::new();
        // Of equal totals, the newest comes first.
        let mut open = BinaryHeap::from([(Reverse(0), 0, 0, start.to_vec())]);
        while let Some((_, _, moves, board)) = open.pop() {
            if board == goal && (moves > 0 || !self.makes("goal-tested-late")) {
                return Some(moves);
            }
            if self.makes("depth-cap") && moves == 28 {
                return Some(moves);
            }
            if !self.done.insert(board.clone()) {
                continue;
            }
            let blank = board.iter().position(|&tile| tile == b'0')?;
            for cell in 0..9 {
                let wraps = (self.makes("wrap-left") && cell + 1 == blank)
                    || (self.makes("wrap-right") && cell == blank + 1);
                if steps(cell, blank) == 1 || wraps {
                    let mut next = board.clone();
                    next.swap(cell, blank);
                    if queued.insert(next.clone()) || !closes_early {
                        let priority = Reverse(moves + 1 + self.estimate(&next, goal));
                        open.push((priority, queued.len(), moves + 1, next));
                    }
                }
            }
        }
        None
    }
}

/// Whether the goal is met within `depth` moves, by an estimate that counts the blank.
fn ida_star(board: &[u8], goal: &[u8], came_from: usize, depth: i32) -> bool {
    let blank_cell = blank(board);
    let try_cell = |cell: usize| {
        let mut next = board.to_vec();
        next.swap(cell, blank_cell);
        ida_star(&next, goal, blank_cell, depth - 1)
    };
    let mut cells = (0..9).filter(|&cell| steps(cell, blank_cell) == 1 && cell != came_from);
    let estimate = manhattan(board, goal) + steps(blank_cell, blank(goal));
    board == goal || (estimate <= depth && cells.any(try_cell))
}

fn blank(board: &[u8]) -> usize {
    board.iter().position(|&tile| tile == b'0').unwrap()
}

fn steps(from: usize, to: usize) -> i32 {
    ((from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3)) as i32
}

fn wrapping_steps(from: usize, to: usize) -> i32 {
    steps(0, from.abs_diff(to))
}

fn manhattan(board: &[u8], goal: &[u8]) -> i32 {
    total(board, goal, steps)
}

/// Of the steps that each tile needs to get home.
fn total(board: &[u8], goal: &[u8], steps: fn(usize, usize) -> i32) -> i32 {
    let home = |cell: usize| goal.iter().position(|&tile| tile == board[cell]).unwrap();
    (0..9).filter(|&cell| board[cell] != b'0').map(|cell| steps(cell, home(cell))).sum()
}

fn parity(board: &[u8]) -> usize {
    let smaller_after =
        |at: usize| board[at..].iter().filter(move |&&t| t != b'0' && t < board[at]);
    (0..9).flat_map(smaller_after).count() % 2
}
