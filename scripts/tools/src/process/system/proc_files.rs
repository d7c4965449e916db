//! A look at a process group through Linux's /proc.

use crate::process::measurement::{Sample, Usage};
use std::{fs, time::Duration};

pub const INTERVAL: Duration = Duration::from_millis(10);

// SAFETY: both take and give plain numbers.
extern "C" {
    fn getpgid(pid: i32) -> i32;
    fn getpagesize() -> i32;
}

pub fn sample(group: i32) -> Sample {
    let mut sample = Sample::default();
    for pid in ids("/proc").filter(|&pid| unsafe { getpgid(pid) } == group) {
        let usage = usage_in(&stat(pid));
        sample.usage.cpu += usage.cpu;
        sample.usage.peak_bytes = sample.usage.peak_bytes.max(usage.peak_bytes);
        let is_running = |thread| stat(thread).first().is_some_and(|state| state == "R");
        sample.is_awake |= ids(&format!("/proc/{pid}/task")).any(is_running);
    }
    sample
}

fn usage_in(fields: &[String]) -> Usage {
    let field = |n: usize| fields.get(n - 3).and_then(|f| f.parse().ok()).unwrap_or(0u64);
    // Its own time and that of the children that it has waited for, in hundredths.
    let cpu = Duration::from_millis(10 * (14..=17).map(field).sum::<u64>());
    Usage { cpu, peak_bytes: field(24) * unsafe { getpagesize() } as u64 }
}

/// The numbered entries of a folder.
fn ids(folder: &str) -> impl Iterator<Item = i32> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

/// The fields of /proc/ID/stat after the name: field N of proc(5) is at N - 3.
fn stat(id: i32) -> Vec<String> {
    let line = fs::read(format!("/proc/{id}/stat")).unwrap_or_default();
    let line = String::from_utf8_lossy(&line);
    line.rsplit(')').next().unwrap_or("").split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cpu_time_is_user_time_and_system_time_with_the_childrens() {
        let fields: Vec<_> =
            "R 7 7 7 7 7 7 7 7 7 7 1 20 300 4000 7".split(' ').map(String::from).collect();
        assert_eq!(usage_in(&fields).cpu, Duration::from_millis(43_210));
    }
}
