//! Runs the program on other inputs, to try a suspicion before it is voiced.

use super::cause::{PARITY, STATE_KEPT, WRONG_GOAL};
use crate::judge::layout::{fixed_goal, puzzles_in};
use crate::judge::{Case, Failure, Runner, Suite, Verdict};
use crate::oracle::{Cells, Oracle, Puzzle, CENTRE_GOAL, CORNER_GOAL};
use crate::process::Limits;
use crate::program::compile::Launch;
use crate::program::language::Settings;
use crate::program::{bundler, Checkout, Job};
use crate::Result;
use puzzle_io::formats::{Format, FORMATS};
use std::time::Duration;

/// More than the noise in a run, and than one tick of the clock on Windows.
const SHORTEST_SEARCH: Duration = Duration::from_millis(20);

/// The program that is being explained, and how it was judged.
pub struct Subject<'a> {
    pub checkout: &'a Checkout,
    pub job: &'a Job,
    pub launch: &'a Launch,
    pub settings: Settings,
    pub limits: Limits,
    /// The cases, if they are the user's own.
    pub own_cases: Option<&'a Suite>,
}

impl Subject<'_> {
    /// Stops at the first failure. A program that sleeps gets no more time than one that loops.
    fn passes_all(&self, launch: &Launch, cases: impl IntoIterator<Item = Case>) -> Result<bool> {
        let mut runner = Runner::new(launch, Limits { wall: self.limits.cpu, ..self.limits })?;
        let mut count = 0;
        for case in cases {
            if !runner.judge(&case)?.passed() {
                return Ok(false);
            }
            count += 1;
        }
        Ok(count > 0)
    }

    /// Whether it is right for the other usual goal, in this format's layout.
    pub(super) fn other_goal(&self) -> Result<Option<String>> {
        let format = self.job.format;
        let Some(wanted) = fixed_goal(format).filter(|_| self.own_cases.is_none()) else {
            return Ok(None);
        };
        let goal = if wanted == CORNER_GOAL { CENTRE_GOAL } else { CORNER_GOAL };
        let seen = format!("it is right for the goal {goal}, but {} has {wanted}", format.name);
        Ok(self.passes_all(self.launch, easy_cases(format, goal))?.then(|| WRONG_GOAL.after(&seen)))
    }

    /// Whether a program that gives -1 for a board that can be solved does search on its twin.
    pub(super) fn reversed_parity(
        &self,
        Failure { case, run }: &Failure,
    ) -> Result<Option<String>> {
        let puzzles = puzzles_in(self.job.format, &case.input).unwrap_or_default();
        let gave_up = String::from_utf8_lossy(&run.output.stdout).trim() == "-1";
        let ([Puzzle { start, goal }], true) = (&puzzles[..], gave_up) else { return Ok(None) };
        let twin = [Puzzle { start: start.twin(), goal: *goal }];
        let twin = Case::of(String::new(), self.job.format, &twin, &[-1]);
        let on_twin = Runner::new(self.launch, self.limits)?.judge(&twin)?;
        let has_searched =
            on_twin.measured.usage.cpu > 3 * run.measured.usage.cpu + SHORTEST_SEARCH;
        let seen =
            "it gives -1 at once for a board that can be solved, and searches on one that cannot";
        Ok(has_searched.then(|| PARITY.after(seen)))
    }

    /// The formats that would help. A source on our library is bundled for the format, so that
    /// matters only with the user's own cases. For any other program it picks our cases.
    pub(super) fn other_formats(&self) -> Result<Option<String>> {
        let source = bundler::read(&self.job.program.path).unwrap_or_default();
        let is_bundled = self.launch.build.is_some() && bundler::needs_library(&source);
        let mut names = Vec::new();
        // A bundle reads every layout, so one format of each shape is enough.
        let mut shapes = vec![self.job.format.shape];
        for format in FORMATS.iter().filter(|format| format.name != self.job.format.name) {
            let passes = match self.own_cases {
                None if !is_bundled => self.passes_all(self.launch, self.samples(format))?,
                Some(suite) if is_bundled && !shapes.contains(&format.shape) => {
                    shapes.push(format.shape);
                    self.passes_when_bundled_for(format, suite)?
                }
                _ => false,
            };
            names.extend(passes.then_some(format.name));
        }
        let what = if is_bundled { "these cases in" } else { "the samples of" };
        let all = names.join(", ");
        Ok(names
            .first()
            .map(|first| format!("it passes {what} {all}. For that input, give --format {first}")))
    }

    fn passes_when_bundled_for(&self, format: &'static Format, suite: &Suite) -> Result<bool> {
        match (Job { format, ..self.job.clone() }).build(self.checkout, self.settings)? {
            Ok(launch) => self.passes_all(&launch, suite.cases().flatten()),
            Err(_) => Ok(false),
        }
    }

    /// The simplest first. A format with no published sample gets easy cases in their place.
    fn samples(&self, format: &'static Format) -> Vec<Case> {
        let suite = Suite::in_layout(&self.checkout.cases_folder(format), format);
        let mut cases: Vec<_> =
            suite.cases().flatten().filter(|case| case.name.starts_with("sample")).collect();
        if cases.is_empty() {
            cases.extend(easy_cases(format, fixed_goal(format).unwrap_or(CORNER_GOAL)));
        }
        cases.sort_by_key(Case::difficulty);
        cases
    }

    /// Whether the puzzle that went wrong in a batch is answered rightly when it comes alone.
    pub(super) fn kept_state(&self, Failure { case, run }: &Failure) -> Result<Option<String>> {
        let Verdict::WrongAnswer { line } = run.verdict else { return Ok(None) };
        let nth_line =
            |text: &[u8]| String::from_utf8_lossy(text).lines().nth(line - 1)?.trim().parse().ok();
        let puzzle =
            puzzles_in(self.job.format, &case.input).and_then(|all| all.get(line - 1).copied());
        let given: Option<i32> = nth_line(&run.output.stdout).filter(|_| line > 1);
        let (Some(puzzle), Some(answer), Some(_)) = (puzzle, nth_line(&case.answer), given) else {
            return Ok(None);
        };
        let alone = Case::of(String::new(), self.job.format, &[puzzle], &[answer]);
        let seen = format!("the puzzle of line {line} gets the right answer when it comes alone");
        Ok(self.passes_all(self.launch, [alone])?.then(|| STATE_KEPT.after(&seen)))
    }
}

fn easy_cases(format: &Format, goal: Cells) -> [Case; 3] {
    let oracle = Oracle::new(goal);
    [3, 4, 7].map(|depth| {
        let start = oracle.layers[depth][0];
        Case::of(String::new(), format, &[Puzzle { start, goal }], &[depth as i32])
    })
}
