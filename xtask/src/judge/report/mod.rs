//! The only part that puts a judgement into words: for people, as JSON, and as a group's table.

mod card;
mod excerpt;
mod failure;
mod json;
mod replay;
mod row;
mod table;
mod text;
mod timing;
mod words;

pub use card::card;
pub use json::json;
pub use replay::page as replay_page;
pub use row::Row;
pub use table::Table;
pub use text::Report;
