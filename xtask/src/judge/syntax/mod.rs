//! A source's syntax tree, in terms that all our languages share, and changes to its text.

mod change;
mod layout;
mod tree;

pub use change::{Change, changed, changed_part, line_at};
#[cfg(test)]
pub use tree::SHARED_KINDS;
pub use tree::{Grammar, Kind, Node, Tree};
