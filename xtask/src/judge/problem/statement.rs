//! What every problem tells the judge, be it a grid problem or a folder.

use anyhow::Result;
use gridcore::study::Limits;

use super::compare::Comparison;
use crate::judge::cache::Key;
use crate::judge::text::Text;
use crate::process::Runner;

/// An input, and one right answer to it.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    pub input: &'a Text,
    pub answer: &'a Text,
}

pub trait Problem: Send + Sync {
    /// Its number, or its folder's name.
    fn name(&self) -> String;

    /// It changes with anything that could change a case or its answer, but for the seed.
    fn key(&self) -> Key;

    fn limits(&self) -> Limits;

    fn compare(&self, expected: Expected, output: &Text, runner: &mut Runner)
    -> Result<Comparison>;

    /// Whether an output that differs from the answer can be right.
    fn has_checker(&self) -> bool {
        false
    }

    /// The file of the program that gives the answers, unless they are built in.
    fn solution_name(&self) -> Option<String> {
        None
    }
}
