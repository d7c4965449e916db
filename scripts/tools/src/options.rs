//! The command line of `check.sh`.

use crate::program::Program;
use crate::stress::Budget;
use crate::watch::{Limits, MB, OUTPUT_BYTES};
use crate::workspace::Workspace;
use crate::Result;
use puzzle_io::formats::{Format, Shape};
use std::ffi::{OsStr, OsString};
use std::{path::PathBuf, time::Duration};

pub struct Options {
    pub programs: Vec<Program>,
    pub format: Option<&'static Format>,
    pub cases: Option<PathBuf>,
    pub optimise: bool,
    pub stress: Option<Budget>,
    time_limit: Duration,
    memory_mb: Option<u64>,
}

impl Options {
    /// `None` if help was asked for.
    pub fn parse(workspace: &Workspace, arguments: &[OsString]) -> Result<Option<Options>> {
        let mut options = Options {
            programs: Vec::new(),
            format: None,
            cases: None,
            optimise: true,
            stress: None,
            time_limit: Duration::from_secs(1),
            memory_mb: None,
        };
        let mut words = arguments.iter();
        while let Some(word) = words.next() {
            let name = word.to_string_lossy();
            let mut value = || words.next().ok_or(format!("{name} needs a value"));
            let needs = |what, value: &OsStr| format!("{name} needs {what}, not {value:?}");
            match &*name {
                _ if wants_help(word) => return Ok(None),
                "--no-o2" => options.optimise = false,
                "--format" => options.format = Some(format_named(value()?)?),
                "--cases" => {
                    let value = value()?;
                    let folder = Some(PathBuf::from(value)).filter(|path| path.is_dir());
                    options.cases = Some(folder.ok_or(needs("a folder", value))?);
                }
                "--time-limit" => {
                    let value = value()?;
                    let complaint = needs("seconds above 0, such as 2 or 0.5", value);
                    options.time_limit = seconds(value).ok_or(complaint)?;
                }
                "--stress" => {
                    let value = value()?;
                    let budget = if value == "all" {
                        Some(Budget::All)
                    } else {
                        seconds(value).map(Budget::Time)
                    };
                    options.stress =
                        Some(budget.ok_or(needs("seconds, such as 10, or 'all'", value))?);
                }
                "--memory-limit" => {
                    let value = value()?;
                    let complaint = needs("whole megabytes above 0, such as 64", value);
                    let number = value.to_string_lossy().parse::<u32>().ok().filter(|&mb| mb > 0);
                    options.memory_mb = Some(number.ok_or(complaint)?.into());
                }
                _ if name.starts_with('-') => {
                    let known = "--format F, --cases DIR, --time-limit SECONDS, \
                        --memory-limit MB, --stress SECONDS, --no-o2 and --help";
                    return Err(format!("unknown option '{name}'; the options are {known}").into());
                }
                _ => options.programs.push(Program::find(workspace, word)?),
            }
        }
        let has_any_goal = options.format.is_some_and(|f| !matches!(f.shape, Shape::Start { .. }));
        if options.stress == Some(Budget::All) && has_any_goal {
            return Err("--stress all needs a fixed goal: with any goal there are 131 billion \
                pairs. Give seconds instead"
                .into());
        }
        if options.programs.is_empty() {
            options.programs = Program::solutions(workspace)?;
        }
        Ok(Some(options))
    }

    pub fn limits(&self, format: &Format) -> Limits {
        Limits { cpu: self.time_limit, memory_mb: self.memory_mb.unwrap_or(format.memory_mb) }
    }
}

pub fn wants_help(word: &OsStr) -> bool {
    word == "--help" || word == "-h"
}

pub fn format_named(name: &OsStr) -> Result<&'static Format> {
    let unknown = || format!("unknown format {name:?}; the formats are {}", Format::names()).into();
    Format::named(&name.to_string_lossy()).ok_or_else(unknown)
}

fn seconds(word: &OsStr) -> Option<Duration> {
    let seconds = word.to_str()?.parse().ok().filter(|&s: &f64| s > 0.0 && s.is_finite())?;
    // Thirty years is as good as more, and cannot overflow.
    Some(Duration::from_secs_f64(seconds.min(1e9)))
}

pub fn help(workspace: &Workspace) -> Result<String> {
    let (solutions, formats) = (workspace.solution_names()?.join(", "), Format::names());
    let output_mb = OUTPUT_BYTES / MB;
    Ok(format!(
        "Usage: check.sh [OPTION...] [PROGRAM...]

Runs each PROGRAM on test cases, as an online judge would. A PROGRAM is
  a source        .rs, .c, .cpp, .cc, .cxx, .py or .java, built as on Luogu;
                  RUSTC, CC, CFLAGS, CXX and CXXFLAGS are honoured
  an executable   run with no arguments
  a solution      {solutions}
With no PROGRAM, it judges every solution.

  --format F            {formats}
                        The default is p1379, or all of them for a solution
  --cases DIR           use DIR in place of testdata, byte for byte. Each NAME.in
                        needs its answer in NAME.out or else NAME.ans
  --time-limit SECONDS  CPU time for each case (default 1)
  --memory-limit MB     peak resident memory (default 125, or 64 for acwing)
  --stress SECONDS      after the cases, look for the simplest board that fails
  --stress all          the same, over every board that the problem allows
  --no-o2               compile without optimisation

Verdicts:
  AC   accepted, ignoring spaces, CRs and NULs at a line's end, and final newlines
  WA   wrong answer            TLE  over the time limit
  RE   crash or non-zero exit  MLE  over the memory limit
  CE   compile error           OLE  {output_mb} MB of stdout or stderr
  ERR  a case's files are missing or unreadable

Exits 0 if at least one case ran and all passed, 1 if not, and 2 on a usage error.
Colour is used only on a terminal, and not if NO_COLOR is set.
"
    ))
}
