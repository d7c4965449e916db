//! From a run's measurements and output to its verdict.

use super::Case;
use crate::process::{Ending, Limits, Measurement, Overrun, MB};
use std::io;

/// A line of up to this many bytes fits in a row.
const SHORT_LINE: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    /// Lines count from 1.
    WrongAnswer {
        line: usize,
    },
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }

    pub fn word(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer { .. } => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Output {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// One that it left in its working folder.
    pub file: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub verdict: Verdict,
    pub reason: String,
    pub measured: Measurement,
    pub output: Output,
}

/// A case, and the run that failed it.
#[derive(Clone, Debug)]
pub struct FailedCase {
    pub case: Case,
    pub run: Run,
}

impl Run {
    pub fn judged(measured: Measurement, output: Output, answer: &[u8], limits: Limits) -> Run {
        let (cpu, wall) = (limits.cpu.as_secs_f32(), limits.wall.as_secs_f32());
        let (verdict, reason) = match (measured.overrun(limits), &measured.ending) {
            (Some(Overrun::File), _) | (_, Ending::FileFull) => {
                let most = limits.file_bytes / MB;
                let reason = format!("output limit: wrote {most} MB to stdout, stderr or a file");
                (Verdict::OutputLimit, reason)
            }
            (Some(Overrun::Memory), _) => {
                let most = limits.memory_bytes / MB;
                (Verdict::MemoryLimit, format!("memory limit: touched over {most} MB"))
            }
            (Some(Overrun::Cpu), _) => {
                (Verdict::TimeLimit, format!("time limit: over {cpu} s of CPU time"))
            }
            (Some(Overrun::Sleep), _) => {
                let why = format!("still asleep or waiting after {wall} s of wall time");
                (Verdict::TimeLimit, format!("time limit of {cpu} s: {why}"))
            }
            (None, Ending::Status(code)) => (Verdict::RuntimeError, format!("exit status {code}")),
            (None, Ending::Crash(words)) => (Verdict::RuntimeError, words.clone()),
            (None, Ending::NotStarted { os_error }) => {
                let error = io::Error::from_raw_os_error(*os_error);
                (Verdict::RuntimeError, format!("cannot start it: {error}"))
            }
            (None, Ending::Success) => match first_wrong_line(answer, &output.stdout) {
                Some(line) => {
                    let reason = side_by_side(answer, &output.stdout);
                    let reason = reason.unwrap_or(format!("wrong answer on line {line}"));
                    (Verdict::WrongAnswer { line }, reason)
                }
                None => (Verdict::Accepted, String::new()),
            },
        };
        Run { verdict, reason, measured, output }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn is_wrong_answer(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer { .. })
    }

    /// A run that printed `stdout` and used nothing.
    #[cfg(test)]
    pub fn printing(stdout: &str, answer: &[u8]) -> Run {
        let output = Output { stdout: stdout.into(), ..Output::default() };
        Run::judged(Measurement::default(), output, answer, Limits::COMPILER)
    }
}

/// `None` unless each is one short line.
fn side_by_side(answer: &[u8], output: &[u8]) -> Option<String> {
    let show = |text| match String::from_utf8_lossy(trim(text, b" \r\n\0")) {
        line if line.len() > SHORT_LINE || line.contains('\n') => None,
        line if line.is_empty() => Some("nothing".into()),
        line if line.bytes().all(|byte| byte.is_ascii_graphic()) => Some(line.into_owned()),
        // A space or a control character may be all that is wrong.
        line => Some(format!("{line:?}")),
    };
    Some(format!("expected {}, got {}", show(answer)?, show(output)?))
}

/// Luogu's rule: spaces, CRs and NULs at a line's end do not count, nor do final newlines.
pub fn first_wrong_line(answer: &[u8], output: &[u8]) -> Option<usize> {
    let [mut expected, mut actual] =
        [answer, output].map(|text| text.split(|&b| b == b'\n').map(|line| trim(line, b" \r\0")));
    for number in 1.. {
        let (expected, actual) = match (expected.next(), actual.next()) {
            (None, None) => break,
            (expected, actual) => (expected.unwrap_or_default(), actual.unwrap_or_default()),
        };
        // A reading that keeps the answer's blank lines or indents keeps its stray tabs too.
        if actual != expected && actual != trim(expected, b" \r\0\t") {
            return Some(number);
        }
    }
    None
}

fn trim<'a>(line: &'a [u8], ignored: &[u8]) -> &'a [u8] {
    &line[..line.iter().rposition(|byte| !ignored.contains(byte)).map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Usage;
    use std::time::Duration;

    #[test]
    fn only_line_ends_are_forgiven() {
        for output in ["4", "4  \n\n \n", "4\r\n", "4\0", "4\0 \r\n\0"] {
            assert!(
                Run::printing(output, b"4\n").passed() && Run::printing(output, b"4\t").passed()
            );
        }
        for output in ["", " 4", "\n4", "04", "4\t", "\x004", "\x1b[1m4"] {
            assert_eq!(Run::printing(output, b"4\n").verdict, Verdict::WrongAnswer { line: 1 });
        }
        for output in ["4\n5\n6\n", "4\n5\n\n7", "4\n5"] {
            assert_eq!(Run::printing(output, b"4\n5\n7").verdict, Verdict::WrongAnswer { line: 3 });
        }
    }

    #[test]
    fn one_short_line_is_shown_beside_its_answer() {
        let reason = |output: &str| Run::printing(output, b"9\r\n").reason;
        assert_eq!(reason("5 \n\n"), "expected 9, got 5");
        assert_eq!(reason("\n"), "expected 9, got nothing");
        assert_eq!(reason(" 9\t"), r#"expected 9, got " 9\t""#);
        assert_eq!(reason("\u{feff}9"), r#"expected 9, got "\u{feff}9""#);
        assert_eq!(reason("9\n9"), "wrong answer on line 2");
        assert_eq!(reason(&"9".repeat(25)), "wrong answer on line 1");
        assert_eq!(Run::printing("9", b"4\n9").reason, "wrong answer on line 1");
    }

    #[test]
    fn a_limit_comes_before_a_crash_and_a_crash_before_the_right_answer() {
        let mut measured = Measurement::default();
        let mut after = |change: fn(&mut Measurement)| {
            change(&mut measured);
            let output = Output { stdout: "4".into(), ..Output::default() };
            let limits = Limits::of_judge(Duration::from_secs(1), 125);
            let run = Run::judged(measured.clone(), output, b"4", limits);
            format!("{} {}", run.verdict.word(), run.reason)
        };
        const AT_LIMITS: Usage = Usage { cpu: Duration::from_secs(1), peak_bytes: 125 * MB };
        assert_eq!(after(|m| m.usage = AT_LIMITS), "AC ");
        assert!(after(|m| m.ending = Ending::NotStarted { os_error: 2 }).starts_with("RE cannot"));
        assert_eq!(after(|m| m.ending = Ending::Status(3)), "RE exit status 3");
        assert!(after(|m| m.looks_asleep = 5).ends_with("asleep or waiting after 3 s of wall time"));
        let over_time = after(|m| m.usage.cpu += Duration::from_millis(1));
        assert_eq!(over_time, "TLE time limit: over 1 s of CPU time");
        assert_eq!(after(|m| m.usage.peak_bytes += 1), "MLE memory limit: touched over 125 MB");
        assert!(after(|m| m.largest_file = 16 * MB).starts_with("OLE output limit: wrote 16 MB"));
    }
}
