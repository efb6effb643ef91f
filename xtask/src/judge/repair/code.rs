//! A source with what the operators need to know of it: its variables, their scopes and their roles.

use std::collections::HashMap;

use itertools::Itertools;

use super::clues::Clues;
use crate::judge::languages::Idioms;
use crate::judge::syntax::{Kind, Node, Tree};

/// A longer expression, or a longer list, is a table and holds no small fault.
const MAX_EXPRESSION_BYTES: usize = 300;

pub struct Code<'a> {
    pub tree: &'a Tree,
    pub idioms: &'static Idioms,
    pub clues: &'a Clues,
    /// The nodes that may be mutated.
    pub nodes: Vec<Node<'a>>,
    variables: Vec<Variable<'a>>,
    mentions: HashMap<&'a str, Vec<Node<'a>>>,
    roles: HashMap<&'a str, Role>,
}

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub declared: Node<'a>,
    pub scope: Node<'a>,
}

/// How a name is used. That tells which names could be mixed up, in a language without types too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Plain,
    /// It has members, or is looped over.
    Object,
    /// It takes so many subscripts.
    Array(usize),
}

impl<'a> Code<'a> {
    pub fn read(tree: &'a Tree, idioms: &'static Idioms, clues: &'a Clues) -> Self {
        let (mut variables, mut mentions, mut roles) = (Vec::new(), HashMap::new(), HashMap::new());
        for node in tree.root().all(Kind::Name) {
            let (name, role) = (node.text(), role_at(node));
            variables.extend(node.scope().map(|scope| Variable { name, declared: node, scope }));
            mentions.entry(name).or_insert_with(Vec::new).push(node);
            roles.entry(name).and_modify(|known| *known = role.max(*known)).or_insert(role);
        }
        let is_table = |it: Node| {
            matches!(it.kind(), Kind::List | Kind::Operation)
                && it.range().len() > MAX_EXPRESSION_BYTES
                && it.all(Kind::Block).next().is_none()
        };
        let tables = Vec::from_iter(tree.root().within().filter(|&it| is_table(it)));
        let nodes =
            tree.root().within().filter(|&node| !tables.iter().any(|it| it.holds(node))).collect();
        Self { tree, idioms, clues, nodes, variables, mentions, roles }
    }

    pub fn role(&self, name: &str) -> Role {
        self.roles.get(name).copied().unwrap_or(Role::Plain)
    }

    pub fn mentions_of(&self, name: &str) -> impl Iterator<Item = Node<'a>> + Clone + use<'a, '_> {
        self.mentions.get(name).into_iter().flatten().copied()
    }

    /// The variables that can be named at `node`, the latest declared first, and each name once.
    pub fn visible_at(&self, node: Node) -> Vec<Variable<'a>> {
        let function = node.enclosing(Kind::Function);
        // A function may use what is set further down, and so may the head of a comprehension.
        let is_set = |variable: &&Variable| {
            variable.declared.end() <= node.start()
                || function.is_some_and(|it| !it.holds(variable.scope))
                || variable.scope.is(Kind::Other)
        };
        let in_scope = self.variables.iter().rev().filter(|it| it.scope.holds(node));
        in_scope.filter(is_set).unique_by(|it| it.name).copied().collect()
    }

    /// Their names, if they have this role.
    pub fn visible(&self, node: Node, role: Role) -> Vec<&'a str> {
        let names = self.visible_at(node).into_iter().map(|it| it.name);
        names.filter(|name| self.role(name) == role).collect()
    }

    /// The variable that this name reads, or writes into.
    pub fn variable_at(&self, node: Node) -> Option<Variable<'a>> {
        let is_a_name_only = node.is_field(&["field", "attribute", "name", "function"]);
        let is_use = node.is(Kind::Name) && !is_a_name_only && node.scope().is_none();
        is_use.then(|| self.visible_at(node))?.into_iter().find(|it| it.name == node.text())
    }

    pub fn is_plain(&self, node: Node) -> bool {
        self.role(node.text()) == Role::Plain && self.variable_at(node).is_some()
    }

    /// The plain variables that a node uses, in order and each once.
    pub fn plain_names(&self, node: Node<'a>) -> Vec<&'a str> {
        node.within().filter(|&it| self.is_plain(it)).map(Node::text).unique().collect()
    }

    /// Whether two names go together, as `n` and `m`, or `dx` and `dy`, do.
    pub fn are_twins(&self, a: Variable, b: Variable) -> bool {
        let [start, end] = [a, b].map(|it| it.declared.start());
        let between = start.min(end) + 1..start.max(end);
        let are_neighbours = a.declared.line().abs_diff(b.declared.line()) <= 1
            && !self.variables.iter().any(|it| between.contains(&it.declared.start()));
        let differing = Vec::from_iter(a.name.bytes().zip(b.name.bytes()).filter(|(a, b)| a != b));
        let are_alike = a.name.len() == b.name.len()
            && matches!(differing[..], [(x, y)] if a.name.len() > 1 || x.abs_diff(y) == 1);
        a.name != b.name && (are_alike || are_neighbours)
    }

    pub fn is_constant(&self, node: Node) -> bool {
        let truths = self.idioms.spelling.truths;
        node.is(Kind::Number) || node.is(Kind::Text) || truths.contains(&node.text())
    }

    pub fn holds_truths(&self, grid: &str) -> bool {
        let first = self.mentions_of(grid).next();
        let line = first.and_then(|it| self.tree.text.lines().nth(it.line() - 1)).unwrap_or("");
        line.contains("bool") || line.contains(self.idioms.spelling.truths[1])
    }

    /// The plain variables that start from a number, as a global with no value does.
    pub fn counters_at(&self, node: Node) -> Vec<&'a str> {
        let is_zero =
            |it: Node| it.is_in(Kind::Declaration) && it.enclosing(Kind::Function).is_none();
        let is_counter = |it: &Variable| {
            self.role(it.name) == Role::Plain
                && (is_zero(it.declared) || self.values_of(it.name).any(|it| it.is(Kind::Number)))
        };
        self.visible_at(node).into_iter().filter(is_counter).map(|it| it.name).collect()
    }

    /// Each value that the name is declared with, or set to.
    pub fn values_of(&self, name: &str) -> impl Iterator<Item = Node<'a>> + use<'a, '_> {
        let is_setting = |it: &Node| it.tokens().any(|token| token.text() == "=");
        self.mentions_of(name).filter_map(move |mention| {
            mention.parent().filter(|it| it.first() == Some(mention)).filter(is_setting)?.last()
        })
    }

    /// Whether a variable is ever counted up or down within `node`.
    pub fn is_stepped(&self, name: &str, node: Node) -> bool {
        let steps = |it: Node| it.is(Kind::Step) || ["+=", "-="].contains(&it.operator());
        self.mentions_of(name)
            .any(|it| node.holds(it) && !it.is_field(&["right"]) && it.parent().is_some_and(steps))
    }

    /// The calls of a function of the source.
    pub fn calls_of(&self, function: Node) -> Vec<Node<'a>> {
        let calls = self.tree.root().all(Kind::Call);
        calls.filter(|call| Some(call.callee()) == function.function_name()).collect()
    }
}

fn role_at(name: Node) -> Role {
    let is_base = |it: &Node| it.is_in(Kind::Subscript) && it.earlier().next().is_none();
    let is_looped_over = name.is_field(&["right", "value"]) && name.parent_rule().contains("for_");
    let has_members = name.is_field(&["object"]) || name.parent_rule() == "field_expression";
    match name.outwards().take_while(is_base).count() {
        0 if is_looped_over || has_members => Role::Object,
        0 => Role::Plain,
        depth => Role::Array(depth),
    }
}

/// One element of a grid, as in `seen[y][x]`.
pub struct Cell<'a> {
    pub grid: &'a str,
    pub subscripts: &'a str,
}

pub fn cell(node: Node) -> Option<Cell> {
    let grid =
        node.first().filter(|it| node.is(Kind::Subscript) && it.is(Kind::Subscript))?.first()?;
    grid.is(Kind::Name)
        .then(|| Cell { grid: grid.text(), subscripts: &node.tree.text[grid.end()..node.end()] })
}

/// The first statement of a body, which may have no braces.
pub fn first_statement(body: Node) -> Option<Node> {
    if body.is(Kind::Block) { body.first() } else { Some(body) }
}
