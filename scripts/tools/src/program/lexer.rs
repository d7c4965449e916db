//! Just enough syntax to tell code from comments and literals, in Rust, the family of C and Python.

/// The names, keywords and numbers of `source`.
pub fn words(source: &str) -> Vec<&str> {
    tokens(source).into_iter().filter(|token| token.starts_with(is_in_a_word)).collect()
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Its words, and each mark of punctuation by itself.
pub fn tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let word = first_word(rest);
        let after_hashes = rest[word.len()..].trim_start_matches('#');
        // `None` for something that is never closed.
        let length = match first {
            _ if ["r", "br", "cr"].contains(&word) && after_hashes.starts_with('"') => {
                let opening = rest.len() - after_hashes.len() + 1;
                let closing = format!("\"{}", &rest[word.len()..opening - 1]);
                rest[opening..].find(&closing).map(|inside| opening + inside + closing.len())
            }
            'R' if rest.starts_with("R\"") => raw_in_cpp(rest),
            '"' => quoted(rest, 1),
            // Otherwise the quote starts a lifetime.
            '\'' if rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'') => {
                quoted(rest, 1)
            }
            '/' if rest.starts_with("//") => rest.find('\n'),
            '/' if rest.starts_with("/*") => block_comment(rest),
            _ if first.is_whitespace() => Some(first.len_utf8()),
            _ => {
                let token = &rest[..word.len().max(first.len_utf8())];
                tokens.push(token);
                Some(token.len())
            }
        };
        rest = &rest[length.unwrap_or(rest.len())..];
    }
    tokens
}

/// The same for Python, where `//` divides and either quote opens a string.
pub fn python_tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '#' => rest.find(['\n', '\r']),
            _ if rest.starts_with("'''") || rest.starts_with(r#"""""#) => quoted(rest, 3),
            '\'' | '"' => quoted(rest, 1),
            _ if first.is_whitespace() => Some(first.len_utf8()),
            _ => {
                let token = &rest[..first_word(rest).len().max(first.len_utf8())];
                tokens.push(token);
                Some(token.len())
            }
        };
        rest = &rest[length.unwrap_or(rest.len())..];
    }
    tokens
}

/// Empty if `text` opens with anything else.
fn first_word(text: &str) -> &str {
    &text[..text.find(|c| !is_in_a_word(c)).unwrap_or(text.len())]
}

/// The length of the literal that opens `text` with this many quotes.
fn quoted(text: &str, quotes: usize) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), quotes);
    while *bytes.get(at..at + quotes)? != bytes[..quotes] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + quotes)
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

    #[test]
    fn each_mark_is_a_token() {
        assert_eq!(tokens("a::b(（ \"(\") // )"), ["a", ":", ":", "b", "(", "（", ")"]);
    }
}
