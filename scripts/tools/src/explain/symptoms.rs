//! What the runs show by themselves, with no further run.

use super::answers::Given;
use super::cause::{usually, Note, EXTRA_OUTPUT};
use super::{preprocessor, Evidence, Subject};
use crate::judge::{first_wrong_line, FailedCase, Verdict};
use crate::process::Ending;
use crate::Result;

const NO_FILES: &str = "This judge uses only stdin and stdout, so remove freopen or its like, or \
    put it\nunder #ifndef ONLINE_JUDGE";
const RETURN_0: &str = "A judge needs 0, so in C and C++, write int main() and return 0";

/// Each of these is a cause in plain sight.
pub fn in_first_failure(_: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    let symptoms = [encoding, no_main_class, exit_status, output_in_a_file];
    Ok(symptoms.iter().find_map(|symptom| symptom(&evidence.failures[0])))
}

fn encoding(FailedCase { case, .. }: &FailedCase) -> Option<Note> {
    let is_text = |bytes: &[u8]| !bytes.contains(&0) && std::str::from_utf8(bytes).is_ok();
    let note = if !is_text(&case.input) || !is_text(&case.answer) {
        "this case is not UTF-8 text (PowerShell saves UTF-16); save both its files as UTF-8"
    } else if case.input.starts_with("\u{feff}".as_bytes()) {
        "the input starts with a byte order mark, which few programs expect; save it without"
    } else {
        return None;
    };
    Some(Note::Cause(note.into()))
}

/// Java's own words depend on the locale, but the names of its exceptions do not.
fn no_main_class(FailedCase { run, .. }: &FailedCase) -> Option<Note> {
    let stderr = String::from_utf8_lossy(&run.output.stderr);
    let remedy = if stderr.contains("Main (wrong name: ") {
        "remove the package line"
    } else if stderr.trim_end().ends_with("ClassNotFoundException: Main") {
        "the class that has main must be named Main"
    } else {
        return None;
    };
    Some(Note::Cause(format!("the judge runs `java Main`, as Luogu does, so {remedy}")))
}

fn exit_status(FailedCase { case, run }: &FailedCase) -> Option<Note> {
    // On Windows, a program that is stopped at a limit has a status too.
    let (Verdict::RuntimeError, Ending::Status(code)) = (run.verdict, &run.measured.ending) else {
        return None;
    };
    let is_right = first_wrong_line(&case.answer, &run.output.stdout).is_none();
    let note = format!("the output is right, but then it exits with status {code}.\n{RETURN_0}");
    (is_right && !run.output.stdout.is_empty()).then_some(Note::Cause(note))
}

/// Beside a crash or a limit, a file may be only a log.
fn output_in_a_file(FailedCase { run, .. }: &FailedCase) -> Option<Note> {
    let printed_nothing = run.is_wrong_answer() && run.output.stdout.is_empty();
    let file = run.output.file.as_ref().filter(|_| printed_nothing)?;
    Some(Note::Cause(format!("it printed nothing, but wrote the file {file}.\n{NO_FILES}")))
}

/// A debug line may hold any number, so one case is not enough where more have failed.
pub fn extra_output(_: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    let any = |test: fn(Given) -> bool| evidence.answers.iter().any(|answer| test(answer.given));
    let is_all = any(|given| given == Given::AmongText)
        && !any(|given| matches!(given, Given::Wrong(_) | Given::NoNumber));
    Ok(is_all.then(|| usually(EXTRA_OUTPUT, "the right number is there, among other text")))
}

pub fn unread_input(subject: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    if evidence.has_read_input || may_have_read_unseen(subject, evidence)? {
        return Ok(None);
    }
    let code = preprocessor::live_code(subject).unwrap_or_default();
    Ok(Some(if code.contains("\"r\"") || code.contains("ifstream") {
        Note::Cause(format!("it never read its input, but opens a file.\n{NO_FILES}"))
    } else if evidence.failures[0].run.is_wrong_answer() {
        Note::Fact("it never read its input, which comes on stdin and not in a file".into())
    } else {
        Note::Fact("it failed before it read its input".into())
    }))
}

/// /dev/stdin and mmap never move the offset, and a scanf that matches nothing puts it back.
fn may_have_read_unseen(subject: &Subject, evidence: &Evidence) -> Result<bool> {
    let mut wrong = evidence.answers.iter().filter(|a| matches!(a.given, Given::Wrong(_)));
    let varies = wrong.next().is_some_and(|first| wrong.any(|other| other.given != first.given));
    let starts_oddly = !evidence.failures[0].case.input.first().is_some_and(u8::is_ascii_digit);
    let text = subject.text()?;
    Ok(varies || starts_oddly || text.contains("/dev/stdin") || text.contains("mmap"))
}
