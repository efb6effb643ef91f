//! Running the test set, and for a failure: a small counterexample, and the mistake's name or a hint.

mod counterexample;
mod earlier;
mod first;
mod hints;
mod naming;
mod shrink;
mod test_set;
mod tester;
mod threshold;
mod trial;

pub use counterexample::{Counterexample, find_counterexample};
pub use first::test;
pub use hints::left_behind;
pub use test_set::{NEAR_THE_LIMIT, Record};
pub use tester::{Subject, Tester};
pub use trial::{Trial, Verdict};
