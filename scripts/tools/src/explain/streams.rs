//! Whether the program used stdin and stdout, or looked for files.

use super::evidence::{Evidence, Failure, Finding};
use super::Subject;
use crate::process::Ending;
use crate::program::file_opener;
use crate::Result;

/// These read stdin, and leave its offset where it was.
const UNSEEN_READS: [&str; 5] = ["/dev/stdin", "mmap", "rewind(", "seek(", "seekg("];
/// Without their file, these let a program go on with no input. Others stop it where it reads.
const SILENT_OPENERS: [&str; 3] = ["freopen", "ifstream", "fstream"];
/// The exit status of a shell that does not find a command.
const NO_COMMAND: i32 = 127;

/// Input that was not read, and a file in place of stdout. They are one note, with one remedy.
pub fn unused_streams(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let (unread, written) = (unread_input(subject, evidence)?, output_in_a_file(evidence));
    let seen = match (unread, &written) {
        (None, None) => return Ok(None),
        (Some(unread), None) => unread.to_string(),
        (None, Some(written)) => format!("on {written}"),
        (Some(unread), Some(written)) => format!("{unread}.\nOn {written}"),
    };
    let opener = match &subject.launch.compiled {
        Some(compiled) => file_opener::in_source(&compiled.source, subject.settings)?,
        None => None,
    };
    let guess = match (written, opener) {
        (None, None) => return Ok(Some(seen.into())),
        (None, Some(name)) => format!(".\nIt may be reading a file, as its source has `{name}`"),
        (Some(_), _) => String::new(),
    };
    let remedy = match opener {
        Some("freopen") => ",\nso remove the freopen, or put it under #ifndef ONLINE_JUDGE",
        _ => "",
    };
    let has_ended_normally = evidence.first_wrong_answer().is_some();
    let never_got_its_puzzle = unread.is_some()
        && opener.is_some_and(|name| has_ended_normally || SILENT_OPENERS.contains(&name));
    let note = format!("{seen}{guess}.\nThis judge uses only stdin and stdout{remedy}");
    Ok(Some(Finding { never_got_its_puzzle, ..note.into() }))
}

fn unread_input(subject: &Subject, evidence: &Evidence) -> Result<Option<&'static str>> {
    // A scanf that matches nothing puts the offset back, but a digit is something that it matches.
    if evidence.has_read_input || !evidence.had_a_digit_first {
        return Ok(None);
    }
    let text = subject.text()?;
    if UNSEEN_READS.iter().any(|way| text.contains(way)) {
        return Ok(None);
    }
    Ok(Some(match evidence.first_wrong_answer() {
        Some(_) => "it ended without reading its input",
        None => "it failed before it read any input",
    }))
}

/// Beside a crash or a limit, a file may be only a log.
fn output_in_a_file(evidence: &Evidence) -> Option<String> {
    let Failure { case, run, .. } = evidence.first_wrong_answer()?;
    let (Some(file), []) = (&run.output.file, &run.output.stdout[..]) else { return None };
    Some(format!("{}, it printed nothing, but wrote the file {file}", case.name))
}

/// An executable that is right beside the user's files seems to fail here for no reason. A wrapper
/// that saves its input first has read it by the time that it misses a file.
pub fn empty_folder(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let misses_a_file = |Failure { run, .. }: &Failure| {
        let stderr = String::from_utf8_lossy(&run.output.stderr);
        run.measured.ending == Ending::Status(NO_COMMAND) || stderr.contains("No such file")
    };
    let may_need_a_file = || !evidence.has_read_input || evidence.failures().any(misses_a_file);
    if subject.launch.compiled.is_some() || !may_need_a_file() {
        return Ok(None);
    }
    let mut note =
        String::from("it ran in an empty folder, as on a judge, with none of your files");
    if subject.job.program.is_shell_script() {
        note += ".\nIt can name one that lies beside it as \"$(dirname \"$0\")/NAME\"";
    }
    Ok(Some(note.into()))
}
