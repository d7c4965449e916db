use crate::board::Board;
use crate::pair::pair;
use crate::single::only;
use crate::stdio::{fail, print, MOST_BYTES};
use std::io::{stdin, Read};

pub fn run(mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    let mut text = String::new();
    stdin().take(MOST_BYTES + 1).read_to_string(&mut text).unwrap_or_else(|e| fail(e));
    let [start, goal] =
        only(&text, pair).unwrap_or_else(|| fail("bad input, or boards side by side"));
    print(format!("{}\n", solve(start, goal).map_or(-1, i32::from)).as_bytes());
}
