//! `race CASE.in FLOOR PROGRAM...` times whole processes, and prints a table cell for each.
//! The PROGRAM `wc` stands for `wc -w`. Every other one must print CASE.out on every run.

#[allow(dead_code)]
#[path = "../../io/tests/random/mod.rs"]
mod random;

use random::Random;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const MOST_RUNS: usize = 501;
const FEWEST_RUNS: usize = 5;
const TIME_PER_PROGRAM: Duration = Duration::from_secs(2);

struct Runner<'a> {
    program: PathBuf,
    arguments: &'a [&'a str],
    input: &'a Path,
    answers: Option<&'a str>,
    times: Vec<Duration>,
}

impl Runner<'_> {
    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.stdin(File::open(self.input).expect("a readable case"));
        command
    }

    fn time(&self) -> Result<Duration, String> {
        let mut command = self.command(&self.program);
        command.args(self.arguments).stderr(Stdio::null());
        let start = Instant::now();
        let output = command.output();
        let time = start.elapsed();

        let output = output.map_err(|error| format!("cannot run {:?}: {error}", self.program))?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let lines = printed.trim_end().lines().map(str::trim_end);
        if !output.status.success() || self.answers.is_some_and(|text| !lines.eq(text.lines())) {
            return Err(format!("{:?} fails on {:?}", self.program, self.input));
        }
        Ok(time)
    }

    fn median(&self) -> Duration {
        let mut times = self.times.clone();
        times.sort();
        times[times.len() / 2]
    }

    /// Peak resident memory, which takes GNU time: std has no way to ask for it.
    fn peak_kb(&self) -> Option<f64> {
        let mut time = self.command("time");
        let output = time.args(["-f", "\n%M"]).arg(&self.program).args(self.arguments).output();
        String::from_utf8_lossy(&output.ok()?.stderr).lines().last()?.parse().ok()
    }
}

fn race(runners: &mut [Runner]) -> Result<(), String> {
    // An untimed first run warms the caches, and shows how many runs each can afford.
    let mut runs = Vec::new();
    for runner in runners.iter() {
        let affordable = TIME_PER_PROGRAM.as_nanos() / runner.time()?.as_nanos();
        runs.push((affordable as usize).clamp(FEWEST_RUNS, MOST_RUNS));
    }
    // Shuffled together, all programs meet the same noise and follow the same others.
    let mut turns: Vec<usize> = (0..runs.len()).flat_map(|at| vec![at; runs[at]]).collect();
    let mut random = Random::seeded(1);
    while !turns.is_empty() {
        let runner = &mut runners[turns.swap_remove(random.below(turns.len()))];
        runner.times.push(runner.time()?);
    }
    Ok(())
}

fn main() {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let input = paths.next().expect("a case");
    let answers = fs::read_to_string(input.with_extension("out")).expect("the case's answers");
    let runners = paths.enumerate().map(|(at, program)| {
        let is_wc = program == Path::new("wc");
        let arguments: &[&str] = if is_wc { &["-w"] } else { &[] };
        let answers = (at > 0 && !is_wc).then_some(&*answers);
        Runner { program, arguments, input: &input, answers, times: Vec::new() }
    });
    let mut runners: Vec<_> = runners.collect();
    if let Err(message) = race(&mut runners) {
        eprintln!("bench.sh: {message}");
        std::process::exit(1);
    }
    for runner in &runners {
        let [seconds, floor] = [runner, &runners[0]].map(|runner| runner.median().as_secs_f64());
        let memory = runner.peak_kb().map(|kb| format!("{:.1} MB", kb / 1024.0));
        let memory = memory.as_deref().unwrap_or("memory not measured (needs GNU time)");
        println!("{:.2} ms, {:.2}×, {memory}", seconds * 1000.0, seconds / floor);
    }
}
