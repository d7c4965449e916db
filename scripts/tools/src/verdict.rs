//! From a run's measurements and output to its verdict.

use crate::watch::{Limits, Measurement, MB, OUTPUT_BYTES};

#[derive(Clone, Copy, PartialEq)]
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

pub struct Run {
    pub verdict: Verdict,
    pub reason: String,
    pub measured: Measurement,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn judged(
        measured: Measurement,
        stdout: Vec<u8>,
        stderr: Vec<u8>,
        answer: &[u8],
        limits: Limits,
    ) -> Run {
        let (cpu, wall) = (limits.cpu.as_secs_f32(), limits.wall().as_secs_f32());
        let (verdict, reason) = if stdout.len().max(stderr.len()) as u64 >= OUTPUT_BYTES {
            let most = OUTPUT_BYTES / MB;
            (Verdict::OutputLimit, format!("output limit: wrote {most} MB to stdout or stderr"))
        } else if measured.usage.peak_bytes > limits.memory_mb * MB {
            (Verdict::MemoryLimit, format!("memory limit: touched over {} MB", limits.memory_mb))
        } else if measured.usage.cpu > limits.cpu {
            (Verdict::TimeLimit, format!("time limit: over {cpu} s of CPU time"))
        } else if measured.overslept {
            let why = format!("still asleep or waiting after {wall} s of wall time");
            (Verdict::TimeLimit, format!("time limit of {cpu} s: {why}"))
        } else if let Some(crash) = &measured.crash {
            (Verdict::RuntimeError, crash.clone())
        } else if let Some(line) = first_wrong_line(answer, &stdout) {
            (Verdict::WrongAnswer { line }, format!("wrong answer on line {line}"))
        } else {
            (Verdict::Accepted, String::new())
        };
        Run { verdict, reason, measured, stdout, stderr }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// Luogu's rule: spaces, CRs and NULs at a line's end do not count, nor do final newlines.
fn first_wrong_line(answer: &[u8], output: &[u8]) -> Option<usize> {
    let [mut expected, mut actual] =
        [answer, output].map(|text| text.split(|&b| b == b'\n').map(|line| trim(line, b" \r\0")));
    for number in 1.. {
        let (expected, actual) = match (expected.next(), actual.next()) {
            (None, None) => break,
            (expected, actual) => (expected.unwrap_or_default(), actual.unwrap_or_default()),
        };
        // A tab that strayed into a saved answer is not the program's fault.
        if actual != expected && actual != trim(expected, b" \r\0\t") {
            return Some(number);
        }
    }
    None
}

fn trim<'a>(line: &'a [u8], ignored: &[u8]) -> &'a [u8] {
    &line[..line.iter().rposition(|byte| !ignored.contains(byte)).map_or(0, |last| last + 1)]
}
