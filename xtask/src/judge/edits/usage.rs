//! What a source does with its variables: which are grids, indices or counters, and what they hold.

use tree_sitter::Node;

use super::code::{Code, Role, Variable};
use crate::judge::syntax::{ancestors, children, is_field, within};

impl<'a> Code<'a> {
    pub fn grids_at(&self, node: Node) -> Vec<Variable<'a>> {
        let is_grid = |variable: &Variable| self.role(variable.name) == Role::Array(2);
        self.visible_at(node).into_iter().filter(is_grid).collect()
    }

    pub fn holds_truths(&self, grid: Variable) -> bool {
        let line = self.syntax.text.lines().nth(grid.declared.start_position().row).unwrap_or("");
        line.contains("bool") || line.contains(self.grammar.spelling.truths[1])
    }

    /// The plain variables that start from a number.
    pub fn counters_at(&self, node: Node) -> Vec<&'a str> {
        let is_counter = |name: &&str| {
            self.role(name) == Role::Plain
                && self.values_of(name).any(|value| self.grammar.numbers.contains(&value.kind()))
        };
        self.visible_at(node).into_iter().map(|it| it.name).filter(is_counter).collect()
    }

    /// The names in `test` that serve as a subscript somewhere, in order and each once.
    pub fn indices_in(&self, test: Node) -> Vec<&'a str> {
        let is_subscript = |node: Node| {
            ancestors(node).take(2).any(|it| self.grammar.subscripts.contains(&it.kind()))
        };
        let mut indices = Vec::new();
        for name in within(test).into_iter().filter(|&it| self.is_plain(it)).map(|it| self.text(it))
        {
            if !indices.contains(&name) && self.mentions_of(name).any(is_subscript) {
                indices.push(name);
            }
        }
        indices
    }

    /// Each value that the name is declared with, or set to.
    pub fn values_of(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        let value = |mention: Node<'a>| {
            let setting = mention.parent().filter(|it| it.named_child(0) == Some(mention))?;
            let value = children(setting).pop()?;
            value.prev_sibling().is_some_and(|token| token.kind() == "=").then_some(value)
        };
        self.mentions_of(name).filter_map(value)
    }

    /// Whether a variable is ever written to after its first value.
    pub fn is_changed(&self, name: &str) -> bool {
        let is_stepped = |mention: Node| {
            mention.parent().is_some_and(|parent| {
                parent.kind() == "update_expression"
                    || is_field(mention, &["left"]) && ["+=", "-="].contains(&self.operator(parent))
            })
        };
        self.values_of(name).count() > 1 || self.mentions_of(name).any(is_stepped)
    }

    fn mentions_of(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.of_kind(&["identifier"]).filter(move |&node| self.text(node) == name)
    }
}
