//! The command line of `check.sh`.

use crate::commands::arguments::{format_named, wants_help};
use crate::judge::layout::fixed_goal;
use crate::process::Limits;
use crate::program::language::Settings;
use crate::program::{Checkout, Job, Program};
use crate::stress::Budget;
use crate::Result;
use puzzle_io::formats::{Format, FORMATS};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Default)]
pub struct Options {
    pub programs: Vec<Program>,
    pub cases: Option<PathBuf>,
    pub stress: Option<Budget>,
    format: Option<&'static Format>,
    no_o2: bool,
    time_limit: Option<Duration>,
    memory_mb: Option<u64>,
}

impl Options {
    /// `None` if help was asked for.
    pub fn parse(checkout: &Checkout, arguments: &[OsString]) -> Result<Option<Options>> {
        let (mut options, mut words) = (Options::default(), arguments.iter());
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            match text.split_once('=') {
                _ if wants_help(word) => return Ok(None),
                _ if !text.starts_with('-') => options.programs.push(program(checkout, word)?),
                _ if text == "--no-o2" => options.no_o2 = true,
                Some((name, value)) => options.set(name, Some(value.as_ref()))?,
                None => options.set(&text, words.next().map(OsString::as_os_str))?,
            }
        }
        if options.stress == Some(Budget::All) && fixed_goal(options.format()).is_none() {
            return Err("--stress all needs a fixed goal: with any goal there are 131 billion \
                pairs. Give seconds instead"
                .into());
        }
        if options.programs.is_empty() {
            options.programs = Program::solutions(checkout)?;
        }
        Ok(Some(options))
    }

    fn set(&mut self, name: &str, value: Option<&OsStr>) -> Result<()> {
        let given = || value.ok_or(format!("{name} needs a value"));
        let needs = |what| format!("{name} needs {what}, not {:?}", value.unwrap_or_default());
        match name {
            "--format" => self.format = Some(format_named(given()?)?),
            "--cases" => {
                let folder = Some(PathBuf::from(given()?)).filter(|path| path.is_dir());
                self.cases = Some(folder.ok_or(needs("a folder"))?);
            }
            "--time-limit" => {
                let time = seconds(given()?).ok_or(needs("seconds above 0, such as 2 or 0.5"))?;
                self.time_limit = Some(time);
            }
            "--stress" if given()? == "all" => self.stress = Some(Budget::All),
            "--stress" => {
                let time = seconds(given()?).ok_or(needs("seconds, such as 10, or 'all'"))?;
                self.stress = Some(Budget::Time(time));
            }
            "--memory-limit" => {
                let number = given()?.to_string_lossy().parse::<u32>().ok().filter(|&mb| mb > 0);
                let number = number.ok_or(needs("whole megabytes above 0, such as 64"))?;
                self.memory_mb = Some(number.into());
            }
            "--no-o2" | "--help" => return Err(format!("{name} takes no value").into()),
            _ => {
                let known = "--format F, --cases DIR, --time-limit SECONDS, \
                    --memory-limit MB, --stress SECONDS, --no-o2 and --help";
                return Err(format!("unknown option '{name}'; the options are {known}").into());
            }
        }
        Ok(())
    }

    pub fn format(&self) -> &'static Format {
        self.format.unwrap_or(&FORMATS[0])
    }

    /// A solution speaks every format, so it meets them all unless told otherwise.
    pub fn jobs(&self, program: &Program) -> Vec<Job> {
        let every = program.is_solution && self.format.is_none() && self.cases.is_none();
        let formats = if every { FORMATS } else { std::slice::from_ref(self.format()) };
        formats.iter().map(|format| Job { program: program.clone(), format }).collect()
    }

    pub fn limits(&self, format: &Format) -> Limits {
        let time = self.time_limit.unwrap_or(Duration::from_secs(1));
        Limits::of_judge(time, self.memory_mb.unwrap_or(format.memory_mb))
    }

    pub fn settings(&self) -> Settings {
        // Formats share a build, so it gets the largest stack. Their memory limits still hold.
        let stacks = FORMATS.iter().filter_map(|format| self.limits(format).stack_bytes);
        Settings {
            optimise: !self.no_o2,
            stack_bytes: stacks.max().unwrap_or_default(),
            refuses_optimize_pragma: self.format().refuses_optimize_pragma,
        }
    }
}

fn program(checkout: &Checkout, word: &OsStr) -> Result<Program> {
    Program::find_to_run(checkout, word).map_err(|error| match format_named(word) {
        Ok(Format { name, .. }) if Path::new(word).is_dir() => {
            format!("{error}; for the format, write --format {name}").into()
        }
        Ok(Format { name, .. }) => format!("'{name}' is a format; write --format {name}").into(),
        Err(_) => error,
    })
}

fn seconds(word: &OsStr) -> Option<Duration> {
    let seconds = word.to_str()?.parse().ok().filter(|&s: &f64| s > 0.0 && s.is_finite())?;
    // Three years is as good as more, and leaves room to multiply.
    Some(Duration::from_secs_f64(seconds.min(1e8)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::Scratch;

    /// In a checkout of its own, since a new solution may have any name.
    fn parse(line: &str) -> Result<Option<Options>> {
        let folder = Scratch::new()?;
        for name in ["set-int", "string-state", "hash-chain"] {
            folder.write(&format!("solutions/src/bin/{name}.rs"), b"")?;
        }
        let words: Vec<_> = line.split_whitespace().map(OsString::from).collect();
        Options::parse(&Checkout { root: folder.path.clone() }, &words)
    }

    fn options(line: &str) -> Options {
        parse(line).unwrap().unwrap()
    }

    #[test]
    fn the_defaults_are_luogus() {
        let options = options("");
        assert_eq!(options.limits(options.format()), Limits::of_judge(Duration::from_secs(1), 125));
        assert_eq!(options.limits(Format::named("acwing").unwrap()).memory_bytes, 64 << 20);
        assert!(options.settings().optimise && options.stress.is_none());
        assert!(options.settings().stack_bytes >= 125 << 20);
        assert!(options.programs.len() == 3 && options.programs.iter().all(|p| p.is_solution));
        assert!(parse("set-int -h").unwrap().is_none() && parse("--help").unwrap().is_none());
    }

    #[test]
    fn a_value_may_follow_a_space_or_an_equals_sign() {
        let line =
            "--format=acwing --cases=src --time-limit=0.5 --memory-limit=7 --stress=2 --no-o2";
        for options in [options(line), options(&line.replace('=', " "))] {
            assert_eq!((options.format().name, &options.cases), ("acwing", &Some("src".into())));
            assert_eq!(
                options.limits(options.format()),
                Limits::of_judge(Duration::from_millis(500), 7)
            );
            assert_eq!(options.stress, Some(Budget::Time(Duration::from_secs(2))));
            assert!(!options.settings().optimise);
        }
        assert_eq!(options("--stress=all").stress, Some(Budget::All));
    }

    #[test]
    fn only_a_solution_meets_every_format_and_only_by_default() {
        let count = |line| options(line).jobs(&options(line).programs[0]).len();
        let lines = ["set-int", "set-int --format pair", "set-int --cases src", "src/lib.rs"];
        assert_eq!(lines.map(count), [FORMATS.len(), 1, 1, 1]);
    }

    #[test]
    fn usage_errors_name_their_cause() {
        for (line, cause) in [
            ("bfs", "set-int"),
            ("acwing set-int", "write --format acwing"),
            ("Cargo.toml", ".cc, .cxx"),
            ("--fast", "--no-o2"),
            ("--no-o2=1", "takes no value"),
            ("--format", "needs a value"),
            ("--format=", "standard"),
            ("--format luogu", "standard"),
            ("--cases nowhere", "needs a folder, not \"nowhere\""),
            ("--stress a.out", "'all'"),
            ("--stress all --format lanqiao", "needs a fixed goal"),
            ("--time-limit 0", "above 0"),
            ("--time-limit inf", "above 0"),
            ("--time-limit 1s", "such as"),
            ("--memory-limit 0", "above 0"),
            ("--memory-limit a[$(exit)]1", "whole megabytes"),
        ] {
            let error = parse(line).err().unwrap().to_string();
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}
