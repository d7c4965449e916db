//! The file that would be submitted.

use super::coding_line;
use super::language::{Family, Language};
use std::{borrow::Cow, str};

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    pub bytes: Vec<u8>,
    pub was_saved_as_utf_8: bool,
}

impl Source {
    pub fn new(language: &'static Language, text: &str) -> Source {
        Source { language, bytes: text.into(), was_saved_as_utf_8: true }
    }

    pub fn control(language: &'static Language) -> Source {
        // Strict flags refuse a file with no final newline.
        Source::new(language, &format!("{}\n", language.control))
    }

    /// As near as we can come to pasting it into a judge, which gives UTF-8 with no BOM.
    pub fn from_saved(language: &'static Language, saved: Vec<u8>) -> Source {
        let is_utf_8 = str::from_utf8(&saved).is_ok();
        let kept = if is_utf_8 { saved.clone() } else { without_false_backslashes(&saved) };
        let pasted = String::from_utf8_lossy(&kept).trim_start_matches('\u{feff}').to_string();
        // But Python would read what we changed in the encoding that the file names.
        let names_its_encoding = language.family == Family::Python && coding_line::is_in(&pasted);
        let bytes = if names_its_encoding { saved } else { pasted.into() };
        Source { language, bytes, was_saved_as_utf_8: is_utf_8 }
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

/// In GBK, Big5 and Shift-JIS a character's second byte may be that of a backslash, which at the end
/// of a comment would join the next line to it. Such a byte follows an odd run of high ones.
/// In mid-line it stays, since there a real one often follows a one-byte letter, as in `"é\n"`.
fn without_false_backslashes(saved: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    for line in saved.split_inclusive(|byte| b"\r\n".contains(byte)) {
        // Blanks after a backslash do not stop it from joining lines.
        let last = line.iter().rposition(|byte| !b" \t\x0b\x0c\r\n".contains(byte)).unwrap_or(0);
        let high_bytes = line[..last].iter().rev().take_while(|&&byte| byte > 0x80).count();
        match line[last] == b'\\' && high_bytes % 2 == 1 {
            true => kept.extend([&line[..last], &line[last + 1..]].concat()),
            false => kept.extend(line),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pasted(saved: &[u8]) -> String {
        Source::from_saved(Language::of("a.c".as_ref()).unwrap(), saved.into()).text().into()
    }

    #[test]
    fn half_of_a_character_is_no_backslash_at_any_line_end() {
        // 成功 in Big5, 移動可能 and ア能 in Shift-JIS, and 由深到淺 and €淺 in GBK.
        for word in [
            &b"\xa6\xa8\xa5\\"[..],
            b"\x88\xda\x93\xae\x89\xc2\x94\\",
            b"\x83A\x94\\",
            b"\xd3\xc9\xc9\xee\xb5\xbd\x9c\\",
            b"\x80\x9c\\",
        ] {
            for end in ["\n", "\r\n", "\r", " \t\x0b\x0c\r\n"] {
                let text = pasted(&[word, end.as_bytes(), b"next", word].concat());
                let rest = String::from_utf8_lossy(word).replace('\\', "");
                assert_eq!(text, format!("{rest}{end}next{rest}"));
            }
        }
    }

    #[test]
    fn every_other_backslash_stays() {
        // After 向左 in GBK, 功 in Big5, шаг in Windows-1251, é in Latin-1, and 左 in UTF-8.
        for saved in [
            &b"// \xcf\xf2\xd7\xf3\\\n"[..],
            b"// \xa5\\\\\n",
            b"\"\xf8\xe0\xe3\\n\"\n",
            b"\"\xe9\\\"\" \\\n\\\n",
            b"\xe9\n\xe9 \\\n",
            "// 左\\\n".as_bytes(),
        ] {
            assert_eq!(pasted(saved), String::from_utf8_lossy(saved));
        }
    }
}
