/// A seeded linear congruential generator, so that every run tests the same inputs.
pub struct Random(u64);

impl Random {
    pub fn seeded(seed: u64) -> Random {
        Random(seed)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    /// A shuffled board.
    pub fn cells(&mut self) -> [u8; 9] {
        let mut cells = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        for last in 1..9 {
            cells.swap(last, self.below(last + 1));
        }
        cells
    }
}
