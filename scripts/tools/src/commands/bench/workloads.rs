//! The inputs of the benchmark, with the oracle's answers.

use crate::judge::Case;
use crate::oracle::{random::Random, Cells, Oracle, Puzzle, CENTRE_GOAL, CORNER_GOAL};
use puzzle_io::formats::Format;

pub fn workloads(format: &Format) -> Vec<Case> {
    let singles = |goal, boards: &[[&str; 2]]| {
        let oracle = Oracle::new(goal);
        let single = |&[kind, start]: &[&str; 2]| {
            let (name, start) = (format!("{kind} {start}"), Cells::of(start));
            Case::of(name, format, &[Puzzle { start, goal }], &[oracle.answer(start)])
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
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let (oracle, start) = (&oracles[random.below(oracles.len())], random.board());
        answers.push(oracle.answer(start));
        // Renaming the tiles of both boards changes no answer, and makes any goal of the nine.
        let mut names = *b"012345678";
        random.shuffle(&mut names[1..]);
        let rename = |board: Cells| Cells(board.0.map(|digit| names[usize::from(digit - b'0')]));
        puzzles.push(Puzzle { start: rename(start), goal: rename(oracle.goal) });
    }
    Case::of(name.into(), format, &puzzles, &answers)
}
