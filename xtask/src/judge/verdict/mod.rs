//! Runs the test suite and decides the verdict. For a failure it finds a small counterexample, and the
//! mistake's name or a hint.

mod attempt;
mod costliest;
mod counterexample;
mod decision;
mod earlier;
mod first;
mod grid_hints;
mod hints;
mod naming;
pub mod sanitized;
mod shared_overflow;
mod shrink;
mod suite;
mod test_run;
mod tester;
mod trial;

pub use attempt::Attempt;
pub use counterexample::{Counterexample, find_counterexample};
pub use decision::{Coverage, Decision, Verdict};
pub use first::{run_own_input, run_test_suite, usage_warnings};
pub use hints::left_behind;
pub use suite::Results;
pub use test_run::{NEAR_THE_LIMIT, TestRun};
#[cfg(test)]
pub use tester::{Subject, Tester};
pub use trial::{Benchmark, Status, Trial};
