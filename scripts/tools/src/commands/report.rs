//! Verdicts as text.

use super::excerpt;
use super::terminal::row;
use crate::explain::{compiler_log::without_warnings, refusal};
use crate::judge::{Case, Doubt, FailedCase, FailedStart, Run, Summary, Verdict};
use crate::process::{Usage, MB};
use crate::program::compile::{Cause, CompileError};
use puzzle_io::formats::{Format, Shape};

pub const EXCERPT_LINES: usize = 10;
const LOG_LINES: usize = 30;
/// Of the lines beyond those, the ones that give an error or the user's line that led to it.
const ERROR_MARKS: [&str; 3] = ["error: ", "error[", "required from here"];

pub fn seconds(usage: Usage) -> String {
    format!("{:.3} s", usage.cpu.as_secs_f64())
}

pub fn megabytes(usage: Usage) -> String {
    match usage.peak_bytes {
        0 => "? MB".into(),
        bytes => format!("{:.1} MB", bytes as f64 / MB as f64),
    }
}

pub fn summary(label: &str, summary: &Summary) -> String {
    let Summary { passed, failed, most } = summary;
    let mut text = format!("{label} {passed}/{} cases", passed + failed.len());
    for verdict in ["WA", "TLE", "MLE", "OLE", "RE", "ERR"] {
        match failed.iter().filter(|&&word| word == verdict).count() {
            0 => {}
            count => text += &format!(", {count} {verdict}"),
        }
    }
    if summary.has_a_verdict() {
        text += &format!(", slowest {}, peak {}", seconds(*most), megabytes(*most));
    }
    let word = if summary.has_failure_with_a_verdict() { "FAIL" } else { "ERR" };
    row(if summary.is_success() { "AC" } else { word }, &text)
}

pub fn run_row(label: &str, case: &Case, run: &Run) -> String {
    let (time, memory) = (seconds(run.measured.usage), megabytes(run.measured.usage));
    row(run.verdict.word(), &format!("{label} {}  {time}  {memory}  {}", case.name, run.reason))
}

pub fn failure_in_full(label: &str, case: &Case, run: &Run) -> String {
    let input = excerpt::head("input", &case.input, 1, EXCERPT_LINES);
    run_row(label, case, run) + &input + &outputs(case, run)
}

/// What was expected, and what came.
fn outputs(case: &Case, run: &Run) -> String {
    let first = match run.verdict {
        Verdict::WrongAnswer { line } if line > EXCERPT_LINES => line,
        _ => 1,
    };
    let answer = case.answer_for(&run.output.stdout);
    let mut text = excerpt::head("expected", answer, first, EXCERPT_LINES);
    // Debug output may be endless, so it gets little more room than the answer.
    let answer_lines = answer.split(|&byte| byte == b'\n').take(EXCERPT_LINES).count();
    text += &excerpt::head("actual", &run.output.stdout, first, answer_lines.max(3));
    if !run.output.stderr.is_empty() {
        text += &excerpt::end_of_stderr(&run.output.stderr);
    }
    text
}

/// Of a case that the program fails one way as given, and another way in the format's layout.
pub fn two_failures(
    label: &str,
    format: &Format,
    case: &Case,
    run: &Run,
    second: &FailedCase,
    in_full: bool,
) -> String {
    let other = format!("{} ({})", second.run.verdict.word(), second.run.reason);
    let row =
        format!("{}, but {other} in the format's layout\n", run_row(label, case, run).trim_end());
    if !in_full {
        return row;
    }
    let [given, laid_out] = both_inputs(format, &case.input, &second.case.input);
    [row, given, outputs(case, run), laid_out, outputs(&second.case, &second.run)].concat()
}

pub fn no_verdict(
    label: &str,
    case_name: &str,
    format: &Format,
    doubt: &Doubt,
    in_full: bool,
) -> String {
    let saying = |cause: &str| row("ERR", &format!("{label} {case_name}  {cause}"));
    let despite = |run: &Run, fact: String| {
        saying(&format!("{} as given ({}), but {fact}", run.verdict.word(), run.reason))
    };
    match doubt {
        Doubt::Files { cause } => saying(cause),
        Doubt::Refused { run, message } => {
            despite(run, format!("it is not in the format: {message}"))
        }
        Doubt::Layout { run, given, laid_out } => {
            let what = if format.shape == Shape::Cases { "batch" } else { "puzzle" };
            let mut text = despite(run, format!("the same {what} passes in the format's layout"));
            if in_full {
                text += &both_inputs(format, given, laid_out).concat();
            }
            text
        }
    }
}

/// A line for each. The program is given an input after cleaning, so that is not the file as saved.
fn both_inputs(format: &Format, given: &[u8], laid_out: &[u8]) -> [String; 2] {
    let [given, laid_out] = match format.shape {
        Shape::Cases => excerpt::first_lines_that_differ(given, laid_out),
        _ => [given, laid_out].map(excerpt::quoted),
    };
    [format!("     as given:  {given}\n"), format!("     in layout: {laid_out}\n")]
}

pub fn compile_error(label: &str, error: &CompileError) -> String {
    let title = if error.doubt.is_some() { "no verdict" } else { "compile error" };
    let opening = |detail: &str| row(error.verdict(), &format!("{label} {title}{detail}"));
    let text = match &error.cause {
        Cause::Unfinished(why) => opening(&format!(": {why}")),
        Cause::Refused { source, log } => {
            let shown = compiler_log(log);
            let encoding = refusal::encoding(source, log, &shown);
            opening("") + &shown + &encoding.as_deref().map(note).unwrap_or_default()
        }
        Cause::Forbidden(what) => {
            let remedy = "remove it, and turn on O2 there. For another judge, give its --format";
            opening(&format!(": Luogu refuses {what}")) + &note(remedy)
        }
    };
    text + &error.doubt.map(note).unwrap_or_default()
}

pub fn failed_start(label: &str, failed: &FailedStart) -> String {
    let cause = failed.usual_cause.map(|cause| note(&format!("Usual cause: {cause}")));
    row("ERR", &format!("{label} cannot start, so there is no verdict: {}", failed.error))
        + &cause.unwrap_or_default()
}

pub fn compiler_log(log: &str) -> String {
    // Under a quoted line, javac counts a tab as one column.
    let log = without_warnings(log).replace('\t', " ");
    // One error's notes can fill pages, and must not push the next error out.
    let is_error = |line: &&str| ERROR_MARKS.iter().any(|mark| line.contains(mark));
    let later: Vec<_> = log.lines().skip(LOG_LINES).filter(is_error).collect();
    let mut text = excerpt::head("compiler", log.as_bytes(), 1, LOG_LINES);
    if !later.is_empty() {
        text += &excerpt::head("later", later.join("\n").as_bytes(), 1, EXCERPT_LINES);
    }
    text
}

/// Indented under a row. `text` may have several lines.
pub fn note(text: &str) -> String {
    let lines: Vec<_> = text.replace('\t', " ").lines().map(excerpt::visible).collect();
    format!("     note: {}\n", lines.join("\n           "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{language::RUST, Source};
    use std::time::Duration;

    fn shown(answer: &[u8], output: &str) -> String {
        let case = Case {
            name: "1.in".into(),
            input: "283104765\n".into(),
            answer: answer.into(),
            ..Case::default()
        };
        failure_in_full("a.cpp", &case, &Run::printing(output, answer))
    }

    #[test]
    fn a_summary_shows_its_verdicts_time_and_memory() {
        let most = Usage { cpu: Duration::from_millis(20), peak_bytes: 9 * MB / 2 };
        let row = |failed| summary("a.cpp", &Summary { passed: 12, failed, most });
        assert_eq!(row(vec![]), "AC   a.cpp 12/12 cases, slowest 0.020 s, peak 4.5 MB\n");
        let failed = row(vec!["ERR", "RE", "WA", "OLE", "MLE", "TLE", "WA", "WA"]);
        let counts = "12/20 cases, 3 WA, 1 TLE, 1 MLE, 1 OLE, 1 RE, 1 ERR";
        assert!(failed.starts_with(&format!("FAIL a.cpp {counts}, slowest")), "{failed}");
    }

    #[test]
    fn an_errors_notes_are_cut_short_but_do_not_hide_the_next_error() {
        let source = Source::new(&RUST, "");
        let error = |name| format!("a.c: error: {name}\n{}", "a.c: note: candidate\n".repeat(99));
        let log = error("first") + &error("second");
        let shown = compile_error("a.c", &CompileError::sure(Cause::Refused { source, log }));
        assert!(shown.lines().count() < 40 && shown.ends_with("error: second\n"), "{shown}");
    }

    #[test]
    fn the_encoding_is_named_only_if_an_error_on_a_character_is_shown() {
        let is_named = |log: String| {
            let source = Source::from_saved(&RUST, vec![0xb9]);
            let error = CompileError::sure(Cause::Refused { source, log });
            compile_error("a.c", &error).contains("is not UTF-8")
        };
        for stray in [r"'\243'", r"‘\327’"] {
            assert!(is_named(format!("a.c: error: stray {stray} in program\n")), "{stray}");
        }
        assert!(is_named("f(\"\u{fffd})\nSyntaxError: EOL while scanning string literal".into()));
        // Ctrl-Z is ASCII.
        assert!(!is_named(r"a.c: error: stray '\32' in program".into()));
        assert!(!is_named("a.c: error: typo\na.c: warning: illegal character encoding\n".into()));
        assert!(!is_named("a.c: error: typo\n".repeat(99) + r"a.c: error: stray '\243'"));
    }

    #[test]
    fn a_tab_in_quoted_source_is_not_spelt_out() {
        let source = Source::new(&RUST, "");
        let log = "Main.java:1: error: ';' expected\n\t\tint a\n       ^\n".into();
        let shown = compile_error("a.java", &CompileError::sure(Cause::Refused { source, log }));
        assert!(shown.ends_with("\n         int a\n              ^\n"), "{shown}");
        assert_eq!(note("line 3: a[9]++;\t// count"), "     note: line 3: a[9]++; // count\n");
    }

    #[test]
    fn a_wrong_answer_is_shown_beside_the_right_one() {
        let row = "WA   a.cpp 1.in  0.000 s  ? MB  expected 4, got 5\n";
        let rest = "input:\n       283104765\n     expected:\n       4\n     actual:\n       5\n";
        assert_eq!(shown(b"4\n", "5\n"), format!("{row}     {rest}"));
    }

    #[test]
    fn a_long_answer_is_shown_from_its_first_wrong_line() {
        let wrong_on =
            |line| shown(("4\n".repeat(line - 1) + "7\n").as_bytes(), &"4\n".repeat(line));
        assert!(wrong_on(11).contains("expected from line 11:\n       7\n"));
        assert!(wrong_on(10).contains("expected:\n") && wrong_on(10).contains("7\n     actual"));
    }

    #[test]
    fn output_gets_as_many_lines_as_the_answer_or_at_least_three() {
        let shown_lines =
            |answer: &str| shown(answer.as_bytes(), &"77\n".repeat(99)).matches("77").count();
        assert_eq!(
            [shown_lines("4\n"), shown_lines("4\n4\n4\n4\n4"), shown_lines(&"4\n".repeat(50))],
            [3, 5, 10]
        );
    }
}
