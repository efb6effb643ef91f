//! A problem that is a folder, with a right solution, generators, a validator and stored tests.

mod checker;
mod contents;
mod layout;
mod needs;
mod programs;
mod refusal;
pub mod stored;

pub use contents::{Folder, FolderOptions};
pub use layout::{Layout, Part, looks_like_a_problem};
pub use needs::includes_testlib;
pub use programs::{BrokenFolder, failure, message};
