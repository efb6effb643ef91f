//! A common mistake, as small wrong solvers that make it.

use super::Cells;

pub struct Mistake {
    /// What `--json` reports.
    pub id: &'static str,
    /// What is wrong, and how to mend it.
    pub advice: &'static str,
    /// A smallest input on which the first model is wrong.
    pub example: Cells,
    /// One for each way of writing the mistake that behaves differently.
    pub models: Vec<Model>,
}

pub type Model = Box<dyn Fn(&Cells) -> Prediction>;

/// What a program with the mistake does on an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Prints(String),
    /// It indexes outside the grid, so it may crash or print anything.
    LeavesTheGrid,
    /// It depends on details that the model leaves open, or it would take too long.
    Unknown,
}
