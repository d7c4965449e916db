//! A dropped chain still gives right answers on solvable boards, so test the table itself.

#[allow(dead_code)]
#[path = "../../src/bin/hash-chain.rs"]
mod hash_chain;

use hash_chain::{State, Table, BUCKETS};

#[test]
fn keys_that_share_a_bucket_are_each_stored_once() {
    let keys: Vec<u32> = (0..5).map(|lap| 7 + lap * BUCKETS as u32).collect();
    let mut table = Table::empty();
    for &key in keys.iter().chain(&keys).chain(keys.iter().rev()) {
        table.insert(State { key, blank: 0, came_from: 0, moves: 0 });
    }
    assert_eq!(table.states.iter().map(|state| state.key).collect::<Vec<_>>(), keys);
}

#[test]
fn the_modulus_is_prime() {
    assert_eq!((2..=BUCKETS).find(|factor| BUCKETS % factor == 0), Some(BUCKETS));
}
