//! Everything that differs between systems, and the only `unsafe` code.

pub use imp::*;
use std::process::ExitStatus;
use std::time::Duration;

pub const SIGKILL: i32 = 9;
pub const SIGPIPE: i32 = 13;

#[derive(Clone, Copy, Default)]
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

pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
}

#[cfg(unix)]
mod imp {
    use super::{Exit, Usage};
    use std::ffi::{c_long, c_ulong};
    use std::os::unix::{fs::DirBuilderExt, prelude::*};
    use std::process::{Child, Command, ExitStatus};
    use std::{fs, io, path::Path, time::Duration};

    const HUP_INT_TERM: [i32; 3] = [1, 2, 15];
    const SIGALRM: i32 = 14;
    const SIG_IGN: usize = 1;
    const RLIMIT_FSIZE: i32 = 1;
    const RLIMIT_STACK: i32 = 3;
    const RLIMIT_CORE: i32 = 4;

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

    // SAFETY: each takes plain numbers, or references to structures with the C layout.
    extern "C" {
        fn signal(signal: i32, handler: usize) -> usize;
        fn siginterrupt(signal: i32, interrupts: i32) -> i32;
        fn sigrelse(signal: i32) -> i32;
        fn ualarm(first_micros: u32, interval_micros: u32) -> u32;
        fn kill(pid: i32, signal: i32) -> i32;
        fn getpgid(pid: i32) -> i32;
        fn getpagesize() -> i32;
        fn getrlimit(resource: i32, limit: &mut Rlimit) -> i32;
        fn setrlimit(resource: i32, limit: &Rlimit) -> i32;
        fn wait4(pid: i32, status: &mut i32, options: i32, usage: &mut Rusage) -> i32;
    }

    /// A signal that was ignored, as under `nohup`, stays so.
    pub fn catch_signals(handler: extern "C" fn(i32)) {
        for number in HUP_INT_TERM {
            if unsafe { signal(number, handler as usize) } == SIG_IGN {
                unsafe { signal(number, SIG_IGN) };
            }
        }
    }

    /// In a group of its own, so that one signal reaches its children too.
    pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn signal_group(group: u32, signal: i32) {
        unsafe { kill(-(group as i32), signal) };
    }

    fn allowed(resource: i32, wanted: u64) -> c_ulong {
        let mut limit = Rlimit { soft: 0, hard: 0 };
        unsafe { getrlimit(resource, &mut limit) };
        limit.hard.min(wanted as c_ulong)
    }

    /// Never limits address space: judges count only the pages that are touched.
    pub fn confine(command: &mut Command, stack_bytes: u64, file_bytes: u64) {
        let limits = [(RLIMIT_STACK, stack_bytes), (RLIMIT_FSIZE, file_bytes), (RLIMIT_CORE, 0)];
        let apply = move || {
            for (resource, wanted) in limits {
                let most = allowed(resource, wanted);
                unsafe { setrlimit(resource, &Rlimit { soft: most, hard: most }) };
            }
            Ok(())
        };
        // SAFETY: `apply` makes system calls and nothing else.
        unsafe { command.pre_exec(apply) };
    }

    /// What this system cannot measure or enforce.
    pub fn shortfalls(stack_bytes: u64) -> impl Iterator<Item = &'static str> {
        let blind = !Path::new("/proc/self/stat").exists();
        let small_stack = allowed(RLIMIT_STACK, stack_bytes) < stack_bytes as c_ulong;
        let blind = blind.then_some("measure CPU time or memory until a program has ended");
        blind.into_iter().chain(small_stack.then_some("give the stack the whole memory limit"))
    }

    /// Calls `look` once each `interval`, by an alarm: a thread would slow every short run.
    /// So the process must have no other thread.
    pub fn wait(child: Child, interval: Duration, mut look: impl FnMut()) -> io::Result<Exit> {
        extern "C" fn wake(_signal: i32) {}
        let micros = interval.as_micros() as u32;
        unsafe {
            signal(SIGALRM, wake as extern "C" fn(i32) as usize);
            siginterrupt(SIGALRM, 1);
            sigrelse(SIGALRM);
            ualarm(micros, micros);
        }
        let (mut status, mut usage) = (0, Rusage::default());
        while unsafe { wait4(child.id() as i32, &mut status, 0, &mut usage) } < 0 {
            match io::Error::last_os_error() {
                error if error.kind() == io::ErrorKind::Interrupted => look(),
                error => return Err(error),
            }
        }
        unsafe { ualarm(0, 0) };
        // macOS has microseconds in 32 bits, and memory in bytes.
        let time =
            |[seconds, micros]: [c_long; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        let cpu = usage.user_and_system_time.map(time).iter().sum();
        let usage = Usage { cpu, peak_bytes: usage.max_rss as u64 * unit };
        Ok(Exit { status: ExitStatus::from_raw(status), usage })
    }

    /// The numbered entries of a folder in /proc.
    fn ids(folder: &str) -> impl Iterator<Item = i32> {
        let entries = fs::read_dir(folder).into_iter().flatten();
        entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
    }

    fn members(group: u32) -> impl Iterator<Item = i32> {
        ids("/proc").filter(move |&pid| unsafe { getpgid(pid) } == group as i32)
    }

    /// The fields of /proc/ID/stat after the name: field N of proc(5) is at N - 3.
    fn stat(id: i32) -> Vec<String> {
        let line = fs::read(format!("/proc/{id}/stat")).unwrap_or_default();
        let line = String::from_utf8_lossy(&line);
        line.rsplit(')').next().unwrap_or("").split_whitespace().map(String::from).collect()
    }

    /// What a running group has used so far.
    pub fn sample(group: u32) -> Usage {
        let mut usage = Usage::default();
        for fields in members(group).map(stat) {
            let field = |n: usize| fields.get(n - 3).and_then(|f| f.parse().ok()).unwrap_or(0u64);
            usage.cpu += Duration::from_millis(10 * (14..=17).map(field).sum::<u64>());
            usage.peak_bytes = usage.peak_bytes.max(field(24) * unsafe { getpagesize() } as u64);
        }
        usage
    }

    /// Whether a thread of the group is running, or waiting for a core.
    pub fn is_awake(group: u32) -> bool {
        let mut threads = members(group).flat_map(|pid| ids(&format!("/proc/{pid}/task")));
        threads.any(|id| stat(id).first().is_some_and(|state| state == "R"))
    }

    pub fn is_executable(path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
    }

    pub fn create_private_folder(path: &Path) -> io::Result<()> {
        fs::DirBuilder::new().mode(0o700).create(path)
    }
}

#[cfg(not(unix))]
mod imp {
    use super::{Exit, Usage};
    use std::process::{Child, Command};
    use std::time::{Duration, Instant};
    use std::{io, path::Path};

    pub fn catch_signals(_handler: extern "C" fn(i32)) {}

    pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn signal_group(group: u32, _signal: i32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &group.to_string()]).output();
    }

    pub fn confine(_command: &mut Command, _stack_bytes: u64, _file_bytes: u64) {}

    pub fn shortfalls(_stack_bytes: u64) -> impl Iterator<Item = &'static str> {
        ["measure or limit memory, or set the stack", "measure CPU time, so it shows wall time"]
            .into_iter()
    }

    pub fn wait(mut child: Child, interval: Duration, mut look: impl FnMut()) -> io::Result<Exit> {
        let start = Instant::now();
        while child.try_wait()?.is_none() {
            std::thread::sleep(interval / 10);
            look();
        }
        Ok(Exit { status: child.wait()?, usage: Usage { cpu: start.elapsed(), peak_bytes: 0 } })
    }

    pub fn sample(_group: u32) -> Usage {
        Usage::default()
    }

    pub fn is_awake(_group: u32) -> bool {
        false
    }

    pub fn is_executable(path: &Path) -> bool {
        crate::workspace::extension(path) == "exe"
    }

    pub fn create_private_folder(path: &Path) -> io::Result<()> {
        std::fs::create_dir(path)
    }
}
