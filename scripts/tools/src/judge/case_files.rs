//! What a case's files say, however they were saved.

use std::str;

const CTRL_Z: u8 = 0x1a;

/// Without what cannot be seen, such as a byte order mark, or the Ctrl-Z that DOS ends a file with.
fn visible(mut text: Vec<u8>) -> Vec<u8> {
    // Looking is much faster than `retain`, and an input may be a large batch.
    if text.contains(&CTRL_Z) {
        text.retain(|&byte| byte != CTRL_Z);
    }
    // Std escapes what cannot be seen, and white space too.
    map_outside_ascii(text, |c| (c.is_whitespace() || c.escape_debug().len() == 1).then_some(c))
}

/// What a person who saw it would type: only what is visible, with ASCII's spaces and forms.
pub fn as_seen(saved: Vec<u8>) -> Vec<u8> {
    map_outside_ascii(visible(saved), |c| match c {
        // The full-width forms lie 0xfee0 above their ASCII ones.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    })
}

/// Leaves ASCII alone, and a text whose characters are unknown since it is not UTF-8.
fn map_outside_ascii(text: Vec<u8>, change: fn(char) -> Option<char>) -> Vec<u8> {
    let Some(utf_8) = str::from_utf8(&text).ok().filter(|_| !text.is_ascii()) else { return text };
    let (mut changed, mut copied) = (String::new(), 0);
    for (at, c) in utf_8.char_indices().filter(|(_, c)| !c.is_ascii()) {
        changed += &utf_8[copied..at];
        changed.extend(change(c));
        copied = at + c.len_utf8();
    }
    (changed + &utf_8[copied..]).into()
}

/// Luogu ignores a NUL at a line's end, as it does a space.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\0'
}

pub fn is_blank(text: &[u8]) -> bool {
    text.iter().all(|&byte| byte.is_ascii() && is_space(byte.into()))
}

/// A byte order mark, or a pasted space at a line's edge, is no text.
pub fn has_text_outside_ascii(saved: &[u8]) -> bool {
    !clean(&visible(saved.into())).is_ascii()
}

/// Its lines, each trimmed, without the empty ones.
pub fn clean(text: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(text);
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(is_space));
    lines.filter(|line| !line.is_empty()).flat_map(|line| line.bytes().chain([b'\n'])).collect()
}

/// Of an answer, the cleanest first. What cleaning takes may be meant: its blank lines, its indents
/// too, its wide characters, or every byte.
pub fn readings(saved: &[u8]) -> Vec<Vec<u8>> {
    let mut texts = vec![as_seen(saved.into()), visible(saved.into()), saved.into()];
    texts.dedup();
    let mut readings = Vec::new();
    for text in texts {
        readings.push(clean(&text));
        if readings.last() != Some(&text) {
            let lossy = String::from_utf8_lossy(&text);
            let unindented: Vec<_> = lossy.trim_start().split('\n').map(str::trim_start).collect();
            readings.extend([unindented.join("\n").into(), text]);
        }
    }
    readings.dedup();
    readings
}
