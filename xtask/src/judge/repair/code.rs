//! A source with what the operators need to know of it: its variables, their scopes and their roles.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;
use regex::Regex;

use super::evidence::Evidence;
use crate::judge::languages::Idioms;
use crate::judge::syntax::{Kind, Node, Tree, line_at};

/// A longer expression, or a longer list, is a table. Its many edits would hold up all the others.
const MAX_EXPRESSION_BYTES: usize = 300;

/// How likely a piece of code is to hold the fault.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    /// The counterexample never runs it, so no edit of it alone can help.
    None,
    Usual,
    /// The wrong value depends on it, or it is a test, which may have kept the right one away.
    High,
    /// A finding points at it, or at a use of what it sets.
    OfAFinding,
}

pub struct Code<'a> {
    pub tree: &'a Tree,
    pub idioms: &'static Idioms,
    pub evidence: &'a Evidence,
    /// The nodes that may be mutated, in the order of the text.
    pub nodes: Vec<Node<'a>>,
    /// The others.
    pub tables: Vec<Node<'a>>,
    /// The statements that print, in the order of the text.
    pub prints: Vec<Node<'a>>,
    variables: Vec<Variable<'a>>,
    /// The names on the findings' lines.
    names_of_findings: HashSet<&'a str>,

    mentions: HashMap<&'a str, Vec<Node<'a>>>,
    roles: HashMap<&'a str, NameUse>,
}

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: &'a str,
    pub declared: Node<'a>,
    pub scope: Node<'a>,
}

/// How a name is used. That tells which names could be mixed up, in a language without types too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameUse {
    Plain,
    /// It has members, or is looped over.
    Object,
    /// It takes so many subscripts.
    Array(usize),
}

impl<'a> Code<'a> {
    pub fn read(tree: &'a Tree, idioms: &'static Idioms, evidence: &'a Evidence) -> Self {
        let print = Regex::new(idioms.print).expect("the pattern is valid");
        let actions = tree.root().all(Kind::Action);
        let prints = actions.filter(|action| print.is_match(action.text())).collect_vec();

        let tables = tree.root().within().filter(|&node| is_table(node)).collect_vec();
        let is_in_a_table = |node| tables.iter().any(|table| table.holds(node));
        let nodes = tree.root().within().filter(|&node| !is_in_a_table(node)).collect();
        let mut code = Self {
            tree,
            idioms,
            evidence,
            nodes,
            tables,
            prints,
            variables: Vec::new(),
            names_of_findings: HashSet::new(),
            mentions: HashMap::new(),
            roles: HashMap::new(),
        };
        for node in tree.root().all(Kind::Name) {
            code.note(node);
        }
        code
    }

    fn note(&mut self, mention: Node<'a>) {
        let name = mention.text();
        if let Some(scope) = mention.scope() {
            // In Python each assignment declares, and the first stands for all.
            let is_known =
                self.variables.iter().any(|known| known.name == name && known.scope == scope);
            if !is_known {
                self.variables.push(Variable { name, declared: mention, scope });
            }
        }
        if self.evidence.lines.contains(&mention.line()) {
            self.names_of_findings.insert(name);
        }
        self.mentions.entry(name).or_default().push(mention);
        let role = self.roles.entry(name).or_insert(NameUse::Plain);
        *role = role_at(mention).max(*role);
    }

    pub fn suspicion(&self, range: Range<usize>) -> Suspicion {
        let node = self.tree.around(range.clone());
        let line = line_at(&self.tree.text, range.start);
        let setter = node.outwards().find(|&around| sets_a_name(around));
        let set_name = setter.and_then(|setter| setter.all(Kind::Name).next());
        // A whole `if` must not wait behind the edits that only switch its test off.
        let text = self.tree.text[range].trim();
        let is_a_branch = node.all(Kind::If).any(|branch| branch.text() == text);
        let Evidence { lines, run, .. } = self.evidence;
        if lines.contains(&line)
            || set_name.is_some_and(|it| self.names_of_findings.contains(it.text()))
        {
            Suspicion::OfAFinding
        } else if run.idle_lines.contains(&line) && !node.is(Kind::Block) {
            Suspicion::None
        } else if run.slice.contains(&line)
            || is_a_branch
            || self.prints.iter().any(|print| print.holds(node))
            || node.outwards().any(|it| it.is_field(&["condition"]))
        {
            Suspicion::High
        } else {
            Suspicion::Usual
        }
    }

    /// The nodes that may be mutated, the most suspicious first.
    pub fn suspects(&self) -> Vec<Node<'a>> {
        let mut nodes = self.nodes.clone();
        nodes.sort_by_cached_key(|node| Reverse(self.suspicion(node.range())));
        nodes
    }

    pub fn role(&self, name: &str) -> NameUse {
        self.roles.get(name).copied().unwrap_or(NameUse::Plain)
    }

    pub fn variables(&self) -> &[Variable<'a>] {
        &self.variables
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
                || function.is_some_and(|function| !function.holds(variable.scope))
                || variable.scope.is(Kind::Other)
        };
        let in_scope = self.variables.iter().rev().filter(|variable| variable.scope.holds(node));
        in_scope.filter(is_set).unique_by(|variable| variable.name).copied().collect()
    }

    /// Their names, if they have this role.
    pub fn visible(&self, node: Node, role: NameUse) -> Vec<&'a str> {
        let names = self.visible_at(node).into_iter().map(|variable| variable.name);
        names.filter(|name| self.role(name) == role).collect()
    }

    /// The variable that this name reads, or writes into.
    pub fn variable_at(&self, node: Node) -> Option<Variable<'a>> {
        if !is_a_use(node) {
            return None;
        }
        self.visible_at(node).into_iter().find(|variable| variable.name == node.text())
    }

    /// Whether a finding points at this name, and no variable has it.
    pub fn is_unknown(&self, node: Node) -> bool {
        is_a_use(node)
            && self.names_of_findings.contains(node.text())
            && self.variable_at(node).is_none()
    }

    pub fn is_plain(&self, node: Node) -> bool {
        self.role(node.text()) == NameUse::Plain && self.variable_at(node).is_some()
    }

    /// The plain variables that a node uses, in order and each once.
    pub fn plain_names(&self, node: Node<'a>) -> Vec<&'a str> {
        node.within().filter(|&inner| self.is_plain(inner)).map(Node::text).unique().collect()
    }

    /// Whether two names go together, as `n` and `m`, or `dx` and `dy`, do.
    pub fn are_twins(&self, one: Variable, other: Variable) -> bool {
        one.name != other.name
            && (are_spelt_alike(one.name, other.name) || self.are_neighbours(one, other))
    }

    fn are_neighbours(&self, one: Variable, other: Variable) -> bool {
        let [first, second] = [one, other].map(|variable| variable.declared.start());
        let between = first.min(second) + 1..first.max(second);
        one.declared.line().abs_diff(other.declared.line()) <= 1
            && !self.variables.iter().any(|third| between.contains(&third.declared.start()))
    }

    pub fn is_constant(&self, node: Node) -> bool {
        node.is(Kind::Number)
            || node.text().parse::<i64>().is_ok()
            || node.is(Kind::Text)
            || self.idioms.spelling.truths.contains(&node.text())
    }

    pub fn holds_truths(&self, array: &str) -> bool {
        let Some(first) = self.mentions_of(array).next() else { return false };
        let line = self.tree.text.lines().nth(first.line() - 1).unwrap_or_default();
        line.contains("bool") || line.contains(self.idioms.spelling.truths[1])
    }

    /// The constants that the elements of an array are compared with or set to.
    pub fn constants_of(&self, array: &str) -> Vec<&'a str> {
        let uses = self.mentions_of(array).filter_map(|mention| {
            mention.outwards().find(|&outer| element(outer).is_some())?.parent()
        });
        let values = uses
            .filter(|user| ["=", "==", "!=", "===", "!=="].contains(&user.operator()))
            .filter_map(Node::last);
        values.filter(|&value| self.is_constant(value)).map(Node::text).unique().collect()
    }

    /// The plain variables that start from a number, as a global with no value does.
    pub fn counters_at(&self, node: Node) -> Vec<&'a str> {
        let is_zero =
            |name: Node| name.is_in(Kind::Declaration) && name.enclosing(Kind::Function).is_none();
        let is_counter = |variable: &Variable| {
            let starts_as_a_number = is_zero(variable.declared)
                || self.values_of(variable.name).any(|value| value.is(Kind::Number));
            self.role(variable.name) == NameUse::Plain && starts_as_a_number
        };
        self.visible_at(node).into_iter().filter(is_counter).map(|variable| variable.name).collect()
    }

    /// Each value that the name is declared with, or set to.
    pub fn values_of(&self, name: &str) -> impl Iterator<Item = Node<'a>> + use<'a, '_> {
        self.mentions_of(name).filter_map(value_given_to)
    }

    /// Whether a variable is ever counted up or down within `node`.
    pub fn is_stepped(&self, name: &str, node: Node) -> bool {
        let steps = |user: Node| user.is(Kind::Step) || ["+=", "-="].contains(&user.operator());
        let mut mentions = self.mentions_of(name).filter(|&mention| node.holds(mention));
        mentions.any(|mention| !mention.is_field(&["right"]) && mention.parent().is_some_and(steps))
    }

    /// The calls of a function of the source.
    pub fn calls_of(&self, function: Node) -> Vec<Node<'a>> {
        let calls = self.tree.root().all(Kind::Call);
        calls.filter(|call| Some(call.callee()) == function.function_name()).collect()
    }
}

fn is_table(node: Node) -> bool {
    matches!(node.kind(), Kind::List | Kind::Operation)
        && node.range().len() > MAX_EXPRESSION_BYTES
        && node.all(Kind::Block).next().is_none()
}

/// A name that stands for a value, and declares nothing.
fn is_a_use(node: Node) -> bool {
    let is_a_name_only = node.is_field(&["field", "attribute", "name", "function"]);
    node.is(Kind::Name) && !is_a_name_only && node.scope().is_none()
}

fn sets_a_name(node: Node) -> bool {
    node.rule().ends_with("declarator")
        || node.is(Kind::Assignment) && node.first().is_some_and(|target| target.is(Kind::Name))
}

/// One letter apart, and a single letter only from the next in the alphabet.
fn are_spelt_alike(one: &str, other: &str) -> bool {
    let differing =
        one.bytes().zip(other.bytes()).filter(|(one, other)| one != other).collect_vec();
    match differing[..] {
        [(first, second)] if one.len() == other.len() => {
            one.len() > 1 || first.abs_diff(second) == 1
        }
        _ => false,
    }
}

/// The value that this mention of a name is set to, in `a = 1` and in `a, b = 1, 2`.
fn value_given_to(mention: Node) -> Option<Node> {
    let is_setting = |node: &Node| node.tokens().any(|token| token.text() == "=");
    let parent = mention.parent()?;
    if parent.first() == Some(mention) && is_setting(&parent) {
        return parent.last();
    }
    let values =
        parent.parent().filter(|_| parent.is_field(&["left"])).filter(is_setting)?.last()?;
    let are_both_lists = parent.is(Kind::List) && values.is(Kind::List);
    values.children().nth(mention.earlier().count()).filter(|_| are_both_lists)
}

fn role_at(name: Node) -> NameUse {
    let is_base = |node: &Node| node.is_in(Kind::Subscript) && node.earlier().next().is_none();
    let is_looped_over = name.is_field(&["right", "value"]) && name.parent_rule().contains("for_");
    let has_members = name.is_field(&["object"]) || name.parent_rule() == "field_expression";
    match name.outwards().take_while(is_base).count() {
        0 if is_looped_over || has_members => NameUse::Object,
        0 => NameUse::Plain,
        depth => NameUse::Array(depth),
    }
}

/// One element of an array, as in `seen[next]` or `seen[y][x]`.
pub struct Element<'a> {
    pub array: &'a str,
    /// With their brackets.
    pub subscripts: &'a str,
    pub depth: usize,
}

pub fn element(node: Node) -> Option<Element> {
    let is_a_row = node.is_in(Kind::Subscript) && node.earlier().next().is_none();
    if !node.is(Kind::Subscript) || is_a_row {
        return None;
    }
    let mut array = node;
    let mut depth = 0;
    while array.is(Kind::Subscript) {
        array = array.first()?;
        depth += 1;
    }
    let subscripts = &node.tree.text[array.end()..node.end()];
    if array.is(Kind::Name) {
        Some(Element { array: array.text(), subscripts, depth })
    } else {
        None
    }
}

/// What stands in the last brackets. C++ keeps those in a node of their own.
pub fn last_subscript(element: Node) -> Option<Node> {
    let last = element.last()?;
    if last.text().starts_with('[') { last.first() } else { Some(last) }
}

/// The first statement of a body, which may have no braces.
pub fn first_statement(body: Node) -> Option<Node> {
    if body.is(Kind::Block) { body.first() } else { Some(body) }
}

/// The variables that the head of a loop sets.
pub fn loop_variables(of: Node) -> Vec<Node> {
    let fields = ["left", "initializer", "init", "name", "declarator"];
    let Some(head) = fields.iter().find_map(|field| of.field(field)) else { return Vec::new() };
    let is_in_a_value = |name: &Node| {
        name.outwards()
            .take_while(|&around| around != of)
            .any(|around| around.is_field(&["right", "value"]))
    };
    head.all(Kind::Name).filter(|name| !is_in_a_value(name)).collect()
}
