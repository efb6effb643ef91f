//! Running the test set, and for a failure: a small counterexample, and the mistake's name or a hint.

mod counterexample;
pub mod hints;
mod naming;
mod shrink;
mod test_set;
mod tester;
mod trial;

pub use counterexample::Counterexample;
pub use test_set::{NEAR_THE_LIMIT, Record, Timing, run_test_set};
pub use tester::Tester;
pub use trial::{Trial, Verdict};
