//! The judge. It needs no clone and knows no problem.
//!
//! ```text
//! source ──languages──► program ──verdict──► counterexample ──diagnosis, repair──► findings ──► report
//!                                    ▲
//!                         problem ──cases
//! ```

mod diagnosis;
mod explain;
mod finding;
mod judgement;
pub mod languages;
pub mod problem;
mod repair;
pub mod report;
mod session;
mod source;
mod syntax;
mod verdict;

pub use explain::{Depth, explain};
pub use finding::Finding;
pub use judgement::{Judgement, Submission, judge};
pub use languages::Language;
pub use session::Session;
