//! Where test cases come from: a grid problem, or a folder.

mod case;
mod compare;
mod folder;
mod grid;
pub mod kept;
mod offer;
mod validator;

pub use case::{Case, Origin, tiniest};
pub use compare::{Comparison, Difference};
pub use folder::{BrokenFolder, Folder, FolderOptions, looks_like_a_problem};
pub use grid::{Axis, GridProblem, Phase};
#[cfg(test)]
pub use offer::Coverage;
pub use offer::{Candidate, Facts, Problem, Scale, Tier};
pub use validator::{Shape, Stage};
