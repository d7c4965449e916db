//! Times several programs on one case.

use super::figures::Timings;
use crate::commands::{control::Control, report};
use crate::judge::{Case, Run, Runner};
use crate::oracle::random::Random;
use crate::process::Limits;
use crate::program::compile::Launch;
use crate::Result;
use std::time::Duration;

const TIME_PER_CELL: Duration = Duration::from_secs(1);

pub struct Entrant {
    pub name: String,
    pub launch: Launch,
    /// The floor and `wc` print something else.
    pub answers: bool,
}

impl Entrant {
    /// Reports the run if it failed.
    fn has_failed(&self, case: &Case, run: &Run, control: &Control) -> Result<bool> {
        control.require_after_runtime_error(&self.launch, run)?;
        let excused = !self.answers && run.is_wrong_answer();
        let failed = !run.passed() && !excused;
        if failed {
            eprint!("{}", report::failure_in_full(&self.name, case, run));
        }
        Ok(failed)
    }
}

/// `None` once an entrant has been reported for failing.
pub fn race(entrants: &[Entrant], case: &Case, control: &Control) -> Result<Option<Vec<Timings>>> {
    // An untimed first run warms the caches, and shows how many runs each can afford.
    let (mut runners, mut turns) = (Vec::new(), Vec::new());
    for (at, entrant) in entrants.iter().enumerate() {
        let mut runner =
            Runner::new(&entrant.launch, Limits::of_judge(Duration::from_secs(10), 8192))?;
        let run = runner.judge(case)?;
        if entrant.has_failed(case, &run, control)? {
            return Ok(None);
        }
        let affordable = TIME_PER_CELL.as_secs_f64() / run.measured.wall.as_secs_f64();
        turns.extend(vec![at; (affordable as usize).clamp(9, 501)]);
        runners.push(runner);
    }
    // Shuffled together, all programs meet the same noise and follow the same others.
    Random::seeded(1).shuffle(&mut turns);
    let mut results = vec![Timings::default(); entrants.len()];
    for at in turns {
        let run = runners[at].judge_again(case)?;
        if entrants[at].has_failed(case, &run, control)? {
            return Ok(None);
        }
        results[at].add(&run.measured);
    }
    Ok(Some(results))
}
