//! The cases of a grid problem. They follow from the problem and the seed alone.

mod cases;
mod neighbours;
mod smaller;
mod suite;

pub use cases::{GridCases, Phase};
pub use smaller::Axis;
pub use suite::GridInputs;
