//! A source's syntax tree, in terms that all our languages share, and changes to its text.

mod change;
mod layout;
mod tree;

pub use change::{Change, changed, changed_part};
pub use tree::{Grammar, Kind, Node, Tree};
