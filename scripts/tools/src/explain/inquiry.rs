//! Which questions are asked about a program, and in what order.

use super::evidence::{Evidence, Failure, Finding};
use super::{experiments, patterns, sanitizer, streams, Subject};
use crate::judge::Verdict;
use crate::Result;
use std::thread;

/// Is asked only of evidence that has a failure with no symptom.
type Question = fn(&Subject, &Evidence) -> Result<Option<Finding>>;

/// From the cheapest up.
const QUESTIONS: [Question; 7] = [
    streams::unread_input,
    streams::output_in_a_file,
    experiments::other_goal,
    experiments::other_format,
    experiments::kept_state,
    sanitizer::investigate,
    experiments::zeroed_locals,
];

/// Asks every question, and tells each note as it is found. A build or a run that cannot be made
/// is an error, since it might have found the cause and a guess would then be wrong.
pub fn explain(
    subject: &Subject,
    evidence: &Evidence,
    tell: impl Fn(&str) -> Result<()>,
) -> Result<()> {
    evidence.symptoms().try_for_each(|note| tell(note))?;
    let mut open: Vec<_> = evidence.failures().map(|failure| failure.run.verdict).collect();
    if open.is_empty() {
        return Ok(());
    }
    let mut take = |Finding { note, accounts_for }| {
        open.retain(|verdict| !accounts_for.contains(verdict));
        tell(&note)
    };
    let slow = evidence.first_with(Verdict::TimeLimit);
    let Subject { judge, launch, limits, .. } = *subject;
    let run_longer = |slow: &Failure| judge(launch, limits.relaxed(), &slow.farthest);
    thread::scope(|scope| {
        // That run may take as long as all the questions, so it goes beside them.
        let longer = slow.map(|slow| (slow, scope.spawn(move || run_longer(slow))));
        for ask in QUESTIONS {
            ask(subject, evidence)?.map_or(Ok(()), &mut take)?;
        }
        let Some((slow, thread)) = longer else { return Ok(()) };
        (subject.progress)("five times the time limit");
        take(experiments::more_time(subject, slow, thread.join().expect("no panic")?))
    })?;
    // A pattern's cause is a guess, so it is only for failures that nothing has accounted for.
    if open.is_empty() || evidence.is_partial {
        return Ok(());
    }
    let mut guess = patterns::note(&evidence.answers);
    if guess.is_none() && open.iter().any(|verdict| !verdict.is_over_a_limit()) {
        guess = patterns::note_within_limits(&evidence.answers);
    }
    guess.map_or(Ok(()), |note| tell(&note))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::cause::*;
    use crate::judge::layout::puzzles_in;
    use crate::judge::{Case, Run};
    use crate::oracle::{Cells, Oracle};
    use crate::process::{Ending, Limits, Scratch};
    use crate::program::{compile::Launch, toolchain::Words, Job, Program};
    use puzzle_io::formats::FORMATS;
    use std::cell::RefCell;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::time::{Duration, Instant};

    /// Stands in for a program.
    type Behaviour = fn(&Launch, Limits, &Case) -> Result<Run>;

    const CASES: [[&str; 2]; 2] = [["123840765\n", "1"], ["283104765\n", "4"]];

    /// Each thing that was tried and each note, in order, for a script with this text.
    fn inquiry(text: &str, cases: &[[&str; 2]], judge: Behaviour) -> Vec<String> {
        inquiry_on(false, text, cases, judge)
    }

    fn inquiry_on(
        has_own_cases: bool,
        text: &str,
        cases: &[[&str; 2]],
        judge: Behaviour,
    ) -> Vec<String> {
        let (folder, events) = (Scratch::new().unwrap(), RefCell::new(Vec::new()));
        folder.write("a", text.as_bytes()).unwrap();
        let path = folder.path.join("a");
        let program = Program { name: "a".into(), path, language: None, is_solution: false };
        let subject = Subject {
            job: &Job { program, format: &FORMATS[0] },
            launch: &Launch::executable(Words::of("a")),
            settings: Default::default(),
            limits: Limits::of_judge(Duration::from_secs(1), 125),
            has_own_cases,
            judge,
            progress: &|what| events.borrow_mut().push(format!("trying {what}")),
        };
        let mut evidence = Evidence::default();
        for &[input, answer] in cases {
            let case =
                Case { name: format!("{answer}.in"), input: input.into(), answer: answer.into() };
            let run = judge(subject.launch, subject.limits, &case).unwrap();
            evidence.add(subject.job, case, run);
        }
        let tell = |note: &str| {
            events.borrow_mut().push(note.into());
            Ok(())
        };
        if let Err(error) = explain(&subject, &evidence, tell) {
            events.borrow_mut().push(format!("error: {error}"));
        }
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
        let void_main: Behaviour = |_, _, case| {
            let mut run = prints(&answer(case), case)?;
            (run.verdict, run.measured.ending) = (Verdict::RuntimeError, Ending::Status(2));
            Ok(run)
        };
        assert_only(inquiry("", &CASES, void_main), "right, but then it exits with status 2");
        let lost: Behaviour = |_, _, case| prints("-1", case);
        assert_only(inquiry("", &[["\u{feff}283104765", "4"]], lost), "byte order mark");
        assert_only(inquiry("", &[["283104765", "4\0"]], lost), "UTF-16");
    }

    /// At 1, 4, 5, 12 and 30 moves, and an unreachable goal.
    const LADDER: [[&str; 2]; 6] = [
        CASES[0],
        CASES[1],
        ["812043765\n", "5"],
        ["234706185\n", "12"],
        ["321458067\n", "30"],
        ["213804765\n", "-1"],
    ];

    #[test]
    fn a_symptom_hides_no_note_on_another_failure() {
        let three_faults: Behaviour = |launch, limits, case| match &*answer(case) {
            "1" => prints("moves: 1", case),
            "30" => needs::<9000>(launch, limits, case),
            _ => {
                let mut run = prints(&answer(case), case)?;
                (run.verdict, run.measured.ending) = (Verdict::RuntimeError, Ending::Status(2));
                Ok(run)
            }
        };
        let notes = notes(inquiry("", &LADDER, three_faults));
        for words in ["on 1.in, the right number", "on 4.in, the output", "30.in is still running"]
        {
            assert_eq!(notes.matches(words).count(), 1, "{notes}");
        }
    }

    #[test]
    fn no_cause_is_guessed_for_failures_that_are_accounted_for() {
        fn slow_if_unreachable<const MS: u64>(
            launch: &Launch,
            limits: Limits,
            case: &Case,
        ) -> Result<Run> {
            match &*answer(case) {
                "-1" => needs::<MS>(launch, limits, case),
                right => prints(right, case),
            }
        }
        let has_guess = |judge| notes(inquiry("", &LADDER, judge)).contains("Usual cause");
        assert!(has_guess(slow_if_unreachable::<9000>) && !has_guess(slow_if_unreachable::<1600>));
    }

    #[test]
    fn a_file_is_blamed_only_if_nothing_was_printed_and_the_run_ended_well() {
        fn leaves_a_file(stdout: &str, case: &Case) -> Result<Run> {
            let mut run = prints(stdout, case)?;
            run.output.file = Some("out.txt".into());
            Ok(run)
        }
        let note = notes(inquiry("", &CASES, |_, _, case| leaves_a_file("", case)));
        assert!(note.contains("the file out.txt") && !note.contains("freopen"), "{note}");
        assert_eq!(notes(inquiry("", &CASES, |_, _, case| leaves_a_file("7", case))), "");
        let crashes: Behaviour =
            |_, _, case| Ok(Run { verdict: Verdict::RuntimeError, ..leaves_a_file("", case)? });
        assert_eq!(notes(inquiry("", &CASES, crashes)), "");
    }

    #[test]
    fn a_program_that_never_read_is_tried_with_no_other_goal_or_format() {
        let ends: Behaviour = |_, _, case| Ok(Run::printing("0", &case.answer));
        let ended = "it ended without reading its input.\n\
            It may be reading a file. This judge uses only stdin and stdout";
        assert_eq!(inquiry("", &CASES, ends), [ended]);
        let crashes: Behaviour =
            |_, _, _| Ok(Run { verdict: Verdict::RuntimeError, ..Run::printing("", b"") });
        assert_eq!(inquiry("", &CASES, crashes), [FAILED_BEFORE_READING]);
    }

    const FAILED_BEFORE_READING: &str = "it failed before it read any input, so look at what runs \
        before that.\nOr it may be opening a file that is not there. This judge uses only stdin \
        and stdout";

    #[test]
    fn a_limit_that_is_hit_before_reading_is_not_first_blamed_on_a_file() {
        let fills_a_table: Behaviour =
            |_, _, _| Ok(Run { verdict: Verdict::MemoryLimit, ..Run::printing("", b"") });
        assert_eq!(inquiry("", &CASES, fills_a_table), [FAILED_BEFORE_READING]);
        let loops: Behaviour =
            |_, _, _| Ok(Run { verdict: Verdict::TimeLimit, ..Run::printing("", b"") });
        assert_eq!(inquiry("", &CASES, loops)[0], FAILED_BEFORE_READING);
    }

    #[test]
    fn an_unmoved_offset_is_not_always_unread_input() {
        let ends: Behaviour = |_, _, case| Ok(Run::printing("0", &case.answer));
        assert_eq!(notes(inquiry("open('/dev/stdin')", &CASES, ends)), "");
        assert_eq!(notes(inquiry("", &[["x23184765", "2"], ["", "4"]], ends)), "");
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
        assert!(note.starts_with("it answers 0 for 123804756, and counts"), "{note}");
        assert_eq!(notes(inquiry(source, &CASES, |_, _, case| prints("0", case))), "");
    }

    #[test]
    fn a_format_is_suggested_only_if_the_program_is_right_in_it() {
        let needs_an_x: Behaviour = |_, _, case| {
            prints(&if case.input.contains(&b'x') { answer(case) } else { "-1".into() }, case)
        };
        assert!(notes(inquiry("", &CASES, needs_an_x)).ends_with("boards with --format acwing"));
        // The user's own cases may have any goal or layout, whatever the format.
        assert_eq!(inquiry_on(true, "", &CASES, needs_an_x), [""; 0]);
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
        assert!(note(needs::<1600>)
            .contains("4.in is right after 1.60 s of CPU time.\nIt needs a faster"));
        assert!(note(needs::<900>).ends_with("right after 0.90 s of CPU time"));
        assert!(note(needs::<9000>).ends_with("still running after 5.00 s of CPU time"));
    }

    #[test]
    fn the_longer_time_goes_to_the_farthest_case_that_ran_out_of_it() {
        let never_marks_a_board: Behaviour = |launch, limits, case| {
            let mut run = needs::<1600>(launch, limits, case)?;
            if run.passed() && answer(case) == "4" {
                run.verdict = Verdict::MemoryLimit;
            }
            Ok(run)
        };
        let note = notes(inquiry("", &CASES, never_marks_a_board));
        assert!(note.ends_with("4.in is MLE after 1.60 s of CPU time"), "{note}");
    }

    #[test]
    fn an_endless_loop_gets_little_time_in_other_formats() {
        let endless: Behaviour = |launch, limits, case| {
            assert!(case.name.ends_with(".in") || limits.cpu.max(limits.wall).as_millis() <= 250);
            needs::<9000>(launch, limits, case)
        };
        let events = inquiry("", &CASES, endless);
        assert_eq!(events[..2], ["trying the goal 123456780", "trying the format standard"]);
        assert_eq!(events[events.len() - 2], "trying five times the time limit");
        let fills_the_memory: Behaviour = |_, limits, case| {
            assert!(case.name.ends_with(".in") || limits.cpu.as_millis() <= 250);
            Ok(Run { verdict: Verdict::MemoryLimit, ..prints("", case)? })
        };
        assert_eq!(inquiry("", &CASES, fills_the_memory), events[..events.len() - 2]);
    }

    /// Right up to 12 moves, and -1 beyond.
    fn capped(_: &Launch, _: Limits, case: &Case) -> Result<Run> {
        prints(&answer(case).replace("30", "-1"), case)
    }

    #[test]
    fn no_pattern_is_guessed_from_partial_evidence() {
        let cap = usually(DEPTH_CAP, "it is right up to 12 moves, and fails beyond");
        assert_eq!(notes(inquiry("", &LADDER, capped)), cap);
        let too_large_to_study = " ".repeat(99_999);
        let cases = [&LADDER[..], &[[&too_large_to_study, "30"]]].concat();
        assert_eq!(notes(inquiry("", &cases, capped)), "");
    }

    #[test]
    fn no_pattern_is_guessed_if_an_experiment_could_not_be_made() {
        let one_too_high: Behaviour =
            |_, _, case| prints(&(case.most_moves() + 1).to_string(), case);
        let count = usually(COUNTING, "where 1 or more is expected, its answer is 1 too high");
        assert_eq!(notes(inquiry("", &LADDER[..5], one_too_high)), count);
        let until_the_disk_is_full: Behaviour = |_, _, case| match &*case.name {
            "" => Err("no space is left".into()),
            _ => prints(&(case.most_moves() + 1).to_string(), case),
        };
        assert_eq!(
            notes(inquiry("", &LADDER[..5], until_the_disk_is_full)),
            "error: no space is left"
        );
    }

    #[test]
    fn other_text_is_blamed_only_if_every_wrong_answer_has_the_right_number() {
        let echoes_and_errs: Behaviour = |_, _, case| prints("1 2 3 8 0 4 7 6 5\n99", case);
        let events = inquiry("", &LADDER, echoes_and_errs);
        assert_eq!(events[0], "trying the goal 123456780");
        assert_eq!(notes(events), "");
        // A case with a symptom of its own does not count against it.
        let prompts: Behaviour = |_, _, case| prints("moves: 1", case);
        let told = [
            "4.in starts with a byte order mark, which few programs expect; save it without".into(),
            usually(EXTRA_OUTPUT, "on 1.in, the right number is there, among other text"),
        ];
        assert_eq!(inquiry("", &[CASES[0], ["\u{feff}283104765", "4"]], prompts), told);
        // Nor does one that has no number to be found.
        assert_eq!(inquiry("", &[CASES[0], ["0\n", ""]], prompts), told[1..]);
    }

    /// Endless on the board of 30 moves, and 2 too high on that of 12.
    fn wrong_and_slow(launch: &Launch, limits: Limits, case: &Case) -> Result<Run> {
        match &*answer(case) {
            "30" => needs::<9000>(launch, limits, case),
            right => prints(&right.replace("12", "14"), case),
        }
    }

    const STILL_RUNNING: &str =
        "with five times the limit, 30.in is still running after 5.00 s of CPU time";

    #[test]
    fn a_run_that_hit_a_limit_hides_no_pattern_in_the_others() {
        let seen =
            "of the runs that hit no limit, each wrong answer is a longer path, from 12 moves on";
        let both = format!("{STILL_RUNNING}|{}", usually(NOT_SHORTEST, seen));
        assert_eq!(notes(inquiry("", &LADDER, wrong_and_slow)), both);
        let too_large_to_study = " ".repeat(99_999);
        let cases = [&LADDER[..4], &[[&too_large_to_study, "30"]]].concat();
        assert_eq!(notes(inquiry("", &cases, wrong_and_slow)), both);
    }

    #[test]
    fn a_slow_program_gets_no_guess_unless_it_has_another_open_failure() {
        let right_where_it_ends = [&LADDER[..3], &LADDER[4..]].concat();
        assert_eq!(notes(inquiry("", &right_where_it_ends, wrong_and_slow)), STILL_RUNNING);
        let goes_on_after_zero: Behaviour = |launch, limits, case| match &*answer(case) {
            "0" => prints("0\n2", case),
            _ => wrong_and_slow(launch, limits, case),
        };
        let cases = [&right_where_it_ends[..], &[["123804765\n", "0"]]].concat();
        let extra = usually(EXTRA_OUTPUT, "on 0.in, the right number is there, among other text");
        let told = notes(inquiry("", &cases, goes_on_after_zero));
        assert_eq!(told, format!("{extra}|{STILL_RUNNING}"));
    }

    #[test]
    fn the_run_with_five_times_the_limit_goes_beside_the_questions() {
        static IS_ASKING: AtomicBool = AtomicBool::new(false);
        static IS_RUNNING_LONGER: AtomicBool = AtomicBool::new(false);
        /// The deadline only keeps a failure from hanging the tests.
        fn meet(this: &AtomicBool, other: &AtomicBool) {
            let deadline = Instant::now() + Duration::from_secs(60);
            this.store(true, SeqCst);
            while !other.load(SeqCst) {
                assert!(Instant::now() < deadline, "one waits for the other to end");
                thread::sleep(Duration::from_millis(1));
            }
        }
        let endless: Behaviour = |launch, limits, case| {
            if case.name.is_empty() {
                meet(&IS_ASKING, &IS_RUNNING_LONGER);
            } else if limits.cpu.as_secs() == 5 {
                meet(&IS_RUNNING_LONGER, &IS_ASKING);
            }
            needs::<9000>(launch, limits, case)
        };
        assert_eq!(notes(inquiry("", &LADDER[..5], endless)), STILL_RUNNING);
    }
}
