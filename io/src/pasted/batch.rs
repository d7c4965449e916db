use crate::pasted::board::Board;
use crate::pasted::pair::read_pair;
use crate::pasted::reader::{is_gap, is_padding, simplify};
use crate::pasted::stdio::MOST_BYTES;
use std::io::Read;
use std::str::from_utf8;

/// A count, and the pairs of start and goal that have been read so far.
#[derive(Default)]
pub struct Batch {
    pub count: Option<usize>,
    pub pairs: Vec<[Board; 2]>,
}

/// Fills `batch`, or gives `None` if the input is bad. It reads 32 KB at a time, because a
/// block stays in the cache and a million pairs do not. A character or a pair that is cut by
/// the end of a block waits in `raw` or `text` for the next one.
pub fn read_batch(input: impl Read, batch: &mut Batch) -> Option<()> {
    let (mut input, mut raw, mut text) = (input.take(MOST_BYTES + 1), vec![], vec![]);
    let mut block_size = 32 * 1024; // 64 KB measured slower.
    while input.by_ref().take(block_size as u64).read_to_end(&mut raw).ok()? > 0 {
        let valid = from_utf8(&raw).or_else(|cut| from_utf8(&raw[..cut.valid_up_to()])).ok()?;
        let new = valid.trim_end_matches(is_padding);
        append_simplified(&mut text, new);
        raw.drain(..new.len());
        text.drain(..read_whole_pairs(&text, batch)?);
        // What waits is scanned again, so a long wait needs a longer block.
        block_size = block_size.max(raw.len() + text.len());
    }
    let is_read_to_its_end = input.limit() > 0 && from_utf8(&raw).is_ok();
    (is_read_to_its_end && batch.count? == batch.pairs.len()).then_some(())
}

/// Most input is simple already, and is just copied. With `|` and `&` in place of `||` and
/// `all`, the test has no branch, and the compiler checks many bytes at once.
fn append_simplified(text: &mut Vec<u8>, new: &str) {
    let is_simple = |b: u8| b.is_ascii_digit() | (b == b' ') | (b == b'\n') | (b == b'\r');
    if new.bytes().fold(true, |all, byte| all & is_simple(byte)) {
        text.extend(new.as_bytes());
    } else {
        text.extend(new.chars().map(simplify));
    }
}

/// Says how many bytes those pairs took. The count stays in `text` until a pair follows it,
/// since it too may be cut. `None` if reading stops before the end of `text`.
fn read_whole_pairs(text: &[u8], Batch { count, pairs }: &mut Batch) -> Option<usize> {
    let (mut rest, mut used) = (text.iter(), 0);
    if pairs.is_empty() {
        let word = rest.by_ref().skip_while(|&&b| is_gap(b)).take_while(|&&b| !is_gap(b));
        *count = word.map(|&byte| byte as char).collect::<String>().parse().ok();
    }
    for _ in pairs.len()..count.unwrap_or(0) {
        match read_pair(&mut rest) {
            Some(pair) => pairs.push(pair),
            None => break,
        }
        used = text.len() - rest.len();
    }
    rest.all(|&byte| is_gap(byte)).then_some(used)
}
