//! Puzzles as the input of a format, and back.

use crate::oracle::{Cells, Puzzle};
use puzzle_io::formats::{Format, Layout, Shape};
use puzzle_io::{puzzles_or_message, Board};

/// `None` if the goal comes from the input.
pub fn fixed_goal(format: &Format) -> Option<Cells> {
    match format.shape {
        Shape::Start { goal } => Some(Cells::of(&format!("{goal:09x}"))),
        Shape::Pair | Shape::Cases => None,
    }
}

/// The input that a judge of `format` would give for these puzzles.
pub fn input_for(format: &Format, puzzles: &[Puzzle]) -> Vec<u8> {
    let Layout { cell_gap, row_gap, blank } = format.layout;
    let gaps = [cell_gap, cell_gap, row_gap, cell_gap, cell_gap, row_gap, cell_gap, cell_gap, "\n"];
    let boards_each = if let Shape::Start { .. } = format.shape { 1 } else { 2 };
    let mut input = Vec::new();
    if format.shape == Shape::Cases {
        input.extend(format!("{}\n", puzzles.len()).bytes());
    }
    for board in puzzles.iter().flat_map(|p| [p.start, p.goal].into_iter().take(boards_each)) {
        for (digit, gap) in board.0.chunks(1).zip(gaps) {
            input.extend(if digit == b"0" { blank.as_bytes() } else { digit });
            input.extend(gap.bytes());
        }
    }
    input
}

/// What the solutions' own reader finds in `input`, or its message.
pub fn puzzles_in(format: &Format, input: &[u8]) -> Result<Vec<Puzzle>, String> {
    let cells = |board: Board| Cells(board.cells().map(|tile| b'0' + tile));
    let pairs = puzzles_or_message(input, format.shape)?.into_iter();
    Ok(pairs.map(|[start, goal]| Puzzle { start: cells(start), goal: cells(goal) }).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::{CENTRE_GOAL, CORNER_GOAL};

    #[test]
    fn each_format_has_its_judges_layout_and_is_read_back() {
        for (name, goal, input) in [
            ("p1379", CENTRE_GOAL, "283104765\n"),
            ("standard", CORNER_GOAL, "2 8 3\n1 0 4\n7 6 5\n"),
            ("aoj", CORNER_GOAL, "2 8 3\n1 0 4\n7 6 5\n"),
            ("acwing", CORNER_GOAL, "2 8 3 1 x 4 7 6 5\n"),
            ("pair", CENTRE_GOAL, "2 8 3 1 0 4 7 6 5\n1 2 3 8 0 4 7 6 5\n"),
            ("lanqiao", CENTRE_GOAL, "2831.4765\n1238.4765\n"),
            ("cases", CENTRE_GOAL, "1\n2 8 3 1 0 4 7 6 5\n1 2 3 8 0 4 7 6 5\n"),
        ] {
            let format = Format::named(name).unwrap();
            let puzzles = [Puzzle { start: Cells::of("283104765"), goal }];
            assert_eq!(input_for(format, &puzzles), input.as_bytes());
            assert_eq!(puzzles_in(format, input.as_bytes()).unwrap(), puzzles);
        }
    }

    #[test]
    fn anything_else_gets_the_readers_message() {
        let too_long = format!("0{}", " ".repeat(50_000_000));
        for (name, input, cause) in [
            ("p1379", "", "is empty"),
            ("p1379", "283104766", "is repeated"),
            ("p1379", "283104765 123804765", "is left over"),
            ("pair", "283104765", "goal board is missing"),
            ("cases", "2 283104765 123804765", "this case is missing"),
            ("cases", &too_long, "50 MB"),
        ] {
            let message = puzzles_in(Format::named(name).unwrap(), input.as_bytes()).unwrap_err();
            assert!(message.contains(cause), "{message}");
        }
    }
}
