use crate::pasted::board::Board;
use crate::pasted::reader::read_board;
use crate::pasted::single::{read_exactly, read_stdin};
use crate::pasted::stdio::{fail, print};

pub fn run_with_goal(goal: Board, mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    let start = read_exactly(&read_stdin(), read_board);
    let start = start.unwrap_or_else(|| fail("the input is not one board"));
    print(&format!("{}\n", solve(start, goal).map_or(-1, i32::from)));
}
