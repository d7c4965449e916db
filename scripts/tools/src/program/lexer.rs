//! Just enough syntax to tell code from comments and literals.

use super::language::Family;
use std::iter;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A word, or one mark of punctuation.
    Token,
    Space,
    Comment,
    Literal,
    /// From a quote or a comment that never closes, to the end of the source.
    Unclosed,
}

pub struct Piece<'a> {
    pub kind: Kind,
    /// In bytes, from the start of the source.
    pub start: usize,
    pub text: &'a str,
}

/// The names, keywords and numbers of a Rust `source`.
pub fn words(source: &str) -> Vec<&str> {
    let tokens = tokens(Family::Rust, source).into_iter();
    tokens.filter(|token| token.starts_with(is_in_a_word)).collect()
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn tokens(family: Family, source: &str) -> Vec<&str> {
    let tokens = pieces(family, source).filter(|piece| piece.kind == Kind::Token);
    tokens.map(|piece| piece.text).collect()
}

/// All of `source`, in order.
pub fn pieces(family: Family, source: &str) -> impl Iterator<Item = Piece<'_>> {
    let hidden: Hidden = match family {
        Family::Rust | Family::C | Family::Cpp => hidden_in_c_or_rust,
        Family::Java => hidden_in_java,
        Family::Python => hidden_in_python,
    };
    let mut end = 0;
    iter::from_fn(move || {
        let (start, rest) = (end, &source[end..]);
        let first = rest.chars().next()?;
        let (kind, length) = match hidden(rest) {
            None => (Kind::Unclosed, rest.len()),
            Some(0) if first.is_whitespace() => (Kind::Space, first.len_utf8()),
            Some(0) => (Kind::Token, first_word(rest).len().max(first.len_utf8())),
            Some(length) if matches!(first, '/' | '#') => (Kind::Comment, length),
            Some(length) => (Kind::Literal, length),
        };
        end += length;
        Some(Piece { kind, start, text: &rest[..length] })
    })
}

/// The length of the comment or literal that opens a text: 0 if none does, `None` if it never closes.
type Hidden = fn(&str) -> Option<usize>;

fn hidden_in_c_or_rust(text: &str) -> Option<usize> {
    let word = first_word(text);
    match text.chars().next()? {
        _ if ["r", "br", "cr"].contains(&word) => raw_in_rust(text, word.len()),
        'R' if text.starts_with("R\"") => raw_in_cpp(text),
        '"' => quoted(text),
        // Otherwise the quote starts a lifetime.
        '\'' if text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'') => quoted(text),
        '/' if text.starts_with("//") => text.find('\n'),
        '/' if text.starts_with("/*") => block_comment(text),
        _ => Some(0),
    }
}

fn hidden_in_java(text: &str) -> Option<usize> {
    match text.chars().next()? {
        '\'' | '"' => string(text, false),
        '/' if text.starts_with("//") => Some(first_line(text).len()),
        '/' if text.starts_with("/*") => Some(text[2..].find("*/")? + "/**/".len()),
        _ => Some(0),
    }
}

fn hidden_in_python(text: &str) -> Option<usize> {
    let (prefix, rest) = text.split_at(first_word(text).len());
    let is_formatted = ["f", "fr", "rf"].iter().any(|f| prefix.eq_ignore_ascii_case(f));
    match text.chars().next()? {
        '#' => Some(first_line(text).len()),
        '\'' | '"' => string(text, false),
        _ if is_formatted && rest.starts_with(['\'', '"']) => {
            Some(prefix.len() + string(rest, true)?)
        }
        _ => Some(0),
    }
}

fn first_line(text: &str) -> &str {
    &text[..text.find(['\n', '\r']).unwrap_or(text.len())]
}

/// Empty if `text` opens with anything else.
fn first_word(text: &str) -> &str {
    &text[..text.find(|c| !is_in_a_word(c)).unwrap_or(text.len())]
}

/// The length of the literal of C or Rust that opens `text`.
fn quoted(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

/// The same for Java and Python, where it takes three quotes to span lines. Since Python 3.12, an
/// f-string's braces may hold line ends and its own quote.
fn string(text: &str, is_formatted: bool) -> Option<usize> {
    let quotes = if text.starts_with("'''") || text.starts_with(r#"""""#) { 3 } else { 1 };
    let (bytes, mut at, mut braces) = (text.as_bytes(), quotes, 0);
    while *bytes.get(at..at + quotes)? != bytes[..quotes] || braces > 0 {
        match bytes[at..] {
            [b'\\', b'\r', b'\n', ..] => at += 2,
            [b'\\', next, ..] if !b"{}".contains(&next) => at += 1,
            [b'\n' | b'\r', ..] if quotes == 1 && braces == 0 => return None,
            [b'{', b'{', ..] if braces == 0 => at += 1,
            [b'{', ..] if is_formatted => braces += 1,
            [b'}', ..] if braces > 0 => braces -= 1,
            _ => {}
        }
        at += 1;
    }
    Some(at + quotes)
}

/// The length of the `r#"text"#` that opens `text`, or 0 if its prefix is only a name.
fn raw_in_rust(text: &str, prefix: usize) -> Option<usize> {
    let after_hashes = text[prefix..].trim_start_matches('#');
    let Some(inside) = after_hashes.strip_prefix('"') else { return Some(0) };
    let closing = format!("\"{}", &text[prefix..text.len() - after_hashes.len()]);
    Some(text.len() - inside.len() + inside.find(&closing)? + closing.len())
}

/// The length of the `R"mark(text)mark"` that opens `text`.
fn raw_in_cpp(text: &str) -> Option<usize> {
    let closing = format!("){}\"", &text[2..text.find('(')?]);
    Some(text.find(&closing)? + closing.len())
}

/// The length of the comment that opens `text`. Comments nest.
fn block_comment(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_their_words() {
        for hidden in [
            "// no\n",
            "/* no */",
            "/* no /* no */ no */",
            "/**/ /*/ no */",
            "/* no no /**/*/",
            r#""no \" no \\""#,
            r###"r##"no "# no \"##"###,
            r#"br"no\""#,
            r#"R"-(no )" no)-""#,
            r#"'"' '\'' '\\' '八' '\u{a0}'"#,
            "/ # （",
        ] {
            assert_eq!(words(&format!("a_1 {hidden} 0x2")), ["a_1", "0x2"], "{hidden}");
        }
    }

    #[test]
    fn a_lifetime_or_a_raw_name_opens_no_literal() {
        assert_eq!(words("&'a r#mod <'b, 'c>"), ["a", "r", "mod", "b", "c"]);
    }

    #[test]
    fn what_is_never_closed_hides_the_rest() {
        for open in ["a // b", "a /* /* */ b", "a \" b\\", "a r#\" b \""] {
            assert_eq!(words(open), ["a"]);
        }
    }

    /// A lexer that looked past them at every token would take hours.
    #[test]
    fn a_long_run_of_hashes_is_read_once() {
        assert_eq!(tokens(Family::C, &"#".repeat(1 << 20)).len(), 1 << 20);
    }

    #[test]
    fn each_mark_is_a_token() {
        assert_eq!(tokens(Family::C, "a::b(（ \"(\") // )"), ["a", ":", ":", "b", "(", "（", ")"]);
    }
}
