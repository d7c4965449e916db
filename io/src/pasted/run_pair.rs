use crate::pasted::board::Board;
use crate::pasted::pair::read_pair;
use crate::pasted::single::{read_exactly, read_stdin};
use crate::pasted::stdio::{fail, print};

pub fn run(mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    let pair = read_exactly(&read_stdin(), read_pair);
    let [start, goal] = pair.unwrap_or_else(|| fail("bad input, or boards side by side"));
    print(&format!("{}\n", solve(start, goal).map_or(-1, i32::from)));
}
