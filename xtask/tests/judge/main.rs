//! `gridjudge`, as its users meet it.
//!
//! The tests that need more than Rust and the C compiler that it links with are ignored. `.ci/run`
//! installs the other compilers, and runs those too.

#[path = "../common/mod.rs"]
mod common;

mod command;
mod drawing;
mod folders;
mod gaps;
mod group;
mod harm;
mod korean;
mod large_inputs;
mod learners_loop;
mod library;
mod limits;
mod lines;
mod machines;
mod manual;
mod patches;
mod replay;
mod repository;
mod shortcuts;
mod slow_methods;
mod stale;
mod test_suite;
mod truth;
mod verdicts;
