//! Each header's Trap is true: the mistake, made in a copy of that solution, fails a named case.

use super::*;
use crate::process::in_workspace;
use std::fs;

struct Trap {
    solution: &'static str,
    right: &'static str,
    wrong: &'static str,
    case: &'static str,
    verdict: &'static str,
}

const PARITY_TEST: &str = "parity(start) != parity(goal)";

const TRAPS: [Trap; 11] = [
    Trap {
        solution: "set-int",
        right: "number / from % 10",
        wrong: "u32::from(number.to_string().as_bytes()[cell as usize] - b'0')",
        case: "p1379/leading-zero",
        verdict: "WA",
    },
    Trap {
        solution: "string-state",
        right: "blank % 3 != 0",
        wrong: "blank != 0",
        case: "p1379/row-wrap",
        verdict: "WA",
    },
    Trap {
        solution: "hash-chain",
        right: "] = self.head[bucket]",
        wrong: "] = END",
        case: "pair/unreachable",
        verdict: "RE",
    },
    Trap {
        solution: "two-way-bfs",
        right: "start == goal",
        wrong: "false",
        case: "p1379/already-solved",
        verdict: "WA",
    },
    Trap {
        solution: "two-way-bfs",
        right: "!this.layer.is_empty()",
        wrong: "true",
        case: "pair/unreachable",
        verdict: "TLE",
    },
    Trap {
        solution: "a-star",
        right: ".filter(|&cell| cell != goal.blank())",
        wrong: "",
        case: "p1379/blank-in-manhattan",
        verdict: "WA",
    },
    Trap {
        solution: "a-star",
        right: "heap.push(state(board.slide(cell), moves + 1, blank));",
        wrong: "if !heap.iter().any(|queued| queued.board == board.slide(cell)) {
            heap.push(state(board.slide(cell), moves + 1, blank));
        }",
        case: "p1379/closed-when-queued",
        verdict: "WA",
    },
    Trap {
        solution: "ida-manhattan",
        right: PARITY_TEST,
        wrong: "false",
        case: "pair/unreachable",
        verdict: "TLE",
    },
    Trap {
        solution: "ida-manhattan",
        right: "(estimate..)",
        wrong: "(estimate..=30)",
        case: "standard/deepest-1",
        verdict: "WA",
    },
    Trap {
        solution: "ida-star",
        right: PARITY_TEST,
        wrong: "false",
        case: "pair/unreachable",
        verdict: "TLE",
    },
    Trap {
        solution: "rank-table",
        right: "self.tables[blank]",
        wrong: "self.tables[0]",
        case: "cases/mixed-goals",
        verdict: "WA",
    },
];

#[test]
fn each_trap_fails_its_case() {
    for Trap { solution, right, wrong, case, verdict } in TRAPS {
        let read = |path: String| fs::read_to_string(in_workspace(&path)).unwrap();
        let source = read(format!("solutions/src/bin/{solution}.rs"));
        assert_eq!(source.matches(right).count(), 1, "{solution}: {right}");
        let folder = Folder::new();
        folder.write(&format!("{solution}.rs"), &source.replace(right, wrong));
        for extension in ["in", "out"] {
            folder.write(
                &format!("cases/1.{extension}"),
                &read(format!("testdata/{case}.{extension}")),
            );
        }
        let limit = if verdict == "TLE" { "1" } else { "60" };
        let format = case.split('/').next().unwrap();
        let arguments = ["--time-limit", limit, "--format", format, &format!("{solution}.rs")];
        assert_verdict(check(&folder, &arguments), verdict, &[]);
    }
}
