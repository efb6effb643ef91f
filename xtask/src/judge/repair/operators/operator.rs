//! What a mutation operator is.

use gridcore::study::Waste;

use crate::judge::repair::code::Code;
use crate::judge::syntax::{Change, Kind, Node};

/// All operators of one priority are tried before any of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Few edits, aimed at what published programs get wrong.
    Likely,
    /// One token for another, or a statement or a test added, deleted or moved.
    Usual,
    /// Many edits, of which few help.
    Rare,
    /// Only for a program that is right and too slow.
    Speed,
    /// Only for a program that is known to waste its time in this way.
    Method(Waste),
}

impl Priority {
    /// Its edits are to keep every answer, where those of the others are to change one.
    pub fn is_about_speed(self) -> bool {
        matches!(self, Self::Speed | Self::Method(_))
    }
}

pub struct Operator {
    /// The message `fix-NAME` tells the learner what it has changed.
    pub name: &'static str,
    pub priority: Priority,
    pub mutate: Mutate,
}

/// The changes of each edit, or none where the operator does not apply.
pub type Edits = Option<Vec<Vec<Change>>>;
pub type OfNode = for<'a> fn(&Code<'a>, Node<'a>) -> Edits;

#[derive(Clone, Copy)]
pub enum Mutate {
    /// By the language's rewrites and overhauls alone. Those are tried for every operator.
    Spelling,
    Program(fn(&Code) -> Edits),
    Statements(OfNode),
    Each(Kind, OfNode),
    Any(OfNode),
    /// The edits of the rows above it in its priority, each at several places.
    Everywhere,
}

/// An edit for each change.
pub fn each(changes: impl IntoIterator<Item = Change>) -> Edits {
    Some(changes.into_iter().map(|change| vec![change]).collect())
}

/// An edit for each text in the place of `node`.
pub fn replacing(node: Node, texts: impl IntoIterator<Item = impl Into<String>>) -> Edits {
    each(texts.into_iter().map(|text| node.replaced(text)))
}

/// An edit for `text` in the place of each node, and one for it in the place of all.
pub fn alone_and_together(nodes: &[Node], text: &str) -> Vec<Vec<Change>> {
    let changes = Vec::from_iter(nodes.iter().map(|node| node.replaced(text)));
    let mut edits = Vec::from_iter(changes.iter().map(|change| vec![change.clone()]));
    edits.push(changes);
    edits
}
