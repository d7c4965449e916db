use crate::board::Board;
use crate::reader::{board, Text};

/// Refuses what could also be read as two boards side by side.
pub fn pair(text: &mut Text) -> Option<[Board; 2]> {
    let all = text.as_slice();
    let (start, goal) = (board(text)?, board(text)?);
    let middle = |board: Board| (3..6).map(|cell| 1 << board.tile(cell)).sum::<u32>();
    let lines = all[..all.len() - text.len()].split(|&b| b < b' ');
    let rows = lines.map(|line| line.iter().filter(|&&b| b > b' ').count());
    (middle(start) != middle(goal) || rows.filter(|&n| n > 0).ne([6; 3])).then_some([start, goal])
}
