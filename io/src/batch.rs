use crate::board::Board;
use crate::pair::pair;
use crate::reader::{is_padding, plain};
use crate::stdio::MOST_BYTES;
use std::io::Read;
use std::str::from_utf8;

#[derive(Default)]
pub struct Batch {
    pub count: Option<usize>,
    pub pairs: Vec<[Board; 2]>,
}

/// Reads in blocks. What one cuts short waits for the next.
pub fn read(input: impl Read, batch: &mut Batch) -> Option<()> {
    let (mut input, mut raw, mut text) = (input.take(MOST_BYTES + 1), vec![], vec![]);
    let mut block = 1 << 15;
    while input.by_ref().take(block as u64).read_to_end(&mut raw).ok()? > 0 {
        let valid = from_utf8(&raw).or_else(|e| from_utf8(&raw[..e.valid_up_to()])).ok()?;
        let new = valid.trim_end_matches(is_padding);
        // With no branch, the test is vectorised.
        let is_plain = |b: u8| b.is_ascii_digit() | (b == b' ') | (b == b'\n') | (b == b'\r');
        if new.bytes().fold(true, |all, b| all & is_plain(b)) {
            text.extend(new.as_bytes());
        } else {
            text.extend(new.chars().map(plain));
        }
        raw.drain(..new.len());
        text.drain(..take(&text, batch)?);
        block = block.max(raw.len() + text.len());
    }
    let whole = input.limit() > 0 && from_utf8(&raw).is_ok();
    (whole && batch.count? == batch.pairs.len()).then_some(())
}

/// Says how many bytes it used.
fn take(text: &[u8], Batch { count, pairs }: &mut Batch) -> Option<usize> {
    let (mut rest, mut used) = (text.iter(), 0);
    if pairs.is_empty() {
        let word = rest.by_ref().skip_while(|&&b| b <= b' ').take_while(|&&b| b > b' ');
        *count = word.map(|&b| b as char).collect::<String>().parse().ok();
    }
    for _ in pairs.len()..count.unwrap_or(0) {
        match pair(&mut rest) {
            Some(pair) => pairs.push(pair),
            None => break,
        }
        used = text.len() - rest.len();
    }
    rest.all(|&b| b <= b' ').then_some(used)
}
