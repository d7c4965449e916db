//! Builds C or C++ again with sanitizers, and reads what they find.

use super::{cause::Note, compiler_log, Evidence, Subject};
use crate::judge::{FailedCase, Verdict};
use crate::process::{Ending, Limits};
use crate::program::compile::{compile_with, Compiled, Launch, Source};
use crate::Result;

/// The last two turn on the assertions of libstdc++ and of libc++, whose faster modes only trap.
const FLAGS: &str = "-g -O0 -w -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// A failed assertion aborts, and names the user's line only if that is caught too. A leak is no
/// fault in a contest program.
const ENVIRONMENT: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "handle_abort=1:detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
/// A hash often does this on purpose.
const OVERFLOW: &str = "signed integer overflow";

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

pub fn investigate(subject: &Subject, evidence: &Evidence) -> Result<Option<Note>> {
    let Some(compiled @ Compiled { source, .. }) = subject.compiled_c() else { return Ok(None) };
    (subject.progress)("a build with sanitizers");
    let compiler = (source.language.compile)(subject.settings)?.and(FLAGS);
    let Ok(launch) = compile_with(source, compiler)? else {
        return Ok(warning_after_a_crash(compiled, evidence).map(Note::Fact));
    };
    let launch = Launch { environment: &ENVIRONMENT, ..launch };
    for FailedCase { case, run } in &evidence.failures {
        let checked = (subject.judge)(&launch, room_for_checks(subject.limits, run.verdict), case)?;
        let report = first_report(&String::from_utf8_lossy(&checked.output.stderr));
        if let Some(report) = report.filter(|report| report.can_explain(run.verdict)) {
            let kind = if report.what.starts_with(OVERFLOW) { Note::Fact } else { Note::Cause };
            let (name, report) = (&case.name, report.with_its_line(source));
            return Ok(Some(kind(format!("on {name}, a build with sanitizers finds: {report}"))));
        }
    }
    Ok(None)
}

/// All that can be said where there are no sanitizers, as with MinGW.
fn warning_after_a_crash(compiled: &Compiled, evidence: &Evidence) -> Option<String> {
    let run = &evidence.first_with(Verdict::RuntimeError)?.run;
    let line = compiler_log::missing_return(&compiled.warnings, compiled.source.language.file)?;
    matches!(run.measured.ending, Ending::Crash(_)).then(|| format!("the compiler warned: {line}"))
}

/// A run that had no end is not worth waiting longer for.
fn room_for_checks(limits: Limits, verdict: Verdict) -> Limits {
    let time = if verdict == Verdict::TimeLimit { limits.cpu } else { limits.relaxed().cpu };
    let stack_bytes = limits.stack_bytes.map(|bytes| 2 * bytes);
    Limits { cpu: time, wall: time, memory_bytes: 4 * limits.memory_bytes, stack_bytes, ..limits }
}

/// Of those that name a line of the user's. An overflow gives way to any other.
pub fn first_report(stderr: &str) -> Option<Report> {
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
    reports.into_iter().min_by_key(|report| report.what.starts_with(OVERFLOW))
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
        first_report(stderr).map_or(String::new(), |Report { what, line }| format!("{line} {what}"))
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
    fn an_overflow_gives_way_to_any_other_finding() {
        let overflow = format!("main.cpp:3:1: runtime error: signed integer overflow\n{FRAMES}");
        assert_eq!(found(&overflow), "3 signed integer overflow");
        let fall =
            "main.cpp:5:1: runtime error: execution reached the end of a value-returning function";
        assert_eq!(found(&(overflow + fall)), "5 a missing return in this function");
    }

    #[test]
    fn a_stack_overflow_explains_only_a_crash_or_too_much_memory() {
        use Verdict::*;
        let overflow = format!("==7==ERROR: AddressSanitizer: stack-overflow on address\n{FRAMES}");
        let report = first_report(&overflow).unwrap();
        let verdicts = [RuntimeError, MemoryLimit, TimeLimit, WrongAnswer { line: 1 }];
        assert_eq!(verdicts.map(|verdict| report.can_explain(verdict)), [true, true, false, false]);
    }

    #[test]
    fn the_checks_get_under_five_times_the_memory_and_no_more_time_for_a_loop() {
        let limits = Limits::of_judge(std::time::Duration::from_secs(1), 125);
        let room = |verdict| room_for_checks(limits, verdict);
        assert!((200 << 20..625 << 20).contains(&room(Verdict::MemoryLimit).memory_bytes));
        assert_eq!(
            [Verdict::TimeLimit, Verdict::RuntimeError].map(|v| room(v).cpu.as_secs()),
            [1, 5]
        );
    }

    #[test]
    fn what_names_no_line_of_the_users_is_no_finding() {
        let failed =
            "==7==ERROR: AddressSanitizer: SEGV on unknown address\n    #0 0x7f (libc.so)\n";
        assert_eq!(found(&format!("{FRAMES}{failed}debug at main.cpp:4")), "");
    }
}
