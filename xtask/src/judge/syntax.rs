//! A source's syntax tree, and changes to its text.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};
use tree_sitter_language::LanguageFn;

pub struct Syntax<'a> {
    pub text: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    /// What the grammar cannot read becomes error nodes, so this never fails.
    pub fn parse(language: LanguageFn, text: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&language.into()).expect("the grammar fits this tree-sitter");
        Self { text, tree: parser.parse(text, None).expect("nothing cancels the parser") }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Every named node, each before its children.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        within(self.root())
    }

    /// The text of a node.
    pub fn of(&self, node: Node) -> &'a str {
        &self.text[node.byte_range()]
    }
}

/// The named children, without comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The node and all named nodes below it, each before its children.
pub fn within(node: Node) -> Vec<Node> {
    let (mut found, mut pending) = (Vec::new(), vec![node]);
    while let Some(node) = pending.pop() {
        found.push(node);
        pending.extend(children(node).into_iter().rev());
    }
    found
}

/// From the parent outwards.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The line on which a node starts, from 1.
pub fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}

/// New text for a range of bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub range: Range<usize>,
    pub text: String,
}

impl Change {
    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.byte_range(), text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { range: at..at, text: text.into() }
    }
}

/// `text` after changes that do not overlap. Insertions at one place keep their order.
pub fn changed(text: &str, changes: &[Change]) -> String {
    changed_part(text, 0..text.len(), changes)
}

/// The same for a part of the text, which holds all the changes.
pub fn changed_part(text: &str, part: Range<usize>, changes: &[Change]) -> String {
    let mut changes: Vec<&Change> = changes.iter().collect();
    changes.sort_by_key(|change| (change.range.start, change.range.end));
    let (mut result, mut done) = (String::new(), part.start);
    for Change { range, text: new } in changes {
        result += &text[done..range.start];
        result += new;
        done = range.end;
    }
    result + &text[done..part.end]
}

/// Whether the node is one of these fields of its parent.
pub fn is_field(node: Node, fields: &[&str]) -> bool {
    let is_it = |parent: Node, field: &str| {
        parent.children_by_field_name(field, &mut parent.walk()).any(|child| child == node)
    };
    node.parent().is_some_and(|parent| fields.iter().any(|field| is_it(parent, field)))
}
