//! `workloads FOLDER` writes the benchmark's cases as FOLDER/FORMAT/TITLE.in and .out.
//! The answers come from the tests' naive search.

#[allow(dead_code)]
#[path = "../../solutions/tests/suite/oracle.rs"]
mod oracle;
#[path = "../../io/tests/random/mod.rs"]
mod random;

use oracle::{Oracle, CENTRE_GOAL, CORNER_GOAL};
use random::Random;
use std::fs;
use std::path::PathBuf;

struct Workload {
    input: String,
    answers: String,
}

fn main() {
    let root = PathBuf::from(std::env::args_os().nth(1).expect("a folder"));
    let write = |format: &str, title: &str, Workload { input, answers }| {
        let folder = root.join(format);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{title}.in")), input).unwrap();
        fs::write(folder.join(format!("{title}.out")), answers).unwrap();
    };
    // Of all boards for their goal, ida-star looks at the median number of positions
    // for the typical one, and at the most for the hardest ones.
    for (format, goal, kind, board) in [
        ("p1379", CENTRE_GOAL, "Typical", "416280735"),
        ("p1379", CENTRE_GOAL, "Deepest", "021358467"),
        ("p1379", CENTRE_GOAL, "Hardest", "541628307"),
        ("standard", CORNER_GOAL, "Hardest", "647850321"),
    ] {
        let answers = format!("{}\n", Oracle::shared(goal).answer(board));
        write(
            format,
            &format!("{kind} {board}"),
            Workload { input: format!("{board}\n"), answers },
        );
    }
    write("cases", "100,000 pairs", batch(100_000));
    write("cases", "1,000,000 pairs", batch(1_000_000));
}

/// Random spaced pairs, about half of them unreachable.
fn batch(count: usize) -> Workload {
    let mut random = Random::seeded(1379);
    let mut batch = Workload { input: format!("{count}\n"), answers: String::new() };
    for _ in 0..count {
        let (start, goal) = (random.cells(), random.cells());
        for board in [start, goal] {
            batch.input += &board.map(|tile| tile.to_string()).join(" ");
            batch.input.push('\n');
        }
        // Numbering the tiles in the goal's order leaves nine goals to search from.
        let rename = |tile: u8| match tile {
            0 => '0',
            _ => {
                (b'1' + goal.iter().filter(|&&t| t > 0).take_while(|&&t| t != tile).count() as u8)
                    as char
            }
        };
        let [start, goal] = [start, goal].map(|board| String::from_iter(board.map(rename)));
        batch.answers += &format!("{}\n", Oracle::shared(&goal).answer(&start));
    }
    batch
}
