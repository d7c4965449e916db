//! What a case's files say, however they were saved, and whether a verdict can rest on them.

use super::first_wrong_line;
use crate::program::files;

/// Windows tools put a BOM before what they save.
pub fn without_bom(saved: &[u8]) -> &[u8] {
    saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(saved)
}

/// Some put Ctrl-Z after an answer too.
pub fn cleaned(saved: &[u8]) -> Vec<u8> {
    without_bom(saved).iter().copied().filter(|&byte| byte != 0x1a).collect()
}

/// Without its indents, or the blank lines that open it.
pub fn unindented(answer: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(answer);
    text.trim_start().split('\n').map(str::trim_start).collect::<Vec<_>>().join("\n").into()
}

/// Both ways round, since a stray tab is forgiven only in the first.
pub fn differ(one: &[u8], other: &[u8]) -> bool {
    let (one, other) = (unindented(one), unindented(other));
    first_wrong_line(&one, &other).is_some() && first_wrong_line(&other, &one).is_some()
}

/// Why a right program could not match this answer, or a silent one would.
pub fn fault(input: &[u8], answer: &[u8]) -> Option<&'static str> {
    let is_blank = String::from_utf8_lossy(answer).chars().all(|c| c.is_whitespace() || c == '\0');
    // Every tile, whatever the layout or the format.
    let holds_a_puzzle = || (b'1'..=b'8').all(|tile| input.contains(&tile));
    // With no BOM, it shows in the NUL before a digit. One at a line's end does no harm.
    let is_utf_16 =
        |text| files::is_utf_16(text) || text.windows(2).any(|two| matches!(two, [0, b'0'..=b'9']));
    if is_utf_16(input) || is_utf_16(answer) {
        Some("it or its answer is UTF-16, as PowerShell saves it; save both as UTF-8")
    } else if is_blank && holds_a_puzzle() {
        Some("its answer is missing: the .out or .ans file is blank")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_answer_is_missing_only_where_there_is_a_puzzle() {
        for blank in ["", "\n", " \r\n\t\0", "\u{feff}\r\n\x1a", "\u{3000}"] {
            let fault = |input: &str| fault(input.as_bytes(), &cleaned(blank.as_bytes()));
            for input in ["283104765", "\u{feff}2 3 4\r\n1 5 x\r\n7 6 8", "1\n12345678. 123.46758"]
            {
                assert!(fault(input).unwrap().starts_with("its answer is missing"), "{input}");
            }
            assert_eq!([fault("0\n"), fault("")], [None; 2]);
        }
        assert_eq!(fault(b"123804765", b"0"), None);
    }

    #[test]
    fn an_answer_in_utf_16_is_not_used() {
        for answer in [&b"\xff\xfe4\0"[..], b"\xfe\xff\x004", b"\xff\xfe", b"1\x002\0"] {
            assert!(fault(b"283104765", answer).unwrap().contains("is UTF-16"));
        }
        assert_eq!(fault(b"283104765\0\n\0", b"4\0\n\0"), None);
    }
}
