//! Whether a verdict can rest on a case. Our reader forgives more than a contestant's, in more ways
//! than can be listed, so a user's case proves itself by experiment before it fails a program.

use super::case_files::{has_text_outside_ascii, is_blank};
use super::{first_wrong_line, luck_in, Case, FailedCase, Luck, Run};
use crate::program::files;
use crate::Result;
use puzzle_io::formats::Format;
use std::str;

/// Why a case gives a program no verdict. A `run` is the program's failure on the input as given.
pub enum Doubt {
    /// They can judge no program, or not this output.
    Files { cause: &'static str },
    /// Our reader refuses the input, though it takes another of the folder.
    Refused { run: Run, message: String },
    /// The program passes the same puzzles as the format lays them out.
    Layout { run: Run, given: Vec<u8>, laid_out: Vec<u8> },
}

/// What came of questioning a run. Its verdict stands, except with `NoVerdict`.
pub enum Ruling {
    NoVerdict(Doubt),
    /// There was nothing to question, or the layout does not change the failure.
    AsGiven,
    /// Our reader refuses every input of the folder, and this one with `message`.
    NoInputInFormat {
        message: String,
    },
    /// Neither failure can be explained, since the program may be written for either layout.
    OtherInLayout(FailedCase),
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

/// Questions the failures of one program.
#[derive(Default)]
pub struct Doubter {
    /// Set by the first case whose two runs end differently, unless that is the `lucky_case`.
    layout_matters: bool,
    pub lucky_case: Option<LuckyCase>,
}

/// Its two runs differed, and that did not repeat.
pub struct LuckyCase {
    pub name: String,
    pub luck: Luck,
    pub has_passed: bool,
}

impl Doubter {
    /// `judge` runs the program once more.
    pub fn question(
        &mut self,
        run: &Run,
        case: &Case,
        format: &Format,
        folder_has_the_format: impl FnOnce() -> bool,
        judge: impl FnMut(&Case) -> Result<Run>,
    ) -> Result<Ruling> {
        // A folder's layout may be meant, so only a failure is questioned. Our own cases' is meant.
        if run.passed() || !case.is_the_users {
            return Ok(unknown_answer(run, case).map_or(Ruling::AsGiven, Ruling::NoVerdict));
        }
        let ruling = match case.in_layout(format) {
            Ok(Some(in_layout)) if self.lucky_case.is_none() => {
                self.second_run(run, case, in_layout, judge)?
            }
            Ok(_) => Ruling::AsGiven,
            Err(message) if folder_has_the_format() => {
                Ruling::NoVerdict(Doubt::Refused { run: run.clone(), message })
            }
            Err(message) => Ruling::NoInputInFormat { message },
        };
        let about_the_answer = match &ruling {
            Ruling::NoVerdict(_) => None,
            Ruling::OtherInLayout(second) => {
                unknown_answer(run, case).or_else(|| unknown_answer(&second.run, case))
            }
            _ => unknown_answer(run, case),
        };
        Ok(about_the_answer.map_or(ruling, Ruling::NoVerdict))
    }

    fn second_run(
        &mut self,
        run: &Run,
        case: &Case,
        in_layout: Case,
        mut judge: impl FnMut(&Case) -> Result<Run>,
    ) -> Result<Ruling> {
        let second = judge(&in_layout)?;
        let ends_as_second = |other: &Run| end_the_same_way(&second, other);
        if ends_as_second(run) {
            return Ok(Ruling::AsGiven);
        }
        if !self.layout_matters {
            let luck = luck_in(&in_layout, case, |case| Ok(ends_as_second(&judge(case)?)))?;
            if let Some(luck) = luck {
                let (name, has_passed) = (case.name.clone(), second.passed());
                self.lucky_case = Some(LuckyCase { name, luck, has_passed });
                return Ok(Ruling::AsGiven);
            }
            self.layout_matters = true;
        }
        Ok(if second.passed() {
            let (given, laid_out) = (case.input.clone(), in_layout.input);
            Ruling::NoVerdict(Doubt::Layout { run: run.clone(), given, laid_out })
        } else {
            Ruling::OtherInLayout(FailedCase { case: in_layout, run: second })
        })
    }
}

/// Two outputs are one if a judge would not tell them apart.
fn end_the_same_way(one: &Run, other: &Run) -> bool {
    let is_one_output = || first_wrong_line(&one.output.stdout, &other.output.stdout).is_none();
    one.verdict.word() == other.verdict.word() && (!one.is_wrong_answer() || is_one_output())
}

/// What a text that is not UTF-8 says is unknown, so an output that differs may still be right.
fn unknown_answer(run: &Run, case: &Case) -> Option<Doubt> {
    if !run.is_wrong_answer() {
        return None;
    }
    let is_unknown = |text: &Vec<u8>| str::from_utf8(text).is_err();
    let mut readings = case.other_readings.iter().chain([&case.answer]);
    let cause = if readings.clone().any(is_unknown) {
        "its answer is not UTF-8, and the output does not match it; save it as UTF-8"
    } else if is_unknown(&run.output.stdout) && readings.any(|text| has_text_outside_ascii(text)) {
        "its answer is not ASCII, and the output is not UTF-8; \
        save both the source and the answer as UTF-8"
    } else {
        return None;
    };
    Some(Doubt::Files { cause })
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
