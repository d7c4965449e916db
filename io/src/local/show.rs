//! `--show`: one shortest path, found with nothing but a solution's `solve`.

use crate::pasted::board::{neighbours, Board};
use crate::pasted::stdio::{fail, print};

/// Each board takes five columns and each gap three, so ten fit in 80.
const BOARDS_PER_STRIP: usize = 10;
const UNREACHABLE: &str =
    "-1\nUnreachable: the boards differ in inversion parity, which no move changes.\n";

pub fn show_all(puzzles: &[[Board; 2]], mut solve: impl FnMut(Board, Board) -> Option<u8>) {
    for (case, &[start, goal]) in puzzles.iter().enumerate() {
        let text = match shortest_path(start, |board| solve(board, goal)) {
            Some(path) => describe(&path),
            None => UNREACHABLE.to_string(),
        };
        let gap = if case == 0 { "" } else { "\n" };
        let is_open = print(&format!("{gap}{text}"));
        if !is_open {
            return;
        }
    }
}

/// The boards from `start` to the goal, each one move closer than the last.
fn shortest_path(
    start: Board,
    mut distance: impl FnMut(Board) -> Option<u8>,
) -> Option<Vec<Board>> {
    let mut path = vec![start];
    let mut board = start;
    for left in (0..distance(start)?).rev() {
        let mut choices = neighbours(board.blank()).iter().map(|&cell| board.slide(cell));
        board = choices
            .find(|&next| !path.contains(&next) && distance(next) == Some(left))
            .unwrap_or_else(|| fail("this solution is wrong: no move leads closer"));
        path.push(board);
    }
    Some(path)
}

fn describe(path: &[Board]) -> String {
    let letters: String = path.windows(2).map(|step| letter(step[0], step[1])).collect();
    let strips: Vec<_> = path.chunks(BOARDS_PER_STRIP).map(draw).collect();
    format!("{}\n{letters}\n{}", letters.len(), strips.join("\n"))
}

fn letter(before: Board, after: Board) -> char {
    match after.blank() as isize - before.blank() as isize {
        -3 => 'u',
        3 => 'd',
        -1 => 'l',
        _ => 'r',
    }
}

fn draw(boards: &[Board]) -> String {
    let line = |row: usize| {
        let cells = |board: &Board| [0, 1, 2].map(|at| board.tile(3 * row + at).to_string());
        let rows: Vec<_> = boards.iter().map(|board| cells(board).join(" ")).collect();
        rows.join("   ").replace('0', "_") + "\n"
    };
    (0..3).map(line).collect()
}
