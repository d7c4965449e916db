//! Builds C or C++ again with sanitizers, and reads what they find.

use crate::judge::{Failure, Runner, Verdict};
use crate::process::{Limits, MB};
use crate::program::compile::{compile_with, Launch, Source};
use crate::program::language::Settings;
use crate::Result;

/// The last two turn on the assertions of libstdc++ and of libc++.
const FLAGS: &str = "-g -O0 -w -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/// A failed assertion aborts or traps, and names the user's line only if that is caught too.
/// A leak is no fault in a contest program.
const ENVIRONMENT: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:detect_leaks=0:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

#[derive(Debug, PartialEq)]
pub struct Finding {
    pub what: String,
    /// In the user's own file.
    pub line: usize,
}

impl Finding {
    pub fn with_its_line(&self, source: &Source) -> String {
        let text = source.text.lines().nth(self.line.saturating_sub(1)).unwrap_or_default();
        format!("{}\nline {}: {}", self.what, self.line, text.trim())
    }
}

/// A note on the first of the failures in which something is found.
pub fn investigate(
    source: &Source,
    settings: Settings,
    limits: Limits,
    failures: &[Failure],
) -> Result<Option<String>> {
    let compiler = (source.language.compile)(settings)?.and(FLAGS);
    let Ok(launch) = compile_with(source, compiler)? else { return Ok(None) };
    let launch = Launch { environment: &ENVIRONMENT, ..launch };
    // The checks take several times the time, the memory and the stack.
    let (memory_bytes, stack_bytes) = (4 * limits.memory_bytes + 1024 * MB, Some(256 * MB));
    let mut runner =
        Runner::new(&launch, Limits { memory_bytes, stack_bytes, ..limits.relaxed() })?;
    for Failure { case, run } in failures {
        let finding = finding(&String::from_utf8_lossy(&runner.judge(case)?.output.stderr));
        let had_stack_left = !matches!(run.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        if let Some(finding) = finding.filter(|f| !(had_stack_left && f.what == "stack-overflow")) {
            let finding = finding.with_its_line(source);
            return Ok(Some(format!("on {}, a build with sanitizers finds: {finding}", case.name)));
        }
    }
    Ok(None)
}

/// The first that names a line of the user's. A hash often overflows on purpose, so that is last.
pub fn finding(stderr: &str) -> Option<Finding> {
    let (mut findings, mut open) = (Vec::new(), None);
    for line in stderr.lines() {
        let report = report_in(line);
        // An abort or a trap only follows the assertion or exception that has the real words.
        let only_follows = open.is_some() && matches!(report, Some("ABRT" | "ILL"));
        if report.is_some() && !only_follows {
            open = report;
        }
        if report.is_some() || line.trim_start().starts_with('#') {
            if let Some((what, line)) = open.zip(users_line(line)) {
                findings.push(Finding { what: in_plain_words(what), line });
                open = None;
            }
        }
    }
    findings.into_iter().min_by_key(|finding| finding.what.starts_with("signed integer overflow"))
}

/// What is wrong, if the line opens a report.
fn report_in(line: &str) -> Option<&str> {
    if let Some((_, rest)) = line.split_once("ERROR: AddressSanitizer: ") {
        return rest.split([':', '(']).next()?.split(" on ").next().map(str::trim);
    }
    let assertion = || line.find("Assertion ").or(line.find("terminate called"));
    line.split_once(": runtime error: ")
        .map(|(_, what)| what)
        .or_else(|| Some(&line[assertion()?..]))
}

fn users_line(line: &str) -> Option<usize> {
    let (_, after) = line.split_once("main.cpp:").or(line.split_once("main.c:"))?;
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn in_plain_words(what: &str) -> String {
    match what {
        "SEGV" => "a read or write through a bad pointer or index".into(),
        "ABRT" | "ILL" => "an abort".into(),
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
        finding(stderr).map_or(String::new(), |Finding { what, line }| format!("{line} {what}"))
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
        for words in ["Assertion '!empty()' failed.", "terminate called after throwing 'x'"] {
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
    fn what_names_no_line_of_the_users_is_no_finding() {
        let failed =
            "==7==ERROR: AddressSanitizer: SEGV on unknown address\n    #0 0x7f (libc.so)\n";
        assert_eq!(found(&format!("{FRAMES}{failed}debug at main.cpp:4")), "");
    }
}
