//! A validator states an input's format and every bound, so run backwards it is a generator.
//!
//! It is built against our own `testlib.h` (in `cpp/`), whose calls draw a value where they would
//! read one. A *site* is one such call. A *parameter* is a site that sets the input's size, or is one
//! of its first numbers. What bounds cannot say, a validator checks with `ensure`; for that, each
//! site can be given a *rule*, such as "distinct" or "the edges of a tree".
//!
//! ```text
//! examples ──inference, learn──► schema ──plans, largest, legal, hard──► plan ──engine──► input
//!                                   └──────smaller──► reduced input ──engine──► legal input
//! ```

mod engine;
mod examples;
mod features;
mod guesses;
mod hard;
mod inference;
mod largest;
mod learn;
mod legal;
mod plans;
mod protocol;
mod schema;
mod shapes;
mod sizes;
mod smaller;
mod spaces;
mod table;

pub use engine::{Engine, MOST_EDITED_BYTES, library};
pub use features::features;
pub use hard::{Hardness, find_costliest_plan, find_hard_plans};
pub use inference::infer_schema;
pub use largest::{Field, Largest, MOST_BYTES, find_largest};
pub use plans::{
    corner_plans, in_other_shapes, largest_plans, middle_plans, scaled, small_plans,
    with_one_size_scaled,
};
pub use protocol::Shape;
pub use schema::{Drawn, InputSchema, Plan, SizeClass};
pub use smaller::reductions;
pub use spaces::with_edge_spaces;
pub use table::InputTable;
