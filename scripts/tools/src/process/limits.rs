//! What a process may use.

use std::time::Duration;

pub const MB: u64 = 1 << 20;
pub const OUTPUT_BYTES: u64 = 16 * MB;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    /// After this much wall time, a process that is asleep is stopped.
    pub wall: Duration,
    pub memory_bytes: u64,
    /// `None` leaves the stack as it is.
    pub stack_bytes: Option<u64>,
    pub file_bytes: u64,
}

impl Limits {
    pub const COMPILER: Limits = Limits {
        cpu: Duration::from_secs(30),
        wall: Duration::from_secs(90),
        memory_bytes: 2048 * MB,
        stack_bytes: None,
        file_bytes: 256 * MB,
    };

    pub fn of_judge(cpu: Duration, memory_mb: u64) -> Limits {
        Limits {
            cpu,
            wall: 3 * cpu,
            memory_bytes: memory_mb * MB,
            // Threads reserve as much, and the system refuses a reservation beyond its memory.
            stack_bytes: Some(memory_mb.min(2048) * MB),
            file_bytes: OUTPUT_BYTES,
        }
    }

    /// Five times the time, whether it is spent computing or asleep.
    pub fn relaxed(self) -> Limits {
        Limits { cpu: 5 * self.cpu, wall: 5 * self.cpu, ..self }
    }

    /// As one argument for the watcher.
    pub fn encode(self) -> String {
        let Limits { cpu, wall, memory_bytes, stack_bytes, file_bytes } = self;
        let (cpu, wall, stack) = (cpu.as_nanos(), wall.as_nanos(), stack_bytes.unwrap_or(0));
        format!("{cpu} {wall} {memory_bytes} {stack} {file_bytes}")
    }

    pub fn decode(text: &str) -> Option<Limits> {
        let mut numbers = text.split(' ').map_while(|word| word.parse().ok());
        Some(Limits {
            cpu: Duration::from_nanos(numbers.next()?),
            wall: Duration::from_nanos(numbers.next()?),
            memory_bytes: numbers.next()?,
            stack_bytes: Some(numbers.next()?).filter(|&bytes| bytes > 0),
            file_bytes: numbers.next()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_gives_thrice_the_time_to_sleep_and_all_the_memory_to_the_stack() {
        let limits = Limits::of_judge(Duration::from_secs(2), 64);
        assert_eq!((limits.cpu.as_secs(), limits.wall.as_secs()), (2, 6));
        assert_eq!((limits.memory_bytes, limits.stack_bytes), (64 << 20, Some(64 << 20)));
        assert_eq!(limits.file_bytes, 16 << 20);
        assert_eq!((limits.relaxed().cpu.as_secs(), limits.relaxed().wall.as_secs()), (10, 10));
        assert_eq!(Limits::of_judge(limits.cpu, 9000).stack_bytes, Some(2 << 30));
    }

    #[test]
    fn limits_reach_the_watcher_unchanged() {
        for limits in [Limits::COMPILER, Limits::of_judge(Duration::from_millis(1500), 125)] {
            assert_eq!(Limits::decode(&limits.encode()), Some(limits));
        }
    }
}
