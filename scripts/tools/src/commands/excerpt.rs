//! A few lines of a program's input or output, made safe to show.

use crate::program::files::spelt_out;

const MOST_COLUMNS: usize = 200;
const STDERR_LINES: usize = 6;

/// Up to `most` lines, from line `first`.
pub fn head(title: &str, bytes: &[u8], first: usize, most: usize) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut lines: Vec<_> = text.lines().skip(first - 1).take(most + 1).collect();
    if lines.len() > most {
        lines[most] = "...";
    }
    let from = if first > 1 { format!(" from line {first}") } else { String::new() };
    block(&format!("{title}{from}"), &lines)
}

/// A traceback or a panic comes last. Java follows its own with frames, of which the first
/// two that are not the library's are enough, and a sanitizer follows its summary with a legend.
pub fn end_of_stderr(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace('\t', "    ");
    let (text, _legend) = text.split_once("\nShadow bytes around").unwrap_or((&text, ""));
    let text = text.trim_matches(|c| c == '\r' || c == '\n');
    let mut frames = 0;
    let is_telling = |line: &&str| {
        frames = if line.trim_start().starts_with("at ") { frames + 1 } else { 0 };
        frames <= 2
    };
    let own_lines = text.lines().filter(|line| !line.contains("at java.base/"));
    let lines: Vec<_> = own_lines.filter(is_telling).collect();
    let hidden = lines.len().saturating_sub(STDERR_LINES);
    block(if hidden > 0 { "stderr ends" } else { "stderr" }, &lines[hidden..])
}

/// On one line, so that a line end or a space at an edge can be seen.
pub fn quoted(bytes: &[u8]) -> String {
    let start: String = String::from_utf8_lossy(bytes).chars().take(MOST_COLUMNS).collect();
    visible(&format!("{start:?}"))
}

/// Of each text, quoted and with its number.
pub fn first_lines_that_differ(one: &[u8], other: &[u8]) -> [String; 2] {
    let common = one.iter().zip(other).take_while(|(a, b)| a == b);
    let lines_before = common.filter(|(&byte, _)| byte == b'\n').count();
    [one, other].map(|text| {
        let line = text.split_inclusive(|&byte| byte == b'\n').nth(lines_before);
        format!("line {}: {}", lines_before + 1, line.map_or("(nothing)".into(), quoted))
    })
}

fn block(title: &str, lines: &[&str]) -> String {
    let lines = if lines.is_empty() { &["(nothing)"] } else { lines };
    let shown: Vec<_> = lines.iter().map(|line| visible(line)).collect();
    format!("     {title}:\n       {}\n", shown.join("\n       "))
}

/// Cut short, and with control characters spelt out.
pub fn visible(line: &str) -> String {
    let shown = spelt_out(&line.chars().take(MOST_COLUMNS).collect::<String>());
    shown + line.chars().nth(MOST_COLUMNS).map_or("", |_| "...")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(excerpt: &str) -> Vec<&str> {
        excerpt.lines().map(str::trim).collect()
    }

    #[test]
    fn an_excerpt_says_what_it_leaves_out() {
        assert_eq!(lines(&head("in", b"a\r\nb\n", 1, 2)), ["in:", "a", "b"]);
        assert_eq!(lines(&head("in", b"a\nb\nc\nd", 2, 2)), ["in from line 2:", "b", "c", "..."]);
        assert_eq!(lines(&head("in", b"", 1, 2)), ["in:", "(nothing)"]);
        assert_eq!(visible(&"八".repeat(201)), "八".repeat(200) + "...");
    }

    #[test]
    fn stderr_is_shown_where_it_says_what_went_wrong() {
        let shown = |stderr: String| lines(&end_of_stderr(stderr.as_bytes())).join("|");
        let python = "debug\n".repeat(99) + "RecursionError\n";
        assert_eq!(shown(python), "stderr ends:|debug|debug|debug|debug|debug|RecursionError");
        let java = "Overflow\n    at java.base/Map\n".to_string() + &"    at Main.f\n".repeat(999);
        assert_eq!(shown(java), "stderr:|Overflow|at Main.f|at Main.f");
        assert_eq!(shown("SUMMARY: x\nShadow bytes around it:\n00".into()), "stderr:|SUMMARY: x");
    }

    #[test]
    fn javas_frames_are_indented() {
        let shown = end_of_stderr(b"Overflow\n\tat Main.main\n");
        assert_eq!(shown, "     stderr:\n       Overflow\n           at Main.main\n");
    }

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(visible("4\t\x1b[1m"), r"4\t\u{1b}[1m");
    }
}
