//! Which questions are asked about a program, and in what order.

use super::answers::{Answer, Given};
use super::evidence::Evidence;
use super::experiments::Subject;
use super::{compiler_log, patterns, pragma, sanitizer, symptoms};
use crate::judge::{Failure, Runner, Verdict};
use crate::process::system;
use crate::program::compile::Build;
use crate::program::language::Family;
use crate::Result;

const MOST_WARNINGS: usize = 2;

/// Notes on why it failed. An error here only means silence, since the verdicts stand.
pub fn explain(subject: &Subject, evidence: &Evidence) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(simplest) = evidence.failures.first() {
        let _ = inquire(subject, evidence, simplest, &mut notes);
    }
    notes
}

/// Notes that hold whatever the verdict.
pub fn cautions(subject: &Subject, evidence: &Evidence) -> Vec<String> {
    let Some(Build { source, .. }) = c_build(subject) else { return Vec::new() };
    let finding = evidence.finding_in_a_pass.as_ref().filter(|_| evidence.failures.is_empty());
    let finding = finding
        .map(|f| format!("it passes, but your sanitizer finds: {}", f.with_its_line(source)));
    finding.into_iter().chain(pragma::note(source, subject.settings).unwrap_or_default()).collect()
}

fn c_build<'a>(subject: &Subject<'a>) -> Option<&'a Build> {
    let build = subject.launch.build.as_deref()?;
    matches!(build.source.language.family, Family::C | Family::Cpp).then_some(build)
}

fn inquire(
    subject: &Subject,
    evidence: &Evidence,
    simplest: &Failure,
    notes: &mut Vec<String>,
) -> Result<()> {
    // A program that understands no input may still print 0 or -1.
    let has_counted = |answer: &Answer| answer.given == Given::Right && answer.expected > Some(0);
    if !evidence.answers.iter().any(has_counted) {
        // Beside one of these, whatever else is seen would mislead. But a file may be only a log.
        let in_a_file = symptoms::output_in_a_file(&simplest.run);
        let ran_to_its_end = matches!(simplest.run.verdict, Verdict::WrongAnswer { .. });
        match in_a_file {
            Some(note) => notes.push(note),
            None => notes.extend(misfits(subject, evidence, simplest)?),
        }
        if !notes.is_empty() && (ran_to_its_end || simplest.run.output.file.is_none()) {
            return Ok(());
        }
    }

    let mut answers = evidence.answers.clone();
    let mut is_only_slow = false;
    let too_slow = evidence.failures.iter().find(|f| f.run.verdict == Verdict::TimeLimit);
    if let Some(Failure { case, .. }) = too_slow {
        let run = Runner::new(subject.launch, subject.limits.relaxed())?.judge(case)?;
        notes.push(symptoms::with_more_time(&case.name, &run, subject.limits.relaxed()));
        // If it is right in the end, its time limits say nothing of a mistake.
        answers.retain(|answer| !run.passed() || answer.given != Given::OverLimit);
        is_only_slow = run.passed() && evidence.failures.len() == 1;
    }
    if let Some(Build { source, warnings, .. }) = c_build(subject) {
        let Subject { settings, limits, .. } = *subject;
        let finding = sanitizer::investigate(source, settings, limits, &evidence.failures)?;
        if finding.is_none() && !is_only_slow {
            let warnings = compiler_log::bug_warnings(warnings, source.language.file);
            notes.extend(
                warnings.take(MOST_WARNINGS).map(|line| format!("the compiler warned: {line}")),
            );
        }
        notes.extend(finding);
    }
    let pattern = || patterns::note(&answers).filter(|_| !evidence.is_partial);
    notes.extend(subject.kept_state(simplest)?.or_else(pattern));

    let most_stack = system::most_stack_bytes();
    let small_stack = |f: &Failure| symptoms::small_stack(&f.run, subject.limits, most_stack);
    notes.extend(evidence.failures.iter().find_map(small_stack));
    Ok(())
}

/// Ways in which it was written for another judge than this one.
fn misfits(subject: &Subject, evidence: &Evidence, simplest: &Failure) -> Result<Vec<String>> {
    let source = subject.launch.build.as_ref().map(|build| &build.source);
    if let Some(note) = source.and_then(|source| symptoms::no_main_class(source, &simplest.run)) {
        return Ok(vec![note]);
    }
    let other_goal = subject.other_goal()?;
    let says_unreachable = |a: &Answer| a.given == Given::Wrong(-1) || a.expected == Some(-1);
    if other_goal.is_none() && evidence.answers.iter().all(says_unreachable) {
        if let Some(note) = subject.reversed_parity(simplest)? {
            return Ok(vec![note]);
        }
    }
    Ok(other_goal.into_iter().chain(subject.other_formats()?).collect())
}
