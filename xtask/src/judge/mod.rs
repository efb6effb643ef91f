//! The judge. It needs no clone and knows no problem.
//!
//! ```text
//! source ──build──► program ──test_set──► trials ──shrink──► counterexample
//!                                ──naming, hints, diagnosis──► findings ──► report
//! ```

mod build;
mod court;
mod diagnosis;
mod editor;
mod edits;
mod finding;
mod hints;
mod inputs;
mod judgement;
mod language;
pub mod languages;
mod line_marks;
mod messages;
mod naming;
mod options;
pub mod report;
mod shrink;
mod source;
mod syntax;
mod test_set;
mod trial;
mod verdict;

pub use diagnosis::{Depth, diagnose};
pub use finding::Finding;
pub use judgement::Judgement;
pub use language::Language;
pub use options::{Case, Options, Origin, Submission};
pub use trial::{Verdict, normalised};
pub use verdict::hear;
