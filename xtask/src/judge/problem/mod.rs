//! Where test cases come from: a grid problem, or a folder.

mod case;
mod folder;
mod grid;
mod source;

pub use case::{Case, Origin, normalised, tiniest};
pub use folder::Folder;
pub use grid::{GridProblem, Phase};
pub use source::Problem;
