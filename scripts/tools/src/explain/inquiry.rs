//! Which questions are asked about a program, and in what order.

use super::cause::Note;
use super::{experiments, patterns, preprocessor, sanitizer, symptoms, Evidence, Subject};
use crate::program::compile::Compiled;
use crate::Result;

/// Is asked only of evidence that has a failure.
type Question = fn(&Subject, &Evidence) -> Result<Option<Note>>;

/// What can be seen at once, then experiments from the cheapest up, and a guess last.
const QUESTIONS: [Question; 9] = [
    symptoms::in_first_failure,
    symptoms::extra_output,
    symptoms::unread_input,
    experiments::other_goal,
    experiments::other_format,
    sanitizer::investigate,
    experiments::kept_state,
    experiments::more_time,
    |_, evidence| Ok(patterns::note(&evidence.answers).filter(|_| !evidence.is_partial)),
];

/// Tells each note as it is found.
pub fn explain(
    subject: &Subject,
    evidence: &Evidence,
    tell: impl Fn(&str) -> Result<()>,
) -> Result<()> {
    for question in QUESTIONS.iter().filter(|_| !evidence.failures.is_empty()) {
        match question(subject, evidence) {
            Ok(None) => {}
            Ok(Some(Note::Fact(text))) => tell(&text)?,
            Ok(Some(Note::Cause(text))) => return tell(&text),
            // The verdicts stand, so this only means silence.
            Err(_) => break,
        }
    }
    Ok(())
}

/// Notes on any C or C++ that compiled.
pub fn cautions(subject: &Subject, evidence: &Evidence) -> Vec<String> {
    let Some(Compiled { source, .. }) = subject.compiled_c() else { return Vec::new() };
    let mut notes = Vec::new();
    if let (Some(report), []) = (&evidence.report_in_a_pass, &evidence.failures[..]) {
        let report = report.with_its_line(source);
        notes.push(format!("it passes, but your sanitizer finds: {report}"));
    }
    if source.text.contains("optimize") {
        let code = preprocessor::live_code(subject).unwrap_or_default();
        let advice = |what| format!("Luogu gives CE for {what}; remove it, and turn on O2 there");
        notes.extend(preprocessor::refused_optimisation(&code).map(advice));
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::layout::puzzles_in;
    use crate::judge::{Case, Run, Verdict};
    use crate::oracle::{Cells, Oracle};
    use crate::process::{Ending, Limits, Scratch};
    use crate::program::{compile::Launch, toolchain::Words, Job, Program};
    use puzzle_io::formats::FORMATS;
    use std::{cell::RefCell, time::Duration};

    /// Stands in for a program.
    type Behaviour = fn(&Launch, Limits, &Case) -> Result<Run>;

    const CASES: [[&str; 2]; 2] = [["123840765\n", "1"], ["283104765\n", "4"]];

    /// Each thing that was tried and each note, in order, for a script with this text.
    fn inquiry(text: &str, cases: &[[&str; 2]], judge: Behaviour) -> Vec<String> {
        let (folder, events) = (Scratch::new().unwrap(), RefCell::new(Vec::new()));
        folder.write("a", text.as_bytes()).unwrap();
        let path = folder.path.join("a");
        let program = Program { name: "a".into(), path, language: None, is_solution: false };
        let subject = Subject {
            job: &Job { program, format: &FORMATS[0] },
            launch: &Launch::executable(Words::of("a")),
            settings: Default::default(),
            limits: Limits::of_judge(Duration::from_secs(1), 125),
            has_own_cases: false,
            judge,
            progress: &|what| events.borrow_mut().push(format!("trying {what}")),
        };
        let mut evidence = Evidence::default();
        for &[input, answer] in cases {
            let case = Case { name: "1.in".into(), input: input.into(), answer: answer.into() };
            let run = judge(subject.launch, subject.limits, &case).unwrap();
            evidence.add(&FORMATS[0], case, run);
        }
        let tell = |note: &str| {
            events.borrow_mut().push(note.into());
            Ok(())
        };
        explain(&subject, &evidence, tell).unwrap();
        events.take()
    }

    fn prints(stdout: &str, case: &Case) -> Result<Run> {
        let mut run = Run::printing(stdout, &case.answer);
        run.measured.has_read = true;
        Ok(run)
    }

    fn answer(case: &Case) -> String {
        String::from_utf8_lossy(&case.answer).into()
    }

    fn notes(mut events: Vec<String>) -> String {
        events.retain(|event| !event.starts_with("trying "));
        events.join("|")
    }

    #[track_caller]
    fn assert_only(events: Vec<String>, words: &str) {
        assert!(events.len() == 1 && events[0].contains(words), "{events:?}");
    }

    #[test]
    fn a_cause_in_plain_sight_costs_no_experiment() {
        let prompt: Behaviour = |_, _, case| prints(&format!("9 digits: {}", answer(case)), case);
        assert_only(inquiry("", &CASES, prompt), "among other text");
        let has_it_once: Behaviour = |_, _, case| prints("1 2 3", case);
        assert_eq!(notes(inquiry("", &CASES, has_it_once)), "");
        let void_main: Behaviour = |_, _, case| {
            let mut run = prints(&answer(case), case)?;
            (run.verdict, run.measured.ending) = (Verdict::RuntimeError, Ending::Status(2));
            Ok(run)
        };
        assert_only(inquiry("", &CASES, void_main), "right, but then it exits with status 2");
        let stopped_on_windows: Behaviour = |_, _, case| {
            let mut run = prints(&answer(case), case)?;
            (run.verdict, run.measured.ending) = (Verdict::MemoryLimit, Ending::Status(1));
            Ok(run)
        };
        assert_eq!(notes(inquiry("", &CASES, stopped_on_windows)), "");
        let lost: Behaviour = |_, _, case| prints("-1", case);
        assert_only(inquiry("", &[["\u{feff}283104765", "4"]], lost), "byte order mark");
        assert_only(inquiry("", &[["283104765", "4\0"]], lost), "UTF-16");
    }

    #[test]
    fn a_file_is_blamed_only_if_nothing_was_printed_and_the_run_ended_well() {
        fn leaves_a_file(stdout: &str, case: &Case) -> Result<Run> {
            let mut run = prints(stdout, case)?;
            run.output.file = Some("out.txt".into());
            Ok(run)
        }
        assert_only(inquiry("", &CASES, |_, _, case| leaves_a_file("", case)), "the file out.txt");
        assert_eq!(notes(inquiry("", &CASES, |_, _, case| leaves_a_file("7", case))), "");
        let crashes: Behaviour =
            |_, _, case| Ok(Run { verdict: Verdict::RuntimeError, ..leaves_a_file("", case)? });
        assert_eq!(notes(inquiry("", &CASES, crashes)), "");
    }

    #[test]
    fn a_program_that_never_read_is_tried_with_no_other_goal_or_format() {
        let ends: Behaviour = |_, _, case| Ok(Run::printing("0", &case.answer));
        assert_only(inquiry("", &CASES, ends), "not in a file");
        let crashes: Behaviour =
            |_, _, _| Ok(Run { verdict: Verdict::RuntimeError, ..Run::printing("", b"") });
        assert_eq!(inquiry("", &CASES, crashes), ["it failed before it read its input"]);
    }

    #[test]
    fn an_unmoved_offset_is_not_always_unread_input() {
        let ends: Behaviour = |_, _, case| Ok(Run::printing("0", &case.answer));
        assert_eq!(notes(inquiry("open('/dev/stdin')", &CASES, ends)), "");
        assert_eq!(notes(inquiry("", &[["x23184765", "2"]], ends)), "");
        let varies: Behaviour =
            |_, _, case| Ok(Run::printing(&format!("9{}", answer(case)), &case.answer));
        assert_eq!(notes(inquiry("", &CASES, varies)), "");
    }

    #[test]
    fn a_board_in_the_source_is_the_goal_only_if_the_program_counts_from_it() {
        let has_a_typo: Behaviour = |_, _, case| {
            let start = puzzles_in(&FORMATS[0], &case.input).map(|puzzles| puzzles[0].start);
            let moves = start.map(|start| Oracle::new(Cells::of("123804756")).answer(start));
            prints(&moves.unwrap_or(-1).to_string(), case)
        };
        let source = "int dx[4] = {1, 0}, goal[3][3] = {{1, 2, 3}, {8, 0, 4}, {7, 5, 6}};";
        let note = notes(inquiry(source, &CASES, has_a_typo));
        assert!(note.starts_with("it answers 0 for 123804756, so that is its goal"), "{note}");
        assert_eq!(notes(inquiry(source, &CASES, |_, _, case| prints("0", case))), "");
    }

    #[test]
    fn a_format_is_suggested_only_if_the_program_is_right_in_it() {
        let needs_an_x: Behaviour = |_, _, case| {
            prints(&if case.input.contains(&b'x') { answer(case) } else { "-1".into() }, case)
        };
        assert!(notes(inquiry("", &CASES, needs_an_x)).ends_with("boards with --format acwing"));
        let reads_one_spaced_board: Behaviour = |_, _, case| {
            let has_its_goal = case.input.ends_with(b"\n1 2 3 8 0 4 7 6 5\n");
            prints(&if has_its_goal { answer(case) } else { "-1".into() }, case)
        };
        assert_eq!(notes(inquiry("", &CASES, reads_one_spaced_board)), "");
        let solves_a_near_one: Behaviour = |_, _, case| prints("1", case);
        assert_eq!(inquiry("", &CASES, solves_a_near_one), [""; 0]);
    }

    /// Needs `MS` milliseconds of CPU time once it has the time, and is stopped otherwise.
    fn needs<const MS: u64>(_: &Launch, limits: Limits, case: &Case) -> Result<Run> {
        let mut run = prints(&answer(case), case)?;
        run.measured.usage.cpu = Duration::from_millis(MS).min(limits.cpu);
        if limits.cpu.as_millis() < u128::from(MS.max(1001)) {
            run.verdict = Verdict::TimeLimit;
        }
        Ok(run)
    }

    #[test]
    fn a_faster_search_is_advised_only_if_the_cpu_time_is_over_the_limit() {
        let note = |behaviour| notes(inquiry("", &CASES, behaviour));
        assert!(note(needs::<1600>).contains("right after 1.60 s of CPU time.\nIt needs a faster"));
        assert!(note(needs::<900>).ends_with("right after 0.90 s of CPU time"));
        assert!(note(needs::<9000>).ends_with("still running after 5.00 s of CPU time"));
    }

    #[test]
    fn an_endless_loop_gets_little_time_in_other_formats() {
        let endless: Behaviour = |launch, limits, case| {
            assert!(case.name == "1.in" || limits.cpu.max(limits.wall).as_millis() <= 250);
            needs::<9000>(launch, limits, case)
        };
        let events = inquiry("", &CASES, endless);
        assert_eq!(events[..2], ["trying the goal 123456780", "trying the format standard"]);
        assert_eq!(events[events.len() - 2], "trying five times the time limit");
    }
}
