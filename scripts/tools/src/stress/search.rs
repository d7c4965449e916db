//! Runs the trials on all cores, until the time or the boards run out.

use super::plan::{case_of, Pick};
use super::tally::{FailedTrial, Tally};
use crate::judge::{Case, Run, Runner};
use crate::process::Limits;
use crate::program::compile::Launch;
use crate::Result;
use puzzle_io::formats::Format;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    Time(Duration),
    All,
}

/// Is given the tally, and the time that is left, after each trial.
pub type Progress<'a> = &'a (dyn Fn(&Tally, Duration) + Sync);

impl Budget {
    fn left(self, elapsed: Duration, boards_tried: usize, boards_left: usize) -> Duration {
        match self {
            Budget::Time(time) => time.saturating_sub(elapsed),
            Budget::All => elapsed.mul_f64(boards_left as f64 / boards_tried as f64),
        }
    }
}

/// After an error, `tally` still holds all that was found before it.
pub fn stress(
    tally: &mut Tally,
    launch: &Launch,
    limits: Limits,
    budget: Budget,
    progress: Progress,
) -> Result<()> {
    let (tally, start) = (Mutex::new(tally), Instant::now());
    let search = Search { tally, budget, elapsed: &|| start.elapsed(), progress };
    let work = || {
        let mut runner = Runner::new(launch, limits)?;
        search.work(&mut |case| runner.judge(case))
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no panic"))
    })
}

/// Has no clock and no process of its own.
struct Search<'a> {
    tally: Mutex<&'a mut Tally>,
    budget: Budget,
    elapsed: &'a (dyn Fn() -> Duration + Sync),
    progress: Progress<'a>,
}

type Judge<'a> = &'a mut dyn FnMut(&Case) -> Result<Run>;

impl Search<'_> {
    fn is_over(&self) -> bool {
        matches!(self.budget, Budget::Time(time) if (self.elapsed)() >= time)
    }

    fn work(&self, judge: Judge) -> Result<()> {
        let lock = || self.tally.lock().expect("no panic");
        let format = lock().format;
        // However short the time, a pass must rest on at least one board.
        while !self.is_over() || lock().plan.tried() == 0 {
            let Some(trial) = lock().plan.next_trial() else { break };
            let run = judge(&case_of(format, &trial.picks))?;
            lock().record(&trial, &run);
            if !run.passed() {
                let mut failed = FailedTrial { picks: trial.picks, run };
                let shrunk = self.shrink(&mut failed, format, judge);
                lock().record_failure(failed);
                shrunk?;
            }
            let tally = lock();
            let (tried, left) = (tally.plan.tried(), tally.plan.left());
            (self.progress)(&tally, self.budget.left((self.elapsed)(), tried, left));
        }
        Ok(())
    }

    /// While there is time, drops each puzzle that the failure does not need, deepest first.
    fn shrink(&self, failed: &mut FailedTrial, format: &Format, judge: Judge) -> Result<()> {
        let whole = failed.picks.clone();
        let mut kept: Vec<_> = (0..whole.len()).collect();
        let mut order = kept.clone();
        order.sort_by_key(|&at| whole[at].layer);
        for &dropped in order.iter().rev() {
            if kept.len() == 1 || self.is_over() {
                break;
            }
            let fewer: Vec<_> = kept.iter().copied().filter(|&at| at != dropped).collect();
            let picks: Vec<Pick> = fewer.iter().map(|&at| whole[at]).collect();
            let run = judge(&case_of(format, &picks))?;
            if !run.passed() {
                (kept, *failed) = (fewer, FailedTrial { picks, run });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stress::Claim;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    /// Stresses a program that turns the right answers into its own. Each run takes one second of
    /// the clock, and a millisecond of CPU time for each move of its first answer.
    fn stressed(format: &str, seconds: u64, program: fn(&mut [i32])) -> (Tally, u64) {
        let (mut tally, runs) = (Tally::new(Format::named(format).unwrap()), AtomicU64::new(0));
        let search = Search {
            tally: Mutex::new(&mut tally),
            budget: Budget::Time(Duration::from_secs(seconds)),
            elapsed: &|| Duration::from_secs(runs.load(Relaxed)),
            progress: &|_, _| {},
        };
        let mut judge = |case: &Case| {
            runs.fetch_add(1, Relaxed);
            let answer = String::from_utf8_lossy(&case.answer);
            let mut answers: Vec<i32> = answer.lines().map(|line| line.parse().unwrap()).collect();
            let cpu = Duration::from_millis(answers[0].unsigned_abs().into());
            program(&mut answers);
            let lines: Vec<_> = answers.iter().map(i32::to_string).collect();
            let mut run = Run::printing(&lines.join("\n"), &case.answer);
            (run.measured.usage.cpu, run.measured.wall) = (cpu, Duration::from_secs(1));
            Ok(run)
        };
        search.work(&mut judge).unwrap();
        (tally, runs.into_inner())
    }

    fn answers_and_claim(tally: &Tally) -> (Vec<i32>, Claim) {
        let failed = tally.simplest.as_ref().unwrap();
        (failed.picks.iter().map(|pick| pick.answer).collect(), tally.claim(failed))
    }

    fn wrong_from_nine(answers: &mut [i32]) {
        answers.iter_mut().filter(|answer| **answer >= 9).for_each(|answer| *answer += 2);
    }

    #[test]
    fn the_shallowest_failure_is_found_and_then_the_search_ends() {
        let (tally, runs) = stressed("p1379", 9999, wrong_from_nine);
        assert_eq!(answers_and_claim(&tally), (vec![9], Claim::EveryShallowerBoardPassed));
        // OEIS A089474 has 337 boards within eight moves.
        assert_eq!((runs, tally.plan.complete_distance()), (338, Some(8)));
    }

    #[test]
    fn a_search_that_runs_out_of_time_does_not_claim_the_shallower_boards() {
        let (tally, runs) = stressed("p1379", 100, wrong_from_nine);
        assert_eq!(answers_and_claim(&tally), (vec![9], Claim::NotEveryShallowerBoardTried));
        assert_eq!(runs, 100);
    }

    #[test]
    fn a_pass_names_the_slowest_board() {
        let (tally, _) = stressed("p1379", 100, |_| {});
        let slowest = tally.slowest.unwrap();
        assert!(tally.simplest.is_none() && slowest.usage.cpu == Duration::from_millis(30));
        let oracle = crate::oracle::Oracle::new(crate::oracle::CENTRE_GOAL);
        assert_eq!(oracle.answer(crate::oracle::Cells::of(&slowest.name)), 30);
    }

    #[test]
    fn a_batch_is_cut_down_and_named_for_the_puzzle_that_was_wrong() {
        let (tally, _) = stressed("cases", 9999, |answers| {
            for at in 1..answers.len() {
                answers[at] = if answers[at] == 0 { answers[at - 1] } else { answers[at] };
            }
        });
        let (answers, claim) = answers_and_claim(&tally);
        assert!(answers[0] > 0 && answers[1..] == [0] && claim == Claim::OnlySimplestFound);
        let name = tally.failure().unwrap().case.name;
        assert_eq!(name.split_once(" to "), Some((&name[..9], &name[..9])));
    }

    #[test]
    fn a_puzzle_that_went_wrong_in_a_batch_is_not_said_to_have_passed() {
        // The first wrong answer spoils all that follow.
        let (tally, _) = stressed("cases", 9999, |answers| {
            answers.iter_mut().skip_while(|answer| **answer < 2).for_each(|answer| *answer += 2);
        });
        assert_eq!(answers_and_claim(&tally), (vec![2], Claim::OnlySimplestFound));
    }

    #[test]
    fn once_the_time_is_up_no_run_starts_but_the_first() {
        let (tally, runs) = stressed("cases", 0, |answers| answers[0] = 99);
        assert_eq!((runs, tally.simplest.unwrap().picks.len()), (1, 4));
    }

    #[test]
    fn the_time_left_is_the_budgets_or_else_an_estimate() {
        let left = |budget: Budget| budget.left(Duration::from_secs(4), 100, 250).as_secs();
        assert_eq!([left(Budget::Time(Duration::from_secs(5))), left(Budget::All)], [1, 10]);
    }
}
