//! Makes one file of a Rust source and the part of `io` that its format needs.

use super::{files, lexer, Checkout};
use crate::Result;
use puzzle_io::formats::{Format, Shape};
use std::collections::HashSet;
use std::path::Path;

pub fn read(path: &Path) -> Result<String> {
    let text = String::from_utf8(files::read_source(path)?);
    Ok(text.map_err(|_| format!("{path:?} is not UTF-8; save it as UTF-8"))?)
}

/// Whether `source` has a `puzzle_io` module of its own, as a bundle does.
pub fn has_library(source: &str) -> bool {
    lexer::words(source).windows(2).any(|two| two == ["mod", "puzzle_io"])
}

fn needs_library(source: &str) -> bool {
    lexer::words(source).contains(&"puzzle_io") && !has_library(source)
}

/// `source`, followed by the library if it needs it.
pub fn bundle(checkout: &Checkout, source: &str, format: &Format) -> Result<String> {
    if !needs_library(source) {
        return Ok(source.into());
    }
    let library = library(format, &|name| read(&checkout.pasted_file(name)))?;
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    let library: String = library.lines().map(indent).collect();
    let gap = if source.ends_with('\n') { "\n" } else { "\n\n" };
    // Public, so that what this solution leaves unused is no warning.
    Ok(format!("{}{gap}pub mod puzzle_io {{\n{library}}}\n", source.replace("\r\n", "\n")))
}

/// Gives the text of a file of the library, by its name.
type Files<'a> = &'a dyn Fn(&str) -> Result<String>;

fn library(format: &Format, files: Files) -> Result<String> {
    let (first, ending) = match format.shape {
        Shape::Pair => ("run_pair", String::new()),
        Shape::Cases => ("run_cases", String::new()),
        Shape::Start { goal } => {
            let run = "pub fn run(solve: impl FnMut(Board, Board) -> Option<u8>)";
            let body = format!("run_with_goal(Board({goal:#011x}), solve)");
            ("run_start", format!("\n{run} {{\n    {body}\n}}\n"))
        }
    };
    let Format { name, shape, .. } = format;
    let opening = format!(
        "//! Read `Board` and `neighbours`, which come first, for what a solution can use. You can\n\
        //! skip the rest, which only reads the input and prints the answer.\n\
        //! In the format {name}, the input is {shape}.\n\n"
    );
    Ok(opening + &paste(first, files, &mut HashSet::new())?.join("\n") + &ending)
}

/// A file without its `use crate::` lines, after the files that those name, each once.
/// They share one module, since nested ones would only add lines.
fn paste(name: &str, files: Files, pasted: &mut HashSet<String>) -> Result<Vec<String>> {
    if !pasted.insert(name.into()) {
        return Ok(Vec::new());
    }
    let (mut parts, mut body) = (Vec::new(), String::new());
    for line in files(name)?.lines() {
        match line.strip_prefix("use crate::pasted::").and_then(|path| path.split_once("::")) {
            Some((file, _)) => parts.extend(paste(file, files, pasted)?),
            None => body += &format!("{line}\n"),
        }
    }
    parts.push(body.trim_start_matches('\n').into());
    Ok(parts)
}

/// The shape of input that a bundle was made for. The `run` function that ends it tells.
/// `None` for any other source.
pub fn built_in_shape(source: &str) -> Option<Shape> {
    let words = lexer::words(source);
    let module = words.windows(2).position(|two| two == ["mod", "puzzle_io"])?;
    let run = words.windows(2).rposition(|two| two == ["fn", "run"]).filter(|&at| at > module)?;
    words[run..].iter().find_map(|&word| match word {
        "Batch" => Some(Shape::Cases),
        "read_pair" => Some(Shape::Pair),
        _ => {
            let digits = word.strip_prefix("0x").filter(|digits| digits.len() == 9)?;
            Some(Shape::Start { goal: u64::from_str_radix(digits, 16).ok()? })
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle_io::formats::FORMATS;

    const SOURCE: &str = "fn main() { puzzle_io::run(|_, _| None) }";

    fn bundled(source: &str, format: &str) -> String {
        bundle(&Checkout::this(), source, Format::named(format).unwrap()).unwrap()
    }

    #[test]
    fn a_bundle_is_ascii_and_opens_with_its_solution() {
        for path in Checkout::this().solution_files().unwrap() {
            let source = read(&path).unwrap();
            let bundle = bundled(&source, "standard");
            assert!(bundle.starts_with(&source.replace('\r', "")), "{path:?}");
            // A clipboard or judge in a legacy code page would mangle anything else.
            assert!(bundle.is_ascii(), "{path:?}");
        }
    }

    /// The caps guard against pasting what a format does not need.
    #[test]
    fn the_pasted_part_is_small_and_indented() {
        for (format, most_bytes) in [("p1379", 6000), ("pair", 7000), ("cases", 10_000)] {
            let bundle = bundled(SOURCE, format);
            let pasted = bundle.strip_prefix(SOURCE).unwrap().strip_prefix("\n\n").unwrap();
            assert!(pasted.len() <= most_bytes && pasted.is_ascii(), "{format}: {}", pasted.len());
            let unindented = pasted.lines().filter(|line| line.starts_with(|c| c != ' '));
            assert!(unindented.eq(["pub mod puzzle_io {", "}"]));
        }
    }

    #[test]
    fn the_pasted_part_opens_with_its_format_and_then_what_it_says_to_read() {
        let opening =
            "format acwing, the input is one board (goal 123456780).\n\n    use std::fmt;";
        assert!(bundled(SOURCE, "acwing").contains(opening));
        for format in FORMATS {
            let bundle = bundled(SOURCE, format.name);
            let mut items = bundle.lines().filter(|line| line.starts_with("    pub "));
            assert!(items.next().unwrap().contains("struct Board"), "{}", format.name);
            assert!(items.next().unwrap().contains("fn neighbours"), "{}", format.name);
        }
    }

    #[test]
    fn each_file_is_pasted_once_after_those_that_it_uses_whatever_its_line_ends() {
        let files = |name: &str| {
            Ok(String::from(match name {
                "top" => "use crate::pasted::left::L;\r\nuse crate::pasted::base::{A, B}; // why\r\n\r\ntop\r\n",
                "left" => "use crate::pasted::base::A;\nuse std::io;\n\nleft",
                _ => "base\n",
            }))
        };
        let parts = paste("top", &files, &mut HashSet::new()).unwrap();
        assert_eq!(parts, ["base\n", "use std::io;\n\nleft\n", "top\n"]);
    }

    #[test]
    fn only_a_source_that_lacks_the_library_and_uses_it_gets_it() {
        let bundle = bundled(&format!("/* mod puzzle_io */ {SOURCE} // end"), "p1379");
        assert!(bundle.contains("// end\n") && bundle.contains("\npub mod puzzle_io {"));
        let alone = "// No puzzle_io here.\r\nfn main() { println!(\"puzzle_io\") }";
        for source in [&bundle, alone] {
            assert_eq!(bundled(source, "pair"), source);
        }
    }

    #[test]
    fn only_a_bundle_shows_a_shape() {
        for format in FORMATS {
            assert_eq!(built_in_shape(&bundled(SOURCE, format.name)), Some(format.shape));
        }
        for own in [
            "fn main() {} fn run() { read_pair }",
            "fn run() { read_pair } mod puzzle_io {}",
            "mod puzzle_io { fn run() { 0xff } }",
        ] {
            assert_eq!(built_in_shape(own), None);
        }
    }
}
