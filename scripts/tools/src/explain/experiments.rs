//! Runs the program again, to try a suspicion before it is voiced.

use super::answers::{lines_of_numbers, Answer, Given};
use super::cause::{usually, Note, STATE_KEPT};
use super::{Evidence, Subject};
use crate::judge::layout::{fixed_goal, puzzles_in};
use crate::judge::{Case, FailedCase, Verdict};
use crate::oracle::{Cells, Puzzle, CENTRE_GOAL, CORNER_GOAL};
use crate::process::Limits;
use crate::Result;
use puzzle_io::formats::{Format, FORMATS};

/// Each may cost a time limit.
const MOST_GOALS: usize = 4;
/// With a usual one, a program that reads only the start would seem to read pairs.
const UNUSUAL_GOAL: Cells = Cells(*b"825736401");

pub fn other_goal(subject: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    let format = subject.job.format;
    let wanted = fixed_goal(format).filter(|_| may_be_for_another_judge(subject, evidence));
    let Some(wanted) = wanted else { return Ok(None) };
    let mut goals = vec![CORNER_GOAL, CENTRE_GOAL];
    goals.extend(boards_in(&subject.text()?));
    for goal in goals.into_iter().filter(|&goal| goal != wanted).take(MOST_GOALS) {
        (subject.progress)(&format!("the goal {goal}"));
        if is_right_near(subject, evidence, format, goal)? {
            return Ok(Some(Note::Cause(format!(
                "it answers 0 for {goal}, so that is its goal (目标状态写错).\n\
                This format has {wanted}; for another judge, give its --format"
            ))));
        }
    }
    Ok(None)
}

pub fn other_format(subject: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    if !may_be_for_another_judge(subject, evidence) {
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
    Ok((!names.is_empty()).then_some(Note::Cause(note)))
}

/// A program that is lost may still print 0 or -1, and a far board may be right by chance.
fn may_be_for_another_judge(subject: &Subject, evidence: &Evidence) -> bool {
    let is_near_and_right =
        |a: &Answer| a.given == Given::Right && matches!(a.expected, Some(1..=5));
    evidence.has_read_input
        && !subject.has_own_cases
        && !evidence.answers.iter().any(is_near_and_right)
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
    let has_looped = evidence.first_with(Verdict::TimeLimit).is_some();
    let time = subject.limits.cpu / if has_looped { 4 } else { 1 };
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

/// Tells a slow program from an endless one.
pub fn more_time(subject: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    let Some(slow) = evidence.first_with(Verdict::TimeLimit) else { return Ok(None) };
    (subject.progress)("five times the time limit");
    let run = (subject.judge)(subject.launch, subject.limits.relaxed(), &slow.case)?;
    let cpu = run.measured.usage.cpu;
    let outcome = match run.verdict {
        Verdict::Accepted => "right",
        Verdict::TimeLimit => "still running",
        verdict => verdict.word(),
    };
    let (name, seconds) = (&slow.case.name, cpu.as_secs_f32());
    let mut note =
        format!("with five times the limit, {name} is {outcome} after {seconds:.2} s of CPU time");
    if run.passed() && cpu > subject.limits.cpu {
        note += ".\nIt needs a faster search, or --time-limit if its judge allows more";
    }
    Ok(Some(if run.passed() { Note::Cause(note) } else { Note::Fact(note) }))
}

/// Whether the puzzle that went wrong in a batch is answered rightly when it comes alone.
pub fn kept_state(subject: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    let (format, FailedCase { case, run }) = (subject.job.format, &evidence.failures[0]);
    let Verdict::WrongAnswer { line: line @ 2.. } = run.verdict else { return Ok(None) };
    let puzzle = puzzles_in(format, &case.input).and_then(|all| all.get(line - 1).copied());
    let number = |text| lines_of_numbers(text)?.get(line - 1).copied();
    let (Some(puzzle), Some(answer), Some(_)) =
        (puzzle, number(&case.answer), number(&run.output.stdout))
    else {
        return Ok(None);
    };
    (subject.progress)("one puzzle of the batch alone");
    let alone = Case::of(String::new(), format, &[puzzle], &[answer as i32]);
    let seen = format!("the puzzle of line {line} gets the right answer when it comes alone");
    let run_alone = (subject.judge)(subject.launch, subject.limits, &alone)?;
    Ok(run_alone.passed().then(|| usually(STATE_KEPT, &seen)))
}
