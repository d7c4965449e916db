//! `check.sh`: a local judge. It tests the bundled file, because that is what gets submitted.

mod help;
mod judging;
mod options;
mod stressing;

use super::terminal::print;
use crate::judge::{Suite, Summary};
use crate::process::{interrupt, system};
use crate::program::{toolchain, Checkout, Job, Program, Queue};
use crate::Result;
use judging::Judging;
use options::Options;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;

pub fn main(checkout: &Checkout, arguments: &[OsString]) -> Result<bool> {
    let Some(options) = Options::parse(checkout, arguments)? else {
        return print(&help::text(checkout)?).map(|()| true);
    };
    let jobs: Vec<Job> = options.programs.iter().flat_map(|p| options.jobs(p)).collect();
    // All are opened before any program runs, since one might overwrite them.
    let mut suites = BTreeMap::new();
    for Job { format, .. } in &jobs {
        suites.entry(format.name).or_insert_with(|| match &options.cases {
            Some(folder) => Suite::as_saved(folder),
            None => Suite::in_layout(&checkout.cases_folder(format), format),
        });
    }
    let shortfalls = system::SHORTFALLS.iter().map(|what| format!("this system cannot {what}"));
    let unused = suites.values().flat_map(|suite| suite.unused.clone());
    for note in shortfalls.chain(unused).collect::<BTreeSet<_>>() {
        print(&format!("note: {note}\n"))?;
    }
    let has_rust = options.programs.iter().any(Program::is_rust);
    if has_rust && toolchain::rust_edition() != "2024" && interrupt::signal().is_none() {
        eprintln!("note: rustc lacks Luogu's edition 2024; compiling as edition 2021");
    }

    let queue = Queue::new(checkout, &jobs, options.settings());
    queue.build_beside(|| judge_all(&Judging { options: &options, suites: &suites, queue: &queue }))
}

fn judge_all(judging: &Judging) -> Result<bool> {
    let options = judging.options;
    let (mut total, mut failed_names, mut own_passed) = (Summary::default(), Vec::new(), false);
    for program in &options.programs {
        let summary = judging.judge_program(program)?;
        interrupt::check()?;
        if !summary.is_success() {
            failed_names.push(&*program.name);
        }
        own_passed |= summary.is_success() && !program.is_solution;
        total.add(summary);
    }
    if own_passed && options.stress.is_none() {
        print("note: a few cases cannot show that a search is right; add --stress 10 to try thousands\n")?;
    }
    print(&programs_line(options.programs.len(), &failed_names))?;
    print(&format!("{} passed, {} failed\n", total.passed, total.failed.len()))?;
    Ok(total.is_success())
}

fn programs_line(count: usize, failed: &[&str]) -> String {
    let passed = format!("{} of {count} programs passed", count - failed.len());
    match failed {
        _ if count < 2 => String::new(),
        [] => passed + "\n",
        _ => format!("{passed}; not {}\n", failed.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_several_programs_those_that_failed_are_named() {
        assert_eq!(programs_line(1, &["a.c"]), "");
        assert_eq!(programs_line(2, &[]), "2 of 2 programs passed\n");
        assert_eq!(programs_line(3, &["a.c", "b.py"]), "1 of 3 programs passed; not a.c, b.py\n");
    }
}
