//! Tells what a run showed from luck.

use crate::Result;

/// A program that passes half of its runs by chance gets through `luck_in` once in 256 times.
const RUNS_OF_EACH: usize = 5;

/// The kind of run that did not end as it had before.
#[derive(Clone, Copy)]
pub enum Luck {
    AsGiven,
    Changed,
}

/// After one run of each kind has differed: `None` if each further `changed` run ends so, and none
/// `as_given` does. `ends_so` makes a run.
pub fn luck_in<Kind: Copy>(
    changed: Kind,
    as_given: Kind,
    mut ends_so: impl FnMut(Kind) -> Result<bool>,
) -> Result<Option<Luck>> {
    let mut turns = [(as_given, false, Luck::AsGiven), (changed, true, Luck::Changed)];
    for _ in 1..RUNS_OF_EACH {
        for (kind, must_end_so, luck) in turns {
            if ends_so(kind)? != must_end_so {
                return Ok(Some(luck));
            }
        }
        // Or else whatever upsets every other run would pass for a difference.
        turns.reverse();
    }
    Ok(None)
}

/// After one run has failed: whether each further one does. `passes` makes a run.
pub fn keeps_failing(mut passes: impl FnMut() -> Result<bool>) -> Result<bool> {
    for _ in 1..RUNS_OF_EACH {
        if passes()? {
            return Ok(false);
        }
    }
    Ok(true)
}
