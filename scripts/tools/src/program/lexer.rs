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
    tokens_between(source, hidden_in_c_or_rust)
}

/// The same for Python, where `//` divides and either quote opens a string.
pub fn python_tokens(source: &str) -> Vec<&str> {
    tokens_between(source, hidden_in_python)
}

/// The length of the comment or literal that opens a text: 0 if none does, `None` if it never closes.
type Hidden = fn(&str) -> Option<usize>;

fn tokens_between(source: &str, hidden: Hidden) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let length = match hidden(rest).unwrap_or(rest.len()) {
            0 if first.is_whitespace() => first.len_utf8(),
            0 => {
                let token = &rest[..first_word(rest).len().max(first.len_utf8())];
                tokens.push(token);
                token.len()
            }
            length => length,
        };
        rest = &rest[length..];
    }
    tokens
}

fn hidden_in_c_or_rust(text: &str) -> Option<usize> {
    let word = first_word(text);
    match text.chars().next()? {
        _ if ["r", "br", "cr"].contains(&word) => raw_in_rust(text, word.len()),
        'R' if text.starts_with("R\"") => raw_in_cpp(text),
        '"' => quoted(text, 1),
        // Otherwise the quote starts a lifetime.
        '\'' if text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'') => quoted(text, 1),
        '/' if text.starts_with("//") => text.find('\n'),
        '/' if text.starts_with("/*") => block_comment(text),
        _ => Some(0),
    }
}

fn hidden_in_python(text: &str) -> Option<usize> {
    match text.chars().next()? {
        '#' => text.find(['\n', '\r']),
        _ if text.starts_with("'''") || text.starts_with(r#"""""#) => quoted(text, 3),
        '\'' | '"' => quoted(text, 1),
        _ => Some(0),
    }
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
        assert_eq!(tokens(&"#".repeat(1 << 20)).len(), 1 << 20);
    }

    #[test]
    fn each_mark_is_a_token() {
        assert_eq!(tokens("a::b(（ \"(\") // )"), ["a", ":", ":", "b", "(", "（", ")"]);
    }
}
