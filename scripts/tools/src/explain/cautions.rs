//! What the user's own sanitizer finds on cases that pass.

use super::sanitizer_log::Report;
use super::{Evidence, Subject};

pub fn cautions(subject: &Subject, evidence: &Evidence) -> Vec<String> {
    let Some(compiled) = subject.compiled_c() else { return Vec::new() };
    let note = |report: &Report| {
        let report = report.with_its_line(&compiled.source);
        format!("on a case that it passes, your sanitizer finds: {report}")
    };
    evidence.reports_in_a_pass.iter().map(note).collect()
}
