use crate::pasted::answers::answer_all;
use crate::pasted::batch::{read_batch, Batch};
use crate::pasted::board::Board;
use crate::pasted::stdio::fail;

/// Checks the whole input first, so that a bad one gets no answer at all.
pub fn run(solve: impl FnMut(Board, Board) -> Option<u8>) {
    let mut batch = Batch::default();
    match read_batch(std::io::stdin(), &mut batch) {
        Some(()) => answer_all(batch.pairs, solve),
        None => fail("bad input, or boards side by side"),
    }
}
