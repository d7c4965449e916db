//! Each classic mistake must be caught by the case that is there for it, and by the stress plan.

use super::folder::Folder;
use crate::process::{in_workspace, run};
use puzzle_io::formats::Format;
use puzzle_tools::plan::{case_of, deepest, Plan};
use std::process::Command;
use std::time::Duration;

struct Mistake {
    name: &'static str,
    format: &'static str,
    case: &'static str,
    /// The least distance at which it shows, if that is 12 or less.
    depth: Option<i32>,
}

const fn mistake(
    name: &'static str,
    format: &'static str,
    case: &'static str,
    depth: Option<i32>,
) -> Mistake {
    Mistake { name, format, case, depth }
}

const MISTAKES: [Mistake; 11] = [
    mistake("leading-zero-lost", "p1379", "leading-zero", Some(2)),
    mistake("wrap-left", "p1379", "row-wrap", Some(7)),
    mistake("wrap-right", "p1379", "row-wrap", Some(7)),
    mistake("off-by-one", "p1379", "already-solved", Some(0)),
    mistake("depth-cap", "p1379", "deepest", None),
    mistake("overestimate", "p1379", "overestimate", Some(11)),
    mistake("blank-in-estimate", "p1379", "blank-in-estimate", Some(10)),
    mistake("closed-when-queued", "p1379", "closed-when-queued", Some(12)),
    mistake("wrong-parity", "p1379", "sample-luogu", Some(0)),
    mistake("wrong-parity", "cases", "mixed-goals", Some(0)),
    mistake("state-kept", "cases", "state-left-over", Some(1)),
];

pub fn with_mistakes() -> Folder {
    let folder = Folder::new();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "--out-dir"]).arg(&folder.path);
    run(rustc.arg(in_workspace("scripts/tools/examples/mistakes.rs")), "").success();
    folder
}

#[test]
fn each_mistake_is_caught_by_its_case() {
    let folder = with_mistakes();
    let check = |mistake: &str, format: &str| {
        let arguments = ["--time-limit", "60", "--format", format, "mistakes"];
        run(folder.script("check.sh").args(arguments).env("MISTAKE", mistake), "")
    };
    for format in ["p1379", "pair", "cases"] {
        check("none", format).success();
    }
    for Mistake { name, format, case, .. } in MISTAKES {
        let outcome = check(name, format);
        let caught = |line: &str| line.starts_with("WA") && line.contains(&format!(" {case}.in "));
        assert!(outcome.stdout.lines().any(caught), "{name}: {}", outcome.stdout);
        assert_eq!(outcome.code, Some(1));
    }
}

/// Every run is charged alike, so the result depends on no clock.
#[test]
fn the_stress_plan_meets_each_mistake_at_its_least_depth() {
    let folder = with_mistakes();
    for Mistake { name, format, depth, .. } in MISTAKES {
        let format = Format::named(format).unwrap();
        let (mut plan, mut simplest) = (Plan::new(format), None);
        let most_boards = if depth.is_some() { 2500 } else { 100 };
        while let Some(trial) = plan.next_trial().filter(|_| plan.tried() < most_boards) {
            let case = case_of(format, &trial.picks);
            let mut program = folder.command(folder.path.join("mistakes"));
            let outcome =
                run(program.env("MISTAKE", name), std::str::from_utf8(&case.input).unwrap());
            plan.record(&trial, Duration::from_millis(1));
            if outcome.stdout.as_bytes() != case.answer && plan.record_failure(&trial.picks) {
                simplest = Some(deepest(&trial.picks).answer);
            }
        }
        assert_eq!(simplest, depth.or(Some(30)), "{name}");
        assert_eq!(plan.left() == 0, depth.is_some(), "{name}");
    }
}
