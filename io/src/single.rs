use crate::reader::{is_padding, plain, Text};
use crate::stdio::MOST_BYTES;

pub fn only<T>(input: &str, take: fn(&mut Text) -> Option<T>) -> Option<T> {
    let text: Vec<_> = input.trim_end_matches(is_padding).chars().map(plain).collect();
    let mut rest = text.iter();
    take(&mut rest).filter(|_| rest.all(|&b| b <= b' ') && input.len() as u64 <= MOST_BYTES)
}
