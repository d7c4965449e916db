//! A look at a process group through `ps`, for macOS, which has no /proc.

use crate::process::measurement::Sample;
use std::{process::Command, time::Duration};

/// Longer than for /proc, since each look starts a process.
pub const INTERVAL: Duration = Duration::from_millis(30);

pub fn sample(group: i32) -> Sample {
    let columns = ["-o", "pgid=", "-o", "state=", "-o", "rss=", "-o", "time="];
    let table = Command::new("ps").arg("-A").args(columns).output().map(|output| output.stdout);
    sum_up(&String::from_utf8_lossy(&table.unwrap_or_default()), group)
}

fn sum_up(table: &str, group: i32) -> Sample {
    let mut sample = Sample::default();
    for row in table.lines() {
        let [id, state, kilobytes, time] = row.split_whitespace().collect::<Vec<_>>()[..] else {
            continue;
        };
        if id.parse() == Ok(group) {
            // Minutes and seconds such as 1:02.50, or on Linux hours too, as in 00:01:02.
            let parts = time.split(':').map(|part| part.replace(',', ".").parse().unwrap_or(0.0));
            sample.usage.cpu +=
                Duration::from_secs_f64(parts.fold(0.0, |sum, part: f64| 60.0 * sum + part));
            sample.usage.peak_bytes =
                sample.usage.peak_bytes.max(1024 * kilobytes.parse().unwrap_or(0));
            sample.is_awake |= state.starts_with('R');
        }
    }
    sample
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_has_the_time_of_all_its_members_and_the_memory_of_the_largest() {
        let table = "   70 Ss  900   0:00.25\n   70 R+  2000  1:02.50\n  700 R  9999  9:00.00\n    8 S 3 01:00:02\n";
        let figures = |group| {
            let Sample { usage, is_awake } = sum_up(table, group);
            (usage.cpu.as_millis(), usage.peak_bytes, is_awake)
        };
        assert_eq!(
            [70, 8, 7].map(figures),
            [(62_750, 2_048_000, true), (3_602_000, 3072, false), (0, 0, false)]
        );
    }
}
