//! Builds C or C++ again with sanitizers, and reads what they find.

use super::{compiler_log, evidence::Failure, Evidence, Subject};
use crate::judge::Verdict;
use crate::process::{Ending, Limits};
use crate::program::compile::{Compiled, Launch, Source};
use std::collections::HashSet;

/// It goes on after a finding, since a harmless one may come first. The last two flags turn on
/// the assertions of libstdc++ and of libc++, whose faster modes only trap.
const FLAGS: &str = "-g -O0 -w -fsanitize=address,undefined -fsanitize-recover=address \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// A failed assertion aborts, and names the user's line only if that is caught too. A leak is no
/// fault in a contest program.
const ASAN_OPTIONS: &str =
    "halt_on_error=0:handle_abort=1:detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16";

pub struct Report {
    what: String,
    /// In the user's own file.
    line: usize,
}

impl Report {
    pub fn with_its_line(&self, source: &Source) -> String {
        let text = source.text.lines().nth(self.line.saturating_sub(1)).unwrap_or_default();
        format!("{}\nline {}: {}", self.what, self.line, text.trim())
    }

    /// The checks enlarge every frame, so they overflow stacks that were large enough.
    fn can_explain(&self, verdict: Verdict) -> bool {
        self.what != "stack-overflow"
            || matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit)
    }
}

pub fn investigate(subject: &Subject, evidence: &Evidence) -> Option<String> {
    let compiled = subject.compiled_c()?;
    (subject.progress)("a build with sanitizers");
    let Some(launch) = subject.rebuilt_with(FLAGS) else {
        return warning_after_a_crash(compiled, evidence);
    };
    let environment = &[("ASAN_OPTIONS", ASAN_OPTIONS), ("UBSAN_OPTIONS", "print_stacktrace=1")];
    let launch = Launch { environment, ..launch };
    let limits = room_for_checks(subject.limits, evidence.may_be_endless);
    let (mut note, mut lines_named) = (String::new(), HashSet::new());
    for Failure { case, run, is_accounted_for, .. } in &evidence.failures {
        let checked = (subject.judge)(&launch, limits, case)?;
        let mut found = reports(&String::from_utf8_lossy(&checked.output.stderr));
        found.retain(|report| report.can_explain(run.verdict));
        // Beside a wrong answer a finding may be harmless, but a crash is one of the findings.
        if !found.is_empty() && run.verdict == Verdict::RuntimeError {
            is_accounted_for.set(matches!(run.measured.ending, Ending::Crash(_)));
        }
        found.retain(|report| lines_named.insert(report.line));
        let lines: Vec<_> = found.iter().map(|r| r.with_its_line(&compiled.source)).collect();
        if !lines.is_empty() {
            let lines = lines.join("\nand after that: ");
            note += &format!("on {}, a build with sanitizers finds: {lines}\n", case.name);
        }
    }
    (!note.is_empty()).then_some(note)
}

/// All that can be said where there are no sanitizers, as with MinGW.
fn warning_after_a_crash(compiled: &Compiled, evidence: &Evidence) -> Option<String> {
    let run = &evidence.first_with(Verdict::RuntimeError)?.run;
    let line = compiler_log::missing_return(&compiled.warnings, compiled.source.language.file)?;
    matches!(run.measured.ending, Ending::Crash(_)).then(|| format!("the compiler warned: {line}"))
}

/// The checks make a program slower and larger.
fn room_for_checks(limits: Limits, may_be_endless: bool) -> Limits {
    let time = if may_be_endless { limits.cpu } else { limits.relaxed().cpu };
    let stack_bytes = limits.stack_bytes.map(|bytes| 2 * bytes);
    Limits { cpu: time, wall: time, memory_bytes: 4 * limits.memory_bytes, stack_bytes, ..limits }
}

/// Those that name a line of the user's.
pub fn reports(stderr: &str) -> Vec<Report> {
    let (mut reports, mut open) = (Vec::new(), None);
    for line in stderr.lines() {
        let opening = report_in(line);
        // An abort only follows the assertion or exception that has the real words.
        if opening.is_some() && (open.is_none() || opening != Some("ABRT")) {
            open = opening;
        }
        if opening.is_some() || line.trim_start().starts_with('#') {
            if let Some((what, line)) = open.zip(users_line(line)) {
                reports.push(Report { what: in_plain_words(what), line });
                open = None;
            }
        }
    }
    reports
}

/// What is wrong, if the line opens a report.
fn report_in(line: &str) -> Option<&str> {
    if let Some((_, rest)) = line.split_once("ERROR: AddressSanitizer: ") {
        return rest.split([':', '(']).next()?.split(" on ").next().map(str::trim);
    }
    let library_words = ["Assertion ", "assertion ", "terminate called", "terminating due to"];
    let from_library = library_words.iter().find_map(|words| Some(&line[line.find(words)?..]));
    line.split_once(": runtime error: ").map(|(_, what)| what).or(from_library)
}

fn users_line(line: &str) -> Option<usize> {
    let (_, after) = line.split_once("main.cpp:").or(line.split_once("main.c:"))?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn in_plain_words(what: &str) -> String {
    match what {
        "SEGV" => "a read or write through a bad pointer or index".into(),
        "ABRT" => "an abort".into(),
        _ if what.starts_with("execution reached the end") => {
            "a missing return in this function".into()
        }
        _ if what.ends_with("buffer-overflow") => format!("an access outside an array ({what})"),
        _ => what.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(stderr: &str) -> String {
        let words = |Report { what, line }| format!("{line} {what}");
        reports(stderr).into_iter().map(words).collect::<Vec<_>>().join(", ")
    }

    const FRAMES: &str = "    #0 0x7f in __interceptor_scanf sanitizer_common.inc:1554\n    \
        #1 0x55 in read() /tmp/a b/main.cpp:12\n    #2 0x56 in main /tmp/a b/main.cpp:30\n";

    #[test]
    fn a_finding_has_the_users_line_even_if_it_surfaces_in_a_library() {
        let index = "index 9 out of bounds for type 'int [9]'";
        assert_eq!(
            found(&format!("main.c:7:5: runtime error: {index}\n{FRAMES}")),
            format!("7 {index}")
        );
        assert_eq!(found(&format!("stl_vector.h:9:3: runtime error: null\n{FRAMES}")), "12 null");
        for (kind, words) in [
            (
                "stack-buffer-overflow on address 0x7f",
                "an access outside an array (stack-buffer-overflow)",
            ),
            ("SEGV on unknown address", "a read or write through a bad pointer or index"),
            ("negative-size-param: (size=-1)", "negative-size-param"),
            ("ABRT on unknown address", "an abort"),
        ] {
            let report =
                format!("==7==ERROR: AddressSanitizer: {kind}\nWRITE of size 10\n{FRAMES}");
            assert_eq!(found(&report), format!("12 {words}"));
        }
    }

    #[test]
    fn an_abort_takes_the_words_of_its_assertion_or_exception() {
        let abort = format!("==7==ERROR: AddressSanitizer: ABRT on unknown address\n{FRAMES}");
        for words in [
            "Assertion '!empty()' failed.",
            "terminate called after throwing 'x'",
            "assertion __n < size() failed: vector[] index out of bounds",
            "terminating due to uncaught exception",
        ] {
            assert_eq!(found(&format!("stl_queue.h:9: {words}\n{abort}")), format!("12 {words}"));
        }
    }

    #[test]
    fn no_finding_gives_way_to_another() {
        let overflow = format!("main.cpp:3:1: runtime error: signed integer overflow\n{FRAMES}");
        assert_eq!(found(&overflow), "3 signed integer overflow");
        let fall =
            "main.cpp:5:1: runtime error: execution reached the end of a value-returning function";
        assert_eq!(
            found(&(overflow + fall)),
            "3 signed integer overflow, 5 a missing return in this function"
        );
    }

    #[test]
    fn a_stack_overflow_explains_only_a_crash_or_too_much_memory() {
        use Verdict::*;
        let overflow = format!("==7==ERROR: AddressSanitizer: stack-overflow on address\n{FRAMES}");
        let report = reports(&overflow).remove(0);
        let verdicts = [RuntimeError, MemoryLimit, TimeLimit, WrongAnswer { line: 1 }];
        assert_eq!(verdicts.map(|verdict| report.can_explain(verdict)), [true, true, false, false]);
    }

    #[test]
    fn the_checks_get_under_five_times_the_memory_and_no_more_time_for_a_loop() {
        let limits = Limits::of_judge(std::time::Duration::from_secs(1), 125);
        let room = |may_be_endless| room_for_checks(limits, may_be_endless);
        assert!((200 << 20..625 << 20).contains(&room(false).memory_bytes));
        assert_eq!([true, false].map(|is_endless| room(is_endless).cpu.as_secs()), [1, 5]);
    }

    #[test]
    fn what_names_no_line_of_the_users_is_no_finding() {
        let failed =
            "==7==ERROR: AddressSanitizer: SEGV on unknown address\n    #0 0x7f (libc.so)\n";
        assert_eq!(found(&format!("{FRAMES}{failed}debug at main.cpp:4")), "");
    }
}
