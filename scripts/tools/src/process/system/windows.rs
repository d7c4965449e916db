//! Windows: a job object holds a program and its children, so none is ever ended by its id.

use super::Exit;
use crate::process::measurement::Sample;
use crate::process::os_error::{WINDOWS_BAD_FORMAT, WINDOWS_NO_DLL, WINDOWS_NO_FUNCTION};
use crate::process::{interrupt, Ending, Limits, Usage};
use std::ffi::c_void;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

pub const SHORTFALLS: &[&str] = &[];

const LOOK_MILLISECONDS: u32 = 10;
/// Nothing tells whether a thread runs, so a program is awake if it has lately used the processor.
const LATELY: Duration = Duration::from_millis(500);

const CREATE_SUSPENDED: u32 = 0x4;
/// Keeps Ctrl-C from the program, where it would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
/// Or else a crash would wait for someone to close its dialog.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const QUERY_LIMITED_INFORMATION_AND_VM_READ: u32 = 0x1010;
const WAIT_TIMEOUT: u32 = 0x102;
const VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
const BASIC_ACCOUNTING: i32 = 1;
const BASIC_PROCESS_ID_LIST: i32 = 3;
const EXTENDED_LIMITS: i32 = 9;

#[repr(C)]
#[derive(Default)]
struct Accounting {
    /// In units of 100 ns.
    user_and_kernel_time: [u64; 2],
    this_period: [u64; 2],
    page_faults_and_processes: [u32; 2],
    active_processes: u32,
    terminated_processes: u32,
}

#[repr(C)]
#[derive(Default)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    time_limits: [u64; 2],
    flags: u32,
    working_set_sizes: [usize; 2],
    most_processes: u32,
    affinity: usize,
    priority_and_scheduling: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size_and_page_faults: [u32; 2],
    peak_working_set: usize,
    rest: [usize; 7],
}

// SAFETY: each takes numbers, open handles, or a structure with the C layout and its size.
#[link(name = "kernel32")]
extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(
        job: RawHandle,
        class: i32,
        limits: &ExtendedLimits,
        size: u32,
    ) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        into: *mut c_void,
        size: u32,
        used: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> HandleOrNull;
    fn K32GetProcessMemoryInfo(process: RawHandle, into: &mut MemoryCounters, size: u32) -> i32;
    fn WaitForSingleObject(handle: RawHandle, milliseconds: u32) -> u32;
}

// Std does not give the handle of the thread, which `ResumeThread` would need.
#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

pub fn catch_interrupts() {
    extern "system" fn handle(_event: u32) -> i32 {
        interrupt::note(interrupt::SIGINT);
        // When a console closes, the process is ended as soon as this returns.
        thread::sleep(Duration::from_secs(4));
        1
    }
    unsafe { SetConsoleCtrlHandler(handle, 1) };
}

/// Git Bash's own terminal is no console, and needs no telling.
pub fn enable_colour() -> bool {
    let (stdout, mut mode) = (io::stdout().as_raw_handle(), 0);
    let is_console = unsafe { GetConsoleMode(stdout, &mut mode) } != 0;
    !is_console || unsafe { SetConsoleMode(stdout, mode | VIRTUAL_TERMINAL_PROCESSING) } != 0
}

pub fn run(
    command: &mut Command,
    _limits: Limits,
    mut must_stop: impl FnMut(Sample) -> bool,
) -> io::Result<Exit> {
    let job = Job::new()?;
    let mut child = job.start(command)?;
    let (mut cpu, mut last_used) = (Duration::ZERO, Instant::now());
    loop {
        let usage = job.usage(&child);
        if usage.cpu > cpu {
            (cpu, last_used) = (usage.cpu, Instant::now());
        }
        if must_stop(Sample { usage, is_awake: last_used.elapsed() < LATELY }) {
            job.stop();
        }
        if unsafe { WaitForSingleObject(child.as_raw_handle(), LOOK_MILLISECONDS) } != WAIT_TIMEOUT
        {
            break;
        }
    }
    let (usage, status) = (job.usage(&child), child.wait()?);
    // The job may count a process until its last handle is closed.
    drop(child);
    // Its children may have outlived it.
    job.stop();
    job.wait_until_empty();
    Ok(Exit { ending: ending(status.code().unwrap_or_default()), usage })
}

struct Job(OwnedHandle);

impl Job {
    fn new() -> io::Result<Job> {
        let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        let job = Job(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        let flags = KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION;
        let limits = ExtendedLimits { flags, ..Default::default() };
        let (handle, size) = (job.0.as_raw_handle(), size_of::<ExtendedLimits>() as u32);
        match unsafe { SetInformationJobObject(handle, EXTENDED_LIMITS, &limits, size) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(job),
        }
    }

    /// The program runs only once it is in the job, so none of its children can miss it.
    fn start(&self, command: &mut Command) -> io::Result<Child> {
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let (job, process) = (self.0.as_raw_handle(), child.as_raw_handle());
        if unsafe { AssignProcessToJobObject(job, process) == 0 || NtResumeProcess(process) < 0 } {
            let error = io::Error::last_os_error();
            return child.kill().and(Err(error));
        }
        Ok(child)
    }

    /// `T` is the structure of `class`, which stays zero if the call fails.
    fn query<T: Default>(&self, class: i32) -> T {
        let (job, mut found) = (self.0.as_raw_handle(), T::default());
        let into = ptr::addr_of_mut!(found).cast();
        unsafe {
            QueryInformationJobObject(job, class, into, size_of::<T>() as u32, ptr::null_mut())
        };
        found
    }

    fn usage(&self, first: &Child) -> Usage {
        let ticks: u64 =
            self.query::<Accounting>(BASIC_ACCOUNTING).user_and_kernel_time.iter().sum();
        let ProcessIds { listed, ids, .. } = self.query::<ProcessIds>(BASIC_PROCESS_ID_LIST);
        let open = |&id: &usize| unsafe {
            OpenProcess(QUERY_LIMITED_INFORMATION_AND_VM_READ, 0, id as u32)
        };
        let members =
            ids.iter().take(listed as usize).filter_map(|id| OwnedHandle::try_from(open(id)).ok());
        // The first is asked by its own handle, which still works when it has left the list.
        let peak_bytes =
            members.map(|member| peak_working_set(&member)).fold(peak_working_set(first), u64::max);
        Usage { cpu: Duration::from_nanos(100 * ticks), peak_bytes }
    }

    fn stop(&self) {
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// The files of a process cannot be removed until it has gone.
    fn wait_until_empty(&self) {
        let start = Instant::now();
        while self.query::<Accounting>(BASIC_ACCOUNTING).active_processes > 0
            && start.elapsed().as_secs() < 2
        {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn peak_working_set(process: &impl AsRawHandle) -> u64 {
    let (mut counters, size) = (MemoryCounters::default(), size_of::<MemoryCounters>() as u32);
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.peak_working_set as u64
}

fn ending(code: i32) -> Ending {
    let name = match code as u32 {
        0 => return Ending::Success,
        // The loader gave up on a DLL: it is for another processor, is missing, or lacks a function.
        0xc000_007b => return Ending::NotStarted { os_error: WINDOWS_BAD_FORMAT },
        0xc000_0135 => return Ending::NotStarted { os_error: WINDOWS_NO_DLL },
        0xc000_0139 => return Ending::NotStarted { os_error: WINDOWS_NO_FUNCTION },
        0xc000_0005 => "access violation",
        0xc000_001d => "illegal instruction",
        0xc000_0094 => "integer division by zero",
        0xc000_0095 => "integer overflow",
        0xc000_00fd => "stack overflow",
        0xc000_0374 => "heap corruption",
        0xc000_0409 => "abort, or a buffer overrun on the stack",
        0x8000_0000.. if code < -0xffff => "exception",
        _ => return Ending::Status(code),
    };
    Ending::Crash(format!("{name} ({code:#x})"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_has_its_name() {
        assert_eq!(ending(-1073741571), Ending::Crash("stack overflow (0xc00000fd)".into()));
        assert_eq!(ending(0x8000_0003_u32 as i32), Ending::Crash("exception (0x80000003)".into()));
        assert_eq!(
            [0, 3, -1].map(ending),
            [Ending::Success, Ending::Status(3), Ending::Status(-1)]
        );
    }

    #[test]
    fn a_program_whose_dll_is_missing_never_started() {
        assert_eq!(ending(0xc000_0135_u32 as i32), Ending::NotStarted { os_error: WINDOWS_NO_DLL });
    }

    #[test]
    fn a_program_is_measured_and_can_be_stopped() {
        // With its input left open, cmd waits for a command.
        let mut command = Command::new("cmd");
        command.stdin(std::process::Stdio::piped()).stdout(std::process::Stdio::null());
        let exit = run(&mut command, Limits::COMPILER, |sample| {
            sample.usage.peak_bytes > 0 && !sample.is_awake
        });
        assert_eq!(exit.unwrap().ending, Ending::Status(1));
        let exit = run(Command::new("cmd").args(["/c", "exit 7"]), Limits::COMPILER, |_| false);
        assert_eq!(exit.unwrap().ending, Ending::Status(7));
    }
}
