//! From timings to a table: medians, ratios and their spread.

use crate::commands::report;
use crate::process::{Measurement, Usage};

/// The runs of one program on one case.
#[derive(Clone, Default)]
pub struct Timings {
    milliseconds: Vec<f64>,
    most: Usage,
}

pub struct Column {
    pub title: String,
    /// The floor's come first.
    pub results: Vec<Timings>,
}

impl Timings {
    pub fn add(&mut self, measured: &Measurement) {
        self.milliseconds.push(measured.wall.as_secs_f64() * 1000.0);
        self.most = self.most.max(measured.usage);
    }

    fn median(&self) -> f64 {
        median(self.milliseconds.clone())
    }

    /// Half of the runs are within this percentage of the median.
    fn spread(&self) -> f64 {
        let middle = self.median();
        median(
            self.milliseconds.iter().map(|time| 100.0 * (time - middle).abs() / middle).collect(),
        )
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Runs differ by several percent, so a third digit would be noise. Nor are hundredths shown.
fn two_digits(value: f64) -> String {
    let rounded: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    format!("{rounded:.*}", usize::from(rounded < 10.0))
}

/// Markdown, with a row for each name.
pub fn table(corner: &str, names: &[&str], columns: &[Column]) -> String {
    let line = |first: &str, cell: &dyn Fn(&Column) -> String| {
        format!("| {first} | {} |\n", columns.iter().map(cell).collect::<Vec<_>>().join(" | "))
    };
    let mut text = line(corner, &|column| column.title.clone()) + &line("---", &|_| "---".into());
    for (at, name) in names.iter().enumerate() {
        text += &line(&name.replace(['|', '\n'], "?"), &|Column { results, .. }| {
            let (time, floor) = (results[at].median(), results[0].median());
            let memory = report::megabytes(results[at].most);
            format!("{} ms, {}×, {memory}", two_digits(time), two_digits(time / floor))
        });
    }
    let spreads: Vec<_> = columns.iter().flat_map(|c| &c.results).map(Timings::spread).collect();
    let (widest, typical) = (spreads.iter().copied().fold(0.0, f64::max), median(spreads));
    text + &format!(
        "\nHalf of a cell's runs were within {typical:.0}% of its median in a typical cell, \
        and within {widest:.0}% in the widest.\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn timings(milliseconds: &[u64]) -> Timings {
        let mut timings = Timings::default();
        for &time in milliseconds {
            let usage = Usage { peak_bytes: time << 20, ..Usage::default() };
            timings.add(&Measurement {
                wall: Duration::from_millis(time),
                usage,
                ..Default::default()
            });
        }
        timings
    }

    #[test]
    fn a_cell_has_the_median_its_ratio_to_the_floor_and_the_peak() {
        let results =
            vec![timings(&[4, 4, 5]), timings(&[90, 9, 10, 12, 1]), timings(&[45, 50, 55])];
        let columns = [Column { title: "Hard".into(), results }];
        let expected = "| Format | Hard |\n| --- | --- |\n\
            | floor | 4.0 ms, 1.0×, 5.0 MB |\n\
            | a?b | 10 ms, 2.5×, 90.0 MB |\n\
            | c | 50 ms, 12×, 55.0 MB |\n\n\
            Half of a cell's runs were within 10% of its median in a typical cell, \
            and within 20% in the widest.\n";
        assert_eq!(table("Format", &["floor", "a|b", "c"], &columns), expected);
    }

    #[test]
    fn a_figure_has_two_digits_at_most() {
        let shown = [0.99, 1.12, 9.96, 18.67, 178.0, 2844.63].map(two_digits);
        assert_eq!(shown, ["1.0", "1.1", "10", "19", "180", "2800"]);
    }
}
