//! Causes that one failed run shows by itself.

use crate::judge::{Run, Verdict};
use crate::process::{Limits, MB};
use crate::program::compile::Source;
use crate::program::language::Family;

pub fn output_in_a_file(run: &Run) -> Option<String> {
    let file = run
        .output
        .file
        .as_ref()
        .filter(|_| run.output.stdout.is_empty() && run.verdict != Verdict::OutputLimit)?;
    Some(format!(
        "it printed nothing, but wrote the file {file}. This judge reads only stdout, so remove\n\
        freopen or its like, or put it under #ifndef ONLINE_JUDGE"
    ))
}

pub fn no_main_class(source: &Source, run: &Run) -> Option<String> {
    let stderr = String::from_utf8_lossy(&run.output.stderr);
    // Java's own words depend on the locale, but the names of its exceptions do not.
    let cause = if stderr.contains("NoClassDefFoundError") && stderr.contains("Main (wrong name: ")
    {
        "remove the package line"
    } else if stderr.trim_end().ends_with("ClassNotFoundException: Main") {
        "the class that has main must be named Main"
    } else {
        return None;
    };
    let note = format!("the judge runs `java Main`, as Luogu does, so {cause}");
    (source.language.family == Family::Java).then_some(note)
}

/// `most_bytes` is all the stack that this system allows.
pub fn small_stack(run: &Run, limits: Limits, most_bytes: Option<u64>) -> Option<String> {
    let most_bytes = most_bytes.filter(|&most| Some(most) < limits.stack_bytes)?;
    let megabytes = (most_bytes + MB / 2) / MB;
    let was_killed = run.verdict == Verdict::RuntimeError && run.reason.starts_with("killed by");
    was_killed.then(|| {
        format!("this system allows only {megabytes} MB of stack, and a judge may allow more")
    })
}

/// `run` had the time of `relaxed`, after it was too slow for the real limit.
pub fn with_more_time(name: &str, run: &Run, relaxed: Limits) -> String {
    let (cpu, wall) = (run.measured.usage.cpu.as_secs_f32(), run.measured.wall.as_secs_f32());
    let time = match wall > 3.0 * cpu {
        true => format!("{wall:.1} s, mostly asleep or waiting"),
        false => format!("{cpu:.1} s"),
    };
    let outcome = match run.verdict {
        Verdict::Accepted => format!(
            "right, after {time}.\nIt needs a faster search, or --time-limit if its judge allows more"
        ),
        Verdict::TimeLimit => format!("still running after {} s", relaxed.cpu.as_secs_f32()),
        verdict => format!("{} after {time}: {}", verdict.word(), run.reason),
    };
    format!("with five times the limit, {name} is {outcome}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn limits() -> Limits {
        Limits::of_judge(Duration::from_secs(1), 125)
    }

    #[test]
    fn a_file_is_blamed_only_if_nothing_was_printed() {
        let note = |stdout, file: Option<&str>| {
            let mut run = Run::printing(stdout, b"4");
            run.output.file = file.map(String::from);
            output_in_a_file(&run)
        };
        assert!(note("", Some("out.txt")).unwrap().contains("wrote the file out.txt"));
        assert_eq!((note("5", Some("log.txt")), note("", None)), (None, None));
    }

    #[test]
    fn a_small_stack_is_mentioned_only_after_a_crash() {
        let note = |verdict, reason: &str, most| {
            small_stack(
                &Run { verdict, reason: reason.into(), ..Run::printing("", b"") },
                limits(),
                most,
            )
        };
        let (mac, crash) = (Some(64 * MB - 16_384), Verdict::RuntimeError);
        assert!(note(crash, "killed by signal: 11", mac).unwrap().contains("only 64 MB"));
        assert_eq!(note(crash, "killed by signal: 11", Some(125 * MB)), None);
        assert_eq!(note(crash, "killed by signal: 11", None), None);
        assert_eq!(note(crash, "exit status 1", mac), None);
        assert_eq!(note(Verdict::TimeLimit, "time limit", mac), None);
    }

    #[test]
    fn a_slow_program_is_told_from_an_endless_one() {
        let note = |verdict, cpu_ms| {
            let mut run = Run { verdict, ..Run::printing("5", b"4") };
            run.measured.usage.cpu = Duration::from_millis(cpu_ms);
            run.measured.wall = Duration::from_millis(4000);
            with_more_time("1.in", &run, limits().relaxed())
        };
        assert!(note(Verdict::Accepted, 1600).contains("1.in is right, after 1.6 s.\n"));
        assert!(note(Verdict::Accepted, 1300).contains("right, after 4.0 s, mostly asleep"));
        assert!(note(Verdict::TimeLimit, 5001).ends_with("still running after 5 s"));
        let wrong = note(Verdict::WrongAnswer { line: 1 }, 1600);
        assert!(wrong.ends_with("is WA after 1.6 s: wrong answer on line 1"), "{wrong}");
    }

    #[test]
    fn only_a_missing_main_class_is_blamed_on_its_name() {
        let note = |file: &str, stderr: &str| {
            let mut run = Run::printing("", b"4");
            run.output.stderr = stderr.into();
            let language = crate::program::language::Language::of(file.as_ref()).unwrap();
            no_main_class(&Source { language, text: String::new() }, &run).unwrap_or_default()
        };
        let (packaged, absent) =
            ("NoClassDefFoundError: a/Main (wrong name: Main)", "ClassNotFoundException: Main\n");
        assert!(
            note("a.java", packaged).ends_with("package line")
                && note("a.java", absent).ends_with("named Main")
        );
        assert_eq!(note("a.java", "NoClassDefFoundError: Main$Node") + &note("a.py", absent), "");
    }
}
