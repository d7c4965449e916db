/// What a character of the input stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Digit(u8),
    Blank,
    Gap,
    Stray,
}

impl Symbol {
    /// Small enough to inline, since big inputs hold little else.
    #[inline(always)]
    pub fn of(c: char) -> Symbol {
        match c {
            '0'..='9' => Symbol::Digit(c as u8 - b'0'),
            ' ' | '\n' | '\r' => Symbol::Gap,
            _ => Symbol::of_rare(c),
        }
    }

    fn of_rare(c: char) -> Symbol {
        match c {
            'x' | 'X' | '.' | '_' => Symbol::Blank,
            ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' => Symbol::Gap,
            // A Chinese keyboard's full-width ASCII, list comma and brackets.
            '\u{ff01}'..='\u{ff5e}' => Symbol::of((c as u32 - 0xfee0) as u8 as char),
            '\u{3001}' | '\u{3010}' | '\u{3011}' => Symbol::Gap,
            // The BOM and the zero-width space are not Unicode white space.
            '\u{feff}' | '\u{200b}' => Symbol::Gap,
            _ if c.is_whitespace() => Symbol::Gap,
            _ => Symbol::Stray,
        }
    }
}
