//! A validator states an input's format and every bound, so run backwards it is a generator.
//!
//! It is built against our own `testlib.h` (in `cpp/`), whose calls draw a value where they would
//! read one. A *site* is one such call. A *dial* is a site that sets the input's size, or is one of
//! its first numbers. What bounds cannot say, a validator checks with `ensure`; for that, each site
//! can be given a *rule*, such as "distinct" or "the edges of a tree".
//!
//! ```text
//! examples ──survey, learn──► format ──plans──► plan ──engine──► input
//!                                └────smaller──► edited input ──engine──► legal input
//! ```

mod engine;
mod examples;
mod features;
mod format;
mod learn;
mod plans;
mod protocol;
mod smaller;
mod survey;
mod table;

pub use engine::{Engine, library};
pub use features::features;
pub use format::{Drawn, Format, Plan, Stage};
pub use plans::{
    LargestPlans, Summit, in_other_shapes, largest_plans, scaled, small_plans, summits,
};
pub use protocol::Shape;
pub use smaller::edits;
pub use survey::survey;
pub use table::Table;
