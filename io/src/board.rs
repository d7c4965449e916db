/// Nine cells in reading order that hold each of 0 to 8 once. 0 is the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub(super) [u8; 9]);

impl Board {
    pub fn cells(self) -> [u8; 9] {
        self.0
    }

    /// The index of the blank's cell.
    pub fn blank(self) -> usize {
        self.0.iter().take_while(|&&tile| tile != 0).count()
    }
}

/// The cells that share a side with `cell`, which is 0 to 8.
pub fn neighbours(cell: usize) -> &'static [usize] {
    match cell {
        0 => &[1, 3],
        1 => &[0, 2, 4],
        2 => &[1, 5],
        3 => &[0, 4, 6],
        4 => &[1, 3, 5, 7],
        5 => &[2, 4, 8],
        6 => &[3, 7],
        7 => &[4, 6, 8],
        _ => &[5, 7],
    }
}
