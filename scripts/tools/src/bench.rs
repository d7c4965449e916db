//! `bench.sh`: races whole processes against the floor, and checks every answer.

use crate::build::{build_all, Job};
use crate::cases::{input_for, Case};
use crate::compile::{compile, named_by, Built, Launch, Source};
use crate::options::{format_named, wants_help};
use crate::oracle::{Cells, Oracle, Puzzle, CENTRE_GOAL, CORNER_GOAL};
use crate::program::{Language, Program};
use crate::random::Random;
use crate::report::{self, print};
use crate::runner::Runner;
use crate::system::Usage;
use crate::verdict::{Run, Verdict};
use crate::watch::Limits;
use crate::workspace::Workspace;
use crate::Result;
use puzzle_io::formats::Format;
use std::{env, ffi::OsString, time::Duration};

const USAGE: &str = "Usage: bench.sh [PROGRAM...]

Prints Markdown tables of median time, ratio to the floor and peak memory.
The floor only reads stdin and prints a line. Each PROGRAM is a source or an
executable that speaks p1379, and gets a row beside the solutions.
";
const FLOOR: &str = r#"fn main() {
    let size = std::io::Read::read_to_end(&mut std::io::stdin(), &mut Vec::new());
    println!("{}", size.unwrap());
}"#;
/// The others would take from minutes to hours over a million pairs.
const BATCH_SOLUTIONS: [&str; 2] = ["ida-star", "rank-table"];
const LIMITS: Limits = Limits { cpu: Duration::from_secs(10), memory_mb: 8192 };
const TIME_PER_CELL: Duration = Duration::from_secs(1);

struct Entrant {
    name: String,
    built: Built,
    /// The floor and `wc` print something else.
    answers: bool,
}

pub fn main(workspace: &Workspace, arguments: &[OsString]) -> Result<bool> {
    if arguments.iter().any(|word| wants_help(word)) {
        return print(USAGE).map(|()| true);
    }
    let extras: Result<Vec<_>> =
        arguments.iter().map(|word| Program::find(workspace, word)).collect();
    let (extras, solutions) = (extras?, Program::solutions(workspace)?);
    eprintln!("Building and measuring: a minute or two.");
    let floor = compile(&Source { language: Language::Rust, text: FLOOR.into() }, true)?;
    let rustc = named_by("RUSTC", "rustc")?.arg("--version").output()?.stdout;
    let rustc = String::from_utf8_lossy(&rustc);
    print(&format!("Median time, ratio to the floor and peak memory, with {rustc}"))?;

    for name in ["p1379", "standard", "cases"] {
        let format = format_named(name.as_ref())?;
        let ours =
            solutions.iter().filter(|s| name != "cases" || BATCH_SOLUTIONS.contains(&&*s.name));
        let programs = ours.chain(extras.iter().filter(|_| name == "p1379"));
        let jobs: Vec<_> = programs.map(|program| Job { program, format }).collect();
        let mut entrants =
            vec![Entrant { name: "floor".into(), built: floor.clone(), answers: false }];
        for (job, built) in jobs.iter().zip(build_all(workspace, &jobs, true)?) {
            entrants.push(Entrant { name: job.program.name.clone(), built, answers: true });
        }
        if name == "cases" {
            // In other locales `wc` is slower, which would flatter the solutions.
            env::set_var("LC_ALL", "C");
            let built = Ok(Launch { command: vec!["wc".into(), "-w".into()], build: None });
            entrants.push(Entrant { name: "wc -w".into(), built, answers: false });
        }

        let mut rows = vec![format!("| Format {name} |"), "| --- |".into()];
        rows.extend(entrants.iter().map(|e| format!("| {} |", e.name.replace(['|', '\n'], "?"))));
        for case in workloads(format) {
            let Some(cells) = race(&entrants, &case)? else { return Ok(false) };
            for (row, cell) in
                rows.iter_mut().zip([case.name, "---".into()].into_iter().chain(cells))
            {
                *row += &format!(" {cell} |");
            }
        }
        print(&format!("\n{}\n", rows.join("\n")))?;
    }
    Ok(true)
}

/// A table cell for each entrant, or `None` once one has been reported for failing.
fn race(entrants: &[Entrant], case: &Case) -> Result<Option<Vec<String>>> {
    let failed = |entrant: &Entrant, run: &Run| {
        let excused = !entrant.answers && matches!(run.verdict, Verdict::WrongAnswer { .. });
        let failed = !run.passed() && !excused;
        if failed {
            eprint!("{}", report::failure(&entrant.name, case, run));
        }
        failed
    };
    // An untimed first run warms the caches, and shows how many runs each can afford.
    let (mut runners, mut turns) = (Vec::new(), Vec::new());
    for (at, entrant) in entrants.iter().enumerate() {
        runners.push(match &entrant.built {
            Ok(launch) => Runner::new(launch, LIMITS)?,
            Err(error) => {
                eprint!("{}", report::compile_error(&entrant.name, error));
                return Ok(None);
            }
        });
        let run = runners[at].judge(case)?;
        if failed(entrant, &run) {
            return Ok(None);
        }
        let affordable = TIME_PER_CELL.as_secs_f64() / run.measured.wall.as_secs_f64();
        turns.extend(vec![at; (affordable as usize).clamp(9, 501)]);
    }
    // Shuffled together, all programs meet the same noise and follow the same others.
    Random::seeded(1).shuffle(&mut turns);
    let mut times = vec![Vec::new(); entrants.len()];
    let mut most = vec![Usage::default(); entrants.len()];
    for at in turns {
        let run = runners[at].judge_again(case)?;
        if failed(&entrants[at], &run) {
            return Ok(None);
        }
        times[at].push(run.measured.wall);
        most[at] = most[at].max(run.measured.usage);
    }
    let median_ms = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    };
    let medians: Vec<_> = times.into_iter().map(median_ms).collect();
    let cell =
        |(ms, most)| format!("{ms:.2} ms, {:.2}×, {}", ms / medians[0], report::megabytes(most));
    Ok(Some(medians.iter().copied().zip(most).map(cell).collect()))
}

fn workloads(format: &Format) -> Vec<Case> {
    let singles = |goal, boards: &[[&str; 2]]| {
        let oracle = Oracle::new(goal);
        let single = |&[kind, start]: &[&str; 2]| {
            let start = Cells::of(start);
            Case {
                name: format!("{kind} {start}"),
                input: input_for(format, &[Puzzle { start, goal }]),
                answer: format!("{}\n", oracle.answer(start)).into(),
            }
        };
        boards.iter().map(single).collect()
    };
    match format.name {
        "p1379" => singles(
            CENTRE_GOAL,
            &[["Typical", "416280735"], ["Deepest", "021358467"], ["Hard", "541628307"]],
        ),
        "standard" => singles(CORNER_GOAL, &[["Hard", "647850321"]]),
        _ => {
            let oracles = Random::seeded(1).goals().map(Oracle::new);
            let batch = |name, count| batch(name, format, &oracles, count);
            vec![batch("100,000 pairs", 100_000), batch("1,000,000 pairs", 1_000_000)]
        }
    }
}

/// Random pairs, about half of them unreachable.
fn batch(name: &str, format: &Format, oracles: &[Oracle], count: usize) -> Case {
    let mut random = Random::seeded(1379);
    let (mut puzzles, mut answer) = (Vec::new(), String::new());
    for _ in 0..count {
        let (oracle, start) = (&oracles[random.below(oracles.len())], random.board());
        answer += &format!("{}\n", oracle.answer(start));
        // Renaming the tiles of both boards changes no answer, and makes any goal of the nine.
        let mut names = *b"012345678";
        random.shuffle(&mut names[1..]);
        let rename = |board: Cells| Cells(board.0.map(|digit| names[usize::from(digit - b'0')]));
        puzzles.push(Puzzle { start: rename(start), goal: rename(oracle.goal) });
    }
    Case { name: name.into(), input: input_for(format, &puzzles), answer: answer.into() }
}
