//! Which questions are asked about a program, and in what order.

use super::evidence::{Evidence, Finding};
use super::{experiments, patterns, sanitizer, streams, Subject};
use crate::judge::Verdict;
use crate::Result;
use std::thread;

/// Is asked only of evidence that has a failure with no symptom.
type Question = fn(&Subject, &Evidence) -> Result<Option<Finding>>;

/// From the cheapest up. The sanitizer must follow all that can find that the puzzle never arrived.
const QUESTIONS: [Question; 9] = [
    experiments::second_runs,
    streams::unused_streams,
    streams::empty_folder,
    experiments::other_goal,
    experiments::other_format,
    experiments::spaced_cells,
    experiments::kept_state,
    sanitizer::investigate,
    experiments::zeroed_locals,
];

/// Asks the questions, and tells each note as it is found. If the machine fails a build or a run,
/// as on a full disk, that is an error: it might have found the cause, and a guess would be wrong.
/// A build that the compiler refuses, or cannot make within its limits, has found nothing.
pub fn explain(
    subject: &Subject,
    evidence: &mut Evidence,
    tell: impl Fn(&str) -> Result<()>,
) -> Result<Vec<Finding>> {
    evidence.symptoms().try_for_each(|note| tell(&note))?;
    if evidence.failures().next().is_none() {
        return Ok(Vec::new());
    }
    let findings = ask_all(subject, evidence, &tell)?;
    if never_got_its_puzzle(&findings) {
        // A pass was then by chance, and the user's own sanitizer saw the same garbage.
        evidence.reports_in_a_pass.clear();
    } else if let Some(guess) = guess(evidence, &findings) {
        let luck = experiments::same_case(subject, evidence)?;
        tell(&luck.unwrap_or(guess))?;
    }
    Ok(findings)
}

fn never_got_its_puzzle(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.never_got_its_puzzle)
}

/// A pattern's cause is a guess, so it is only for failures that nothing has accounted for.
fn guess(evidence: &Evidence, findings: &[Finding]) -> Option<String> {
    let mut open: Vec<_> = evidence.failures().map(|failure| failure.run.verdict).collect();
    for finding in findings {
        open.retain(|verdict| !finding.accounts_for.contains(verdict));
    }
    if open.is_empty() || evidence.is_partial || findings.iter().any(|found| found.shows_luck) {
        return None;
    }
    let note = patterns::note(&evidence.answers);
    if note.is_none() && open.iter().any(|verdict| !verdict.is_over_a_limit()) {
        return patterns::note_within_limits(&evidence.answers);
    }
    note
}

fn ask_all(
    subject: &Subject,
    evidence: &Evidence,
    tell: impl Fn(&str) -> Result<()>,
) -> Result<Vec<Finding>> {
    let Subject { judge, launch, limits, .. } = *subject;
    thread::scope(|scope| {
        // The run with more time may take as long as all the questions, so it goes beside them.
        let longer = evidence.first_with(Verdict::TimeLimit).map(|slow| {
            (slow, scope.spawn(move || judge(launch, limits.relaxed(), &slow.farthest)))
        });
        let mut findings: Vec<Finding> = Vec::new();
        for ask in QUESTIONS {
            if let Some(finding) = ask(subject, evidence)? {
                // Two experiments may meet the same luck.
                let is_new = findings.iter().all(|earlier| earlier.note != finding.note);
                if is_new && !finding.note.is_empty() {
                    tell(&finding.note)?;
                }
                findings.push(finding);
            }
            if never_got_its_puzzle(&findings) {
                // The scope still waits for the run with more time, which is not told.
                return Ok(findings);
            }
        }
        if let Some((slow, thread)) = longer {
            (subject.progress)("five times the time limit");
            let run = thread.join().expect("no panic")?;
            let finding = experiments::more_time(subject, slow, run, &findings);
            tell(&finding.note)?;
            findings.push(finding);
        }
        Ok(findings)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::cause::*;
    use crate::judge::layout::puzzles_in;
    use crate::judge::{Case, Run};
    use crate::oracle::{Cells, Oracle, CENTRE_GOAL};
    use crate::process::{Ending, Limits, Scratch};
    use crate::program::{compile::Launch, toolchain::Words, Job, Program};
    use puzzle_io::formats::{Format, FORMATS};
    use std::cell::RefCell;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::sync::{Mutex, OnceLock};
    use std::time::{Duration, Instant};

    /// Stands in for a program.
    type Behaviour = fn(&Launch, Limits, &Case) -> Result<Run>;

    const CASES: [[&str; 2]; 2] = [["123840765\n", "1"], ["283104765\n", "4"]];

    /// Each thing that was tried and each note, in order, for a script with this text.
    fn inquiry(text: &str, cases: &[[&str; 2]], judge: Behaviour) -> Vec<String> {
        inquiry_on("p1379", false, text, cases, judge)
    }

    fn inquiry_on(
        format: &str,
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
            job: &Job { program, format: Format::named(format).unwrap() },
            launch: &Launch::executable(Words::of("a")),
            settings: Default::default(),
            limits: Limits::of_judge(Duration::from_secs(1), 125),
            has_own_cases,
            judge,
            progress: &|what| events.borrow_mut().push(format!("trying {what}")),
        };
        let mut evidence = Evidence::default();
        for &[input, answer] in cases {
            let case = Case {
                name: format!("{answer}.in"),
                input: input.into(),
                answer: answer.into(),
                ..Case::default()
            };
            let run = judge(subject.launch, subject.limits, &case).unwrap();
            evidence.add(subject.job, case, run);
        }
        let tell = |note: &str| {
            events.borrow_mut().push(note.into());
            Ok(())
        };
        if let Err(error) = explain(&subject, &mut evidence, tell) {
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
        let note = "on 1.in, it printed nothing, but wrote the file out.txt.\n\
            This judge uses only stdin and stdout";
        assert_eq!(notes(inquiry("", &CASES, |_, _, case| leaves_a_file("", case))), note);
        assert_eq!(notes(inquiry("", &CASES, |_, _, case| leaves_a_file("7", case))), "");
        let crashes: Behaviour =
            |_, _, case| Ok(Run { verdict: Verdict::RuntimeError, ..leaves_a_file("", case)? });
        assert_eq!(notes(inquiry("", &CASES, crashes)), "");
    }

    const ENDED_UNREAD: &str = "it ended without reading its input";
    const FAILED_UNREAD: &str = "it failed before it read any input";
    const EMPTY_FOLDER: &str = "it ran in an empty folder, as on a judge, with none of your files";

    /// Leaves the offset of stdin where it was.
    fn unread(verdict: Verdict) -> Result<Run> {
        Ok(Run { verdict, ..Run::printing("", b"") })
    }

    const ENDS_UNREAD: Behaviour = |_, _, case| Ok(Run::printing("0", &case.answer));

    #[test]
    fn a_program_that_never_read_is_tried_with_no_other_goal_or_format() {
        assert_eq!(inquiry("", &CASES, ENDS_UNREAD), [ENDED_UNREAD, EMPTY_FOLDER]);
        let told = [FAILED_UNREAD, EMPTY_FOLDER];
        assert_eq!(inquiry("", &CASES, |_, _, _| unread(Verdict::RuntimeError)), told);
        assert_eq!(inquiry("", &CASES, |_, _, _| unread(Verdict::MemoryLimit)), told);
        assert_eq!(inquiry("", &CASES, |_, _, _| unread(Verdict::TimeLimit))[..2], told);
    }

    #[test]
    fn an_unmoved_offset_is_not_always_unread_input() {
        for text in ["open('/dev/stdin')", "mmap", "rewind(stdin)", "fseek(stdin", "cin.seekg(0)"] {
            assert_eq!(inquiry(text, &CASES, ENDS_UNREAD), [EMPTY_FOLDER]);
        }
        assert_eq!(inquiry("", &[["x23184765", "2"], ["", "4"]], ENDS_UNREAD), [EMPTY_FOLDER]);
    }

    #[test]
    fn one_case_that_starts_with_a_digit_shows_unread_input_wherever_it_comes() {
        let odd = ["x23184765", "2"];
        for cases in [[odd, CASES[0]], [CASES[0], odd]] {
            assert_eq!(inquiry("", &cases, ENDS_UNREAD), [ENDED_UNREAD, EMPTY_FOLDER]);
        }
    }

    #[test]
    fn answers_that_differ_show_that_it_reads_but_a_changing_text_does_not() {
        let errs: Behaviour =
            |_, _, case| Ok(Run::printing(&format!("9{}", answer(case)), &case.answer));
        assert_eq!(notes(inquiry("", &CASES, errs)), "");
        let crashes_when_far: Behaviour = |_, _, case| match &*answer(case) {
            "5" => unread(Verdict::RuntimeError),
            right => Ok(Run::printing(right, &case.answer)),
        };
        assert_eq!(notes(inquiry("", &LADDER[..3], crashes_when_far)), "");
        // One right answer may be built in.
        assert_eq!(inquiry("", &LADDER[1..3], crashes_when_far), [FAILED_UNREAD, EMPTY_FOLDER]);
        let prints_its_time: Behaviour =
            |_, _, case| Ok(Run::printing(&format!("9{} ms", answer(case)), &case.answer));
        assert_eq!(inquiry("", &CASES, prints_its_time), [ENDED_UNREAD, EMPTY_FOLDER]);
    }

    /// Is right if the input is as `is_readable` wants it.
    fn reads(case: &Case, is_readable: fn(&str) -> bool) -> Result<Run> {
        let is_readable = is_readable(&String::from_utf8_lossy(&case.input));
        let start = puzzles_in(&FORMATS[0], &case.input).ok().map(|puzzles| puzzles[0].start);
        let moves = start.filter(|_| is_readable).map(|start| {
            static ORACLE: OnceLock<Oracle> = OnceLock::new();
            ORACLE.get_or_init(|| Oracle::new(CENTRE_GOAL)).answer(start)
        });
        prints(&moves.unwrap_or(-1).to_string(), case)
    }

    #[test]
    fn spaces_are_suggested_only_if_they_cure_a_program_that_is_given_none() {
        let spaced = "it is right on easy boards when the cells are spaced (读入格式错误).\n\
            This judge joins them, so read one character for each cell";
        let one_line: Behaviour = |_, _, case| reads(case, |input| input.matches(' ').count() == 8);
        let three_lines: Behaviour = |_, _, case| reads(case, |input| input.lines().count() == 3);
        for (has_own_cases, judge) in [(false, one_line), (false, three_lines), (true, one_line)] {
            assert_eq!(notes(inquiry_on("p1379", has_own_cases, "", &CASES, judge)), spaced);
        }
        let already_spaced = [["2 8 3 1 0 4 7 6 5", "99"]];
        assert_eq!(notes(inquiry_on("p1379", true, "", &already_spaced, one_line)), "");
        let fails_when_far: Behaviour = |_, _, case| reads(case, |input| input != LADDER[3][0]);
        assert_eq!(notes(inquiry("", &LADDER[3..4], fails_when_far)), "");
    }

    #[test]
    fn a_program_that_is_right_in_another_layout_gets_no_later_note_and_no_guess() {
        let endless_without_an_x: Behaviour =
            |launch, limits, case| match case.input.contains(&b'x') {
                true => prints(&answer(case), case),
                false => needs::<9000>(launch, limits, case),
            };
        let events = inquiry("", &LADDER, endless_without_an_x);
        assert_eq!(events.last().unwrap(), "it is right on easy boards with --format acwing");
        assert!(!events.contains(&"trying spaces between the cells".into()), "{events:?}");
        let one_too_high_if_joined: Behaviour = |_, _, case| match case.input.contains(&b' ') {
            true => reads(case, |_| true),
            false => prints(&(case.most_moves() + 1).to_string(), case),
        };
        let events = inquiry("", &LADDER[..5], one_too_high_if_joined);
        assert!(events.last().unwrap().contains("when the cells are spaced"), "{events:?}");
    }

    #[test]
    fn state_that_is_kept_leaves_nothing_to_guess() {
        let pairs = LADDER[..5].iter().map(|[start, _]| format!("{start}123804765\n"));
        let batch = format!("5\n{}", pairs.collect::<String>());
        let cases = [[&*batch, "1\n4\n5\n12\n30"]];
        let told = |judge| notes(inquiry_on("cases", true, "", &cases, judge));
        let cap = usually(DEPTH_CAP, RIGHT_AT_12);
        assert_eq!(told(capped), cap);
        let right_alone: Behaviour = |launch, limits, case| match &*case.name {
            "" => prints(&answer(case), case),
            _ => capped(launch, limits, case),
        };
        let seen =
            format!("puzzle 5 of {}.in gets the right answer when it comes alone", cases[0][1]);
        assert_eq!(told(right_alone), usually(STATE_KEPT, &seen));
    }

    #[test]
    fn a_board_in_the_source_is_the_goal_only_if_the_program_counts_from_it() {
        let has_a_typo: Behaviour = |_, _, case| {
            let start = puzzles_in(&FORMATS[0], &case.input).ok().map(|puzzles| puzzles[0].start);
            let moves = start.map(|start| Oracle::new(Cells::of("123804756")).answer(start));
            prints(&moves.unwrap_or(-1).to_string(), case)
        };
        let source = "int dx[4] = {1, 0}, goal[3][3] = {{1, 2, 3}, {8, 0, 4}, {7, 5, 6}};";
        let note = notes(inquiry(source, &CASES, has_a_typo));
        assert!(note.starts_with("it answers 0 for 123804756, and counts"), "{note}");
        // It had its puzzle, so the questions go on.
        assert!(inquiry(source, &CASES, has_a_typo).contains(&"trying the format aoj".into()));
        assert_eq!(notes(inquiry(source, &CASES, |_, _, case| prints("0", case))), "");
    }

    #[test]
    fn a_format_is_suggested_only_if_the_program_is_right_in_it() {
        let needs_an_x: Behaviour = |_, _, case| {
            prints(&if case.input.contains(&b'x') { answer(case) } else { "-1".into() }, case)
        };
        assert!(notes(inquiry("", &CASES, needs_an_x)).ends_with("boards with --format acwing"));
        // The user's own cases may have any goal or layout, whatever the format.
        assert_eq!(notes(inquiry_on("p1379", true, "", &CASES, needs_an_x)), "");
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

    const RIGHT_AT_12: &str =
        "its deepest right answer is at 12 moves, and its shallowest failure at 30";

    /// Right up to 12 moves, and -1 beyond.
    fn capped(_: &Launch, _: Limits, case: &Case) -> Result<Run> {
        prints(&answer(case).replace("30", "-1"), case)
    }

    #[test]
    fn no_pattern_is_guessed_from_partial_evidence() {
        let cap = usually(DEPTH_CAP, RIGHT_AT_12);
        assert_eq!(notes(inquiry("", &LADDER, capped)), cap);
        let too_large_to_study = " ".repeat(99_999);
        let cases = [&LADDER[..], &[[&too_large_to_study, "30"]]].concat();
        assert_eq!(notes(inquiry("", &cases, capped)), "");
    }

    #[test]
    fn no_pattern_is_guessed_if_an_experiment_could_not_be_made() {
        let one_too_high: Behaviour =
            |_, _, case| prints(&(case.most_moves() + 1).to_string(), case);
        let count = usually(&counting(1), "where 1 or more is expected, its answer is 1 too high");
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
    fn other_text_is_not_blamed_for_a_number_that_is_there_by_chance() {
        let echoes_and_errs: Behaviour = |_, _, case| prints("1 2 3 8 0 4 7 6 5\n99", case);
        let events = inquiry("", &LADDER, echoes_and_errs);
        assert_eq!(events[0], "trying the goal 123456780");
        assert_eq!(notes(events), "");
        assert_eq!(notes(inquiry("", &LADDER[..4], echoes_and_errs)), "");
        // A case that has no number to be found does not count against it.
        let prompts: Behaviour = |_, _, case| prints("moves: 1", case);
        let told = usually(EXTRA_OUTPUT, "on 1.in, the right number is there, among other text");
        assert_eq!(inquiry("", &[CASES[0], ["0\n", ""]], prompts), [told]);
    }

    #[test]
    fn a_case_that_lacks_the_number_leaves_the_note_on_a_label_and_is_looked_into() {
        let labels_and_gives_up: Behaviour =
            |_, _, case| prints(&format!("Moves: {}", answer(case).replace("30", "-1")), case);
        let events = inquiry("", &LADDER, labels_and_gives_up);
        let label = usually(EXTRA_OUTPUT, "on 1.in, the right number is there, among other text");
        assert_eq!(events[1], "trying the goal 123456780");
        let rest = "That is not all: on 30.in, the right number is missing";
        assert_eq!(notes(events), format!("{label}\n{rest}"));
    }

    /// Gets `verdict` on the board of 30 moves, and is 2 too high on that of 12.
    fn wrong_and(verdict: Verdict, case: &Case) -> Result<Run> {
        match &*answer(case) {
            "30" => Ok(Run { verdict, ..prints("", case)? }),
            right => prints(&right.replace("12", "14"), case),
        }
    }

    #[test]
    fn too_much_memory_or_output_is_a_limit_as_much_as_time_is() {
        let seen =
            "of the runs that hit no limit, each wrong answer is a longer path, from 12 moves on";
        let too_large_to_study = " ".repeat(99_999);
        let cases = [&LADDER[..4], &[[&too_large_to_study, "30"]]].concat();
        let memory: Behaviour = |_, _, case| wrong_and(Verdict::MemoryLimit, case);
        let output: Behaviour = |_, _, case| wrong_and(Verdict::OutputLimit, case);
        for judge in [memory, output] {
            assert_eq!(notes(inquiry("", &cases, judge)), usually(NOT_SHORTEST, seen));
        }
    }

    #[test]
    fn before_a_guess_the_farthest_failure_that_hit_no_limit_is_repeated() {
        static RUN: Mutex<Vec<String>> = Mutex::new(Vec::new());
        let recorded: Behaviour = |_, _, case| {
            RUN.lock().unwrap().push(answer(case));
            wrong_and(Verdict::MemoryLimit, case)
        };
        assert!(notes(inquiry("", &LADDER, recorded)).ends_with(NOT_SHORTEST));
        assert_eq!(RUN.lock().unwrap()[LADDER.len()..], ["12"; 4]);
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
