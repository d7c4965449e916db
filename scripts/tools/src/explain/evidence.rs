//! What is kept of a program's runs, so that its failure can be explained.

use super::answers::{self, Answer};
use super::sanitizer::{self, Finding};
use crate::judge::{Case, Failure, Run};
use puzzle_io::formats::Format;

/// A larger case is a batch whose answers would fill the memory.
const MOST_BYTES_TO_STUDY: usize = 64 << 10;

#[derive(Default)]
pub struct Evidence {
    /// The simplest failure of each verdict, the simplest of all first.
    pub failures: Vec<Failure>,
    pub answers: Vec<Answer>,
    /// Whether `answers` leaves out a failure, so that nothing can be said of them all.
    pub is_partial: bool,
    /// What the user's own sanitizer found in a run that passed.
    pub finding_in_a_pass: Option<Finding>,
}

impl Evidence {
    /// Says whether this is the simplest failure yet.
    pub fn add(&mut self, format: &Format, case: Case, run: Run) -> bool {
        if case.input.len().max(case.answer.len()) <= MOST_BYTES_TO_STUDY {
            self.answers.extend(answers::of(format, &case, &run));
        } else {
            self.is_partial |= !run.passed();
        }
        if run.passed() {
            let stderr = String::from_utf8_lossy(&run.output.stderr);
            // Any other finding would have ended the run, so it can only be debug output.
            if self.finding_in_a_pass.is_none() && stderr.contains(": runtime error: ") {
                self.finding_in_a_pass = sanitizer::finding(&stderr);
            }
            return false;
        }
        let (difficulty, word) = (case.difficulty(), run.verdict.word());
        let place = self.failures.partition_point(|known| known.case.difficulty() <= difficulty);
        let same_verdict = self.failures.iter().position(|known| known.run.verdict.word() == word);
        if same_verdict.map_or(true, |at| at >= place) {
            self.failures.retain(|known| known.run.verdict.word() != word);
            self.failures.insert(place, Failure { case, run });
        }
        place == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Verdict;
    use puzzle_io::formats::FORMATS;

    fn add(evidence: &mut Evidence, answer: &str, verdict: Verdict) -> bool {
        let case = Case { name: answer.into(), input: vec![], answer: answer.into() };
        evidence.add(&FORMATS[0], case, Run { verdict, ..Run::printing("", b"") })
    }

    #[test]
    fn the_simplest_failure_of_each_verdict_is_kept() {
        use Verdict::{Accepted, RuntimeError, TimeLimit};
        let mut evidence = Evidence::default();
        let runs = [
            ("9", TimeLimit),
            ("0", Accepted),
            ("5", RuntimeError),
            ("7", TimeLimit),
            ("05", RuntimeError),
            ("8", TimeLimit),
        ];
        let simplest = runs.map(|(answer, verdict)| add(&mut evidence, answer, verdict));
        assert_eq!(simplest, [true, false, true, false, false, false]);
        let kept: Vec<_> = evidence.failures.iter().map(|failure| &failure.case.name).collect();
        assert_eq!(kept, ["5", "7"]);
    }

    #[test]
    fn a_large_case_is_not_studied_and_if_it_fails_that_is_known() {
        let (mut evidence, large) = (Evidence::default(), "1\n".repeat(40_000));
        add(&mut evidence, &large, Verdict::Accepted);
        assert!(evidence.answers.is_empty() && !evidence.is_partial);
        add(&mut evidence, &large, Verdict::RuntimeError);
        assert!(evidence.is_partial);
        add(&mut evidence, &large[..60_000], Verdict::Accepted);
        assert_eq!(evidence.answers.len(), 30_000);
    }
}
