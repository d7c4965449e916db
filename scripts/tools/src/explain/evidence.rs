//! What is kept of a program's runs, so that its failure can be explained.

use super::answers::{self, Answer};
use super::sanitizer::{self, Report};
use crate::judge::{Case, FailedCase, Run, Verdict};
use puzzle_io::formats::Format;

/// A larger case is a batch whose answers would fill the memory.
const MOST_BYTES_TO_STUDY: usize = 64 << 10;

#[derive(Default)]
pub struct Evidence {
    /// The first failure of each verdict, in the order in which they came.
    pub failures: Vec<FailedCase>,
    pub answers: Vec<Answer>,
    /// Whether `answers` leaves out a failure, so that nothing can be said of them all.
    pub is_partial: bool,
    pub has_read_input: bool,
    /// From the user's own sanitizer.
    pub report_in_a_pass: Option<Report>,
}

impl Evidence {
    pub fn add(&mut self, format: &Format, case: Case, run: Run) {
        if case.input.len().max(case.answer.len()) <= MOST_BYTES_TO_STUDY {
            self.answers.extend(answers::of(format, &case, &run));
        } else {
            self.is_partial |= !run.passed();
        }
        self.has_read_input |= run.measured.has_read;
        if run.passed() {
            let stderr = String::from_utf8_lossy(&run.output.stderr);
            // Any other report would have ended the run, so it can only be debug output.
            if self.report_in_a_pass.is_none() && stderr.contains(": runtime error: ") {
                self.report_in_a_pass = sanitizer::first_report(&stderr);
            }
        } else if self.failures.iter().all(|known| known.run.verdict.word() != run.verdict.word()) {
            self.failures.push(FailedCase { case, run });
        }
    }

    pub fn first_with(&self, verdict: Verdict) -> Option<&FailedCase> {
        self.failures.iter().find(|failure| failure.run.verdict == verdict)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use puzzle_io::formats::FORMATS;

    fn add(evidence: &mut Evidence, answer: &str, verdict: Verdict) {
        let case = Case { name: answer.into(), input: vec![], answer: answer.into() };
        evidence.add(&FORMATS[0], case, Run { verdict, ..Run::printing("", b"") })
    }

    #[test]
    fn the_first_failure_of_each_verdict_is_kept() {
        use Verdict::{Accepted, RuntimeError, TimeLimit};
        let mut evidence = Evidence::default();
        let runs = [("9", TimeLimit), ("0", Accepted), ("5", RuntimeError), ("7", TimeLimit)];
        runs.into_iter().for_each(|(answer, verdict)| add(&mut evidence, answer, verdict));
        let kept: Vec<_> = evidence.failures.iter().map(|failure| &failure.case.name).collect();
        assert_eq!(kept, ["9", "5"]);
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
