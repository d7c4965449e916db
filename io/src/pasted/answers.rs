use crate::pasted::board::Board;
use crate::pasted::stdio::print;

pub fn answer_all(pairs: Vec<[Board; 2]>, mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    // In a loop of their own, one puzzle's cache misses overlap with the next one's.
    let answers: Vec<_> = pairs.into_iter().map(|[start, goal]| solve(start, goal)).collect();
    // Formatting a number is slow, so each possible line is made once, and then copied.
    let lines: Vec<String> = (-1..256).map(|answer| format!("{answer}\n")).collect();
    let line = |moves: &Option<u8>| &*lines[moves.map_or(0, |moves| moves as usize + 1)];
    print(&answers.iter().map(line).collect::<String>());
}
