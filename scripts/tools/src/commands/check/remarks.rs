//! What is said of the user's cases once, however many programs fail them.

use crate::judge::{Doubt, Ruling};
use puzzle_io::formats::Format;

/// For the student who downloaded the cases, and for the teacher who made them.
const ON_A_REAL_JUDGE: &str = "\
note: a real judge gives each file as saved, and such a failure counts there.
      If the cases are a judge's, make the program read them. If they are yours, mend the files
";
const CASES_WITHOUT_NOTES: &str = "\
note: where a program ends another way in the format's layout, those cases get no notes,
      and no pattern is looked for in its other failures.
";
const LINE_LEFT_OUT: &str =
    "note: a sanitizer's line is left out, since it is not found in the format's layout too.\n";
const HOW_TO_GET_NOTES: &str =
    "      For those notes, save the inputs in that layout, or give the --format that they are in\n";

#[derive(Default)]
pub struct Remarks {
    /// Whether some failure became ERR through the way that its input was saved.
    has_excused_a_failure: bool,
    /// Whether some failure got no notes, since the program may be written for either layout.
    has_withheld_notes: bool,
    /// Whether a sanitizer's line was not told, for the same reason.
    pub has_left_out_a_line: bool,
    /// The first case to fail in a folder that our reader refuses, with the reader's message.
    refusal: Option<String>,
}

impl Remarks {
    pub fn add(&mut self, case_name: &str, ruling: &Ruling) {
        match ruling {
            Ruling::NoVerdict(Doubt::Refused { .. } | Doubt::Layout { .. }) => {
                self.has_excused_a_failure = true
            }
            Ruling::OtherInLayout(_) => self.has_withheld_notes = true,
            Ruling::NoInputInFormat { message } => {
                self.refusal.get_or_insert_with(|| format!("{case_name}: {message}"));
            }
            Ruling::NoVerdict(Doubt::Files { .. }) | Ruling::AsGiven => {}
        }
    }

    pub fn text(&self, format: &Format) -> String {
        let mut text = String::new();
        if self.has_excused_a_failure {
            text += ON_A_REAL_JUDGE;
        }
        if self.has_withheld_notes {
            text += CASES_WITHOUT_NOTES;
        }
        if self.has_left_out_a_line {
            text += LINE_LEFT_OUT;
        }
        if self.has_withheld_notes || self.has_left_out_a_line {
            text += HOW_TO_GET_NOTES;
        }
        if let Some(refusal) = &self.refusal {
            text += &format!("note: no input is in the format {}. In {refusal}.\n", format.name);
            text += "      If the cases are for another judge, give its --format\n";
        }
        text
    }
}
