use crate::answers::answer_all;
use crate::batch::{read, Batch};
use crate::board::Board;
use crate::stdio::fail;

pub fn run(solve: impl FnMut(Board, Board) -> Option<u8>) {
    let mut batch = Batch::default();
    read(std::io::stdin(), &mut batch).unwrap_or_else(|| fail("bad input, or boards side by side"));
    answer_all(batch.pairs, solve)
}
