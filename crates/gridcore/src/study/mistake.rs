//! A common mistake, as small wrong solvers that make it.

use super::Cells;

/// A mistake that the judge names when a program behaves as one of its models does.
pub struct Mistake {
    /// What `--json` reports.
    pub id: &'static str,
    /// What the program does, and how to mend each cause of that.
    pub advice: String,
    /// A smallest input on which the first model is wrong.
    pub example: Cells,
    /// One for each way of writing the mistake that behaves differently.
    pub models: Vec<Model>,
}

/// A wrong solver.
pub type Model = Box<dyn Fn(&Cells) -> Prediction>;

/// What a program with the mistake does on an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It ends well, with this output.
    Prints(String),
    /// It indexes outside the grid, so it may crash or print anything.
    LeavesTheGrid,
    /// It depends on details that the model leaves open, or it would take too long.
    Unknown,
}
