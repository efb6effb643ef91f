//! The replay: what a program did on one input, step by step.
//!
//! ```text
//! source ──outline──► copy with marks ──run──► events ──timeline──► steps ──► story
//! ```
//!
//! Each language has a small *recorder*, which only reports values. All else is worked out here, in
//! one way for all languages.

mod access;
mod calls;
mod events;
mod marks;
mod memory;
mod model;
mod outline;
mod paths;
mod run;
mod shift;
mod state;
mod story;
mod timeline;
mod touched;
mod tracker;
mod variables;

pub use events::Value;
pub use memory::Memory;
pub use model::{Access, Replay, Step, StepKind};
pub use run::{NoReplay, record};
pub use story::{Provenance, Story, Symptom};
