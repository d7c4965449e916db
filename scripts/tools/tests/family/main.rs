//! Which boards a wrong search fails depends on the order of its moves and on how it breaks ties.
//! So each folder of `testdata` is held to a whole family of them, and so are the usual causes.

mod bfs;
mod guesses;
mod members;
mod search;

use bfs::{Bfs, Table};
use members::{Members, Mistake};
use puzzle_io::formats::{Format, FORMATS};
use puzzle_tools::oracle::{Cells, Oracle, Puzzle, CENTRE_GOAL, CORNER_GOAL};
use puzzle_tools::{fixed_goal, puzzles_in};
use search::{Closed, Estimate, Method, Search, Tie};
use std::{collections::HashSet, fs, path::Path, thread};

struct Solved {
    puzzle: Puzzle,
    moves: i32,
}

impl Solved {
    fn catches(&self, search: &Search) -> bool {
        search.answer(self.puzzle) != Some(self.moves)
    }
}

fn family() -> Vec<Search> {
    use Estimate::*;
    let mut methods = vec![Method::Bfs(Bfs { table: Table::Modulo(1_000_003), ..Bfs::RIGHT })];
    methods.extend([Misplaced, Manhattan].map(Method::MarkingIdaStar));
    for tie in [Tie::AsTheHeapLikes, Tie::MoreMoves, Tie::FewerMoves] {
        for closed in [Closed::WhenQueued, Closed::WhenPopped] {
            let estimates = [
                Misplaced,
                MisplacedWithBlank,
                Manhattan,
                ManhattanWithBlank,
                Doubled,
                Squared,
                Accumulated,
            ];
            methods.extend(estimates.map(|estimate| Method::AStar(estimate, closed, tie)));
        }
    }
    let spell = |number: usize| [0, 2, 4, 6].map(|shift| ['u', 'd', 'l', 'r'][number >> shift & 3]);
    let orders = (0..256).map(spell).filter(|order| "udlr".chars().all(|c| order.contains(&c)));
    let in_order =
        |order| methods.iter().map(move |&method| Search { method, order, wraps_at: &[] });
    orders.flat_map(in_order).collect()
}

/// The others were right on every board that was tried. Some are known to err only for a corner goal.
fn is_known_to_be_wrong(search: &Search, format: &Format) -> bool {
    use {Closed::*, Estimate::*, Tie::*};
    let Method::AStar(estimate, closed, tie) = search.method else { return true };
    let has_corner_goal = [0, 2, 6, 8].contains(&fixed_goal(format).unwrap_or(CORNER_GOAL).blank());
    match (estimate, closed) {
        (Misplaced | MisplacedWithBlank | Manhattan, WhenPopped) => false,
        (Misplaced, WhenQueued) => tie != FewerMoves && has_corner_goal,
        (MisplacedWithBlank | Manhattan, WhenQueued) => tie != FewerMoves,
        (ManhattanWithBlank, WhenPopped) => tie != FewerMoves || has_corner_goal,
        _ => true,
    }
}

/// Those whose goal can be reached, the nearest first.
fn puzzles_of(format: &Format) -> Vec<Solved> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(format.folder);
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut all = Vec::new();
    for path in paths.filter(|path| path.extension() == Some("in".as_ref())) {
        let puzzles = puzzles_in(format, &fs::read(&path).unwrap()).unwrap();
        let answers = fs::read_to_string(path.with_extension("out")).unwrap();
        for (at, answer) in answers.trim_start_matches('\u{feff}').split_whitespace().enumerate() {
            all.push(Solved { puzzle: puzzles[at], moves: answer.parse().unwrap() });
        }
    }
    all.retain(|solved| solved.moves >= 0);
    all.sort_by_key(|solved| solved.moves);
    all
}

fn is_caught(search: &Search, puzzles: &[Solved]) -> bool {
    puzzles.iter().any(|solved| solved.catches(search))
}

/// A few boards that between them catch `escaped`, and their answers.
fn boards_to_add(format: &Format, mut escaped: Vec<Search>) -> String {
    let Oracle { goal, layers, .. } = Oracle::new(fixed_goal(format).unwrap_or(CORNER_GOAL));
    // Boards of about 18 moves catch the most. Some searches err only on a few near ones, and a
    // hash table that loses boards needs a far one.
    let mut boards = Vec::new();
    for moves in (9..=19).rev().chain([26, 28]) {
        let starts = layers[moves].iter().step_by(if moves < 15 { 1 } else { 41 });
        boards.extend(
            starts.map(|&start| Solved { puzzle: Puzzle { start, goal }, moves: moves as i32 }),
        );
    }
    let mut advice = String::new();
    while let Some(&search) = escaped.last() {
        let catching = boards.iter().filter(|solved| solved.catches(&search)).take(12);
        let catch = |solved: &&Solved| escaped.iter().filter(|other| solved.catches(other)).count();
        let Some(best) = catching.max_by_key(catch) else {
            return format!("{advice}None was found for {search:?}. See is_known_to_be_wrong.");
        };
        escaped.retain(|other| !best.catches(other));
        advice += &format!("{} needs {} moves to {goal}\n", best.puzzle.start, best.moves);
    }
    advice
}

fn assert_none_escapes(format: &Format) {
    let (puzzles, mut escaped) = (puzzles_of(format), family());
    escaped.retain(|search| is_known_to_be_wrong(search, format) && !is_caught(search, &puzzles));
    assert!(
        escaped.is_empty(),
        "{} wrong searches pass testdata/{}. Add these as not-shortest cases:\n{}",
        escaped.len(),
        format.folder,
        boards_to_add(format, escaped.clone())
    );
}

#[test]
fn every_folder_catches_every_search_that_is_known_to_be_wrong() {
    let mut folders = HashSet::new();
    thread::scope(|scope| {
        for format in FORMATS.iter().filter(|format| folders.insert(format.folder)) {
            scope.spawn(|| assert_none_escapes(format));
        }
    });
}

#[test]
fn every_folder_catches_a_wrap_at_each_row_end() {
    for format in FORMATS {
        let puzzles = puzzles_of(format);
        for Members { mistake, search, .. } in members::all() {
            let escapes = mistake == Mistake::Wrap && !is_caught(&search, &puzzles);
            assert!(!escapes, "add a case to testdata/{} that fails {search:?}", format.folder);
        }
    }
}

#[test]
fn the_boards_that_are_advised_catch_the_searches_that_escaped() {
    let mut escaped = family();
    escaped.retain(|s| matches!(s.method, Method::AStar(Estimate::ManhattanWithBlank, ..)));
    escaped.retain(|search| is_known_to_be_wrong(search, &FORMATS[0]));
    let advice = boards_to_add(&FORMATS[0], escaped.clone());
    let solved = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let puzzle = puzzles_in(&FORMATS[0], words[0].as_bytes()).unwrap()[0];
        Solved { puzzle, moves: words[2].parse().unwrap() }
    };
    let puzzles: Vec<_> = advice.lines().map(solved).collect();
    let oracle = Oracle::new(puzzles[0].puzzle.goal);
    assert!(puzzles.iter().all(|solved| oracle.answer(solved.puzzle.start) == solved.moves));
    assert!(puzzles.len() > 1 && advice.len() < 500, "{advice}");
    assert!(escaped.iter().all(|s| is_caught(s, &puzzles)), "{advice}");
}

/// Or else a fault in `search.rs` could make every search wrong, and any case would do.
#[test]
fn the_other_searches_pass_and_no_search_fails_a_near_board() {
    let (format, family, oracle) = (&FORMATS[0], family(), Oracle::new(CENTRE_GOAL));
    // From 0 to 13 moves. The last four each catch some wrong A*.
    let starts = "123804765 123840765 023184765 283104765 812043765 283164705 124038765 \
        234708615 683104275 234706185 154820736";
    let solved =
        |start| Solved { puzzle: Puzzle { start, goal: oracle.goal }, moves: oracle.answer(start) };
    let mut puzzles: Vec<_> = starts.split(' ').map(Cells::of).map(solved).collect();
    for search in family.iter().filter(|search| !is_known_to_be_wrong(search, format)) {
        assert!(!is_caught(search, &puzzles), "{search:?}");
    }
    puzzles.retain(|solved| solved.moves <= 5);
    assert!(family.len() == 24 * 45 && !family.iter().any(|search| is_caught(search, &puzzles)));
}
