//! A replay for people: as a page, as a table in the terminal, and as a few lines on its first wrong value.

mod page;
mod story;
mod table;

pub use page::page;
pub use story::story;
pub use table::table;
