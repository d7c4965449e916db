//! Puzzles as the input of a format, and back.

use crate::oracle::{Cells, Puzzle};
use puzzle_io::formats::{Format, Layout, Shape};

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

/// `None` if the input is not plainly puzzles of that format's shape.
pub fn puzzles_in(format: &Format, input: &[u8]) -> Option<Vec<Puzzle>> {
    let mut words = std::str::from_utf8(input).ok()?.split_whitespace();
    let count = if format.shape == Shape::Cases { words.next()?.parse().ok()? } else { 1 };
    let mut digits = words.collect::<String>().replace(['x', 'X', '.', '_'], "0").into_bytes();
    digits.extend(fixed_goal(format).iter().flat_map(|goal| goal.0));
    let puzzle = |two: &[u8]| {
        Some(Puzzle { start: Cells::checked(two.get(..9)?)?, goal: Cells::checked(&two[9..])? })
    };
    digits.chunks(18).map(puzzle).collect::<Option<Vec<_>>>().filter(|all| all.len() == count)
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
    fn anything_else_is_not_taken_for_puzzles() {
        for (name, input) in [
            ("p1379", ""),
            ("p1379", "283104766"),
            ("p1379", "283104765 123804765"),
            ("pair", "283104765"),
            ("cases", "2 283104765 123804765"),
        ] {
            assert_eq!(puzzles_in(Format::named(name).unwrap(), input.as_bytes()), None, "{input}");
        }
    }
}
