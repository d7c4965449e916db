//! Each header's Trap is true: the mistake, made in a copy of that solution, fails a named case.

use super::mistakes::assert_note;
use super::*;
use std::fs;

struct Trap {
    solution: &'static str,
    right: &'static str,
    wrong: &'static str,
    case: &'static str,
    verdict: &'static str,
    /// The Chinese name that a note on it must have, or `None` for no note.
    cause: Option<&'static str>,
}

const PARITY_TEST: &str = "parity(start) != parity(goal)";

const TRAPS: [Trap; 11] = [
    Trap {
        solution: "set-int",
        right: "number / from % 10",
        wrong: "u32::from(number.to_string().as_bytes()[cell as usize] - b'0')",
        case: "p1379/leading-zero",
        verdict: "WA",
        cause: None,
    },
    Trap {
        solution: "string-state",
        right: "blank % 3 != 0",
        wrong: "blank != 0",
        case: "p1379/row-wrap",
        verdict: "WA",
        cause: Some("左右移动跨行"),
    },
    Trap {
        solution: "hash-chain",
        right: "] = self.head[bucket]",
        wrong: "] = END",
        case: "pair/unreachable",
        verdict: "RE",
        cause: Some("哈希表断链"),
    },
    Trap {
        solution: "two-way-bfs",
        right: "start == goal",
        wrong: "false",
        case: "p1379/already-solved",
        verdict: "WA",
        cause: Some("没有特判起点即终点"),
    },
    Trap {
        solution: "two-way-bfs",
        right: "!this.layer.is_empty()",
        wrong: "true",
        case: "pair/unreachable",
        verdict: "TLE",
        cause: Some("没有判无解"),
    },
    Trap {
        solution: "a-star",
        right: ".filter(|&cell| cell != goal.blank())",
        wrong: "",
        case: "p1379/blank-in-manhattan",
        verdict: "WA",
        cause: Some("估价函数高估"),
    },
    Trap {
        solution: "a-star",
        right: "heap.push(state(board.slide(cell), moves + 1, blank));",
        wrong: "if !heap.iter().any(|queued| queued.board == board.slide(cell)) {
            heap.push(state(board.slide(cell), moves + 1, blank));
        }",
        case: "p1379/closed-when-queued",
        verdict: "WA",
        cause: Some("入队时就判重"),
    },
    Trap {
        solution: "ida-manhattan",
        right: PARITY_TEST,
        wrong: "false",
        case: "pair/unreachable",
        verdict: "TLE",
        cause: Some("没有判无解"),
    },
    Trap {
        solution: "ida-manhattan",
        right: "(estimate..)",
        wrong: "(estimate..=30)",
        case: "standard/deepest-1",
        verdict: "WA",
        cause: Some("深度上限太小"),
    },
    Trap {
        solution: "ida-star",
        right: PARITY_TEST,
        wrong: "false",
        case: "pair/unreachable",
        verdict: "TLE",
        cause: Some("没有判无解"),
    },
    Trap {
        solution: "rank-table",
        right: "self.tables[blank]",
        wrong: "self.tables[0]",
        case: "cases/mixed-goals",
        verdict: "WA",
        cause: Some("沿用上一组的目标"),
    },
];

fn spring(Trap { solution, right, wrong, case, verdict, cause }: &Trap) {
    let path = in_checkout(&format!("solutions/src/bin/{solution}.rs"));
    let (source, folder) = (fs::read_to_string(path).unwrap(), Folder::new());
    assert_eq!(source.matches(right).count(), 1, "{solution}: {right}");
    folder.write("trap.rs", &source.replace(right, wrong));
    let (format, case) = case.split_once('/').unwrap();
    // Little memory soon ends a search that wanders among boards that do not exist.
    let (time, memory) = if *verdict == "TLE" { ("0.1", "125") } else { ("60", "12") };
    let arguments = ["--time-limit", time, "--memory-limit", memory, "--format", format, "trap.rs"];
    let output = run(folder.script("check.sh").args(arguments)).stdout;
    let is_caught = |row: &str| row.starts_with(verdict) && row.contains(&format!(" {case}.in "));
    assert!(output.lines().any(is_caught), "{solution}: {output}");
    assert_note(solution, &output, *cause);
}

#[test]
fn each_trap_fails_its_case_and_gets_its_cause() {
    // Side by side, since this is the longest test and starts among the last.
    let runs = TRAPS.map(|trap| std::thread::spawn(move || spring(&trap)));
    runs.into_iter().for_each(|run| run.join().unwrap());
}
