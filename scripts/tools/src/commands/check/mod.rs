//! `check.sh`: a local judge. It tests the bundled file, because that is what gets submitted.

mod help;
mod judging;
mod options;
mod remarks;
mod rows;
mod stressing;

use super::{control::Control, terminal::print};
use crate::judge::{Suite, Summary};
use crate::process::{interrupt, system};
use crate::program::compile::is_clang;
use crate::program::language::LANGUAGES;
use crate::program::{toolchain, Checkout, Job, Program, Queue};
use crate::Result;
use judging::Judging;
use options::Options;
use std::cell::RefCell;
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
            Some(folder) => Suite::of_the_user(folder, format),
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
    let control = Control::new(options.settings());
    let judging = Judging {
        options: &options,
        suites: &suites,
        queue: &queue,
        control,
        remarks: RefCell::default(),
    };
    queue.build_beside(|| judge_all(&judging))
}

fn judge_all(judging: &Judging) -> Result<bool> {
    let options = judging.options;
    let (mut total, mut passed, mut failed_names) = (Summary::default(), Vec::new(), Vec::new());
    for program in &options.programs {
        let summary = judging.judge_program(program)?;
        interrupt::check()?;
        match summary.is_success() {
            true => passed.push(program),
            false => failed_names.push(&*program.name),
        }
        total.add(summary);
    }
    print(&judging.remarks.borrow().text(options.format()))?;
    print(&note_on_clang(&passed))?;
    if passed.iter().any(|program| !program.is_solution) && options.stress.is_none() {
        print(
            "note: a pass covers only the boards that were tried; add --stress 10 to try others\n",
        )?;
    }
    print(&programs_line(options.programs.len(), &failed_names))?;
    print(&format!("{} passed, {} failed\n", total.passed, total.failed.len()))?;
    Ok(total.is_success())
}

/// No local run can tell whether Luogu would agree. The verdicts stand, so an error means silence.
fn note_on_clang(passed: &[&Program]) -> String {
    let has_passed = |name| passed.iter().any(|p| p.language.is_some_and(|own| own.name == name));
    let names: Vec<_> = LANGUAGES
        .iter()
        .filter(|language| has_passed(language.name) && is_clang(language).unwrap_or(false))
        .map(|language| language.name)
        .collect();
    if names.is_empty() {
        return String::new();
    }
    let examples = "as on a missing #include or the order of a call's arguments";
    format!("note: Clang built the {}; Luogu's GCC may differ, {examples}\n", names.join(" and "))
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
