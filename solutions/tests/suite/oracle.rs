//! A naive search that shares no code with the solutions, held to published figures.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, Mutex};

pub const CORNER_GOAL: &str = "123456780";
pub const SIDE_GOAL: &str = "815736402";
pub const CENTRE_GOAL: &str = "123804765";
pub const GOALS: [&str; 3] = [CORNER_GOAL, SIDE_GOAL, CENTRE_GOAL];

/// The distance to one goal from each board that can reach it.
pub struct Oracle(HashMap<String, i32>);

impl Oracle {
    pub fn new(goal: &str) -> Oracle {
        let mut distances = HashMap::from([(goal.to_string(), 0)]);
        let mut queue = VecDeque::from([goal.to_string()]);
        while let Some(board) = queue.pop_front() {
            let distance = distances[&board];
            for next in "udlr".chars().filter_map(|letter| slide(&board, letter)) {
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distance + 1);
                    queue.push_back(next);
                }
            }
        }
        Oracle(distances)
    }

    pub fn shared(goal: &str) -> Arc<Oracle> {
        static BUILT: Mutex<BTreeMap<String, Arc<Oracle>>> = Mutex::new(BTreeMap::new());
        let mut built = BUILT.lock().unwrap();
        built.entry(goal.to_string()).or_insert_with(|| Arc::new(Oracle::new(goal))).clone()
    }

    /// -1 if the goal cannot be reached.
    pub fn answer(&self, start: &str) -> i32 {
        self.0.get(start).copied().unwrap_or(-1)
    }
}

/// The board after the blank moves up, down, left or right, if it can.
pub fn slide(board: &str, letter: char) -> Option<String> {
    let blank = board.find('0').unwrap();
    let (mut row, mut column) = (blank as i32 / 3, blank as i32 % 3);
    match letter {
        'u' => row -= 1,
        'd' => row += 1,
        'l' => column -= 1,
        'r' => column += 1,
        _ => panic!("{letter:?} is not a move"),
    }
    ((0..3).contains(&row) && (0..3).contains(&column)).then(|| {
        let mut cells = board.as_bytes().to_vec();
        cells.swap(blank, (row * 3 + column) as usize);
        String::from_utf8(cells).unwrap()
    })
}

/// All 9! boards, in ascending order.
pub fn all_boards() -> Vec<String> {
    (0..9).fold(vec![String::new()], |prefixes, _| {
        let longer = prefixes.iter().flat_map(|prefix| {
            ('0'..='8').filter(|&c| !prefix.contains(c)).map(move |c| format!("{prefix}{c}"))
        });
        longer.collect()
    })
}

fn boards_per_depth(goal: &str) -> String {
    let mut counts = BTreeMap::new();
    for &distance in Oracle::shared(goal).0.values() {
        *counts.entry(distance).or_insert(0) += 1;
    }
    counts.values().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn reproduces_oeis_a089473_for_a_corner() {
    let published = "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 \
        10878 16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2";
    assert_eq!(boards_per_depth(CORNER_GOAL), published);
}

#[test]
fn reproduces_oeis_a089483_for_a_side() {
    let published = "1 3 5 10 14 28 42 80 108 202 278 524 726 1348 1804 3283 4193 7322 8596 \
        13930 14713 21721 19827 25132 18197 18978 9929 7359 2081 878 126 2";
    assert_eq!(boards_per_depth(SIDE_GOAL), published);
}

#[test]
fn reproduces_oeis_a089474_for_the_centre() {
    let published = "1 4 8 8 16 32 60 72 136 200 376 512 964 1296 2368 3084 5482 6736 11132 \
        12208 18612 18444 24968 19632 22289 13600 11842 4340 2398 472 148";
    assert_eq!(boards_per_depth(CENTRE_GOAL), published);
}
