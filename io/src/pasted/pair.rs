use crate::pasted::board::Board;
use crate::pasted::reader::{is_gap, read_board, Unread};

/// A start and then a goal, unless they could also be two other boards drawn side by side.
pub fn read_pair(text: &mut Unread) -> Option<[Board; 2]> {
    let before = text.as_slice();
    let (start, goal) = (read_board(text)?, read_board(text)?);
    // In three lines of six cells, the left half is our start with the middle row of our
    // goal in place of its own. That is a board only if the two rows hold the same tiles.
    let middle_row = |board: Board| (3..6).map(|cell| 1 << board.tile(cell)).sum::<u32>();
    let used = &before[..before.len() - text.len()];
    (middle_row(start) != middle_row(goal) || !is_three_by_six(used)).then_some([start, goal])
}

fn is_three_by_six(text: &[u8]) -> bool {
    let lines = text.split(|&byte| byte == b'\n' || byte == b'\r');
    let widths = lines.map(|line| line.iter().filter(|&&byte| !is_gap(byte)).count());
    widths.filter(|&width| width > 0).eq([6, 6, 6])
}
