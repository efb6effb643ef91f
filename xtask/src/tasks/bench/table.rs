//! The results of a race, which display as a Markdown table.

use std::fmt;
use std::time::Duration;

use gridcore::study::Recipe;

use super::Entrant;
use crate::console::{self, MEGABYTE};

#[derive(Clone, Copy)]
pub(super) struct Measurement {
    pub time: Duration,
    pub peak_bytes: Option<u64>,
}

pub(super) struct Row {
    pub input: Recipe,
    /// One for each entrant that finished in time.
    pub results: Vec<Option<Measurement>>,
}

pub struct Table {
    pub(super) title: &'static str,
    pub(super) names: Vec<String>,
    pub(super) rows: Vec<Row>,
}

/// A number that was measured on an input.
#[derive(Clone)]
pub struct Figure {
    pub input: Recipe,
    pub(super) value: f64,
}

impl Figure {
    pub fn over(&self, other: &Self) -> Self {
        Self { input: self.input.clone(), value: self.value / other.value }
    }
}

impl Table {
    pub fn seconds(&self, entrant: &Entrant) -> Vec<Figure> {
        self.figures(|row| Some(self.result(row, entrant)?.time.as_secs_f64()))
    }

    pub fn megabytes(&self, entrant: &Entrant) -> Vec<Figure> {
        self.figures(|row| Some(self.result(row, entrant)?.peak_bytes? as f64 / MEGABYTE as f64))
    }

    /// How many times as fast as `peer` the entrant is, wherever the peer ran and finished.
    pub fn leads(&self, entrant: &Entrant, peer: Option<&Entrant>) -> Vec<Figure> {
        self.figures(|row| {
            Some(self.result(row, peer?)?.time.div_duration_f64(self.result(row, entrant)?.time))
        })
    }

    fn result(&self, row: &Row, entrant: &Entrant) -> Option<Measurement> {
        row.results[self.names.iter().position(|name| *name == entrant.name)?]
    }

    fn figures(&self, value: impl Fn(&Row) -> Option<f64>) -> Vec<Figure> {
        self.rows
            .iter()
            .filter_map(|row| Some(Figure { input: row.input.clone(), value: value(row)? }))
            .collect()
    }
}

impl Row {
    fn cells(&self) -> Vec<String> {
        let cell = |(index, result): (usize, &Option<Measurement>)| {
            let Some(Measurement { time, peak_bytes }) = *result else {
                return "over a minute".to_owned();
            };
            let memory = peak_bytes.map(|bytes| format!(", {}", console::memory(bytes)));
            let ours = self.results[0].filter(|_| index > 0);
            let ratio = ours.map(|ours| format!(" ({:.1}x)", time.div_duration_f64(ours.time)));
            console::time(time) + &ratio.unwrap_or_default() + &memory.unwrap_or_default()
        };
        [self.input.to_string()]
            .into_iter()
            .chain(self.results.iter().enumerate().map(cell))
            .collect()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "## {}\n\nMedian time, its ratio to the first column's, and peak memory.\n",
            self.title
        )?;
        let mut lines = vec![[vec!["input".to_owned()], self.names.clone()].concat()];
        lines.extend(self.rows.iter().map(Row::cells));
        f.write_str(&console::table(lines))
    }
}
