//! `bench.sh`: races whole processes against the floor, and checks every answer.

mod figures;
mod race;
mod workloads;

use super::arguments::{format_named, wants_help};
use super::terminal::print;
use super::{control::Control, report};
use crate::process::MB;
use crate::program::compile::{compile, CompileResult, Launch};
use crate::program::language::{Settings, RUST};
use crate::program::toolchain::{named_by, Words};
use crate::program::{Checkout, Job, Program, Queue, Source};
use crate::Result;
use figures::Column;
use puzzle_io::formats::{Format, Shape};
use race::{race, Entrant};
use std::{env, ffi::OsString};

const USAGE: &str = "Usage: bench.sh [PROGRAM...]

Prints Markdown tables of median time, ratio to the floor and peak memory.
The floor only reads stdin and prints a line. Each PROGRAM is a source or an
executable that speaks p1379, and gets a row in that table, which is then
the only one.
";
const FLOOR: &str = r#"fn main() {
    let size = std::io::Read::read_to_end(&mut std::io::stdin(), &mut Vec::new());
    println!("{}", size.unwrap());
}"#;
/// The others would take from minutes to hours over a million pairs.
const BATCH_SOLUTIONS: [&str; 2] = ["ida-star", "rank-table"];
/// A race is no submission, and may be run to see what a pragma gains.
const SETTINGS: Settings =
    Settings { optimise: true, stack_bytes: 125 * MB, refuses_optimize_pragma: false };

pub fn main(checkout: &Checkout, arguments: &[OsString]) -> Result<bool> {
    if arguments.iter().any(|word| wants_help(word)) {
        return print(USAGE).map(|()| true);
    }
    let extras = arguments.iter().map(|word| Program::find_to_run(checkout, word));
    let extras = extras.collect::<Result<Vec<_>>>()?;
    eprintln!("Building and measuring: up to two minutes.");
    let floor = compile(&Source::new(&RUST, FLOOR), SETTINGS, "")?;
    let control = Control::new(SETTINGS);
    if floor.is_err() {
        control.require(Some(&RUST))?;
    }
    let rustc = named_by("RUSTC", "rustc").and("--version").command().output()?.stdout;
    let rustc = String::from_utf8_lossy(&rustc);
    print(&format!("Median time, ratio to the floor and peak memory, with {rustc}"))?;

    let names = if extras.is_empty() { &["p1379", "standard", "cases"][..] } else { &["p1379"] };
    for name in names {
        let format = format_named(name.as_ref())?;
        let Some(entrants) = entrants(checkout, format, &floor, &extras, &control)? else {
            return Ok(false);
        };
        let mut columns = Vec::new();
        for case in workloads::workloads(format) {
            let Some(results) = race(&entrants, &case, &control)? else { return Ok(false) };
            columns.push(Column { title: case.name, results });
        }
        let names: Vec<_> = entrants.iter().map(|entrant| &*entrant.name).collect();
        print(&format!("\n{}", figures::table(&format!("Format {name}"), &names, &columns)))?;
    }
    Ok(true)
}

/// The floor comes first. `None` once a program has been reported for not compiling.
fn entrants(
    checkout: &Checkout,
    format: &'static Format,
    floor: &CompileResult,
    extras: &[Program],
    control: &Control,
) -> Result<Option<Vec<Entrant>>> {
    let is_batch = format.shape == Shape::Cases;
    let mut programs = Program::solutions(checkout)?;
    programs.retain(|solution| !is_batch || BATCH_SOLUTIONS.contains(&&*solution.name));
    programs.extend_from_slice(extras);
    let jobs: Vec<_> = programs.into_iter().map(|program| Job { program, format }).collect();
    let queue = Queue::new(checkout, &jobs, SETTINGS);
    queue.build_beside(|| queue.finish())?;

    let enter = |name: &str, result: CompileResult, answers| {
        let launch = result.map_err(|error| eprint!("{}", report::compile_error(name, &error)));
        Some(Entrant { name: name.into(), launch: launch.ok()?, answers })
    };
    let mut entrants = vec![enter("floor", floor.clone(), false)];
    for job in &jobs {
        let built = queue.get(job)?;
        if built.is_err() {
            control.require(job.program.language)?;
        }
        entrants.push(enter(&job.program.name, built, true));
    }
    if is_batch {
        // In other locales `wc` is slower, which would flatter the solutions.
        env::set_var("LC_ALL", "C");
        entrants.push(enter("wc -w", Ok(Launch::executable(Words::of("wc").and("-w"))), false));
    }
    Ok(entrants.into_iter().collect())
}
