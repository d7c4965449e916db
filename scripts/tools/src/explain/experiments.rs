//! Runs the program again, to try a suspicion before it is voiced.

use super::answers::{lines_of_numbers, Answer, Given};
use super::cause::{usually, NEVER_SET, STATE_KEPT};
use super::evidence::{Evidence, Failure, Finding};
use super::Subject;
use crate::judge::layout::{fixed_goal, puzzles_in};
use crate::judge::{keeps_failing, luck_in, Case, Luck, LuckyCase, Run, Verdict};
use crate::oracle::{Cells, Puzzle, CENTRE_GOAL, CORNER_GOAL};
use crate::process::Limits;
use crate::Result;
use puzzle_io::formats::{Format, Layout, FORMATS};

/// Each may cost a time limit.
const MOST_GOALS: usize = 4;
/// With a usual one, a program that reads only the start would seem to read pairs.
const UNUSUAL_GOAL: Cells = Cells(*b"825736401");
const ZEROING: &str = "-ftrivial-auto-var-init=zero";

pub fn other_goal(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let format = subject.job.format;
    if subject.has_own_cases || !may_be_for_another_judge(evidence) {
        return Ok(None);
    }
    let Some(wanted) = fixed_goal(format) else { return Ok(None) };
    let goals = [CORNER_GOAL, CENTRE_GOAL].into_iter().chain(boards_in(&subject.text()?));
    for goal in goals.filter(|&goal| goal != wanted).take(MOST_GOALS) {
        (subject.progress)(&format!("the goal {goal}"));
        if is_right_near(subject, evidence, format, goal)? {
            return Ok(Some(Finding::from(format!(
                "it answers 0 for {goal}, and counts its moves from there (目标状态写错).\n\
                This format has {wanted}; for another judge, give its --format"
            ))));
        }
    }
    Ok(None)
}

pub fn other_format(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    if subject.has_own_cases || !may_be_for_another_judge(evidence) {
        return Ok(None);
    }
    let mut names = Vec::new();
    for format in FORMATS.iter().filter(|format| format.name != subject.job.format.name) {
        (subject.progress)(&format!("the format {}", format.name));
        if is_right_near(subject, evidence, format, fixed_goal(format).unwrap_or(UNUSUAL_GOAL))? {
            names.push(format.name);
        }
    }
    let note = format!("it is right on easy boards with --format {}", names.join(" or "));
    Ok((!names.is_empty()).then(|| Finding { never_got_its_puzzle: true, ..note.into() }))
}

/// No format has P1379's goal with spaces, so the format's own layout is changed.
pub fn spaced_cells(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let format = subject.job.format;
    // The user's own cases may have any layout.
    let is_joined = |failure: &Failure| {
        String::from_utf8_lossy(&failure.case.input).split_whitespace().all(|word| word.len() == 9)
    };
    if !may_be_for_another_judge(evidence) || !evidence.failures().all(is_joined) {
        return Ok(None);
    }
    (subject.progress)("spaces between the cells");
    let goal = fixed_goal(format).unwrap_or(UNUSUAL_GOAL);
    let is_right_with = |cell_gap, row_gap| {
        let layout = Layout { cell_gap, row_gap, ..format.layout };
        is_right_near(subject, evidence, &Format { layout, ..*format }, goal)
    };
    let is_right_if_spaced = is_right_with(" ", " ")? || is_right_with(" ", "\n")?;
    // A program that reads characters is right on these boards either way.
    if !is_right_if_spaced || is_right_with("", "")? {
        return Ok(None);
    }
    let note = "it is right on easy boards when the cells are spaced (读入格式错误).\n\
        This judge joins them, so read one character for each cell";
    Ok(Some(Finding { never_got_its_puzzle: true, ..note.to_string().into() }))
}

/// A program that is lost may still print 0 or -1, and a far board may be right by chance.
fn may_be_for_another_judge(evidence: &Evidence) -> bool {
    let is_near_and_right =
        |a: &Answer| a.given == Given::Right && matches!(a.expected, Some(1..=5));
    evidence.has_read_input && !evidence.answers.iter().any(is_near_and_right)
}

/// Nine digits in a row, whatever lies between them.
fn boards_in(text: &str) -> Vec<Cells> {
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).collect();
    digits.windows(9).filter_map(Cells::checked).collect()
}

/// On the goal and on boards one and two moves from it, since many programs print 0 when lost.
fn is_right_near(
    subject: &Subject,
    evidence: &Evidence,
    format: &Format,
    goal: Cells,
) -> Result<bool> {
    // These boards need little time, and a program that looped before may loop in every format.
    let time = subject.limits.cpu / if evidence.may_be_endless { 4 } else { 1 };
    let limits = Limits { cpu: time, wall: time, ..subject.limits };
    let mut start = goal;
    for (moves, next_move) in (0..).zip(["ud", "lr", "ud"]) {
        let case = Case::of(String::new(), format, &[Puzzle { start, goal }], &[moves]);
        if !(subject.judge)(subject.launch, limits, &case)?.passed() {
            return Ok(false);
        }
        start = next_move.chars().find_map(|letter| start.slide(letter)).expect("one of two ways");
    }
    Ok(true)
}

/// Whether the puzzle that went wrong in a batch is answered rightly when it comes alone.
pub fn kept_state(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let Some(Failure { case, run, .. }) = evidence.first_wrong_answer() else { return Ok(None) };
    let Verdict::WrongAnswer { line: line @ 2.. } = run.verdict else { return Ok(None) };
    let format = subject.job.format;
    let puzzle = puzzles_in(format, &case.input).ok().and_then(|all| all.get(line - 1).copied());
    let number = |text: &[u8], line: usize| lines_of_numbers(text)?.get(line - 1).copied();
    let answer = number(&case.answer, line).filter(|_| number(&run.output.stdout, line).is_some());
    let (Some(puzzle), Some(answer)) = (puzzle, answer) else { return Ok(None) };
    (subject.progress)("one puzzle of the batch alone");
    let alone = Case::of(String::new(), format, &[puzzle], &[answer as i32]);
    let judge = |case| (subject.judge)(subject.launch, subject.limits, case);
    // Not whether the batch passes, since a long one would fail somewhere by chance alone.
    let gets_it_right =
        |(case, line)| Ok(number(&judge(case)?.output.stdout, line) == Some(answer));
    if !judge(&alone)?.passed() {
        return Ok(None);
    }
    if let Some(luck) = luck_in((&alone, 1), (case, line), gets_it_right)? {
        let change = format!("when puzzle {line} comes alone");
        return Ok(Some(lucky(&case.name, luck, &change)));
    }
    let seen = format!("puzzle {line} of {} gets the right answer when it comes alone", case.name);
    Ok(Some(Finding { accounts_for: vec![run.verdict], ..usually(STATE_KEPT, &seen).into() }))
}

/// The compiler's warning is no guide, since most programs have a harmless `int x, y;`.
pub fn zeroed_locals(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let hardest = Failure::farthest_of(evidence.failures());
    let (Some(_), Some(hardest)) = (subject.compiled_c(), hardest) else { return Ok(None) };
    (subject.progress)("a build with every local variable at zero");
    let Some(launch) = subject.rebuilt_with(ZEROING)? else { return Ok(None) };
    let zeroed = |failure: &Failure| {
        // A run that only just missed the limit may make it by chance.
        let share = if failure.run.verdict == Verdict::TimeLimit { 2 } else { 1 };
        (&launch, Limits { cpu: subject.limits.cpu / share, ..subject.limits })
    };
    let passes =
        |(launch, limits), case| (subject.judge)(launch, limits, case).map(|run| run.passed());
    for failure in evidence.failures() {
        // A second run of one case is left to the repeats, which know luck when they see it.
        let first = Some(&failure.case).filter(|first| first.name != failure.farthest.name);
        for case in first.into_iter().chain([&failure.farthest]) {
            if !passes(zeroed(failure), case)? {
                return Ok(None);
            }
        }
    }
    let (ordinary, name) = ((subject.launch, subject.limits), &hardest.farthest.name);
    if let Some(luck) =
        luck_in(zeroed(hardest), ordinary, |build| passes(build, &hardest.farthest))?
    {
        let change = "in a build that starts every local variable at zero";
        return Ok(Some(lucky(name, luck, change)));
    }
    let accounts_for = evidence.failures().map(|failure| failure.run.verdict).collect();
    let seen = format!("it passes {name} when it is built to start every local variable at zero");
    let note = usually(NEVER_SET, &seen);
    Ok(Some(Finding { accounts_for, is_undefined_behaviour: true, ..note.into() }))
}

/// Any luck stops the guess, but only a pass that did not repeat gets a note.
pub fn second_runs(_: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let finding = |LuckyCase { name, luck, has_passed }: &LuckyCase| match has_passed {
        true => lucky(name, *luck, "in the format's layout"),
        false => Finding { shows_luck: true, ..Finding::default() },
    };
    Ok(evidence.luck_in_second_runs.as_ref().map(finding))
}

/// A note if the farthest failure was bad luck. A run that hit a limit costs too much to repeat.
pub fn same_case(subject: &Subject, evidence: &Evidence) -> Result<Option<String>> {
    let within_limits = evidence.failures().filter(|f| !f.run.verdict.is_over_a_limit());
    let Some(Failure { farthest, .. }) = Failure::farthest_of(within_limits) else {
        return Ok(None);
    };
    (subject.progress)("the farthest failure again");
    let passes = || Ok((subject.judge)(subject.launch, subject.limits, farthest)?.passed());
    Ok((!keeps_failing(passes)?).then(|| varies(&farthest.name)))
}

fn varies(case_name: &str) -> String {
    format!("on {case_name}, the result varies from run to run")
}

/// `change` says how the other kind of run differed, since the user has not seen one.
fn lucky(case_name: &str, luck: Luck, change: &str) -> Finding {
    let note = match luck {
        Luck::AsGiven => varies(case_name),
        Luck::Changed => format!("{} {change}", varies(case_name)),
    };
    Finding { shows_luck: true, ..note.into() }
}

/// Tells a slow program from an endless one, by a `run` on the farthest case with relaxed limits.
pub fn more_time(subject: &Subject, slow: &Failure, run: Run, found: &[Finding]) -> Finding {
    let outcome = match run.verdict {
        Verdict::Accepted => "right",
        Verdict::TimeLimit => "still running",
        verdict => verdict.word(),
    };
    let (name, seconds) = (&slow.farthest.name, run.measured.usage.cpu.as_secs_f32());
    let mut note =
        format!("with five times the limit, {name} is {outcome} after {seconds:.2} s of CPU time");
    let is_only_slow = !found.iter().any(|finding| finding.is_undefined_behaviour);
    if is_only_slow && run.passed() && run.measured.usage.cpu > subject.limits.cpu {
        note += ".\nIt needs a faster search, or --time-limit if its judge allows more";
    }
    let accounts_for = if run.passed() { vec![slow.run.verdict] } else { vec![] };
    Finding { accounts_for, ..note.into() }
}
