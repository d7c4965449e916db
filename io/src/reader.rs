use crate::board::Board;

pub type Text<'a> = std::slice::Iter<'a, u8>;

/// Only cells come out above ' ', and `& 15` gives their tile.
pub fn plain(c: char) -> u8 {
    match c {
        '0'..='9' | ' ' | '\n' | '\r' => c as u8,
        'x' | 'X' | '.' | '_' => b'@',
        '\u{ff01}'..='\u{ff5e}' => plain((c as u32 - 0xfee0) as u8 as char), // Full-width
        _ if c.is_whitespace() => b' ',
        _ if ",;[](){}\u{3001}\u{3010}\u{3011}\u{200b}\u{feff}".contains(c) => b' ',
        _ => b'?',
    }
}

/// DOS ends a file with Ctrl-Z.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\x1a'
}

#[inline(never)]
pub fn board(text: &mut Text) -> Option<Board> {
    let (mut hex, mut seen) = (0, 0);
    for _ in 0..9 {
        let tile = text.find(|&&b| b > b' ')? & 15;
        (hex, seen) = (hex << 4 | u64::from(tile), seen | 1 << tile);
    }
    (seen == 0x1ff).then_some(Board(hex))
}
