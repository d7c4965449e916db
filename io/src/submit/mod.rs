//! Where a submission starts: one file for each shape of input.

mod cases;
mod pair;
mod start;
