//! Test cases, from a folder or from puzzles, in the layout of a format.

use crate::oracle::{Cells, Puzzle};
use crate::workspace::{extension, files};
use puzzle_io::formats::{Format, Layout, Shape};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// The input that a judge of `format` would give for these puzzles.
pub fn input_for(format: &Format, puzzles: &[Puzzle]) -> Vec<u8> {
    let boards = puzzles.iter().flat_map(|puzzle| match format.shape {
        Shape::Start { .. } => vec![puzzle.start],
        Shape::Pair | Shape::Cases => vec![puzzle.start, puzzle.goal],
    });
    lay_out(format, &boards.collect::<Vec<_>>())
}

fn lay_out(format: &Format, boards: &[Cells]) -> Vec<u8> {
    let Layout { cell_gap, row_gap, blank } = format.layout;
    let mut input = Vec::new();
    if let Shape::Cases = format.shape {
        input.extend(format!("{}\n", boards.len() / 2).bytes());
    }
    let gaps = [cell_gap, cell_gap, row_gap, cell_gap, cell_gap, row_gap, cell_gap, cell_gap, "\n"];
    for (digit, gap) in boards.iter().flat_map(|board| board.0.into_iter().zip(gaps)) {
        input.extend(if digit == b'0' { blank.as_bytes() } else { std::slice::from_ref(&digit) });
        input.extend(gap.bytes());
    }
    input
}

/// `None` if the saved input is not plainly a number of boards.
fn lay_out_again(format: &Format, saved: &[u8]) -> Option<Vec<u8>> {
    let mut words = std::str::from_utf8(saved).ok()?.split_whitespace();
    if let Shape::Cases = format.shape {
        words.next()?;
    }
    let digits = words.collect::<String>().replace(['x', '.'], "0").into_bytes();
    let boards: Option<Vec<_>> =
        digits.chunks(9).map(|nine| nine.try_into().ok().map(Cells)).collect();
    Some(lay_out(format, &boards.filter(|_| digits.iter().all(u8::is_ascii_digit))?))
}

/// A folder's cases. All are read before any program runs, since one might overwrite them.
#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// What is wrong with each of the other inputs.
    pub faults: Vec<String>,
    pub answers_without_input: Vec<String>,
}

impl Suite {
    /// Byte for byte.
    pub fn as_saved(folder: &Path) -> Suite {
        let mut paths = files(folder).unwrap_or_default();
        paths.sort_by_cached_key(|path| numbers_padded(&file_name(path)));
        let with_extension = |wanted| paths.iter().filter(move |path| extension(path) == wanted);
        // Later entries win, so `.out` comes before `.ans`.
        let mut answers: std::collections::BTreeMap<_, &PathBuf> = with_extension("ans")
            .chain(with_extension("out"))
            .map(|p| (p.file_stem(), p))
            .collect();

        let mut suite = Suite::default();
        for input in with_extension("in") {
            let name = file_name(input);
            match answers.get(&input.file_stem()).map(|answer| [input, answer].map(|p| read(p))) {
                Some([Some(input), Some(answer)]) => {
                    suite.cases.push(Case { name, input, answer: without_windows_marks(&answer) })
                }
                Some(_) => suite.faults.push(format!("{name}  cannot read it or its answer")),
                None => suite
                    .faults
                    .push(format!("{name}  its answer is missing: no .out or .ans file")),
            }
        }
        with_extension("in").for_each(|input| _ = answers.remove(&input.file_stem()));
        suite.answers_without_input = answers.values().map(|path| file_name(path)).collect();
        suite
    }

    /// Only the input that the format's problem allows.
    pub fn in_layout(folder: &Path, format: &Format) -> Suite {
        let mut suite = Suite::as_saved(folder);
        if !format.odd_line_ends {
            suite.cases.retain(|case| !(format.always_solvable && case.answer.starts_with(b"-1")));
            for case in &mut suite.cases {
                if let Some(input) = lay_out_again(format, &case.input) {
                    case.input = input;
                }
            }
        }
        suite
    }
}

/// Reading a named pipe would never end.
fn read(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Sorts "2" before "10".
fn numbers_padded(name: &str) -> String {
    let pad = |piece: &str| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &piece[..piece.len() - rest.len()];
        format!("{number:0>width$}{rest}", width = if number.is_empty() { 0 } else { 20 })
    };
    name.split_inclusive(|c: char| !c.is_ascii_digit()).map(pad).collect()
}

/// Windows tools put a BOM before a saved answer, and Ctrl-Z after it.
fn without_windows_marks(answer: &[u8]) -> Vec<u8> {
    let answer = answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(answer);
    answer.iter().copied().filter(|&byte| byte != 0x1a).collect()
}
