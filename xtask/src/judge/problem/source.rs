//! What the judge needs of any problem.

use anyhow::Result;
use gridcore::study::Limits;

use super::case::Case;
use crate::process::{Pool, Runner};

pub trait Problem: Sync {
    /// For the names of saved files.
    fn name(&self) -> String;

    fn limits(&self) -> Limits;

    /// The user's own cases and the fixed ones, and then about `count` generated ones.
    fn first_cases(&self, count: usize, pool: &Pool) -> Result<Vec<Case>>;

    fn large_cases(&self, pool: &Pool) -> Result<Vec<Case>>;

    /// Small cases that are not in the test set, and if possible are like `failure`.
    fn fresh_cases(&self, failure: Option<&Case>, pool: &Pool) -> Result<Vec<Case>>;

    /// Whether an output is right. It has been normalised.
    fn accepts(&self, case: &Case, output: &str, _runner: &mut Runner) -> Result<bool> {
        Ok(*case.answer == *output)
    }

    /// Whether an output that differs from the answer can be right.
    fn has_checker(&self) -> bool {
        false
    }

    /// Whether it has fixed inputs alone.
    fn is_weak(&self) -> bool {
        false
    }
}
