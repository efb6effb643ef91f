//! Searches for a small patch that makes a program right.
//!
//! *Mutation operators* list *mutants* of the source. These are screened on a few small cases, in
//! whatever way is quickest in their language, and that proves nothing. A mutant that passes is a
//! *plausible* patch, and counts only once it has been built as usual and has passed the test set.
//! A mutant that only does better is searched on from, so that several faults can be repaired.
//!
//! Deliberately not done: borrowing from other programs, and reporting a patch that was not confirmed.

mod agenda;
mod batches;
mod candidates;
mod clues;
mod code;
mod confirm;
mod mutant;
mod operators;
mod patch;
mod screen;
mod search;

pub use clues::{Clues, scout};
pub use patch::Repair;
pub use search::{Search, refusal};
