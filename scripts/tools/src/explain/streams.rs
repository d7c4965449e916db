//! Whether the program used stdin and stdout.

use super::evidence::{Evidence, Failure, Finding};
use super::{answers::Given, Subject};
use crate::Result;

pub fn unread_input(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    if evidence.has_read_input || may_have_read_unseen(subject, evidence)? {
        return Ok(None);
    }
    let seen = match evidence.first_wrong_answer() {
        Some(_) => "it ended without reading its input.\nIt may be reading a file",
        None => {
            "it failed before it read any input, so look at what runs before that.\n\
            Or it may be opening a file that is not there"
        }
    };
    Ok(Some(format!("{seen}. {}", no_files(subject)).into()))
}

/// /dev/stdin and mmap never move the offset, and a scanf that matches nothing puts it back.
fn may_have_read_unseen(subject: &Subject, evidence: &Evidence) -> Result<bool> {
    let mut wrong = evidence.answers.iter().filter(|a| matches!(a.given, Given::Wrong(_)));
    let varies = wrong.next().is_some_and(|first| wrong.any(|other| other.given != first.given));
    let starts_oddly = |f: &Failure| !f.case.input.first().is_some_and(u8::is_ascii_digit);
    let may_match_nothing = evidence.failures().all(starts_oddly);
    let text = subject.text()?;
    Ok(varies || may_match_nothing || text.contains("/dev/stdin") || text.contains("mmap"))
}

/// Beside a crash or a limit, a file may be only a log.
pub fn output_in_a_file(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let Some(Failure { case, run, .. }) = evidence.first_wrong_answer() else { return Ok(None) };
    let (Some(file), []) = (&run.output.file, &run.output.stdout[..]) else { return Ok(None) };
    let seen = format!("on {}, it printed nothing, but wrote the file {file}", case.name);
    Ok(Some(format!("{seen}.\n{}", no_files(subject)).into()))
}

fn no_files(subject: &Subject) -> String {
    let advice = ",\nso remove any freopen or its like, or put it under #ifndef ONLINE_JUDGE";
    let advice = if subject.job.program.is_c_or_cpp() { advice } else { "" };
    format!("This judge uses only stdin and stdout{advice}")
}
