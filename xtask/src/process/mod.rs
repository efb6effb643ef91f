//! Runs programs under limits, measures them, and cleans up after them.
//!
//! The work is done by supervisors: copies of this program, one for each core. A supervisor stays
//! small, because a child's peak memory starts at its parent's; and it outlives a killed judge just
//! long enough to stop the child.

mod clock;
mod environment;
mod floor;
mod job;
mod link;
mod lock;
mod pool;
mod runner;
mod supervisor;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

pub use clock::OutOfBudget;
pub use job::{CommandLine, End, Fault, Limits, Usage, tool};
pub use lock::locked;
pub use pool::Pool;
pub use runner::{Interrupted, NotFound, Outcome, Runner, check_interrupt};
pub use supervisor::supervise_if_asked;
pub use system::shield_from_ctrl_c;
