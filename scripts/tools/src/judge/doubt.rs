//! Whether a verdict can rest on a case. Our reader forgives more than a contestant's, in more ways
//! than can be listed, so a user's case proves itself by experiment before it fails a program.

use super::case_files::is_blank;
use super::layout::{input_for, puzzles_in};
use super::{Case, Run};
use crate::program::files;
use crate::Result;
use puzzle_io::formats::Format;
use std::str;

/// Why a case gives a program no verdict. A `run` is the program's failure on the input as saved.
pub enum Doubt {
    /// They can judge no program, or not this output.
    Files { cause: &'static str },
    /// Our reader refuses the input, though it takes another of the folder.
    Refused { run: Run, message: String },
    /// The program passes the same puzzles as the format lays them out.
    Layout { run: Run, saved: Vec<u8>, laid_out: Vec<u8> },
}

/// Why a right program could not match this answer, or a silent one would. Both are `as_seen`.
pub fn fault_in_files(input: &[u8], answer: &[u8]) -> Option<&'static str> {
    // Every tile, whatever the layout or the format.
    let holds_a_puzzle = || (b'1'..=b'8').all(|tile| input.contains(&tile));
    // With no BOM, it shows in the NUL before a digit. One at a line's end does no harm.
    let is_utf_16 =
        |text| files::is_utf_16(text) || text.windows(2).any(|two| matches!(two, [0, b'0'..=b'9']));
    if is_utf_16(input) || is_utf_16(answer) {
        Some("it or its answer is UTF-16, as PowerShell saves it; save both as UTF-8")
    } else if str::from_utf8(input).is_err() {
        Some("its input is not UTF-8; save it as UTF-8")
    } else if is_blank(input) {
        Some("its input is missing: the .in file is blank")
    } else if is_blank(answer) && holds_a_puzzle() {
        Some("its answer is missing: the .out or .ans file is blank")
    } else {
        None
    }
}

/// `None` if the verdict of `run` stands. `judge` runs the program once more.
pub fn doubt_after(
    run: &Run,
    case: &Case,
    format: &Format,
    folder_has_the_format: impl FnOnce() -> bool,
    judge: impl FnOnce(&Case) -> Result<Run>,
) -> Result<Option<Doubt>> {
    // A folder's layout may be meant, so only a failure is questioned. Our own cases' is meant.
    let about_the_input = match case.is_the_users && !run.passed() {
        true => experiment(run, case, format, folder_has_the_format, judge)?,
        false => None,
    };
    Ok(about_the_input.or_else(|| unknown_answer(run, case)))
}

/// Reads the input that `run` failed on, and tries the same puzzles in the format's layout.
fn experiment(
    run: &Run,
    case: &Case,
    format: &Format,
    folder_has_the_format: impl FnOnce() -> bool,
    judge: impl FnOnce(&Case) -> Result<Run>,
) -> Result<Option<Doubt>> {
    let laid_out = match puzzles_in(format, &case.input) {
        Ok(puzzles) => input_for(format, &puzzles),
        Err(message) => {
            return Ok(folder_has_the_format().then(|| Doubt::Refused { run: run.clone(), message }))
        }
    };
    if laid_out == case.input {
        return Ok(None);
    }
    let in_layout = case.with_input(laid_out);
    let second = judge(&in_layout)?;
    if !second.passed() {
        return Ok(unknown_answer(&second, case));
    }
    let (saved, laid_out) = (case.input.clone(), in_layout.input);
    Ok(Some(Doubt::Layout { run: run.clone(), saved, laid_out }))
}

/// What such an answer says is unknown, so an output that differs from it may still be right.
fn unknown_answer(run: &Run, case: &Case) -> Option<Doubt> {
    let is_unknown = || case.other_readings.iter().any(|text| str::from_utf8(text).is_err());
    let cause = "its answer is not UTF-8, and the output does not match it; save it as UTF-8";
    (run.is_wrong_answer() && is_unknown()).then_some(Doubt::Files { cause })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::case_files::as_seen;

    #[test]
    fn a_blank_answer_is_missing_only_where_there_is_a_puzzle() {
        for blank in ["", "\n", " \r\n\t\0", "\u{feff}\r\n\x1a", "\u{3000}"] {
            let fault =
                |input: &str| fault_in_files(&as_seen(input.into()), &as_seen(blank.into()));
            for input in ["283104765", "\u{feff}2 3 4\r\n1 5 x\r\n7 6 8", "1\n12345678. 123.46758"]
            {
                assert!(fault(input).unwrap().starts_with("its answer is missing"), "{input}");
            }
            assert_eq!(fault("0\n"), None);
        }
        assert_eq!(fault_in_files(b"123804765", b"0"), None);
    }

    #[test]
    fn an_answer_in_utf_16_is_not_used() {
        for answer in [&b"\xff\xfe4\0"[..], b"\xfe\xff\x004", b"\xff\xfe", b"1\x002\0"] {
            assert!(fault_in_files(b"283104765", answer).unwrap().contains("is UTF-16"));
        }
        assert_eq!(fault_in_files(b"283104765\0\n\0", b"4\0\n\0"), None);
    }
}
