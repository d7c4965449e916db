//! Breadth-first search from a goal, with nothing clever in it.

use super::Cells;
use std::collections::HashMap;

pub struct Oracle {
    pub goal: Cells,
    /// The boards at each distance from the goal.
    pub layers: Vec<Vec<Cells>>,
    distances: HashMap<Cells, i32>,
}

impl Oracle {
    pub fn new(goal: Cells) -> Oracle {
        let mut distances = HashMap::from([(goal, 0)]);
        let (mut layers, mut layer) = (Vec::new(), vec![goal]);
        while !layer.is_empty() {
            let mut next_layer = Vec::new();
            for board in &layer {
                for next in "udlr".chars().filter_map(|letter| board.slide(letter)) {
                    distances.entry(next).or_insert_with(|| {
                        next_layer.push(next);
                        layers.len() as i32 + 1
                    });
                }
            }
            layers.push(std::mem::replace(&mut layer, next_layer));
        }
        Oracle { goal, layers, distances }
    }

    /// -1 if the goal cannot be reached.
    pub fn answer(&self, start: Cells) -> i32 {
        self.distances.get(&start).copied().unwrap_or(-1)
    }

    /// The blank's moves along one shortest path.
    pub fn path(&self, mut board: Cells) -> Option<String> {
        let distance = 0..*self.distances.get(&board)?;
        let step = |left| {
            let mut moves =
                "udlr".chars().filter_map(|letter| Some((letter, board.slide(letter)?)));
            let (letter, next) = moves.find(|&(_, next)| self.answer(next) == left)?;
            board = next;
            Some(letter)
        };
        distance.rev().map(step).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::{CENTRE_GOAL, CORNER_GOAL, SIDE_GOAL};

    fn boards_per_depth(goal: Cells) -> String {
        let oracle = Oracle::new(goal);
        for (layer, depth) in oracle.layers.iter().zip(0..) {
            assert!(layer.iter().all(|&board| oracle.answer(board) == depth));
        }
        oracle.layers.iter().map(|layer| layer.len().to_string()).collect::<Vec<_>>().join(" ")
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

    #[test]
    fn a_path_is_the_blanks_moves() {
        let oracle = Oracle::new(CENTRE_GOAL);
        assert_eq!(oracle.path(Cells::of("283104765")).unwrap(), "uldr");
        assert_eq!(oracle.path(CENTRE_GOAL).unwrap(), "");
        assert_eq!((oracle.path(CORNER_GOAL), oracle.answer(CORNER_GOAL)), (None, -1));
    }
}
