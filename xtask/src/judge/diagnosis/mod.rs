//! After the verdict: evidence from the program itself, which works for any mistake.

mod call_path;
mod causes;
mod costly;
mod examiner;
mod loops;
mod methods;
mod patterns;
mod profile;
mod repeats;
pub mod replay;
mod runtime;
mod sanitizers;
mod series;
mod slowness;

pub use causes::{get_ready, of_a_failure, of_a_pass, of_a_slow_copy};
pub use examiner::Diagnosis;
pub use patterns::find_pattern;
pub use runtime::try_quicker_runtime;
