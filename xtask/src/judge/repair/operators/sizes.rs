//! An array that is too small. Its new size comes from the input or from the problem's own bounds,
//! and is never a number of our choosing.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::operator::{Edits, alone_and_together};
use crate::judge::repair::code::{Code, NameUse, loop_variables};
use crate::judge::syntax::{Change, Kind, Node};

/// A smaller constant is taken for a size only where it plainly is one.
const MIN_CAPACITY: u64 = 5;
/// A cell and its eight neighbours.
const MAX_DIRECTIONS: u64 = 9;
/// No array within a limit of memory is longer, and no side of a table is.
const MAX_LENGTH: u64 = 20_000_000;
const MAX_SIDE: u64 = 10_000;
/// What a size may lack: room for an index from 1, for a border, or for a table's first entries.
const MARGINS: [u64; 3] = [1, 2, 3];

pub fn larger_arrays(code: &Code) -> Edits {
    let mut edits = Vec::new();
    let mut constants: BTreeMap<u64, Vec<Node>> = BTreeMap::new();
    let mut expressions: BTreeMap<&str, Vec<Node>> = BTreeMap::new();
    for &node in &code.nodes {
        match node.text().parse() {
            Ok(size) if node.is(Kind::Number) && may_be_too_small(code, node, size) => {
                constants.entry(size).or_default().push(node);
            }
            Err(_) if is_a_size(node) => expressions.entry(node.text()).or_default().push(node),
            _ => {}
        }
    }
    for nodes in constants.values() {
        for &node in nodes.iter().filter(|&&node| is_a_size(node)) {
            edits.extend(from_the_input(code, node).map(|size| vec![node.replaced(size)]));
        }
    }
    // In C and C++ each size needs a compile, so the order counts: a capacity that the failing input
    // exceeds is the likeliest fault, and a table of directions the least likely.
    let capacities = constants.split_off(&(MAX_DIRECTIONS + 1));
    for (&size, nodes) in capacities.iter().rev() {
        edits.extend(from_the_bounds(code, size, nodes));
    }
    for (text, nodes) in expressions {
        for margin in MARGINS {
            edits.extend(alone_and_together(&nodes, &plus(nodes[0], text, margin)));
        }
    }
    for (&size, nodes) in &constants {
        edits.extend(from_the_bounds(code, size, nodes));
    }
    Some(edits)
}

/// Sizes just above the problem's bounds, for the `nodes` that each spell the constant `size`.
fn from_the_bounds(code: &Code, size: u64, nodes: &[Node]) -> Vec<Vec<Change>> {
    let mut edits = Vec::new();
    let sizes = code.evidence.facts.bounds.iter().flat_map(|bound| [bound + 1, bound + 2]);
    for larger in sizes.filter(|&larger| larger > size) {
        let fits = |node: &Node| larger <= if is_a_side(*node) { MAX_SIDE } else { MAX_LENGTH };
        let fitting = nodes.iter().copied().filter(fits).collect_vec();
        edits.extend(alone_and_together(&fitting, &larger.to_string()));
    }
    edits
}

/// Whether the failing input can exceed this number, and it is not just tested or divided by.
fn may_be_too_small(code: &Code, number: Node, size: u64) -> bool {
    let is_tested = number.outwards().any(|around| around.is_field(&["condition"]))
        || number.parent().is_some_and(|parent| parent.operator() == "%");
    let reach =
        if is_a_side(number) { code.evidence.failing_side } else { code.evidence.failing_reach };
    let is_plainly_one = is_a_size(number);
    (size >= MIN_CAPACITY || is_plainly_one) && size <= reach.saturating_add(2) && !is_tested
}

/// Whether it is one of several lengths of a table.
fn is_a_side(node: Node) -> bool {
    let text = &node.tree.text;
    text[..node.start()].ends_with("][") || text[node.end()..].starts_with("][")
}

/// Whether it is the whole length with which an array is made.
pub fn is_a_size(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_first_argument = parent.rule().starts_with("argument") && parent.first() == Some(node);
    let maker = parent.parent().filter(|_| is_first_argument);
    match parent.rule() {
        "array_declarator" => node.is_field(&["size"]),
        "dimensions_expr" => true,
        "binary_operator" => {
            parent.operator() == "*" && node.earlier().any(|other| other.rule() == "list")
        }
        _ => maker.is_some_and(|maker| {
            let is_a_vector =
                maker.statement().is_some_and(|statement| statement.text().starts_with("vector"));
            let is_a_comprehensions =
                maker.parent_rule() == "for_in_clause" && parent.children().count() == 1;
            maker.callee().ends_with("Array")
                || maker.callee().ends_with("resize")
                || is_a_vector
                || is_a_comprehensions
        }),
    }
}

/// In Python, the length follows a `*`, and so needs brackets.
fn as_a_length(node: Node, sum: String) -> String {
    if node.parent_rule() == "binary_operator" { format!("({sum})") } else { sum }
}

fn plus(node: Node, text: &str, margin: u64) -> String {
    let inner = node.first().filter(|_| node.rule() == "parenthesized_expression");
    let sum = inner.unwrap_or(node);
    let added = sum
        .pair()
        .filter(|_| sum.operator() == "+")
        .and_then(|[base, more]| Some((base, more.text().parse::<u64>().ok()?)));
    as_a_length(
        node,
        match added {
            Some((base, more)) => format!("{} + {}", base.text(), more + margin),
            None => format!("{} + {margin}", inner.map_or(text, Node::text)),
        },
    )
}

/// Sizes such as `n + 1`, from the variables that are set by then and count no loop's turns.
fn from_the_input<'a>(code: &Code<'a>, node: Node<'a>) -> impl Iterator<Item = String> + use<'a> {
    let counters =
        code.tree.root().all(Kind::Loop).flat_map(loop_variables).map(Node::text).collect_vec();
    // A global array is made before anything is read.
    let is_global = code.tree.grammar.has_braces
        && !code.tree.root().is(Kind::Block)
        && node.enclosing(Kind::Function).is_none();
    let mut names = code.visible(node, NameUse::Plain);
    names.retain(|name| !is_global && !counters.contains(name));
    names.reverse();
    MARGINS[..2]
        .iter()
        .cartesian_product(names)
        .map(move |(margin, name)| as_a_length(node, format!("{name} + {margin}")))
}
