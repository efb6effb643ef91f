//! Searches for a small patch that makes a program right.
//!
//! A *mutation operator* lists *edits* of the source, and the source with some edits is a *mutant*.
//! Mutants are screened on a few small cases, in whatever way is quickest in their language, and that
//! proves nothing. One that passes is *plausible*, and becomes a *patch* only once it has been built
//! as usual and has passed the test suite. One that only does better is searched on from, so that
//! several faults can be repaired.
//!
//! Deliberately not done: borrowing from other programs, and reporting a patch that was not confirmed.

mod code;
mod confirm;
mod evidence;
mod idle;
mod listing;
mod mutant;
mod operators;
mod patch;
mod plan;
mod queue;
mod runner;
mod screen;
mod search;

pub use evidence::FailingRun;
pub use plan::{Repair, SlowCopy};
