//! Tells a difference between two kinds of run from luck.

use crate::Result;

/// A program that passes half of its runs by chance gets through the repeats once in 256 times.
const RUNS_OF_EACH: usize = 5;

/// After one run of each kind has differed: whether each further run of the one kind ends so, and
/// none of the other does. `ends_so` makes a run.
pub fn repeats<Kind: Copy>(
    always: Kind,
    never: Kind,
    mut ends_so: impl FnMut(Kind) -> Result<bool>,
) -> Result<bool> {
    let mut turns = [(never, false), (always, true)];
    for _ in 1..RUNS_OF_EACH {
        for (kind, must_end_so) in turns {
            if ends_so(kind)? != must_end_so {
                return Ok(false);
            }
        }
        // Or else whatever upsets every other run would pass for a difference.
        turns.reverse();
    }
    Ok(true)
}
