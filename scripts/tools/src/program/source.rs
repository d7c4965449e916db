//! The file that would be submitted.

use super::language::Language;
use std::borrow::Cow;

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn control(language: &'static Language) -> Source {
        // Strict flags refuse a file with no final newline.
        Source { language, bytes: format!("{}\n", language.control).into() }
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}
