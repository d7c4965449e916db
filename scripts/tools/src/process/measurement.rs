//! What a process used and how it ended, and when it must be stopped.

use super::Limits;
use std::time::Duration;

/// One look is no proof of sleep: the process may just have ended.
const LOOKS_ASLEEP: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident memory of the largest process, or 0 where that cannot be measured.
    pub peak_bytes: u64,
}

impl Usage {
    /// The larger of each figure.
    pub fn max(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }
}

/// One look at a running process and its children.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub usage: Usage,
    /// Whether a thread is running. One that waits for a busy core is awake too.
    pub is_awake: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    #[default]
    Success,
    /// An exit status other than 0.
    Status(i32),
    /// A signal or an exception, in words.
    Crash(String),
    /// The system ended it for writing past the limit on a file.
    FileFull,
    NotStarted {
        os_error: i32,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measurement {
    pub usage: Usage,
    pub wall: Duration,
    pub largest_file: u64,
    /// How often it was found asleep once its wall time was up.
    pub looks_asleep: u32,
    /// Whether it moved the offset of its stdin.
    pub has_read: bool,
    pub ending: Ending,
}

/// The limit that a process went over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overrun {
    File,
    Memory,
    Cpu,
    Sleep,
}

impl Measurement {
    /// Takes in a look that was made `wall` after the start.
    pub fn add(&mut self, sample: Sample, wall: Duration, limits: Limits) {
        self.usage = self.usage.max(sample.usage);
        self.looks_asleep += u32::from(wall > limits.wall && !sample.is_awake);
    }

    pub fn overrun(&self, limits: Limits) -> Option<Overrun> {
        if self.largest_file >= limits.file_bytes || self.ending == Ending::FileFull {
            Some(Overrun::File)
        } else if self.usage.peak_bytes > limits.memory_bytes {
            Some(Overrun::Memory)
        } else if self.usage.cpu > limits.cpu {
            Some(Overrun::Cpu)
        } else if self.looks_asleep >= LOOKS_ASLEEP {
            Some(Overrun::Sleep)
        } else {
            None
        }
    }

    /// As one line from the watcher.
    pub fn encode(&self) -> String {
        let Measurement { usage, wall, largest_file, looks_asleep, has_read, ending } = self;
        let (cpu, wall) = (usage.cpu.as_nanos(), wall.as_nanos());
        let ending = match ending {
            Ending::Success => "success ".into(),
            Ending::Status(code) => format!("status {code}"),
            Ending::Crash(words) => format!("crash {words}"),
            Ending::FileFull => "full ".into(),
            Ending::NotStarted { os_error } => format!("unstarted {os_error}"),
        };
        let (peak, has_read) = (usage.peak_bytes, u8::from(*has_read));
        format!("{cpu} {peak} {wall} {largest_file} {looks_asleep} {has_read} {ending}\n")
    }

    pub fn decode(line: &str) -> Option<Measurement> {
        let mut fields = line.strip_suffix('\n')?.splitn(7, ' ');
        let mut number = || fields.next()?.parse().ok();
        Some(Measurement {
            usage: Usage { cpu: Duration::from_nanos(number()?), peak_bytes: number()? },
            wall: Duration::from_nanos(number()?),
            largest_file: number()?,
            looks_asleep: number()? as u32,
            has_read: number()? == 1,
            ending: match fields.next()?.split_once(' ')? {
                ("success", _) => Ending::Success,
                ("status", code) => Ending::Status(code.parse().ok()?),
                ("crash", words) => Ending::Crash(words.into()),
                ("full", _) => Ending::FileFull,
                (_, code) => Ending::NotStarted { os_error: code.parse().ok()? },
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::MB;

    fn limits() -> Limits {
        Limits::of_judge(Duration::from_secs(1), 125)
    }

    fn after(looks: usize, sample: Sample, wall_ms: u64) -> Option<Overrun> {
        let mut measured = Measurement::default();
        (0..looks).for_each(|_| measured.add(sample, Duration::from_millis(wall_ms), limits()));
        measured.overrun(limits())
    }

    fn using(cpu_ms: u64, peak_bytes: u64) -> Sample {
        Sample { usage: Usage { cpu: Duration::from_millis(cpu_ms), peak_bytes }, is_awake: true }
    }

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        assert_eq!(after(1, using(1000, 125 * MB), 1000), None);
        assert_eq!(after(1, using(1001, 125 * MB), 1000), Some(Overrun::Cpu));
        assert_eq!(after(1, using(1001, 125 * MB + 1), 1000), Some(Overrun::Memory));
    }

    #[test]
    fn a_file_counts_once_it_is_full_since_the_system_lets_it_grow_no_more() {
        let with_file = |largest_file| Measurement { largest_file, ..Default::default() };
        assert_eq!(with_file(16 * MB - 1).overrun(limits()), None);
        assert_eq!(with_file(16 * MB).overrun(limits()), Some(Overrun::File));
    }

    #[test]
    fn sleep_takes_five_looks_after_the_wall_time() {
        let asleep = Sample::default();
        assert_eq!(after(99, asleep, 3000), None);
        assert_eq!(after(4, asleep, 3001), None);
        assert_eq!(after(5, asleep, 3001), Some(Overrun::Sleep));
        assert_eq!(after(99, using(10, MB), 60_000), None);
    }

    #[test]
    fn a_peak_is_not_forgotten() {
        let mut measured = Measurement::default();
        for sample in [using(5, 9), using(7, 2), using(0, 0)] {
            measured.add(sample, Duration::ZERO, limits());
        }
        assert_eq!(measured.usage, using(7, 9).usage);
    }

    #[test]
    fn a_measurement_comes_from_the_watcher_unchanged_or_not_at_all() {
        use Ending::*;
        let crash = Crash("stack overflow".into());
        for ending in [Success, Status(-3), crash, FileFull, NotStarted { os_error: 13 }] {
            let (usage, wall) = (using(1, 2).usage, Duration::from_nanos(3));
            let measured = Measurement {
                usage,
                wall,
                largest_file: 4,
                looks_asleep: 5,
                has_read: true,
                ending,
            };
            assert_eq!(Measurement::decode(measured.encode().trim_end()), None);
            assert_eq!(Measurement::decode(&measured.encode()), Some(measured));
        }
    }
}
