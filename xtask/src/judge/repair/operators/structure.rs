//! The same parts, put together in another way.

use std::iter::successors;

use itertools::Itertools;
use regex::regex;

use super::operator::{Edits, each, replacing};
use super::values::is_read;
use crate::judge::repair::code::{Code, first_statement, loop_variables};
use crate::judge::syntax::{Change, Kind, Node};

/// A call with more arguments is no wrapper around one of them.
const MAX_WRAPPED: usize = 2;

fn is_comparison(node: Node) -> bool {
    ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "is"]
        .contains(&node.operator())
}

/// An operation becomes one of its operands, a call one of its arguments, and a `return` its call.
pub fn parts(_: &Code, node: Node) -> Edits {
    let parts = match node.kind() {
        Kind::Jump => {
            let call = node.first().filter(|value| value.is(Kind::Call))?;
            return each([Change { range: node.start()..call.start(), text: String::new() }]);
        }
        Kind::Operation if !is_comparison(node) && !node.is_in(Kind::Action) => node,
        Kind::Call if is_read(node) => node.field("arguments")?,
        _ => return None,
    };
    let is_a_value = |part: &Node| !part.is(Kind::Number) && !part.is(Kind::Text);
    let is_wrapper = parts.children().count() <= MAX_WRAPPED;
    replacing(node, parts.children().filter(|part| is_wrapper && is_a_value(part)).map(Node::text))
}

/// In `a + b / 2`, the other operator is applied first.
pub fn regrouped(_: &Code, outer: Node) -> Edits {
    let [left, right] = outer.pair().filter(|_| !is_comparison(outer))?;
    let binds_tighter = |inner: &Node| {
        inner.is(Kind::Operation) && !is_comparison(*inner) && inner.operator() != outer.operator()
    };
    let mut ranges = Vec::new();
    ranges.extend(
        Some(right)
            .filter(binds_tighter)
            .and_then(Node::first)
            .map(|near| left.start()..near.end()),
    );
    ranges.extend(
        Some(left).filter(binds_tighter).and_then(Node::last).map(|near| near.start()..right.end()),
    );
    each(
        ranges
            .into_iter()
            .map(|range| Change { text: format!("({})", &outer.tree.text[range.clone()]), range }),
    )
}

/// An `if` becomes the `else` of the one before it, or its own `else if` stands alone.
pub fn chained(code: &Code, branch: Node) -> Edits {
    let has_braces = code.tree.grammar.has_braces;
    let start_of = |at: usize, old: &str, text: &str| Change {
        range: at..at + old.len(),
        text: text.to_owned(),
    };
    let mut changes = Vec::new();
    if branch.is_in(Kind::Block) && branch.earlier().last().is_some_and(|above| above.is(Kind::If))
    {
        changes.push(start_of(branch.start(), "if", if has_braces { "else if" } else { "elif" }));
    }
    let after_the_first = branch.field("consequence")?.end();
    let rest = &code.tree.text[after_the_first..branch.end()];
    if let Some(words) =
        regex!(r"^\s*(else\s+if|elif)\b").captures(rest).and_then(|found| found.get(1))
    {
        changes.push(start_of(after_the_first + words.start(), words.as_str(), "if"));
    }
    each(changes)
}

/// A loop and one that it starts with, at any depth, each get the other's head.
pub fn interchanged<'a>(_: &Code, outer: Node<'a>) -> Edits {
    let nested = |around: &Node<'a>| first_statement(around.field("body")?);
    let is_counted = |node: &Node| node.is(Kind::Loop) && !loop_variables(*node).is_empty();
    let nest = successors(Some(outer), nested).take_while(is_counted).collect_vec();
    let with_head_of = |node: Node, other: Node| Change {
        range: node.start()..node.start() + node.head().len(),
        text: other.head().to_owned(),
    };
    let swap = |&inner: &Node| vec![with_head_of(outer, inner), with_head_of(inner, outer)];
    Some(nest.iter().skip(1).map(swap).collect())
}

/// A loop runs from its other end.
pub fn reversed(code: &Code, counting: Node) -> Edits {
    if !code.tree.grammar.has_braces {
        let items = counting.field("right")?;
        return replacing(items, [format!("reversed({})", items.text())]);
    }
    let head = regex!(
        r"^for *\([\w ]*= *(([^;,]+); *(\w+) *([<>]=?) *([^;&|]+); *(?:\w+(?:\+\+|--)|(?:\+\+|--)\w+)) *\)"
    );
    let found = head.captures(counting.text())?;
    let (_, [old, first, name, test, bound]) = found.extract();
    let text = match test {
        "<" => format!("{bound} - 1; {name} >= {first}; {name}--"),
        "<=" => format!("{bound}; {name} >= {first}; {name}--"),
        ">" => format!("{bound} + 1; {name} <= {first}; {name}++"),
        _ => format!("{bound}; {name} <= {first}; {name}++"),
    };
    let start = counting.start() + found.get(1)?.start();
    each([Change { range: start..start + old.len(), text }])
}
