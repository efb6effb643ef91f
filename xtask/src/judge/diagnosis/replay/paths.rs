//! A *path* leads from a variable to a value, as `board[y][x]`, `node.next` and `queue.front()` do.

use super::variables::Variables;
use crate::judge::languages::Storage;
use crate::judge::syntax::{Kind, Node};

const FIELDS: [&str; 4] = ["field_expression", "field_access", "attribute", "member_expression"];
/// What may stand between a target and its assignment.
const PATTERNS: [&str; 7] = [
    "pattern_list",
    "tuple_pattern",
    "list_pattern",
    "list_splat_pattern",
    "array_pattern",
    "rest_pattern",
    "parenthesized_expression",
];

pub struct AccessPath<'a> {
    pub variable: usize,
    pub hops: Vec<Hop<'a>>,
    /// All of it, in the source.
    pub node: Node<'a>,
    pub is_read: bool,
    /// Whether it is a part of another's index.
    pub is_index: bool,
    /// Whether it is sure to have been written once its keys are known and its statement has ended.
    pub is_written: bool,
}

#[derive(Clone, Copy)]
pub enum Hop<'a> {
    Field(&'a str),
    /// An index or a key, whose value the recorder reports.
    Key(Node<'a>),
    First,
    Last,
    /// The item that comes out next.
    Top,
}

impl<'a> AccessPath<'a> {
    /// The longest one that starts at this name, if that is a variable's.
    pub fn from(name: Node<'a>, variables: &Variables<'a>) -> Option<Self> {
        let is_a_member = name.is_field(&["field", "attribute", "name", "function"]);
        if is_a_member || name.parent_rule() == "qualified_identifier" {
            return None;
        }
        let mut variable = variables.named(name.text(), name, name.start())?;
        let mut hops = Vec::new();
        if variables.all[variable].declared.storage == Storage::Field {
            variable = variables.this(name)?;
            hops.push(Hop::Field(name.text()));
        }
        let mut node = name;
        while let Some((hop, longer)) = next_hop(node) {
            hops.push(hop);
            node = longer;
        }
        let has_keys = hops.iter().any(|hop| matches!(hop, Hop::Key(_)));
        let (is_read, is_written) = match use_of(node) {
            Use::Read => (true, false),
            Use::Write => (false, true),
            Use::Both => (true, true),
        };
        let is_written = is_written && (has_keys || !may_be_passed_over(node));
        let is_an_index = |part: Node| part.is_in(Kind::Subscript) && part.earlier().count() > 0;
        let is_index = node.outwards().take_while(|it| !it.is_statement()).any(is_an_index);
        Some(Self { variable, hops, node, is_read, is_index, is_written })
    }

    /// The loop that takes its items from it, if there is one. JavaScript's `for … in` takes keys.
    pub fn loop_over_it(&self) -> Option<Node<'a>> {
        let statement = self.node.parent().filter(|_| self.node.is_field(&["right", "value"]))?;
        let takes_keys = statement.field("operator").is_some_and(|word| word.text() == "in");
        (statement.is(Kind::Loop) && !takes_keys).then_some(statement)
    }

    pub fn key_count(&self) -> usize {
        self.hops.iter().filter(|hop| matches!(hop, Hop::Key(_))).count()
    }

    /// Each key with its axis: the name before the keys, and `[]` for each key in between.
    pub fn keys(&self, variables: &Variables) -> Vec<(Node<'a>, String)> {
        let mut axis = variables.all[self.variable].name.to_owned();
        let mut keys = Vec::new();
        for hop in &self.hops {
            if let Hop::Key(node) = hop {
                keys.push((*node, axis.clone()));
            }
            axis = if let Hop::Field(name) = hop { (*name).to_owned() } else { axis + "[]" };
        }
        keys
    }
}

/// The hop that follows `node`, and the node that has both.
fn next_hop(node: Node) -> Option<(Hop, Node)> {
    let parent = node.parent().filter(|parent| parent.first() == Some(node))?;
    if parent.is(Kind::Subscript) {
        let [_, index] = parent.pair()?;
        let key =
            if index.rule() == "subscript_argument_list" { only_child(index)? } else { index };
        let is_an_expression = !["slice", "initializer_list"].contains(&key.rule());
        return is_an_expression.then_some((Hop::Key(key), parent));
    }
    if parent.rule() == "method_invocation" {
        return Some((getter(parent.field("name")?, parent)?, parent));
    }
    let member = parent.last().filter(|_| FIELDS.contains(&parent.rule()))?;
    match parent.parent().filter(|_| parent.is_field(&["function"])) {
        Some(call) => Some((getter(member, call)?, call)),
        None => Some((Hop::Field(member.text()), parent)),
    }
}

fn getter<'a>(method: Node<'a>, call: Node<'a>) -> Option<Hop<'a>> {
    let arguments = call.field("arguments")?;
    match (method.text(), arguments.first()) {
        ("get" | "at" | "charAt" | "getOrDefault", Some(key)) => Some(Hop::Key(key)),
        ("front" | "getFirst" | "peekFirst", None) => Some(Hop::First),
        ("back" | "getLast" | "peekLast", None) => Some(Hop::Last),
        ("top" | "peek", None) => Some(Hop::Top),
        _ => None,
    }
}

fn only_child(node: Node) -> Option<Node> {
    node.first().filter(|_| node.children().count() == 1)
}

enum Use {
    Read,
    Write,
    Both,
}

fn use_of(path: Node) -> Use {
    let is_pattern = |node: &Node| PATTERNS.contains(&node.rule());
    let target = path.outwards().skip(1).take_while(is_pattern).last().unwrap_or(path);
    let Some(parent) = target.parent() else { return Use::Read };
    if parent.is(Kind::Assignment) && parent.first() == Some(target) {
        return if parent.operator() == "=" { Use::Write } else { Use::Both };
    }
    if parent.is(Kind::Step) {
        return Use::Both;
    }
    let is_from_cin = parent.operator() == ">>"
        && parent.last() == Some(target)
        && parent.text().trim_start_matches("std::").starts_with("cin");
    let is_from_scanf = parent.text().starts_with('&')
        && parent.enclosing(Kind::Call).is_some_and(|call| call.callee().starts_with("scanf"));
    if is_from_cin || is_from_scanf { Use::Write } else { Use::Read }
}

/// Whether its statement can end without it: it is behind `&&` or `?`, or in a test, where reading the
/// input may fail.
fn may_be_passed_over(path: Node) -> bool {
    let mut around = path.outwards().take_while(|node| !node.is_statement());
    around.any(|node| {
        ["&&", "||", "and", "or"].contains(&node.operator())
            || ["conditional_expression", "ternary_expression"].contains(&node.rule())
            || node.is(Kind::Function)
            || node.is_field(&["condition"])
    })
}
