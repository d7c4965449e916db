/// Nine cells in reading order that hold each of 0 to 8 once. 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// One hex digit a cell, so that a board travels in a register.
    pub(super) hex: u64,
}

impl Board {
    /// The tile in `cell`, which is 0 to 8.
    #[inline]
    pub fn tile(self, cell: usize) -> u8 {
        (self.hex << (4 * cell) >> 32) as u8 & 15
    }

    pub fn cells(self) -> [u8; 9] {
        std::array::from_fn(|cell| self.tile(cell))
    }

    /// The blank's cell.
    #[inline]
    pub fn blank(self) -> usize {
        // Finds the zero digit with no branch to mispredict.
        let any_bit = self.hex | self.hex >> 1 | self.hex >> 2 | self.hex >> 3;
        8 - (!any_bit & 0x111111111).trailing_zeros() as usize / 4
    }
}

/// The cells that share a side with `cell`, which is 0 to 8.
#[inline]
#[rustfmt::skip]
pub fn neighbours(cell: usize) -> &'static [usize] {
    const NEIGHBOURS: [&[usize]; 9] = [
        &[1, 3], &[0, 2, 4], &[1, 5],
        &[0, 4, 6], &[1, 3, 5, 7], &[2, 4, 8],
        &[3, 7], &[4, 6, 8], &[5, 7],
    ];
    NEIGHBOURS[cell]
}
