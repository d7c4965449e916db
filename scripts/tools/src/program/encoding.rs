//! Where a source that is not UTF-8 can get no verdict, since we guess no encoding.

use super::language::Family;
use super::lexer::{self, Kind, Piece};
use super::Source;

/// Saving alone does not cure the commonest cause, which is a full-width `；` or space.
pub const REMEDIES: &str =
    "retype any Chinese punctuation (中文标点) or wide space in ASCII, and save the source as UTF-8";

pub struct Obstacle {
    /// Names the line.
    pub seen: String,
    pub remedy: &'static str,
    /// The source seems to be wrong in any encoding, so a compiler's refusal of it stands.
    pub follows_unclosed_quote: bool,
}

pub fn obstacle(source: &Source) -> Option<Obstacle> {
    if source.was_saved_as_utf_8 {
        return None;
    }
    let text = source.text().replace("\r\n", "\n").replace('\r', "\n");
    match source.language.family {
        Family::C | Family::Cpp => comment_that_may_go_on(&text),
        family if source.must_be_utf_8() => changed_code(family, &text),
        _ => None,
    }
}

/// In GBK, Big5 and Shift-JIS a character's second byte may be that of a backslash, which would
/// join the next line to the comment. After a letter of one byte, it is a real one.
fn comment_that_may_go_on(text: &str) -> Option<Obstacle> {
    let may_go_on = |line: &str| {
        // Blanks after a backslash do not stop it from joining lines.
        let line = line.trim_end_matches([' ', '\t', '\x0b', '\x0c']);
        line.contains("//") && matches!(line.as_bytes(), [.., 0x80..=0xff, b'\\'])
    };
    let line = text.lines().position(may_go_on)? + 1;
    Some(Obstacle {
        seen: format!("line {line} ends in a backslash or half a character"),
        remedy: "a backslash would join the next line to a comment, so save the source as UTF-8",
        follows_unclosed_quote: false,
    })
}

/// All that is outside ASCII counts, since some GBK is valid UTF-8 for other characters.
fn changed_code(family: Family, text: &str) -> Option<Obstacle> {
    let is_harmless = |piece: &Piece| match piece.kind {
        Kind::Comment if family == Family::Java => !may_escape_a_java_comment(piece.text),
        kind => kind == Kind::Comment,
    };
    let Piece { kind, start, text: piece } =
        lexer::pieces(family, text).find(|piece| !piece.text.is_ascii() && !is_harmless(piece))?;
    let before = &text[..start + piece.find(|c: char| !c.is_ascii())?];
    let line = before.matches('\n').count() + 1;
    Some(Obstacle {
        seen: format!("line {line} has text outside ASCII that may affect the program"),
        remedy: REMEDIES,
        follows_unclosed_quote: kind == Kind::Unclosed && !half_may_escape(piece, b"\"'\\"),
    })
}

/// Java reads `\u` in comments too, where the code of a line end closes one and a bad code is CE.
fn may_escape_a_java_comment(comment: &str) -> bool {
    comment.contains(r"\u00") || half_may_escape(comment, b"u")
}

/// Whether one of `escaped` follows a backslash that may be the second half of a character.
fn half_may_escape(text: &str, escaped: &[u8]) -> bool {
    let mut threes = text.as_bytes().windows(3);
    threes.any(|three| matches!(three, [0x80..=0xff, b'\\', next] if escaped.contains(next)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::language::Language;

    /// 上 in GBK.
    const UP: &[u8] = b"\xc9\xcf";
    /// 功 in Big5.
    const ENDS_IN_BACKSLASH: &[u8] = b"\xa5\\";

    /// Each `@` of `text` is saved as `word`.
    fn obstacle_in(file: &str, text: &str, word: &[u8]) -> Option<Obstacle> {
        let saved = text.split('@').map(str::as_bytes).collect::<Vec<_>>().join(word);
        obstacle(&Source::from_saved(Language::of(file.as_ref()).unwrap(), saved))
    }

    /// With each kind of line end.
    #[track_caller]
    fn assert_line(file: &str, text: &str, word: &[u8], line: Option<usize>) {
        for end in ["\n", "\r\n", "\r"] {
            let obstacle = obstacle_in(file, &text.replace('\n', end), word);
            assert!(!obstacle.as_ref().is_some_and(|o| o.follows_unclosed_quote), "{text}");
            let named = obstacle.map(|o| o.seen.split(' ').nth(1).unwrap().parse().unwrap());
            assert_eq!(named, line, "{text} with {end:?}");
        }
    }

    #[test]
    fn a_comment_may_go_on_after_any_high_byte() {
        // ｿｰﾄ可能 in Shift-JIS, шаг\ in Windows-1251, and €\ in Windows-1252.
        for word in [ENDS_IN_BACKSLASH, b"\xbf\xb0\xc4\x89\xc2\x94\\", b"\xf8\xe0\xe3\\", b"\x80\\"]
        {
            for text in ["\nf(); // @\n// @\n", "// @.\n// @ \t\x0b\x0c\n", "\n//@"] {
                assert_line("a.c", text, word, Some(2));
                assert_line("a.cpp", text, word, Some(2));
            }
            for text in ["/* //\n * @\n */", "// @ \\\n", "// @n\n", "puts(\"@\n\");"] {
                assert_line("a.c", text, word, None);
            }
        }
        assert_line("a.c", "// @\\\n", "左".as_bytes(), None);
    }

    #[test]
    fn in_java_only_comments_may_be_changed() {
        for (text, line) in [
            ("// @\n/* @\n@ */ int a; // @", None),
            ("char a = '\"', b = '\\''; // @ \"\n/*/ @ */", None),
            ("String s = \"\"\"\n\" /* \\\"\"\" \"\"\", t = \"\\u4e0a\"; // @ \\u3000", None),
            ("f(r\"\\\\\", R\"(\"); // @", None),
            ("// @\nint @;\nint @;", Some(2)),
            ("// @\nf(\"//@\");", Some(2)),
            ("/* @ /* */\nchar c = '@'; /* */", Some(2)),
            ("String s = \"\"\"\n\n// @\n\"\"\";", Some(3)),
            ("// @\n// \\u000a int @;", Some(2)),
            ("// @\n// \\u000D int @;", Some(2)),
            ("// @\n/* \\u002a/ int @; /* */", Some(2)),
        ] {
            assert_line("a.java", text, UP, line);
        }
        assert_line("a.java", "// @\n// @up", ENDS_IN_BACKSLASH, Some(2));
    }

    #[test]
    fn in_python_only_comments_may_be_changed() {
        for (text, line) in [
            ("# @\na = '\"' # @ '\nb = '''\n''' # @", None),
            ("a = 'b\\\nc' # @\nd = f'{{{a:#>{9}}{{' # @\ne = '{' # @", None),
            ("a = f\"{b[\"c\"] +\n1}\" # @", None),
            (r"a = rf'\{{' # @", None),
            ("# coding: gbk\na = '@'", None),
            ("# @\na = \"#@\"", Some(2)),
            ("# @\na = 4 // @", Some(2)),
            ("'''\n\n# @\n'''", Some(3)),
            ("# @\na = rF\"{\"#\" * 9}@\"", Some(2)),
            ("# @\na = Fr\"{\"#\" * 9}@\"", Some(2)),
            ("# @\na = f\"{\"#\" * 9}@\"", Some(2)),
            // 状态 in GBK.
            ("# @\n\u{5f4}\u{32c} = 4", Some(2)),
        ] {
            assert_line("a.py", text, UP, line);
        }
    }

    #[test]
    fn a_quote_is_unclosed_unless_half_a_character_may_have_escaped_its_end() {
        for file in ["a.java", "a.py"] {
            for (text, word) in [("f(\"4)\n@ \"", UP), ("f(\"@\\n)", UP), ("f('@)", UP)] {
                assert!(obstacle_in(file, text, word).unwrap().follows_unclosed_quote, "{text}");
            }
            for text in ["\nf(\"@\")", "\nf('@')", "\nf(\"@\\\\\")", "\"\"\"\n@\"\"\""] {
                assert_line(file, text, ENDS_IN_BACKSLASH, Some(2));
            }
        }
    }
}
