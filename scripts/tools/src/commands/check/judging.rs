//! Judges one program, and prints its rows as they come.

use super::{options::Options, remarks::Remarks, rows::Rows, stressing};
use crate::commands::terminal::{print, row, show_progress};
use crate::commands::{control::Control, report};
use crate::explain::{cautions, explain, refusal, Evidence, Subject};
use crate::judge::{Case, FailedCase, Run, Runner, Suite, Summary, Verdict};
use crate::judge::{Doubt, Doubter, FailedStart, Ruling, UnusableCase};
use crate::process::Overrun;
use crate::program::compile::{Cause, CompileError, Launch};
use crate::program::{Job, Program, Queue};
use crate::Result;
use std::{cell::RefCell, collections::BTreeMap};

pub struct Judging<'a> {
    pub options: &'a Options,
    /// By the name of their format.
    pub suites: &'a BTreeMap<&'static str, Suite>,
    pub queue: &'a Queue<'a>,
    pub control: Control,
    pub remarks: RefCell<Remarks>,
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
    /// A program is shown in full and explained once, where it first fails.
    fn has_failed(&self) -> bool {
        self.total.has_failure_with_a_verdict()
    }
}

fn show_trying(what: &str) {
    show_progress(&format!("trying {what}"));
}

impl Judging<'_> {
    pub fn judge_program(&self, program: &Program) -> Result<Summary> {
        let mut record = Record::default();
        if let Err(error) = self.judge_and_stress(program, &mut record) {
            // If what we built cannot start, the machine is at fault, and every program with it.
            let own_fault =
                error.downcast_ref::<FailedStart>().filter(|_| program.language.is_none());
            let Some(failed) = own_fault else { return Err(error) };
            print(&report::failed_start(&self.label(program, self.options.format().name), failed))?;
            record.total.count("ERR");
        }
        Ok(record.total)
    }

    fn judge_and_stress(&self, program: &Program, record: &mut Record) -> Result<()> {
        let jobs = self.options.jobs(program);
        for job in &jobs {
            match self.queue.get(job)? {
                Ok(launch) => self.judge_in_format(job, &launch, record)?,
                Err(error) => self.report_compile_error(job, &error, record)?,
            }
        }
        if jobs.len() > 1 && record.total.is_success() {
            let label = self.label(program, &format!("{} formats", jobs.len()));
            record.passed_rows = report::summary(&label, &record.total);
        }
        print(&record.passed_rows)?;

        // A solution meets the cases of every format, but is stressed in one.
        let job = Job { program: program.clone(), format: self.options.format() };
        if let Ok(launch) = self.queue.get(&job)? {
            for caution in cautions(&self.subject(&job, &launch), &record.evidence) {
                print(&report::note(&caution))?;
            }
            self.stress(&job, &launch, record)?;
        }
        Ok(())
    }

    /// As wide as that of every other program. A Chinese character takes two columns.
    fn label(&self, program: &Program, format: &str) -> String {
        let width = |text: &str| text.chars().count() + text.matches(|c| c >= '\u{2e80}').count();
        let widths = self.options.programs.iter().map(|other| width(&format!("{:13}", other.name)));
        let padding = " ".repeat(widths.max().unwrap_or(0) - width(&program.name));
        format!("{}{padding} {format:9}", program.name)
    }

    fn subject<'a>(&self, job: &'a Job, launch: &'a Launch) -> Subject<'a> {
        Subject {
            job,
            launch,
            settings: self.options.settings(),
            limits: self.options.limits(job.format),
            has_own_cases: self.options.cases.is_some(),
            judge: |launch, limits, case| Runner::new(launch, limits)?.judge(case),
            progress: &show_trying,
        }
    }

    /// The verdicts stand, so an error on the way only means silence.
    fn print_explanation(&self, subject: &Subject, evidence: &mut Evidence) {
        let findings = explain(subject, evidence, |note| {
            show_progress("");
            print(&report::note(note))
        });
        show_progress("");
        self.remarks.borrow_mut().has_left_out_a_line |=
            findings.iter().flatten().any(|finding| finding.leaves_out_a_line);
    }

    fn report_compile_error(
        &self,
        job: &Job,
        error: &CompileError,
        record: &mut Record,
    ) -> Result<()> {
        self.control.require(job.program.language)?;
        let label = self.label(&job.program, job.format.name);
        if record.has_failed() {
            print(&row("CE", &format!("{label} compile error")))?;
        } else {
            print(&report::compile_error(&label, error))?;
            if let Cause::Refused { source, log } = &error.cause {
                let causes = refusal::causes(source, log, self.options.settings());
                print(&causes.into_iter().map(report::note).collect::<String>())?;
            }
        }
        record.total.count(error.verdict());
        Ok(())
    }

    fn judge_in_format(&self, job: &Job, launch: &Launch, record: &mut Record) -> Result<()> {
        let label = self.label(&job.program, job.format.name);
        let (mut summary, mut evidence) = (Summary::default(), Evidence::default());
        let mut runner = Runner::new(launch, self.options.limits(job.format))?;
        let is_alone = self.options.programs.len() == 1;
        let mut rows = Rows::new(&label, job.format, is_alone, record.has_failed());
        let (suite, mut doubter) = (&self.suites[job.format.name], Doubter::default());
        for case in suite.cases() {
            let case = match case {
                Ok(case) => case,
                Err(UnusableCase { name, cause }) => {
                    summary.count("ERR");
                    rows.no_verdict(&name, &Doubt::Files { cause })?;
                    continue;
                }
            };
            let run = self.judge_case(&mut runner, &case)?;
            let judge_again = |case: &Case| {
                show_trying("both layouts");
                let run = self.judge_case(&mut runner, case);
                show_progress("");
                run
            };
            let has_the_format = || suite.has_input_in_format();
            let ruling = doubter.question(&run, &case, job.format, has_the_format, judge_again)?;
            self.remarks.borrow_mut().add(&case.name, &ruling);
            if let Ruling::NoVerdict(doubt) = &ruling {
                summary.count("ERR");
                rows.no_verdict(&case.name, doubt)?;
                continue;
            }
            self.control.require_after_runtime_error(launch, &run)?;
            summary.add_run(&run);
            if let Ruling::OtherInLayout(second) = &ruling {
                self.control.require_after_runtime_error(launch, &second.run)?;
                rows.two_failures(&case, &run, second)?;
                evidence.is_partial = true;
                continue;
            }
            if !run.passed() {
                rows.failure(&case, &run)?;
            }
            evidence.add(job, case, run);
        }
        evidence.luck_in_second_runs = doubter.lucky_case;
        if !record.has_failed() {
            self.print_explanation(&self.subject(job, launch), &mut evidence);
        }

        if summary == Summary::default() {
            print(&row("ERR", &format!("{label} no cases: the folder has no .in file")))?;
            summary.count("ERR");
        } else if summary.is_success() {
            record.passed_rows += &report::summary(&label, &summary);
        } else {
            print(&report::summary(&label, &summary))?;
        }
        record.total.add(summary);
        if job.format.name == self.options.format().name {
            record.evidence = evidence;
        }
        Ok(())
    }

    /// Compilers share the processor's caches, so beside them a program takes more CPU time.
    fn judge_case(&self, runner: &mut Runner, case: &Case) -> Result<Run> {
        let is_beside_a_compiler = self.queue.is_compiling();
        let run = runner.judge(case)?;
        if run.verdict != Verdict::TimeLimit || !is_beside_a_compiler {
            return Ok(run);
        }
        self.queue.finish()?;
        runner.judge_again(case)
    }

    fn stress(&self, job: &Job, launch: &Launch, record: &mut Record) -> Result<()> {
        let Some(budget) = self.options.stress else { return Ok(()) };
        self.queue.finish()?;
        let subject = self.subject(job, launch);
        let label = self.label(&job.program, job.format.name);
        let failure = stressing::run(&label, &subject, budget, &self.control)?;
        let verdict = failure.as_ref().map_or("AC", |failure| failure.run.verdict.word());
        // Waiting for a sleeper once more would tell little, and run far past the stress's time.
        let awake =
            failure.filter(|f| f.run.measured.overrun(subject.limits) != Some(Overrun::Sleep));
        if let Some(FailedCase { case, run }) = awake.filter(|_| !record.has_failed()) {
            record.evidence.add(job, case, run);
            self.print_explanation(&subject, &mut record.evidence);
        }
        record.total.count(verdict);
        Ok(())
    }
}
