//! A problem that is built in, and whose input is a grid.

use anyhow::Result;
use gridcore::study::{self, Cells, Limits};

use super::compare::{Comparison, Difference, compare};
use super::statement::{Expected, Problem};
use crate::judge::cache::Key;
use crate::judge::text::Text;
use crate::process::Runner;

#[derive(Clone, Copy)]
pub struct GridProblem(pub &'static dyn study::Problem);

impl GridProblem {
    /// The grid of an input that the judge has written.
    pub fn cells(self, input: &Text) -> Cells {
        let text = input.whole().unwrap_or_default();
        self.0.format().read(text.as_bytes()).expect("we have written it")
    }
}

impl Problem for GridProblem {
    fn name(&self) -> String {
        self.0.name().trim_start_matches("boj").to_owned()
    }

    fn key(&self) -> Key {
        Key::new(self.0.name()).and_this_judge()
    }

    fn limits(&self) -> Limits {
        self.0.limits()
    }

    /// The rows of a grid's answer are its lines, so their breaks count too.
    fn compare(&self, expected: Expected, output: &Text, _: &mut Runner) -> Result<Comparison> {
        Ok(match compare(expected.answer, output, None)? {
            Comparison::OtherLayout => Comparison::Differs(Difference::Spacing),
            comparison => comparison,
        })
    }
}
