/// Nine cells in reading order, a hex digit each. 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub(crate) u64);

impl Board {
    pub fn tile(self, cell: usize) -> u8 {
        (self.0 << (4 * cell) >> 32) as u8 & 15
    }

    pub fn cells(self) -> [u8; 9] {
        std::array::from_fn(|cell| self.tile(cell))
    }

    pub fn blank(self) -> usize {
        let zero = self.0.wrapping_sub(0x111111111) & !self.0 & 0x888888888;
        8 - zero.trailing_zeros() as usize / 4
    }

    /// Slides the tile in `cell` into the blank.
    pub fn slide(self, cell: usize) -> Board {
        let tile = u64::from(self.tile(cell)) << 32;
        Board(self.0 ^ tile >> (4 * cell) ^ tile >> (4 * self.blank()))
    }
}

/// The cells next to `cell`.
#[rustfmt::skip]
pub fn neighbours(cell: usize) -> &'static [usize] {
    const CELLS: [&[usize]; 9] = [
        &[1, 3], &[0, 2, 4], &[1, 5],
        &[0, 4, 6], &[1, 3, 5, 7], &[2, 4, 8],
        &[3, 7], &[4, 6, 8], &[5, 7],
    ];
    CELLS[cell]
}
