use crate::pasted::reader::{is_gap, is_padding, simplify, Unread};
use crate::pasted::stdio::{fail, MOST_BYTES};
use std::io::Read;

pub fn read_stdin() -> String {
    let mut input = String::new();
    match std::io::stdin().take(MOST_BYTES + 1).read_to_string(&mut input) {
        Ok(size) if size as u64 > MOST_BYTES => fail("the input is too long"),
        Ok(_) => input,
        Err(error) => fail(error),
    }
}

/// What `read` finds in `input`, if that leaves nothing over.
pub fn read_exactly<T>(input: &str, read: fn(&mut Unread) -> Option<T>) -> Option<T> {
    let text: Vec<u8> = input.trim_end_matches(is_padding).chars().map(simplify).collect();
    let mut rest = text.iter();
    let found = read(&mut rest)?;
    rest.all(|&byte| is_gap(byte)).then_some(found)
}
