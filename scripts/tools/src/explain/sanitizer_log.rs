//! Reads what sanitizers print.

use crate::judge::Verdict;
use crate::program::Source;

pub struct Report {
    what: String,
    /// In the user's own file.
    line: usize,
}

/// Two reports with the same place count as one.
#[derive(PartialEq, Eq, Hash)]
pub struct Place {
    line: usize,
    may_be_meant: bool,
}

impl Report {
    pub fn place(&self) -> Place {
        Place { line: self.line, may_be_meant: self.may_be_meant() }
    }

    pub fn with_its_line(&self, source: &Source) -> String {
        let source = source.text();
        let text = source.lines().nth(self.line.saturating_sub(1)).unwrap_or_default();
        format!("{}\nline {}: {}", self.what, self.line, text.trim())
    }

    /// A hash often overflows on purpose, so that explains no crash and hides nothing on its line.
    pub fn may_be_meant(&self) -> bool {
        self.what.starts_with("signed integer overflow")
    }

    /// The checks enlarge every frame, so they overflow stacks that were large enough.
    pub fn can_explain(&self, verdict: Verdict) -> bool {
        self.what != "stack-overflow"
            || matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit)
    }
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
    fn what_names_no_line_of_the_users_is_no_finding() {
        let failed =
            "==7==ERROR: AddressSanitizer: SEGV on unknown address\n    #0 0x7f (libc.so)\n";
        assert_eq!(found(&format!("{FRAMES}{failed}debug at main.cpp:4")), "");
    }
}
