//! The judge. It needs no clone, and knows a problem only by what that offers.
//!
//! ```text
//! source ──languages──► program ──verdict──► counterexample ──diagnosis, repair──► findings ──► report
//!                                    ▲
//!                         problem ──cases
//! ```
//!
//! `pipeline.rs` has the whole flow.

mod attempt;
mod budget;
pub mod cache;
mod compiling;
mod diagnosis;
#[cfg(test)]
mod fakes;
mod finding;
mod judgement;
pub mod languages;
mod pipeline;
pub mod problem;
mod repair;
pub mod report;
mod session;
pub mod source;
mod syntax;
pub mod text;
mod verdict;

pub use judgement::{Event, Judgement};
pub use languages::Language;
pub use pipeline::{Judged, Submission, judge};
pub use session::{Session, Settings};
