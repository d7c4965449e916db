//! The solutions and cases that the scripts see in these tests, so that adding one changes no test.
//! A new case may change a note, and a new solution may take the name of a test's program.

use crate::outcome::run;
use puzzle_io::formats::FORMATS;
use std::collections::BTreeSet;
use std::{fs, os::unix::fs::symlink, path::Path, process::Command};

const SOLUTIONS: &str =
    "set-int string-state hash-chain two-way-bfs a-star ida-manhattan ida-star rank-table";

/// `None` for a new format's folder. That is taken whole, to show that it catches each mistake.
fn cases_in(folder: &str) -> Option<&'static str> {
    Some(match folder {
        "p1379" => {
            "already-solved blank-in-estimate blank-in-manhattan closed-when-queued crlf deepest
            deepest-leading-zero leading-zero no-final-newline not-shortest-1 not-shortest-2
            not-shortest-3 not-shortest-4 not-shortest-5 not-shortest-6 not-shortest-7 one-move
            row-wrap sample-luogu"
        }
        "standard" => {
            "already-solved blank-in-estimate-1 blank-in-estimate-2 blank-in-manhattan-1
            blank-in-manhattan-2 closed-when-queued deepest-1 deepest-2 leading-zero not-shortest-1
            not-shortest-2 not-shortest-3 not-shortest-4 not-shortest-5 not-shortest-6
            not-shortest-7 one-move row-wrap sample-acwing sample-aoj sample-baekjoon-1
            sample-baekjoon-2 unreachable"
        }
        "pair" => {
            "already-solved blank-in-estimate blank-in-manhattan closed-when-queued goal-parity
            leading-zero leading-zero-start not-shortest-1 not-shortest-2 not-shortest-3
            not-shortest-4 not-shortest-5 not-shortest-6 one-move row-wrap sample-lanqiao
            sample-textbook unreachable"
        }
        "cases" => {
            "after-unreachable after-unreachable-same-goal deepest mixed-goals not-shortest
            single-puzzle-mistakes state-left-over zero-cases"
        }
        _ => return None,
    })
}

/// Makes a checkout at `root` that has only those. All but the scripts are links into the `real` one.
pub fn make_checkout(real: &Path, root: &Path) {
    let link = |path: &str| {
        assert!(real.join(path).exists(), "known.rs lists {path}, which is gone: mend its list");
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        symlink(real.join(path), root.join(path)).unwrap();
    };
    link("io");
    link("scripts/tools");
    SOLUTIONS.split(' ').for_each(|name| link(&format!("solutions/src/bin/{name}.rs")));
    for folder in FORMATS.iter().map(|format| format.folder).collect::<BTreeSet<_>>() {
        match cases_in(folder) {
            Some(names) => names.split_whitespace().for_each(|name| {
                link(&format!("testdata/{folder}/{name}.in"));
                link(&format!("testdata/{folder}/{name}.out"));
            }),
            None => link(&format!("testdata/{folder}")),
        }
    }
    // A script would follow its link back to the real checkout.
    let scripts = ["check.sh", "bundle.sh", "bench.sh"].map(|name| real.join("scripts").join(name));
    run(Command::new("cp").args(scripts).arg(root.join("scripts"))).success();
}
