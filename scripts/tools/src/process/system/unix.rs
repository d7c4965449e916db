//! Linux and macOS: a process group holds a program and its children.

mod proc_files;
mod ps;

use super::Exit;
use crate::process::measurement::Sample;
use crate::process::{interrupt, Ending, Limits, Usage};
use std::ffi::{c_char, c_long, c_ulong, CString};
use std::os::unix::prelude::*;
use std::process::{Command, ExitStatus};
use std::{io, iter, path::Path, time::Duration};

pub const SHORTFALLS: &[&str] = &[];

const HUP_INT_QUIT_TERM: [i32; 4] = [1, 2, 3, 15];
const SIGKILL: i32 = 9;
const SIGALRM: i32 = 14;
const SIGXFSZ: i32 = 25;
const SIG_IGN: usize = 1;
const RLIMIT_FSIZE: i32 = 1;
const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
/// Linux pipes a dump to its handler under any limit but 1, which is too small for a file too.
const NO_CORE_DUMP: u64 = if cfg!(target_os = "linux") { 1 } else { 0 };

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_and_system_time: [[c_long; 2]; 2],
    max_rss: c_long,
    rest: [c_long; 13],
}

#[repr(C)]
struct Rlimit {
    soft: c_ulong,
    hard: c_ulong,
}

// SAFETY: each takes plain numbers, C strings, or references to structures with the C layout.
extern "C" {
    fn signal(signal: i32, handler: usize) -> usize;
    fn siginterrupt(signal: i32, interrupts: i32) -> i32;
    fn sigrelse(signal: i32) -> i32;
    fn ualarm(first_micros: u32, interval_micros: u32) -> u32;
    fn kill(pid: i32, signal: i32) -> i32;
    fn getrlimit(resource: i32, limit: &mut Rlimit) -> i32;
    fn setrlimit(resource: i32, limit: &Rlimit) -> i32;
    fn execv(path: *const c_char, words: *const *const c_char) -> i32;
    fn wait4(pid: i32, status: &mut i32, options: i32, usage: &mut Rusage) -> i32;
}

/// A signal that was ignored, as under `nohup`, stays so.
pub fn catch_interrupts() {
    for number in HUP_INT_QUIT_TERM {
        if unsafe { signal(number, interrupt::note as extern "C" fn(i32) as usize) } == SIG_IGN {
            unsafe { signal(number, SIG_IGN) };
        }
    }
}

pub fn enable_colour() -> bool {
    true
}

/// The looks are timed by an alarm, because a thread would slow every short run. So the process
/// must have no other thread.
pub fn run(
    command: &mut Command,
    limits: Limits,
    mut must_stop: impl FnMut(Sample) -> bool,
) -> io::Result<Exit> {
    let has_proc = Path::new("/proc/self/stat").exists();
    confine(command, limits);
    keep_from_the_shell(command)?;
    let group = command.process_group(0).spawn()?.id() as i32;
    start_alarm(if has_proc { proc_files::INTERVAL } else { ps::INTERVAL });
    let (mut status, mut usage) = (0, Rusage::default());
    while unsafe { wait4(group, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
        if must_stop(if has_proc { proc_files::sample(group) } else { ps::sample(group) }) {
            unsafe { kill(-group, SIGKILL) };
        }
    }
    unsafe { ualarm(0, 0) };
    // Its children may have outlived it.
    unsafe { kill(-group, SIGKILL) };

    let status = ExitStatus::from_raw(status);
    let ending = match status.code() {
        Some(0) => Ending::Success,
        Some(code) => Ending::Status(code),
        None if status.signal() == Some(SIGXFSZ) => Ending::FileFull,
        None => Ending::Crash(format!("killed by {status}")),
    };
    Ok(Exit { ending, usage: usage_in(&usage) })
}

/// macOS has microseconds in 32 bits, and memory in bytes.
fn usage_in(record: &Rusage) -> Usage {
    let time = |[seconds, micros]: [c_long; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let cpu = record.user_and_system_time.map(time).iter().sum();
    Usage { cpu, peak_bytes: record.max_rss as u64 * unit }
}

/// Never limits address space: judges count only the pages that are touched.
fn confine(command: &mut Command, limits: Limits) {
    let set = |resource, wanted: u64| {
        let mut allowed = Rlimit { soft: 0, hard: 0 };
        unsafe { getrlimit(resource, &mut allowed) };
        let most = allowed.hard.min(wanted as c_ulong);
        unsafe { setrlimit(resource, &Rlimit { soft: most, hard: most }) };
    };
    let apply = move || {
        if let Some(bytes) = limits.stack_bytes {
            set(RLIMIT_STACK, bytes);
        }
        set(RLIMIT_FSIZE, limits.file_bytes);
        set(RLIMIT_CORE, NO_CORE_DUMP);
        Ok(())
    };
    // SAFETY: `apply` makes system calls and nothing else.
    unsafe { command.pre_exec(apply) };
}

/// Std ends in `execvp`, which hands a file that is no program to `sh`. Its other way, `posix_spawn`,
/// sets no limits and nearly doubles a small program's peak. A bare name is a tool, and is left to
/// std's search of the PATH. This must be the last `pre_exec`. `Command::env` has no effect on it: the
/// program inherits the watcher's own variables, which `Watcher::start` has set for it.
fn keep_from_the_shell(command: &mut Command) -> io::Result<()> {
    if !command.get_program().as_bytes().contains(&b'/') {
        return Ok(());
    }
    let words = iter::once(command.get_program()).chain(command.get_args());
    let words = words.map(|word| CString::new(word.as_bytes())).collect::<Result<Vec<_>, _>>()?;
    // As numbers, since a closure with pointers is not `Send`.
    let addresses: Vec<_> = words.iter().map(|word| word.as_ptr() as usize).chain([0]).collect();
    let start = move || {
        unsafe { execv(words[0].as_ptr(), addresses.as_ptr().cast()) };
        Err(io::Error::last_os_error())
    };
    // SAFETY: `start` makes one system call, and owns the strings that it points to.
    unsafe { command.pre_exec(start) };
    Ok(())
}

/// Makes `wait4` return once each `interval`.
fn start_alarm(interval: Duration) {
    extern "C" fn wake(_signal: i32) {}
    let micros = interval.as_micros() as u32;
    unsafe {
        signal(SIGALRM, wake as extern "C" fn(i32) as usize);
        siginterrupt(SIGALRM, 1);
        sigrelse(SIGALRM);
        ualarm(micros, micros);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cpu_time_is_user_time_and_system_time() {
        let record = Rusage { user_and_system_time: [[1, 2000], [3, 4000]], ..Rusage::default() };
        assert_eq!(usage_in(&record).cpu, Duration::from_millis(4006));
    }
}
