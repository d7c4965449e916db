//! What the trials so far have shown, and what may be claimed of them.

use super::plan::{case_of, deepest, name_of, Pick, Plan, Trial};
use crate::judge::{FailedCase, Run, Verdict};
use crate::process::Usage;
use puzzle_io::formats::Format;

pub struct Tally {
    pub format: &'static Format,
    pub plan: Plan,
    pub slowest: Option<Slowest>,
    pub simplest: Option<FailedTrial>,
    /// The shallowest layer with a puzzle that was tried, but was not seen to get its answer.
    doubtful_layer: usize,
}

pub struct Slowest {
    pub name: String,
    pub usage: Usage,
}

/// An input that failed.
pub struct FailedTrial {
    pub picks: Vec<Pick>,
    pub run: Run,
}

#[derive(Debug, PartialEq)]
pub enum Claim {
    EveryShallowerBoardPassed,
    NotEveryShallowerBoardTried,
    /// A puzzle's answer depends on the rest of its input, so depth proves nothing.
    OnlySimplestFound,
}

impl Tally {
    pub fn new(format: &'static Format) -> Tally {
        let plan = Plan::new(format);
        Tally { format, plan, slowest: None, simplest: None, doubtful_layer: usize::MAX }
    }

    pub fn record(&mut self, trial: &Trial, run: &Run) {
        self.plan.record(trial, run.measured.wall);
        let usage = run.measured.usage;
        if self.slowest.as_ref().map_or(true, |slowest| usage.cpu > slowest.usage.cpu) {
            self.slowest = Some(Slowest { name: case_of(self.format, &trial.picks).name, usage });
        }
        let answered = match run.verdict {
            Verdict::Accepted => trial.picks.len(),
            Verdict::WrongAnswer { line } => line - 1,
            _ => 0,
        };
        for pick in trial.picks.iter().skip(answered) {
            self.doubtful_layer = self.doubtful_layer.min(pick.layer);
        }
    }

    pub fn record_failure(&mut self, failed: FailedTrial) {
        if self.plan.record_failure(&failed.picks) {
            self.simplest = Some(failed);
        }
    }

    /// The simplest failure, named for the puzzle that got a wrong answer where that is known.
    pub fn failure(&self) -> Option<FailedCase> {
        let failed = self.simplest.as_ref()?;
        let mut case = case_of(self.format, &failed.picks);
        if let Some(culprit) = failed.culprit() {
            case.name = name_of(self.format, culprit.puzzle);
        }
        Some(FailedCase { case, run: failed.run.clone() })
    }

    pub fn claim(&self, failed: &FailedTrial) -> Claim {
        if failed.picks.len() > 1 || self.doubtful_layer < deepest(&failed.picks).layer {
            Claim::OnlySimplestFound
        } else if self.plan.left() > 0 {
            Claim::NotEveryShallowerBoardTried
        } else {
            Claim::EveryShallowerBoardPassed
        }
    }
}

impl FailedTrial {
    /// `None` if a batch failed as a whole, as by a crash.
    pub fn culprit(&self) -> Option<Pick> {
        match (&self.picks[..], self.run.verdict) {
            ([only], _) => Some(*only),
            (picks, Verdict::WrongAnswer { line }) => picks.get(line - 1).copied(),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle_io::formats::FORMATS;

    /// A batch of puzzles at these depths, with `verdict`.
    fn failed(tally: &mut Tally, depths: &[usize], verdict: Verdict) -> FailedTrial {
        let mut trial = tally.plan.next_trial().unwrap();
        let pick = trial.picks[0];
        trial.picks =
            depths.iter().map(|&layer| Pick { layer, answer: layer as i32, ..pick }).collect();
        let run = Run { verdict, ..Run::printing("", b"") };
        tally.record(&trial, &run);
        FailedTrial { picks: trial.picks, run }
    }

    #[test]
    fn only_a_shallower_failure_replaces_the_simplest() {
        let mut tally = Tally::new(&FORMATS[0]);
        let kept = [&[9][..], &[12], &[7], &[1, 7]].map(|depths| {
            let failed = failed(&mut tally, depths, Verdict::RuntimeError);
            tally.record_failure(failed);
            tally.simplest.as_ref().unwrap().culprit().unwrap().answer
        });
        assert_eq!(kept, [9, 9, 7, 7]);
    }

    #[test]
    fn in_a_batch_only_the_puzzles_before_the_wrong_line_have_passed() {
        let mut tally = Tally::new(&FORMATS[0]);
        let batch = failed(&mut tally, &[2, 5, 9], Verdict::WrongAnswer { line: 2 });
        assert_eq!((tally.doubtful_layer, batch.culprit().unwrap().answer), (5, 5));
        let same_depth = failed(&mut tally, &[3, 3], Verdict::RuntimeError);
        assert!(tally.doubtful_layer == 3 && same_depth.culprit().is_none());
        assert_eq!(tally.claim(&same_depth), Claim::OnlySimplestFound);
    }
}
