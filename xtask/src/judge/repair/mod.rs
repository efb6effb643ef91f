//! Searches for a small patch that makes a program right.
//!
//! *Mutation operators* list *mutants* of the source. These are screened on a few small cases, in
//! whatever way is quickest in their language, and that proves nothing. A mutant that passes is a
//! *plausible* patch, and counts only once it has been built as usual and has passed the test set.
//! A mutant that only does better is searched on from, so that several faults can be repaired.
//!
//! Deliberately not done: borrowing from other programs, and reporting a patch that was not confirmed.

mod batches;
mod code;
mod mutant;
mod operators;
mod patch;
mod screen;
mod search;

pub use code::{Clues, Coverage};
pub use patch::Repair;
pub use search::Search;
