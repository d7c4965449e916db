//! Judges one program, and prints its rows as they come.

use super::options::Options;
use super::stressing;
use crate::commands::report;
use crate::commands::terminal::{print, row};
use crate::explain::{cautions, compiler_log, explain, Evidence, Subject};
use crate::judge::{Failure, Fault, Runner, Suite, Summary, Verdict};
use crate::process::Excess;
use crate::program::compile::{CompileError, Launch};
use crate::program::{Checkout, Job, Program, Queue};
use crate::Result;
use std::collections::BTreeMap;

pub struct Judging<'a> {
    pub checkout: &'a Checkout,
    pub options: &'a Options,
    /// By the name of their format.
    pub suites: &'a BTreeMap<&'static str, Suite>,
    pub queue: Queue,
}

/// What a program has shown so far.
#[derive(Default)]
struct Record {
    total: Summary,
    /// Held back, so that one row can stand for all the formats of a solution.
    passed_rows: String,
    /// In the format that is stressed.
    evidence: Evidence,
}

impl Record {
    /// A program is explained once, at its first failure.
    fn is_unexplained(&self) -> bool {
        self.total.failed == 0
    }
}

fn label(program: &Program, format: &str) -> String {
    format!("{:13} {format:9}", program.name)
}

fn print_notes(notes: Vec<String>) -> Result<()> {
    notes.iter().try_for_each(|note| print(&report::note(note)))
}

impl Judging<'_> {
    pub fn program(&mut self, program: &Program) -> Result<Summary> {
        let (jobs, mut record) = (self.options.jobs(program), Record::default());
        for job in &jobs {
            let summary = match self.queue.get(job)? {
                Ok(launch) => self.format(job, &launch, &mut record)?,
                Err(error) => self.compile_error(job, &error, &record)?,
            };
            record.total.add(summary);
        }
        if jobs.len() > 1 && record.total.is_success() {
            let label = label(program, &format!("{} formats", jobs.len()));
            record.passed_rows = report::summary(&label, record.total);
        }
        print(&record.passed_rows)?;

        // A solution meets the cases of every format, but is stressed in one.
        let job = Job { program: program.clone(), format: self.options.format() };
        if let Ok(launch) = self.queue.get(&job)? {
            print_notes(cautions(&self.subject(&job, &launch), &record.evidence))?;
            self.stress(&job, &launch, &mut record)?;
        }
        Ok(record.total)
    }

    fn subject<'a>(&'a self, job: &'a Job, launch: &'a Launch) -> Subject<'a> {
        let (settings, limits) = (self.options.settings(), self.options.limits(job.format));
        let own_cases = self.options.cases.as_ref().map(|_| &self.suites[job.format.name]);
        Subject { checkout: self.checkout, job, launch, settings, limits, own_cases }
    }

    fn compile_error(&self, job: &Job, error: &CompileError, record: &Record) -> Result<Summary> {
        let label = label(&job.program, job.format.name);
        if !record.is_unexplained() {
            print(&row("CE", &format!("{label} compile error")))?;
            return Ok(Summary::one(false));
        }
        print(&report::compile_error(&label, error))?;
        if let CompileError::Refused { source, log } = error {
            let cause = compiler_log::refusal(source, log, self.options.settings());
            print(&cause.map(report::note).unwrap_or_default())?;
        }
        Ok(Summary::one(false))
    }

    fn format(&mut self, job: &Job, launch: &Launch, record: &mut Record) -> Result<Summary> {
        let (label, mut evidence) = (label(&job.program, job.format.name), Evidence::default());
        let summary = self.cases(job, launch, &label, &mut evidence)?;
        if let Some(simplest) = evidence.failures.first() {
            if record.is_unexplained() {
                print(&report::failure_in_full(&label, simplest))?;
                print_notes(explain(&self.subject(job, launch), &evidence))?;
            } else {
                print(&report::run_row(&label, &simplest.case, &simplest.run))?;
            }
        }
        if job.format.name == self.options.format().name {
            record.evidence = evidence;
        }
        if summary == Summary::default() {
            print(&row("ERR", &format!("{label} no cases: the folder has no .in file")))?;
            return Ok(Summary::one(false));
        }
        match summary.is_success() {
            true => record.passed_rows += &report::summary(&label, summary),
            false => print(&report::summary(&label, summary))?,
        }
        Ok(summary)
    }

    /// Prints a row for each case that fails, but for the simplest.
    fn cases(
        &mut self,
        job: &Job,
        launch: &Launch,
        label: &str,
        evidence: &mut Evidence,
    ) -> Result<Summary> {
        let mut runner = Runner::new(launch, self.options.limits(job.format))?;
        let (mut summary, mut simplest_row) = (Summary::default(), String::new());
        for case in self.suites[job.format.name].cases() {
            let case = match case {
                Ok(case) => case,
                Err(Fault { name, cause }) => {
                    print(&row("ERR", &format!("{label} {name}  {cause}")))?;
                    summary.add(Summary::one(false));
                    continue;
                }
            };
            let is_beside_a_compiler = self.queue.is_compiling();
            let mut run = runner.judge(&case)?;
            // Compilers share the processor's caches, so beside them a program takes more CPU time.
            if run.verdict == Verdict::TimeLimit && is_beside_a_compiler {
                self.queue.finish()?;
                run = runner.judge_again(&case)?;
            }
            summary.add(Summary::of(&run));
            let mut row =
                if run.passed() { String::new() } else { report::run_row(label, &case, &run) };
            if evidence.add(job.format, case, run) {
                std::mem::swap(&mut row, &mut simplest_row);
            }
            print(&row)?;
        }
        Ok(summary)
    }

    fn stress(&mut self, job: &Job, launch: &Launch, record: &mut Record) -> Result<()> {
        let Some(budget) = self.options.stress else { return Ok(()) };
        self.queue.finish()?;
        let subject = self.subject(job, launch);
        let label = label(&job.program, job.format.name);
        let failure = stressing::run(&label, launch, job.format, subject.limits, budget)?;
        let summary = Summary::one(failure.is_none());
        // Waiting for a sleeper once more would tell little, and run far past the stress's time.
        let awake =
            failure.filter(|f| f.run.measured.excess(subject.limits) != Some(Excess::Sleep));
        if let Some(Failure { case, run }) = awake.filter(|_| record.is_unexplained()) {
            record.evidence.add(job.format, case, run);
            print_notes(explain(&subject, &record.evidence))?;
        }
        record.total.add(summary);
        Ok(())
    }
}
