use crate::board::Board;
use crate::stdio::print;

pub fn answer_all(pairs: Vec<[Board; 2]>, mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    // In a loop of their own, the cache misses overlap.
    let answers: Vec<_> = pairs.into_iter().map(|[start, goal]| solve(start, goal)).collect();
    let lines: Vec<_> = (-1..256).map(|n| format!("{n}\n")).collect();
    let line = |answer: &Option<u8>| &*lines[answer.map_or(0, |n| n as usize + 1)];
    print(answers.iter().map(line).collect::<String>().as_bytes());
}
