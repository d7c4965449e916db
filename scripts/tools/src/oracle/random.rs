//! A seeded linear congruential generator, so that every run meets the same boards.

use super::Cells;

pub struct Random(u64);

impl Random {
    pub fn seeded(seed: u64) -> Random {
        Random(seed)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn board(&mut self) -> Cells {
        let mut digits = *b"012345678";
        self.shuffle(&mut digits);
        Cells(digits)
    }

    /// A board for each place of the blank.
    pub fn goals(&mut self) -> [Cells; 9] {
        std::array::from_fn(|cell| {
            let mut goal = self.board();
            let blank = goal.blank();
            goal.0.swap(blank, cell);
            goal
        })
    }
}
