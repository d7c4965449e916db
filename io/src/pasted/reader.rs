use crate::pasted::board::Board;

/// The bytes of the input that are still to be read.
pub type Unread<'a> = std::slice::Iter<'a, u8>;

// `tile_of` keeps a byte's low four bits, which turns the digit '7' (0x37) into 7. These two
// bytes are chosen so that the same step gives 0 for a blank, and 15 for what is no tile.
const BLANK: u8 = 0x40;
const NO_TILE: u8 = 0x4f;

pub fn tile_of(byte: u8) -> u8 {
    byte & 0xf
}

/// Leaves only digits, spaces, line ends, `BLANK` and `NO_TILE`.
pub fn simplify(c: char) -> u8 {
    match c {
        '0'..='9' | ' ' | '\n' | '\r' => c as u8,
        'x' | 'X' | '.' | '_' => BLANK,
        // A Chinese keyboard's full-width forms lie 0xfee0 above their ASCII ones.
        '\u{ff01}'..='\u{ff5e}' => simplify((c as u32 - 0xfee0) as u8 as char),
        _ if c.is_whitespace() => b' ',
        // Also Chinese commas and brackets, a zero-width space and a byte order mark.
        _ if ",;[](){}\u{3001}\u{3010}\u{3011}\u{200b}\u{feff}".contains(c) => b' ',
        _ => NO_TILE,
    }
}

pub fn is_gap(byte: u8) -> bool {
    byte <= b' '
}

/// DOS ends a file with Ctrl-Z.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\x1a'
}

/// The next nine cells, if they are the tiles 0 to 8 in some order.
#[inline(never)] // This measured faster when there are many boards.
pub fn read_board(text: &mut Unread) -> Option<Board> {
    let (mut digits, mut tiles_seen) = (0, 0);
    for _ in 0..9 {
        let tile = tile_of(*text.find(|&&byte| !is_gap(byte))?);
        digits = digits * 16 + u64::from(tile);
        tiles_seen |= 1 << tile;
    }
    (tiles_seen == 0b1_1111_1111).then_some(Board(digits))
}
