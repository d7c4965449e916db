//! Runs a stress test, and prints what it found.

use crate::commands::terminal::{print_even_if_interrupted, row, show_progress};
use crate::commands::{control::Control, report};
use crate::explain::Subject;
use crate::judge::{layout::fixed_goal, FailedCase};
use crate::oracle::{Oracle, Puzzle};
use crate::process::interrupt;
use crate::stress::{stress, Budget, Claim, Tally};
use crate::Result;
use std::sync::Mutex;
use std::time::{Duration, Instant};

pub fn run(
    label: &str,
    subject: &Subject,
    budget: Budget,
    control: &Control,
) -> Result<Option<FailedCase>> {
    let Subject { job, launch, limits, .. } = *subject;
    let (mut tally, last_shown) = (Tally::new(job.format), Mutex::new(Instant::now()));
    let progress = |tally: &Tally, left: Duration| {
        let mut last_shown = last_shown.lock().expect("no panic");
        if last_shown.elapsed() > Duration::from_millis(200) {
            *last_shown = Instant::now();
            show_progress(&progress_line(tally.plan.tried(), tally.simplest.is_some(), left));
        }
    };
    let finished =
        stress(&mut tally, launch, limits, budget, &progress).and_then(|()| {
            match &tally.simplest {
                Some(failed) => control.require_after_runtime_error(launch, &failed.run),
                None => Ok(()),
            }
        });
    show_progress("");
    if finished.is_ok() || interrupt::signal().is_some() {
        print_even_if_interrupted(&describe(label, &tally, finished.is_err()))?;
    }
    finished.map(|()| tally.failure())
}

fn progress_line(boards: usize, has_failed: bool, left: Duration) -> String {
    let found = if has_failed { ", a failure" } else { "" };
    format!("stress: {boards} boards{found}, ~{} s left", left.as_secs())
}

fn describe(label: &str, tally: &Tally, interrupted: bool) -> String {
    let Tally { format, plan, slowest, .. } = tally;
    let goals = if fixed_goal(format).is_some() { "" } else { " for nine goals" };
    let stopped = if interrupted { " interrupted" } else { "" };
    let mut covered = format!("{label} stress{stopped}: {} boards{goals}", plan.tried());
    if let Some(distance) = plan.complete_distance() {
        covered += &format!(", all up to distance {distance}");
    }
    let Some((failed, failure)) = tally.simplest.as_ref().zip(tally.failure()) else {
        if plan.left() == 0 && goals.is_empty() {
            covered += ": right on every board";
        }
        if let Some(slowest) = slowest {
            covered += &format!("; slowest {}, {}", slowest.name, report::seconds(slowest.usage));
        }
        return row(if interrupted { "note:" } else { "AC" }, &covered);
    };
    let path = failed.culprit().map(|pick| format!("     shortest path: {}\n", path(pick.puzzle)));
    let claim = match tally.claim(failed) {
        Claim::EveryShallowerBoardPassed => {
            format!("every shallower board{goals} was tried, and passed")
        }
        Claim::NotEveryShallowerBoardTried => {
            "the simplest found; not every shallower board was tried".into()
        }
        Claim::OnlySimplestFound => "the simplest failing input that was found".into(),
    };
    let failure = report::failure_in_full(label, &failure.case, &failure.run);
    format!("{failure}{}     {claim}\n{}", path.unwrap_or_default(), row("FAIL", &covered))
}

fn path(Puzzle { start, goal }: Puzzle) -> String {
    match Oracle::new(goal).path(start).as_deref() {
        None => "none, as the goal is unreachable".into(),
        Some("") => "no moves".into(),
        Some(letters) => format!("{letters} (the blank's moves)"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::terminal::PROGRESS_COLUMNS;
    use crate::judge::Run;
    use crate::stress::FailedTrial;
    use puzzle_io::formats::Format;

    /// Of `trials` trials, on a program that is wrong from `depth` on.
    fn described(trials: usize, depth: i32) -> String {
        let mut tally = Tally::new(Format::named("p1379").unwrap());
        for _ in 0..trials {
            let Some(trial) = tally.plan.next_trial() else { break };
            let mut run = Run::printing(if trial.picks[0].answer < depth { "" } else { "99" }, b"");
            run.measured.wall = Duration::from_millis(1);
            tally.record(&trial, &run);
            if !run.passed() {
                tally.record_failure(FailedTrial { picks: trial.picks, run });
            }
        }
        describe("a.cpp", &tally, false)
    }

    #[test]
    fn the_progress_of_a_whole_day_is_not_cut_short() {
        let line = progress_line(9 * 362_880, true, Duration::from_secs(24 * 60 * 60));
        assert!(line.len() <= PROGRESS_COLUMNS, "{line}");
    }

    #[test]
    fn the_words_claim_only_what_was_covered() {
        let some =
            "AC   a.cpp stress: 1 boards, all up to distance 0; slowest 123804765, 0.000 s\n";
        assert_eq!(described(1, 99), some);
        assert!(described(181_440, 99).contains("all up to distance 30: right on every board;"));
        assert!(described(20, 7).contains("\n     the simplest found; not every shallower board"));
        let claim = " (the blank's moves)\n     every shallower board was tried, and passed\nFAIL ";
        assert!(described(999, 7).contains(claim));
    }
}
