//! What a case's files say, however they were saved, and whether a verdict can rest on them.

use crate::program::files;

const CTRL_Z: u8 = 0x1a;

/// Windows tools put a BOM before what they save.
pub fn without_bom(saved: &[u8]) -> &[u8] {
    saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(saved)
}

/// Some put Ctrl-Z after it too.
pub fn without_marks(saved: &[u8]) -> Vec<u8> {
    without_bom(saved).iter().copied().filter(|&byte| byte != CTRL_Z).collect()
}

/// Luogu ignores a NUL at a line's end, as it does a space.
fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\0'
}

/// Makes no copy, since an input may be a large batch.
fn is_blank(saved: &[u8]) -> bool {
    let text = String::from_utf8_lossy(without_bom(saved));
    text.chars().all(|c| is_space(c) || c == char::from(CTRL_Z))
}

/// Its lines, each trimmed, without the empty ones.
pub fn clean(saved: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(saved);
    let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(is_space));
    lines.filter(|line| !line.is_empty()).flat_map(|line| line.bytes().chain([b'\n'])).collect()
}

/// An answer's white space may be meant: all of it, or the gaps between lines and not the indents.
pub fn spaced_readings(saved: &[u8]) -> Vec<Vec<u8>> {
    let text = String::from_utf8_lossy(saved);
    let unindented: Vec<_> = text.trim_start().split('\n').map(str::trim_start).collect();
    let mut readings = vec![saved.to_vec(), unindented.join("\n").into()];
    readings.dedup();
    readings
}

/// Why a right program could not match this answer, or a silent one would.
pub fn fault(input: &[u8], answer: &[u8]) -> Option<&'static str> {
    // Every tile, whatever the layout or the format.
    let holds_a_puzzle = || (b'1'..=b'8').all(|tile| input.contains(&tile));
    // With no BOM, it shows in the NUL before a digit. One at a line's end does no harm.
    let is_utf_16 =
        |text| files::is_utf_16(text) || text.windows(2).any(|two| matches!(two, [0, b'0'..=b'9']));
    if is_utf_16(input) || is_utf_16(answer) {
        Some("it or its answer is UTF-16, as PowerShell saves it; save both as UTF-8")
    } else if is_blank(input) {
        Some("its input is missing: the .in file is blank")
    } else if is_blank(answer) && holds_a_puzzle() {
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
            let fault = |input: &str| fault(input.as_bytes(), blank.as_bytes());
            for input in ["283104765", "\u{feff}2 3 4\r\n1 5 x\r\n7 6 8", "1\n12345678. 123.46758"]
            {
                assert!(fault(input).unwrap().starts_with("its answer is missing"), "{input}");
            }
            assert_eq!(fault("0\n"), None);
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
