//! Whether the program used stdin and stdout.

use super::evidence::{Evidence, Failure, Finding};
use super::{answers::Given, Subject};
use crate::Result;

pub fn unread_input(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let mut wrong = evidence.answers.iter().filter(|a| matches!(a.given, Given::Wrong(_)));
    let varies = wrong.next().is_some_and(|first| wrong.any(|other| other.given != first.given));
    let text = subject.text()?;
    // These read without moving the offset, which is all that can be seen.
    let may_read_unseen = varies || text.contains("/dev/stdin") || text.contains("mmap");
    let seen = "it took nothing from its input, which comes on stdin and not from a file";
    Ok((!evidence.has_read_input && !may_read_unseen).then(|| seen.to_string().into()))
}

/// Beside a crash or a limit, a file may be only a log.
pub fn output_in_a_file(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let Some(Failure { case, run, .. }) = evidence.first_wrong_answer() else { return Ok(None) };
    let (Some(file), []) = (&run.output.file, &run.output.stdout[..]) else { return Ok(None) };
    let mut note = format!("on {}, it printed nothing, but wrote the file {file}.\n", case.name);
    note += "This judge uses only stdin and stdout";
    if subject.job.program.is_c_or_cpp() {
        note += ", so remove freopen or its like, or put it\nunder #ifndef ONLINE_JUDGE";
    }
    Ok(Some(note.into()))
}
