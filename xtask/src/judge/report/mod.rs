//! The only part that puts a judgement into words: for people, as JSON, and as a group's table.

mod excerpt;
mod json;
mod table;
mod text;
mod words;

pub use json::{json, json_of_error};
pub use table::Table;
pub use text::Text;
