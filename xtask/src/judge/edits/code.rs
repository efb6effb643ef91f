//! A source with what the edits need to know of it: its variables, their scopes and their roles.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::judge::editor::Grammar;
use crate::judge::syntax::{Syntax, ancestors, children, is_field, within};

pub struct Code<'a> {
    pub grammar: &'a Grammar,
    pub syntax: &'a Syntax<'a>,
    pub nodes: Vec<Node<'a>>,
    variables: Vec<Variable<'a>>,
    roles: HashMap<&'a str, Role>,
    mention_counts: HashMap<&'a str, usize>,
}

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub declared: Node<'a>,
    scope: Node<'a>,
    /// The head of a comprehension uses it before it is declared.
    is_in_clause: bool,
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
    pub fn read(grammar: &'a Grammar, syntax: &'a Syntax<'a>) -> Self {
        let mut code = Self {
            grammar,
            syntax,
            nodes: syntax.nodes(),
            variables: vec![],
            roles: HashMap::new(),
            mention_counts: HashMap::new(),
        };
        for &node in code.nodes.iter().filter(|node| node.kind() == "identifier") {
            let (name, role) = (syntax.of(node), code.role_at(node));
            let is_in_clause = ancestors(node).any(|it| it.kind() == "for_in_clause");
            let variable = |scope| Variable { name, declared: node, scope, is_in_clause };
            code.variables.extend((grammar.scope_of)(node).map(variable));
            *code.mention_counts.entry(name).or_default() += 1;
            code.roles.entry(name).and_modify(|known| *known = role.max(*known)).or_insert(role);
        }
        code
    }

    fn role_at(&self, node: Node) -> Role {
        let is_base = |(outer, inner): &(Node, Node)| {
            self.grammar.subscripts.contains(&outer.kind()) && outer.named_child(0) == Some(*inner)
        };
        let depth = ancestors(node)
            .zip([node].into_iter().chain(ancestors(node)))
            .take_while(is_base)
            .count();
        let parent = node.parent().map_or("", |parent| parent.kind());
        let has_members =
            self.grammar.members.contains(&parent) && is_field(node, &["object", "argument"]);
        match depth {
            0 if has_members || parent.contains("for_") && is_field(node, &["right", "value"]) => {
                Role::Object
            }
            0 => Role::Plain,
            _ => Role::Array(depth),
        }
    }

    pub fn text(&self, node: Node) -> &'a str {
        self.syntax.of(node)
    }

    pub fn role(&self, name: &str) -> Role {
        self.roles.get(name).copied().unwrap_or(Role::Plain)
    }

    pub fn of_kind(&self, kinds: &'a [&str]) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|node| kinds.contains(&node.kind()))
    }

    /// The variables that can be named at `node`, the latest declared first, and each name once.
    pub fn visible_at(&self, node: Node) -> Vec<Variable<'a>> {
        let function = self.function_around(node);
        let mut visible: Vec<Variable> = Vec::new();
        for variable in self.variables.iter().rev() {
            let is_inside = variable.scope.byte_range().contains(&node.start_byte());
            // A function may use what is set further down.
            let is_outer = function.is_some_and(|it| it.start_byte() > variable.scope.start_byte());
            let is_set = variable.declared.end_byte() <= node.start_byte()
                || is_outer
                || variable.is_in_clause;
            if is_inside && is_set && visible.iter().all(|known| known.name != variable.name) {
                visible.push(*variable);
            }
        }
        visible
    }

    /// The variable that this identifier reads, or writes into.
    pub fn variable_at(&self, node: Node) -> Option<Variable<'a>> {
        let is_a_name_only = is_field(node, &["field", "attribute", "name", "function"]);
        if node.kind() != "identifier" || is_a_name_only || (self.grammar.scope_of)(node).is_some()
        {
            return None;
        }
        self.visible_at(node).into_iter().find(|variable| variable.name == self.text(node))
    }

    pub fn is_plain(&self, node: Node) -> bool {
        self.variable_at(node).is_some_and(|variable| self.role(variable.name) == Role::Plain)
    }

    /// Whether two names go together, as `n` and `m`, or `dx` and `dy`, do.
    pub fn are_twins(&self, a: Variable, b: Variable) -> bool {
        let (first, second) = (
            a.declared.start_byte().min(b.declared.start_byte()),
            a.declared.start_byte().max(b.declared.start_byte()),
        );
        let is_between = |it: &Variable| (first + 1..second).contains(&it.declared.start_byte());
        let rows = a.declared.start_position().row.abs_diff(b.declared.start_position().row);
        let differing: Vec<(u8, u8)> =
            a.name.bytes().zip(b.name.bytes()).filter(|(a, b)| a != b).collect();
        let are_alike = a.name.len() == b.name.len()
            && matches!(differing[..], [(x, y)] if a.name.len() > 1 || x.abs_diff(y) == 1);
        are_alike || rows <= 1 && !self.variables.iter().any(is_between)
    }

    /// Whether a variable is declared and then never named, so that its role cannot be seen.
    pub fn is_unused(&self, variable: Variable) -> bool {
        self.mention_counts.get(variable.name) == Some(&1)
    }

    pub fn mentions(&self, node: Node, name: &str) -> bool {
        within(node)
            .into_iter()
            .any(|inner| inner.kind() == "identifier" && self.text(inner) == name)
    }

    /// The operator of an operation or an assignment.
    pub fn operator(&self, node: Node) -> &'a str {
        node.child(1).map_or("", |token| self.text(token))
    }

    /// For `array[row][col]`: the array, and the text of its two subscripts.
    pub fn cell(&self, node: Node<'a>) -> Option<(Node<'a>, &'a str)> {
        let base = |it: Node<'a>| {
            it.named_child(0).filter(|_| self.grammar.subscripts.contains(&it.kind()))
        };
        let array = base(base(node)?).filter(|array| array.kind() == "identifier")?;
        Some((array, &self.syntax.text[array.end_byte()..node.end_byte()]))
    }

    pub fn is_block(&self, node: Node) -> bool {
        self.grammar.blocks.contains(&node.kind())
    }

    pub fn is_constant(&self, node: Node) -> bool {
        let grammar = self.grammar;
        [grammar.numbers, grammar.strings].concat().contains(&node.kind())
            || grammar.spelling.truths.contains(&self.text(node))
    }

    pub fn function_around<'n>(&self, node: Node<'n>) -> Option<Node<'n>> {
        ancestors(node).find(|it| self.grammar.functions.contains(&it.kind()))
    }

    pub fn is_in_a_loop(&self, node: Node) -> bool {
        ancestors(node).any(|it| self.grammar.loops.contains(&it.kind()))
    }

    pub fn name_of(&self, function: Node) -> Option<&'a str> {
        let declared = function.child_by_field_name("declarator").and_then(|it| it.named_child(0));
        function.child_by_field_name("name").or(declared).map(|name| self.text(name))
    }

    /// The condition of each `if`.
    pub fn branch_tests(&self) -> impl Iterator<Item = Node<'a>> {
        let branches = self.nodes.iter().filter(|node| node.kind().contains("if_"));
        // With braces, the parentheses are part of the statement.
        let bare = |test: Node<'a>| {
            children(test).pop().filter(|_| self.grammar.spelling.has_braces).unwrap_or(test)
        };
        branches.filter_map(|branch| branch.child_by_field_name("condition")).map(bare)
    }

    /// The words with which one more part can be joined to a condition.
    pub fn joints_for(&self, test: Node) -> Vec<&'static str> {
        let joints = [self.grammar.spelling.and, self.grammar.spelling.or];
        let own = joints.into_iter().find(|&joint| joint == self.operator(test));
        own.map_or(joints.into(), |joint| vec![joint])
    }

    /// The statements that stand in a block, but for definitions and imports.
    pub fn statements(&self) -> impl Iterator<Item = Node<'a>> {
        let does_something = |node: &Node| {
            let kind = node.kind();
            (kind.ends_with("_statement")
                || kind.ends_with("variable_declaration")
                || kind == "declaration"
                || self.grammar.loops.contains(&kind))
                && !kind.starts_with("import")
                && !node.has_error()
        };
        self.of_kind(self.grammar.blocks).flat_map(children).filter(does_something)
    }
}
