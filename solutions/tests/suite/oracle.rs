//! The oracle's tables, shared by the tests.

use puzzle_tools::oracle::{Cells, Oracle};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// Searched once for all the tests.
pub fn oracle(goal: Cells) -> Arc<Oracle> {
    static BUILT: Mutex<BTreeMap<[u8; 9], Arc<Oracle>>> = Mutex::new(BTreeMap::new());
    BUILT.lock().unwrap().entry(goal.0).or_insert_with(|| Arc::new(Oracle::new(goal))).clone()
}
