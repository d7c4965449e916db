//! What some cases add up to.

use super::Run;
use crate::process::Usage;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub passed: usize,
    /// The verdict word of each case that failed.
    pub failed: Vec<&'static str>,
    /// The most time and the most memory of any run.
    pub most: Usage,
}

impl Summary {
    /// A compile error, a failed start or a stress test counts as a case too.
    pub fn count(&mut self, verdict: &'static str) {
        match verdict {
            "AC" => self.passed += 1,
            _ => self.failed.push(verdict),
        }
    }

    pub fn add_run(&mut self, run: &Run) {
        self.count(run.verdict.word());
        self.most = self.most.max(run.measured.usage);
    }

    pub fn add(&mut self, other: Summary) {
        self.passed += other.passed;
        self.failed.extend(other.failed);
        self.most = self.most.max(other.most);
    }

    /// ERR blames no program.
    pub fn has_failure_with_a_verdict(&self) -> bool {
        self.failed.iter().any(|&word| word != "ERR")
    }

    /// A case with ERR adds no run, so `most` may rest on none.
    pub fn has_a_verdict(&self) -> bool {
        self.passed > 0 || self.has_failure_with_a_verdict()
    }

    /// Having no case is no success.
    pub fn is_success(&self) -> bool {
        self.passed > 0 && self.failed.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_summary_counts_the_runs_and_keeps_the_most_time_and_memory() {
        let usage = |ms, peak_bytes| Usage { cpu: Duration::from_millis(ms), peak_bytes };
        let (mut summary, mut successes) = (Summary::default(), Vec::new());
        for (output, usage) in [("4", usage(9, 1)), ("4", usage(2, 7)), ("5", usage(3, 3))] {
            successes.push(summary.is_success());
            let mut run = Run::printing(output, b"4");
            run.measured.usage = usage;
            summary.add_run(&run);
        }
        assert_eq!(summary, Summary { passed: 2, failed: vec!["WA"], most: usage(9, 7) });
        assert_eq!((successes, summary.is_success()), (vec![false, true, true], false));
    }
}
