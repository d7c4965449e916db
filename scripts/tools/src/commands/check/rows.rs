//! How much is shown of each case that one program does not pass.

use crate::commands::{report, terminal::print};
use crate::judge::{Case, Doubt, FailedCase, Run};
use crate::Result;
use puzzle_io::formats::Format;
use std::collections::HashSet;
use std::mem::{self, Discriminant};

#[derive(PartialEq, Eq, Hash)]
enum Kind {
    Failure,
    TwoFailures,
    NoVerdict(Discriminant<Doubt>),
}

/// The first of each kind is shown in full, and a lone program's later ones get a line each.
pub struct Rows<'a> {
    label: &'a str,
    format: &'a Format,
    is_alone: bool,
    shown: HashSet<Kind>,
}

impl<'a> Rows<'a> {
    pub fn new(label: &'a str, format: &'a Format, is_alone: bool, has_failed: bool) -> Self {
        let shown = has_failed.then_some(Kind::Failure).into_iter().collect();
        Rows { label, format, is_alone, shown }
    }

    pub fn failure(&mut self, case: &Case, run: &Run) -> Result<()> {
        let Rows { label, .. } = *self;
        self.show(Kind::Failure, |in_full| match in_full {
            true => report::failure_in_full(label, case, run),
            false => report::run_row(label, case, run),
        })
    }

    pub fn two_failures(&mut self, case: &Case, run: &Run, second: &FailedCase) -> Result<()> {
        let Rows { label, format, .. } = *self;
        self.show(Kind::TwoFailures, |in_full| {
            report::two_failures(label, format, case, run, second, in_full)
        })
    }

    pub fn no_verdict(&mut self, case_name: &str, doubt: &Doubt) -> Result<()> {
        let Rows { label, format, .. } = *self;
        self.show(Kind::NoVerdict(mem::discriminant(doubt)), |in_full| {
            report::no_verdict(label, case_name, format, doubt, in_full)
        })
    }

    fn show(&mut self, kind: Kind, text: impl FnOnce(bool) -> String) -> Result<()> {
        let is_first = self.shown.insert(kind);
        match is_first || self.is_alone {
            true => print(&text(is_first)),
            false => Ok(()),
        }
    }
}
