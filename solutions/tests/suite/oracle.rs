//! Holds the oracle to published figures.

use puzzle_tools::oracle::{Cells, Oracle, CENTRE_GOAL, CORNER_GOAL, SIDE_GOAL};
use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex};

/// Searched once for all the tests.
pub fn oracle(goal: Cells) -> Arc<Oracle> {
    static BUILT: Mutex<BTreeMap<[u8; 9], Arc<Oracle>>> = Mutex::new(BTreeMap::new());
    BUILT.lock().unwrap().entry(goal.0).or_insert_with(|| Arc::new(Oracle::new(goal))).clone()
}

fn boards_per_depth(goal: Cells) -> String {
    let oracle = oracle(goal);
    for (layer, depth) in oracle.layers.iter().zip(0..) {
        assert!(layer.iter().all(|&board| oracle.answer(board) == depth));
    }
    oracle.layers.iter().map(|layer| layer.len().to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn lists_every_board_once() {
    let boards = Cells::all();
    assert!(boards.iter().all(|board| (b'0'..=b'8').all(|digit| board.0.contains(&digit))));
    assert_eq!((boards.len(), boards.iter().collect::<HashSet<_>>().len()), (362_880, 362_880));
}

#[test]
fn reproduces_oeis_a089473_for_a_corner() {
    let published = "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 \
        10878 16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2";
    assert_eq!(boards_per_depth(CORNER_GOAL), published);
}

#[test]
fn reproduces_oeis_a089483_for_a_side() {
    let published = "1 3 5 10 14 28 42 80 108 202 278 524 726 1348 1804 3283 4193 7322 8596 \
        13930 14713 21721 19827 25132 18197 18978 9929 7359 2081 878 126 2";
    assert_eq!(boards_per_depth(SIDE_GOAL), published);
}

#[test]
fn reproduces_oeis_a089474_for_the_centre() {
    let published = "1 4 8 8 16 32 60 72 136 200 376 512 964 1296 2368 3084 5482 6736 11132 \
        12208 18612 18444 24968 19632 22289 13600 11842 4340 2398 472 148";
    assert_eq!(boards_per_depth(CENTRE_GOAL), published);
}
