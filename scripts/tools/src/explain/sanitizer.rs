//! Builds C or C++ again with sanitizers, and runs it on the cases that failed.

use super::evidence::{Evidence, Failure, Finding};
use super::sanitizer_log::{self, Report};
use super::{compiler_log, Subject};
use crate::judge::{Case, Run, Verdict};
use crate::process::{Ending, Limits};
use crate::program::compile::{Compiled, Launch};
use crate::program::language::Family;
use crate::Result;
use std::collections::HashSet;

/// It goes on after a finding, since a harmless one may come first. The last two flags turn on
/// the assertions of libstdc++ and of libc++, whose faster modes only trap.
const FLAGS: &str = "-g -O0 -w -fsanitize=address,undefined -fsanitize-recover=address \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// A failed assertion aborts, and names the user's line only if that is caught too. A leak is no
/// fault in a contest program. The check for use after return, which newer compilers turn on, slows
/// an endless recursion so much that a limit comes before its overflow.
const ASAN_OPTIONS: &str = "halt_on_error=0:handle_abort=1:detect_leaks=0:\
    detect_stack_use_after_return=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16";

pub fn investigate(subject: &Subject, evidence: &Evidence) -> Result<Option<Finding>> {
    let Some(compiled) = subject.compiled_c() else { return Ok(None) };
    (subject.progress)("a build with sanitizers");
    let Some(launch) = build(subject, compiled)? else {
        return Ok(warning_after_a_crash(compiled, evidence).map(Finding::from));
    };
    let environment = &[("ASAN_OPTIONS", ASAN_OPTIONS), ("UBSAN_OPTIONS", "print_stacktrace=1")];
    let launch = Launch { environment, ..launch };
    let mut finding = Finding::default();
    let (mut as_given, mut named) = (HashSet::new(), HashSet::new());
    for Failure { case, run, .. } in evidence.failures() {
        let limits = room_for_checks(subject.limits, run.verdict, evidence.may_be_endless);
        let reports_on = |case: &Case| -> Result<Vec<Report>> {
            let stderr = (subject.judge)(&launch, limits, case)?.output.stderr;
            let mut reports = sanitizer_log::reports(&String::from_utf8_lossy(&stderr));
            reports.retain(|report| report.can_explain(run.verdict));
            Ok(reports)
        };
        let mut found = reports_on(case)?;
        // Even one that is left out may be the cause, so a guess at another could be wrong.
        let has_a_fault = found.iter().any(|report| !report.may_be_meant());
        finding.is_undefined_behaviour |= has_a_fault;
        // Beside a wrong answer a finding may be harmless, but a crash is one of the findings.
        if has_crashed(run) && has_a_fault {
            finding.accounts_for.push(run.verdict);
        }
        as_given.extend(found.iter().map(Report::place));
        let has_a_new_line = found.iter().any(|report| !named.contains(&report.place()));
        // The program may be written for either layout, and the other upsets lines that are right.
        if case.is_the_users && has_a_new_line {
            if let Ok(Some(in_layout)) = case.in_layout(subject.job.format) {
                let confirmed: Vec<_> = reports_on(&in_layout)?.iter().map(Report::place).collect();
                found.retain(|report| confirmed.contains(&report.place()));
            }
        }
        found.retain(|report| named.insert(report.place()));
        let lines: Vec<_> = found.iter().map(|r| r.with_its_line(&compiled.source)).collect();
        if !lines.is_empty() {
            let lines = lines.join("\nand after that: ");
            finding.note += &format!("on {}, a build with sanitizers finds: {lines}\n", case.name);
        }
    }
    finding.leaves_out_a_line = named != as_given;
    Ok((!as_given.is_empty()).then_some(finding))
}

/// At -O0, C's plain `inline` links only by GNU's older rules, and `extern inline` only by C99's.
fn build(subject: &Subject, compiled: &Compiled) -> Result<Option<Launch>> {
    match subject.rebuilt_with(FLAGS)? {
        None if compiled.source.language.family == Family::C => {
            subject.rebuilt_with(&format!("{FLAGS} -fgnu89-inline"))
        }
        built => Ok(built),
    }
}

/// A run that is stopped at a limit ends by a signal too.
fn has_crashed(run: &Run) -> bool {
    run.verdict == Verdict::RuntimeError && matches!(run.measured.ending, Ending::Crash(_))
}

/// All that can be said where there are no sanitizers, as with MinGW.
fn warning_after_a_crash(compiled: &Compiled, evidence: &Evidence) -> Option<String> {
    let run = &evidence.first_with(Verdict::RuntimeError)?.run;
    let line = compiler_log::missing_return(&compiled.warnings, compiled.source.language.file)?;
    has_crashed(run).then(|| format!("the compiler warned: {line}"))
}

/// The checks make a program slower and larger. A run that may have no end is not worth a long
/// wait, but a recursion that filled the memory needs about a second to overflow the larger stack.
fn room_for_checks(limits: Limits, verdict: Verdict, may_be_endless: bool) -> Limits {
    let short_time = limits.cpu * if verdict == Verdict::MemoryLimit { 2 } else { 1 };
    let time = if may_be_endless { short_time } else { limits.relaxed().cpu };
    let stack_bytes = limits.stack_bytes.map(|bytes| 2 * bytes);
    Limits { cpu: time, wall: time, memory_bytes: 4 * limits.memory_bytes, stack_bytes, ..limits }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::{MemoryLimit, RuntimeError, TimeLimit};

    #[test]
    fn the_checks_get_under_five_times_the_memory_and_little_more_time_for_a_loop() {
        let limits = Limits::of_judge(std::time::Duration::from_secs(1), 125);
        let room = room_for_checks(limits, RuntimeError, false);
        assert!((200 << 20..625 << 20).contains(&room.memory_bytes) && room.cpu.as_secs() == 5);
        let seconds = |verdict| room_for_checks(limits, verdict, true).cpu.as_secs();
        assert_eq!([RuntimeError, TimeLimit, MemoryLimit].map(seconds), [1, 1, 2]);
    }
}
