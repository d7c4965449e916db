//! The watcher: a small process that starts a program, measures it and stops it at its limits.
//!
//! A child's peak memory starts from its parent's, so the judge, which holds cases and
//! oracles, must not be the parent. Each line on stdin asks for a run, and gets one in reply.

use crate::system::{self, Usage, SIGKILL};
use crate::{interrupt, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

pub const TOOL: &str = "watch";
pub const MB: u64 = 1 << 20;
pub const OUTPUT_BYTES: u64 = 16 * MB;
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_mb: u64,
}

impl Limits {
    pub fn wall(self) -> Duration {
        3 * self.cpu
    }

    /// Threads reserve as much, and the system refuses a reservation beyond its memory.
    pub fn stack_bytes(self) -> u64 {
        self.memory_mb.min(2048) * MB
    }
}

#[derive(Default)]
pub struct Measurement {
    pub usage: Usage,
    pub wall: Duration,
    pub overslept: bool,
    /// How it ended, if not with status 0.
    pub crash: Option<String>,
}

impl Measurement {
    fn to_line(&self) -> String {
        let Measurement { usage, wall, overslept, crash } = self;
        let (cpu, wall) = (usage.cpu.as_nanos(), wall.as_nanos());
        let crash = crash.as_deref().unwrap_or("");
        format!("{cpu} {} {wall} {overslept} {crash}\n", usage.peak_bytes)
    }

    pub fn from_line(line: &str) -> Option<Measurement> {
        let mut fields = line.strip_suffix('\n')?.splitn(5, ' ');
        let mut number = || fields.next()?.parse().ok();
        Some(Measurement {
            usage: Usage { cpu: Duration::from_nanos(number()?), peak_bytes: number()? },
            wall: Duration::from_nanos(number()?),
            overslept: fields.next()?.parse().ok()?,
            crash: fields.next().filter(|crash| !crash.is_empty()).map(String::from),
        })
    }
}

/// Takes the CPU limit in nanoseconds, the memory limit, the program's working folder and
/// its command. The program's stdin, stdout and stderr are files of those names in `folder`.
pub fn serve(folder: &Path, arguments: &[OsString]) -> Result<bool> {
    let [cpu, memory, working_folder, program, arguments @ ..] = arguments else {
        return Err("too few arguments".into());
    };
    let number = |word: &OsString| word.to_string_lossy().parse();
    let limits = Limits { cpu: Duration::from_nanos(number(cpu)?), memory_mb: number(memory)? };
    for _ in io::stdin().lines() {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(working_folder);
        io::stdout().write_all(measure(command, folder, limits)?.to_line().as_bytes())?;
    }
    Ok(true)
}

fn measure(mut command: Command, folder: &Path, limits: Limits) -> io::Result<Measurement> {
    let [stdout, stderr] = ["stdout", "stderr"].map(|name| folder.join(name));
    command.stdin(File::open(folder.join("stdin"))?);
    command.stdout(fresh_file(&stdout)?).stderr(fresh_file(&stderr)?);
    system::confine(&mut command, limits.stack_bytes(), OUTPUT_BYTES);

    let (start, mut run) = (Instant::now(), Measurement::default());
    let child = match system::spawn_group(&mut command) {
        Ok(child) => child,
        Err(error) => {
            return Ok(Measurement { crash: Some(format!("cannot start it: {error}")), ..run })
        }
    };
    let (group, mut found_asleep) = (child.id(), 0);
    let exit = system::wait(child, POLL, || {
        run.usage = run.usage.max(system::sample(group));
        // Waiting for a busy core is not sleep. Nor is one look proof: it may just have ended.
        found_asleep += u32::from(start.elapsed() > limits.wall() && !system::is_awake(group));
        run.overslept = found_asleep >= 5;
        let flooded = |file: &Path| file.metadata().is_ok_and(|file| file.len() >= OUTPUT_BYTES);
        let over = run.usage.cpu > limits.cpu || run.usage.peak_bytes > limits.memory_mb * MB;
        let cut_short = interrupt::signal().is_some() || flooded(&stdout) || flooded(&stderr);
        if over || run.overslept || cut_short {
            system::signal_group(group, SIGKILL);
        }
    })?;
    run.wall = start.elapsed();
    // Its children may have outlived it.
    system::signal_group(group, SIGKILL);
    run.usage = run.usage.max(exit.usage);
    run.crash = match exit.status.code() {
        Some(0) => None,
        Some(code) => Some(format!("exit status {code}")),
        None => Some(format!("killed by {}", exit.status)),
    };
    Ok(run)
}

/// Truncating the old file instead would make ext4 flush it to disk, on every run.
pub fn fresh_file(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::create(path)
}
