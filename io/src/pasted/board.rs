use std::fmt;

/// The tiles in cells 0 to 8, a hex digit each: 283104765 is 0x283104765. 0 is the blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(pub(crate) u64);

impl Board {
    pub fn tile(self, cell: usize) -> u8 {
        (self.0 >> (32 - 4 * cell)) as u8 & 0xf
    }

    pub fn cells(self) -> [u8; 9] {
        std::array::from_fn(|cell| self.tile(cell))
    }

    pub fn blank(self) -> usize {
        // If it is in none of the first eight cells, it must be in the last.
        (0..8).find(|&cell| self.tile(cell) == 0).unwrap_or(8)
    }

    /// Slides the tile in `cell`, which must be next to the blank, into the blank.
    pub fn slide(self, cell: usize) -> Board {
        let tile_in = |place: usize| u64::from(self.tile(cell)) << (32 - 4 * place);
        Board(self.0 - tile_in(cell) + tile_in(self.blank()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:09x}", self.0)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The cells next to `cell`.
#[rustfmt::skip]
pub fn neighbours(cell: usize) -> &'static [usize] {
    const CELLS: [&[usize]; 9] = [
        &[1, 3],    &[0, 2, 4],    &[1, 5],
        &[0, 4, 6], &[1, 3, 5, 7], &[2, 4, 8],
        &[3, 7],    &[4, 6, 8],    &[5, 7],
    ];
    CELLS[cell]
}
