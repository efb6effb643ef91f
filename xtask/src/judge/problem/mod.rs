//! What a problem states: its limits, its stored tests, its programs, and which outputs are right.
//! How inputs are made from that is the matter of [`inputs`](super::inputs).

mod compare;
pub mod folder;
mod grid;
mod statement;

pub use compare::{Comparison, Difference};
pub use folder::{BrokenFolder, Folder, FolderOptions, looks_like_a_problem};
pub use grid::GridProblem;
pub use statement::{Expected, Problem};
