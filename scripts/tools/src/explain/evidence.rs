//! What is kept of a program's runs, so that its failure can be explained.

use super::answers::{self, lines_of_numbers, Answer, Given};
use super::extra_text::{right_number, ExtraText, RightNumber};
use super::sanitizer_log::{self, Report};
use super::symptoms::SYMPTOMS;
use crate::judge::{Case, LuckyCase, Run, Verdict};
use crate::program::Job;

/// A larger case is a batch whose answers would fill the memory.
const MOST_BYTES_TO_STUDY: usize = 64 << 10;

#[derive(Default)]
pub struct Evidence {
    /// The first note on each symptom.
    symptoms: [Option<String>; SYMPTOMS.len()],
    extra_text: ExtraText,
    /// Of the failures with no symptom and no right number, one for each verdict, in their order.
    failures: Vec<Failure>,
    pub answers: Vec<Answer>,
    /// Whether `answers` leaves out a failure, so that nothing can be said of them all.
    pub is_partial: bool,
    /// It moved the offset of stdin, or else gave different answers to different cases.
    pub has_read_input: bool,
    /// Its first output that passed or was all numbers, until it is known to read.
    first_answer: Option<Vec<u8>>,
    /// Whether some case starts with a digit.
    pub had_a_digit_first: bool,
    /// It ran out of time or memory, so no experiment should wait long for it.
    pub may_be_endless: bool,
    /// From the user's own sanitizer.
    pub reports_in_a_pass: Vec<Report>,
    pub luck_in_second_runs: Option<LuckyCase>,
}

/// The first case to get a verdict, and the farthest that got the same.
pub struct Failure {
    pub case: Case,
    pub run: Run,
    pub farthest: Case,
}

impl Failure {
    /// The one with the farthest case of all. Luck is least likely to pass that.
    pub fn farthest_of<'a>(failures: impl Iterator<Item = &'a Failure>) -> Option<&'a Failure> {
        failures.max_by_key(|failure| size(&failure.farthest))
    }
}

fn size(case: &Case) -> impl Ord {
    (case.most_moves(), case.input.len())
}

/// What one question about the evidence finds.
#[derive(Default)]
pub struct Finding {
    /// Empty if all of it is left out.
    pub note: String,
    /// The verdicts of the failures whose cause it shows, so that none need be guessed.
    pub accounts_for: Vec<Verdict>,
    /// Such as a bad index, after which a program may take any time.
    pub is_undefined_behaviour: bool,
    /// A sanitizer found a line as given, but not in the format's layout.
    pub leaves_out_a_line: bool,
    /// A result did not repeat, so a pattern in the failures may be chance.
    pub shows_luck: bool,
    /// It worked on garbage, which upsets lines that are right, so its runs show nothing more.
    pub never_got_its_puzzle: bool,
}

impl From<String> for Finding {
    fn from(note: String) -> Finding {
        Finding { note, ..Finding::default() }
    }
}

impl Evidence {
    pub fn add(&mut self, Job { program, format }: &Job, case: Case, run: Run) {
        if case.input.len().max(case.answer.len()) <= MOST_BYTES_TO_STUDY {
            self.answers.extend(answers::of(format, &case, &run));
        } else if run.verdict.is_over_a_limit() {
            // It has no answers to study, so nothing is left out. But it must count as a failure,
            // or a pattern in the other cases would be said to hold for them all.
            self.answers.push(Answer { given: Given::OverLimit, ..Answer::default() });
        } else {
            self.is_partial |= !run.passed();
        }
        self.look_for_reading(&case, &run);
        self.may_be_endless |= matches!(run.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if run.passed() {
            let stderr = String::from_utf8_lossy(&run.output.stderr);
            // Any other report would have ended the run, so it can only be debug output.
            if self.reports_in_a_pass.is_empty() && stderr.contains(": runtime error: ") {
                self.reports_in_a_pass = sanitizer_log::reports(&stderr);
            }
            return;
        }
        let seen = SYMPTOMS.map(|symptom| symptom(program, &case, &run));
        let has_symptom = seen.iter().any(Option::is_some);
        match right_number(&case, &run) {
            None if has_symptom => {}
            None => self.add_failure(case, run),
            Some(RightNumber::Missing) => {
                self.extra_text.add(&case, RightNumber::Missing);
                self.add_failure(case, run);
            }
            Some(is_there) => self.extra_text.add(&case, is_there),
        }
        for (known, note) in self.symptoms.iter_mut().zip(seen) {
            *known = known.take().or(note);
        }
    }

    fn look_for_reading(&mut self, case: &Case, run: &Run) {
        self.had_a_digit_first |= case.input.first().is_some_and(u8::is_ascii_digit);
        self.has_read_input |= run.measured.has_read;
        if self.has_read_input {
            return;
        }
        // Other text may differ by itself, as a time does.
        let stdout = &run.output.stdout;
        let is_numbers = || lines_of_numbers(stdout).is_some_and(|numbers| !numbers.is_empty());
        if run.passed() || (run.is_wrong_answer() && is_numbers()) {
            self.has_read_input = self.first_answer.get_or_insert_with(|| stdout.clone()) != stdout;
        }
    }

    fn add_failure(&mut self, case: Case, run: Run) {
        match self.failures.iter_mut().find(|f| f.run.verdict.word() == run.verdict.word()) {
            Some(known) if size(&case) > size(&known.farthest) => known.farthest = case,
            Some(_) => {}
            None => self.failures.push(Failure { farthest: case.clone(), case, run }),
        }
    }

    pub fn symptoms(&self) -> impl Iterator<Item = String> + '_ {
        self.symptoms.iter().flatten().cloned().chain(self.extra_text.note())
    }

    /// Those that no symptom explains. Extra text explains a case with no number to print too.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        let is_extra_text = self.extra_text.is_in_every_wrong_answer();
        self.failures.iter().filter(move |f| !(is_extra_text && f.run.is_wrong_answer()))
    }

    pub fn first_with(&self, verdict: Verdict) -> Option<&Failure> {
        self.failures().find(|failure| failure.run.verdict == verdict)
    }

    pub fn first_wrong_answer(&self) -> Option<&Failure> {
        self.failures().find(|failure| failure.run.is_wrong_answer())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Program;
    use puzzle_io::formats::FORMATS;

    fn add(evidence: &mut Evidence, answer: &str, verdict: Verdict) {
        let case =
            Case { name: answer.into(), input: vec![], answer: answer.into(), ..Case::default() };
        let program =
            Program { name: "a".into(), path: "a".into(), language: None, is_solution: false };
        evidence.add(
            &Job { program, format: &FORMATS[0] },
            case,
            Run { verdict, ..Run::printing("", b"") },
        )
    }

    #[test]
    fn the_first_and_the_farthest_failure_of_each_verdict_are_kept() {
        use Verdict::{Accepted, RuntimeError, TimeLimit};
        let mut evidence = Evidence::default();
        let runs = [
            ("9", TimeLimit),
            ("30", Accepted),
            ("5", RuntimeError),
            ("12", TimeLimit),
            ("0", TimeLimit),
            ("-1", RuntimeError),
        ];
        runs.into_iter().for_each(|(answer, verdict)| add(&mut evidence, answer, verdict));
        let kept: Vec<_> =
            evidence.failures.iter().map(|f| [&f.case.name, &f.farthest.name]).collect();
        assert_eq!(kept, [["9", "12"], ["5", "-1"]]);
    }

    #[test]
    fn the_farthest_of_all_failures_need_not_be_of_the_verdict_that_starts_farthest() {
        use Verdict::{RuntimeError, TimeLimit};
        let mut evidence = Evidence::default();
        let runs = [("1", RuntimeError), ("9", TimeLimit), ("30", RuntimeError)];
        runs.into_iter().for_each(|(answer, verdict)| add(&mut evidence, answer, verdict));
        assert_eq!(Failure::farthest_of(evidence.failures()).unwrap().farthest.name, "30");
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
