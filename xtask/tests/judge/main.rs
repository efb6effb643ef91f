//! `gridjudge`, as its users meet it.
//!
//! The tests that need more than Rust and the C compiler that it links with are ignored. `.ci/run`
//! installs the other compilers, and runs those too.

#[path = "../common/mod.rs"]
mod common;

mod command;
mod folders;
mod gaps;
mod group;
mod harm;
mod korean;
mod limits;
mod lines;
mod machines;
mod manual;
mod patches;
mod repository;
mod slow_methods;
mod test_set;
mod truth;
mod verdicts;
