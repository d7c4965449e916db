//! The test data must reject each classic mistake, on the case that is there to catch it.

use super::folder::Folder;
use crate::process::{in_workspace, run};
use std::process::Command;

#[test]
fn each_mistake_is_caught_by_its_case() {
    let folder = Folder::new();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition", "2021", "-O", "-D", "warnings", "--out-dir"]).arg(&folder.path);
    run(rustc.arg(in_workspace("scripts/tools/examples/mistakes.rs")), "").success();
    let check = |mistake: &str, format: &str| {
        let arguments = ["--time-limit", "60", "--format", format, "mistakes"];
        run(folder.script("check.sh").args(arguments).env("MISTAKE", mistake), "")
    };

    check("none", "p1379").success();
    check("none", "cases").success();
    for (mistake, format, case) in [
        ("leading-zero-lost", "p1379", "leading-zero"),
        ("wrap-left", "p1379", "row-wrap"),
        ("wrap-right", "p1379", "row-wrap"),
        ("off-by-one", "p1379", "already-solved"),
        ("depth-cap", "p1379", "deepest"),
        ("overestimate", "p1379", "overestimate"),
        ("wrong-parity", "p1379", "sample-luogu"),
        ("wrong-parity", "cases", "mixed-goals"),
        ("state-kept", "cases", "state-left-over"),
    ] {
        let outcome = check(mistake, format);
        let caught = |line: &str| line.starts_with("WA") && line.contains(&format!(" {case}.in "));
        assert!(outcome.stdout.lines().any(caught), "{mistake}: {}", outcome.stdout);
        assert_eq!(outcome.code, Some(1));
    }
}
