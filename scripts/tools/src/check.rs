//! `check.sh`: a local judge. It tests the bundled file, because that is what gets submitted.

use crate::build::{build_all, Job};
use crate::cases::Suite;
use crate::options::{self, Options};
use crate::report::{self, print, row};
use crate::runner::Runner;
use crate::stress::stress;
use crate::system::{self, Usage};
use crate::workspace::Workspace;
use crate::Result;
use puzzle_io::formats::{Format, FORMATS};
use std::collections::BTreeMap;
use std::ffi::OsString;

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

pub fn main(workspace: &Workspace, arguments: &[OsString]) -> Result<bool> {
    let Some(options) = Options::parse(workspace, arguments)? else {
        return print(&options::help(workspace)?).map(|()| true);
    };
    let chosen = options.format.unwrap_or(&FORMATS[0]);
    let mut jobs = Vec::new();
    for program in &options.programs {
        let every = program.is_solution && options.format.is_none() && options.cases.is_none();
        let formats = if every { &FORMATS } else { std::slice::from_ref(chosen) };
        jobs.extend(formats.iter().map(|format| Job { program, format }));
    }
    let mut suites = BTreeMap::new();
    for Job { format, .. } in &jobs {
        suites.entry(format.name).or_insert_with(|| match &options.cases {
            Some(folder) => Suite::as_saved(folder),
            None => Suite::in_layout(&workspace.root.join("testdata").join(format.folder), format),
        });
    }
    for shortfall in system::shortfalls(options.limits(chosen).stack_bytes()) {
        print(&format!("note: this system cannot {shortfall}\n"))?;
    }
    for name in suites.values().flat_map(|suite| &suite.answers_without_input) {
        print(&format!("note: {name} has no .in file, so it is not used\n"))?;
    }

    let (mut total, mut suggest_stress) = (Tally::default(), false);
    for (job, built) in jobs.iter().zip(build_all(workspace, &jobs, options.optimise)?) {
        let label = format!("{:13} {:9}", job.program.name, job.format.name);
        let launch = match built {
            Ok(launch) => launch,
            Err(error) => {
                print(&report::compile_error(&label, &error))?;
                total.failed += 1;
                continue;
            }
        };
        let (suite, limits) = (&suites[job.format.name], options.limits(job.format));
        let tally = judge_suite(&label, suite, Runner::new(&launch, limits)?)?;
        if tally.passed == 0 && !suite.cases.is_empty() && options.format.is_none() {
            print(&format!(
                "note: no case passed in format {}. For another judge's input, give --format: {}\n",
                job.format.name,
                Format::names()
            ))?;
        }
        total.passed += tally.passed;
        total.failed += tally.failed;
        // A solution meets the cases of every format, but is stressed in one.
        if let Some(budget) = options.stress.filter(|_| job.format.name == chosen.name) {
            match stress(&label, &launch, job.format, limits, budget)? {
                true => total.passed += 1,
                false => total.failed += 1,
            }
        }
        suggest_stress |= tally.failed == 0 && !job.program.is_solution;
    }
    if suggest_stress && options.stress.is_none() {
        print("note: a few cases cannot show that a search is right; add --stress 10 to try thousands\n")?;
    }
    print(&format!("{} passed, {} failed\n", total.passed, total.failed))?;
    Ok(total.passed > 0 && total.failed == 0)
}

fn judge_suite(label: &str, suite: &Suite, mut runner: Runner) -> Result<Tally> {
    let count = suite.cases.len() + suite.faults.len();
    if count == 0 {
        print(&row("ERR", &format!("{label} no cases: the folder has no .in file")))?;
        return Ok(Tally { passed: 0, failed: 1 });
    }
    for fault in &suite.faults {
        print(&row("ERR", &format!("{label} {fault}")))?;
    }
    let (mut passed, mut most) = (0, Usage::default());
    for case in &suite.cases {
        let run = runner.judge(case)?;
        most = most.max(run.measured.usage);
        if run.passed() {
            passed += 1;
        } else {
            print(&report::failure(label, case, &run))?;
        }
    }
    let (time, memory) = (report::seconds(most), report::megabytes(most));
    let summary = format!("{label} {passed}/{count} cases, slowest {time}, peak {memory}");
    print(&row(if passed == count { "AC" } else { "FAIL" }, &summary))?;
    Ok(Tally { passed, failed: count - passed })
}
