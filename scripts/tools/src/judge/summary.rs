//! What some cases add up to.

use super::Run;
use crate::process::Usage;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    /// The most time and the most memory of any run.
    pub most: Usage,
}

impl Summary {
    /// One thing that counts as a case, such as a compile error or a stress test.
    pub fn one(passed: bool) -> Summary {
        Summary { passed: passed.into(), failed: (!passed).into(), most: Usage::default() }
    }

    pub fn of(run: &Run) -> Summary {
        Summary { most: run.measured.usage, ..Summary::one(run.passed()) }
    }

    pub fn add(&mut self, other: Summary) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.most = self.most.max(other.most);
    }

    /// Having no case is no success.
    pub fn is_success(self) -> bool {
        self.passed > 0 && self.failed == 0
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
            summary.add(Summary::of(&run));
        }
        assert_eq!(summary, Summary { passed: 2, failed: 1, most: usage(9, 7) });
        assert_eq!((successes, summary.is_success()), (vec![false, true, true], false));
    }
}
