//! A solver that makes the one classic mistake named in the variable MISTAKE, or none.
//! It reads `p1379`, `pair` or `cases`, which it tells apart by the number of words.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::Read;

fn main() {
    let mistake = std::env::var("MISTAKE").unwrap();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words: Vec<&str> = input.split_whitespace().collect();
    let cells = match words[..] {
        [board] if board.len() == 9 => format!("{board}123804765"),
        _ if words.len() == 18 => words.concat(),
        _ => words.split_off(1).concat(),
    };
    let mut done = HashSet::new();
    for pair in cells.as_bytes().chunks(18) {
        if mistake != "state-kept" {
            done.clear();
        }
        let moves = solve(&mistake, &pair[..9], &pair[9..], &mut done);
        println!("{}", moves.map_or(-1, |moves| moves as i32 + i32::from(mistake == "off-by-one")));
    }
}

/// A*, with the Manhattan distance unless the mistake is in the estimate.
fn solve(mistake: &str, start: &[u8], goal: &[u8], done: &mut HashSet<Vec<u8>>) -> Option<usize> {
    let goal_parity = if mistake == "wrong-parity" { parity(b"123456780") } else { parity(goal) };
    if parity(start) != goal_parity {
        return None;
    }
    let start = match start {
        [b'0', rest @ ..] if mistake == "leading-zero-lost" => rest,
        _ => start,
    };
    let estimate = |board: &[u8]| match mistake {
        // A wrapping move is longer than the estimate allows for, so search blindly.
        "wrap-left" | "wrap-right" => 0,
        "overestimate" => 2 * manhattan(board, goal),
        "blank-in-estimate" => board.iter().zip(goal).filter(|(a, b)| a != b).count(),
        _ => manhattan(board, goal),
    };
    // The widely taught A* that counts the blank also never queues a board twice.
    let closes_early = ["closed-when-queued", "blank-in-estimate"].contains(&mistake);
    let mut queued = HashSet::new();
    // Of equal totals, the newest comes first.
    let mut open = BinaryHeap::from([(Reverse(0), 0, 0, start.to_vec())]);
    while let Some((_, _, moves, board)) = open.pop() {
        if board == goal {
            return Some(moves);
        }
        if (mistake == "depth-cap" && moves == 29) || !done.insert(board.clone()) {
            continue;
        }
        let blank = board.iter().position(|&tile| tile == b'0')?;
        for cell in 0..9 {
            let wraps = match mistake {
                "wrap-left" => cell + 1 == blank,
                "wrap-right" => cell == blank + 1,
                _ => false,
            };
            if steps(cell, blank) == 1 || wraps {
                let mut next = board.clone();
                next.swap(cell, blank);
                if queued.insert(next.clone()) || !closes_early {
                    open.push((
                        Reverse(moves + 1 + estimate(&next)),
                        queued.len(),
                        moves + 1,
                        next,
                    ));
                }
            }
        }
    }
    None
}

fn steps(from: usize, to: usize) -> usize {
    (from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3)
}

fn manhattan(board: &[u8], goal: &[u8]) -> usize {
    let home = |cell: usize| goal.iter().position(|&tile| tile == board[cell]).unwrap();
    (0..9).filter(|&cell| board[cell] != b'0').map(|cell| steps(cell, home(cell))).sum()
}

fn parity(board: &[u8]) -> usize {
    let smaller_after =
        |at: usize| board[at..].iter().filter(move |&&t| t != b'0' && t < board[at]);
    (0..9).flat_map(smaller_after).count() % 2
}
