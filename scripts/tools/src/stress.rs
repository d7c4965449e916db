//! `check.sh --stress`: looks for the simplest board that breaks a program.

use crate::build::on_all_cores;
use crate::compile::Launch;
use crate::oracle::Oracle;
use crate::plan::{case_of, deepest, Pick, Plan, Trial};
use crate::report::{self, print, row};
use crate::runner::Runner;
use crate::system::Usage;
use crate::verdict::{Run, Verdict};
use crate::watch::Limits;
use crate::{interrupt, Result};
use puzzle_io::formats::{Format, Shape};
use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq)]
pub enum Budget {
    Time(Duration),
    All,
}

struct Failure {
    picks: Vec<Pick>,
    run: Run,
}

struct Search {
    plan: Plan,
    format: &'static Format,
    budget: Budget,
    start: Instant,
    /// `None` unless progress goes to a terminal.
    last_progress: Option<Instant>,
    slowest: Usage,
    slowest_name: String,
    failure: Option<Failure>,
}

/// Whether every board that was tried passed.
pub fn stress(
    label: &str,
    launch: &Launch,
    format: &'static Format,
    limits: Limits,
    budget: Budget,
) -> Result<bool> {
    let plan = Plan::new(format);
    let start = Instant::now();
    let last_progress = io::stderr().is_terminal().then_some(start);
    let (slowest, slowest_name) = Default::default();
    let search = Mutex::new(Search {
        plan,
        format,
        budget,
        start,
        last_progress,
        slowest,
        slowest_name,
        failure: None,
    });
    let finished = on_all_cores(|| work(&search, Runner::new(launch, limits)?, format));

    let search = search.into_inner().expect("no panic");
    if search.last_progress.is_some() {
        eprint!("\r{:60}\r", "");
    }
    if finished.is_ok() || interrupt::signal().is_some() {
        print(&search.report(label, finished.is_err()))?;
    }
    finished.map(|()| search.failure.is_none())
}

fn work(search: &Mutex<Search>, mut runner: Runner, format: &Format) -> Result<()> {
    let lock = || search.lock().expect("no panic");
    loop {
        let Some(trial) = lock().next_trial() else { return Ok(()) };
        let case = case_of(format, &trial.picks);
        let run = runner.judge(&case)?;
        let (usage, cost) = (run.measured.usage, run.measured.wall);
        let failure = match run.passed() {
            true => None,
            false => {
                Some(shrink(Failure { picks: trial.picks.clone(), run }, &mut runner, format)?)
            }
        };

        let mut search = lock();
        search.plan.record(&trial, cost);
        if usage.cpu >= search.slowest.cpu {
            (search.slowest, search.slowest_name) = (usage, case.name);
        }
        if failure.as_ref().is_some_and(|failure| search.plan.record_failure(&failure.picks)) {
            search.failure = failure;
        }
        search.show_progress();
    }
}

/// Drops each puzzle of a batch that the failure does not need, deepest first.
fn shrink(mut failure: Failure, runner: &mut Runner, format: &Format) -> Result<Failure> {
    let whole = failure.picks.clone();
    let mut kept: Vec<_> = (0..whole.len()).collect();
    let mut order = kept.clone();
    order.sort_by_key(|&at| whole[at].layer);
    for &dropped in order.iter().rev() {
        let fewer: Vec<_> = kept.iter().copied().filter(|&at| at != dropped).collect();
        let picks: Vec<_> = fewer.iter().map(|&at| whole[at]).collect();
        if !picks.is_empty() {
            let run = runner.judge(&case_of(format, &picks))?;
            if !run.passed() {
                (kept, failure) = (fewer, Failure { picks, run });
            }
        }
    }
    Ok(failure)
}

impl Search {
    fn next_trial(&mut self) -> Option<Trial> {
        let is_over = matches!(self.budget, Budget::Time(time) if self.start.elapsed() >= time);
        // However short the time, a pass must rest on at least one board.
        if is_over && self.plan.tried() > 0 {
            return None;
        }
        self.plan.next_trial()
    }

    fn show_progress(&mut self) {
        if self.last_progress.is_some_and(|last| last.elapsed() > Duration::from_millis(200)) {
            self.last_progress = Some(Instant::now());
            let (tried, elapsed) = (self.plan.tried(), self.start.elapsed().as_secs_f64());
            let left = match self.budget {
                Budget::Time(time) => (time.as_secs_f64() - elapsed).max(0.0),
                Budget::All => elapsed * self.plan.left() as f64 / tried as f64,
            };
            let found = if self.failure.is_some() { ", a failure found" } else { "" };
            eprint!("\r{:60}", format!("stress: {tried} boards{found}, about {left:.0} s left"));
        }
    }

    fn report(&self, label: &str, interrupted: bool) -> String {
        let goals =
            if let Shape::Start { .. } = self.format.shape { "" } else { " for nine goals" };
        let stopped = if interrupted { " interrupted" } else { "" };
        let mut covered = format!("{label} stress{stopped}: {} boards{goals}", self.plan.tried());
        if let Some(distance) = self.plan.complete_distance() {
            covered += &format!(", all up to distance {distance}");
        }
        let is_complete = self.plan.left() == 0;
        let Some(Failure { picks, run }) = &self.failure else {
            if is_complete && self.budget == Budget::All {
                covered += ": right on every board";
            }
            if self.plan.tried() > 0 {
                covered +=
                    &format!("; slowest {}, {}", self.slowest_name, report::seconds(self.slowest));
            }
            return row(if interrupted { "note:" } else { "AC" }, &covered);
        };
        let wrong = match run.verdict {
            Verdict::WrongAnswer { line } => picks.get(line - 1).copied(),
            _ => None,
        };
        let puzzle = wrong.unwrap_or(deepest(picks)).puzzle;
        let path = match Oracle::new(puzzle.goal).path(puzzle.start).as_deref() {
            None => "none, as the goal is unreachable".into(),
            Some("") => "no moves".into(),
            Some(letters) => format!("{letters} (the blank's moves)"),
        };
        let claim = match is_complete {
            true => format!("every shallower board{goals} was tried, and passed"),
            false => "the simplest found; not every shallower board was tried".into(),
        };
        report::failure(label, &case_of(self.format, picks), run)
            + &format!("     shortest path: {path}\n     {claim}\n")
            + &row("FAIL", &covered)
    }
}
