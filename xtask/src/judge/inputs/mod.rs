//! Makes a problem's test cases, and other versions of one: smaller, larger, or in another shape.

pub mod cached;
mod case;
mod folder;
mod grid;
mod maker;
mod validator;

pub use case::{Case, CaseId, Origin, tiniest};
pub use folder::FolderInputs;
pub use grid::{Axis, GridCases, GridInputs, Phase};
#[cfg(test)]
pub use maker::SizeLimit;
pub use maker::{Batch, Candidate, Facts, InputMaker, Scale, Sizes, Tier, Variations};
pub use validator::Shape;
