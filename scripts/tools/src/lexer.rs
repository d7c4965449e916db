//! Just enough of Rust's syntax to tell code from comments and literals.

/// Stands for a line end inside a string.
pub const IN_STRING: char = '\r';

/// `source` with its comments and literals blanked and its lines kept.
pub fn code_only(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some(c) = rest.chars().next() {
        let word = rest.find(|c: char| !is_word(c)).unwrap_or(rest.len());
        let hashes = rest[word..].len() - rest[word..].trim_start_matches('#').len();
        let is_raw =
            ["r", "br", "cr"].contains(&&rest[..word]) && rest[word + hashes..].starts_with('"');
        let after = |from: usize, end: &str| rest[from..].find(end).map(|at| from + at + end.len());
        let (hidden, is_string) = match c {
            _ if is_raw => (after(word + hashes + 1, &format!("\"{}", "#".repeat(hashes))), true),
            '"' => (quoted(rest), true),
            // Otherwise the quote starts a lifetime.
            '\'' if rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'') => {
                (quoted(rest), false)
            }
            '/' if rest.starts_with("//") => (rest.find('\n'), false),
            '/' if rest.starts_with("/*") => (block_comment(rest), false),
            _ => {
                let (kept, later) = rest.split_at(word.max(c.len_utf8()));
                code += kept;
                rest = later;
                continue;
            }
        };
        let (hidden, later) = rest.split_at(hidden.unwrap_or(rest.len()));
        code.push(' ');
        for _ in hidden.matches('\n') {
            code.extend(is_string.then_some(IN_STRING).into_iter().chain(['\n']));
        }
        rest = later;
    }
    code
}

pub fn words(code: &str) -> Vec<&str> {
    code.split(|c| !is_word(c)).filter(|word| !word.is_empty()).collect()
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The length of the literal that opens `text`.
fn quoted(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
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
