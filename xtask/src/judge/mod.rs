//! The judge. It needs no clone, and knows no problem by name.
//!
//! ```text
//! source ──languages──► program ──verdict──► counterexample ──diagnosis, repair──► findings ──► report
//!                                    ▲
//!                         problem ──inputs──► cases
//! ```
//!
//! `pipeline.rs` has the whole flow.

mod budget;
pub mod cache;
mod compiling;
mod diagnosis;
#[cfg(test)]
mod fakes;
mod finding;
pub mod inputs;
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
