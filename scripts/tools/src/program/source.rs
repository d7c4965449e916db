//! The file that would be submitted.

use super::coding_line;
use super::language::{Family, Language};
use std::str;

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

    pub fn from_saved(language: &'static Language, bytes: Vec<u8>) -> Source {
        let saved = Source { language, was_saved_as_utf_8: str::from_utf8(&bytes).is_ok(), bytes };
        match saved.must_be_utf_8() {
            true => Source { bytes: saved.text().into(), ..saved },
            false => saved,
        }
    }

    /// If so, its compiler is given its `text`. Any other is given every byte as it was saved.
    pub fn must_be_utf_8(&self) -> bool {
        match self.language.family {
            Family::C | Family::Cpp => false,
            Family::Python => !coding_line::is_in(&self.text()),
            Family::Java | Family::Rust => true,
        }
    }

    /// With no byte order mark, and with U+FFFD for what is not UTF-8.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).trim_start_matches('\u{feff}').into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn submitted(file: &str, saved: &[u8]) -> Vec<u8> {
        Source::from_saved(Language::of(file.as_ref()).unwrap(), saved.into()).bytes
    }

    #[test]
    fn a_byte_order_mark_is_dropped_since_javac_refuses_it() {
        assert_eq!(submitted("a.java", "\u{feff}class Main {}".as_bytes()), b"class Main {}");
    }

    #[test]
    fn only_c_and_cpp_and_python_with_a_coding_line_keep_every_byte() {
        let saved = b"\xef\xbb\xbf# coding: utf-8 \xb9\\\r\n";
        for file in ["a.c", "a.cpp", "a.py"] {
            assert_eq!(submitted(file, saved), saved, "{file}");
        }
        assert_eq!(submitted("a.java", saved), "# coding: utf-8 \u{fffd}\\\r\n".as_bytes());
        assert_eq!(submitted("a.py", b"# \xb9"), "# \u{fffd}".as_bytes());
    }
}
