//! One value for another. The new one is a bound, or is taken from the program itself.

use itertools::{Itertools, chain};
use regex::regex;

use super::operator::{Edits, alone_and_together, replacing};
use super::sizes::is_a_size;
use super::values::is_read;
use crate::judge::repair::code::{Code, NameUse, element, loop_variables};
use crate::judge::syntax::{Kind, Node};

/// A longer expression is not moved to another place.
const MAX_BORROWED_BYTES: usize = 30;
/// So many of the problem's largest bounds are tried as a first value.
const BOUNDS: usize = 2;

/// A large number, or the value that a search or a best so far starts from, becomes an extreme one: of
/// a list, of the problem, or of its type.
pub fn first_values(code: &Code) -> Edits {
    let mut edits = Vec::new();
    let limits = code.nodes.iter().copied().filter(|&node| is_a_limit(node)).collect_vec();
    for text in limits.iter().map(|limit| limit.text()).unique() {
        let places = limits.iter().copied().filter(|limit| limit.text() == text).collect_vec();
        let excess = code.evidence.excess.map(|it| it.to_string());
        for other in chain!(infinities(code), largest_bounds(code), excess) {
            edits.extend(alone_and_together(&places, &other));
        }
    }
    for variable in code.variables().iter().filter(|it| code.role(it.name) == NameUse::Plain) {
        let Some([start, _]) = code.values_of(variable.name).next_array() else { continue };
        let is_worked_out = start.enclosing(Kind::Loop).is_none() && !reads_input(start);
        if !is_a_limit(start) && (is_a_number(start) || is_worked_out) {
            edits.extend(replacing(start, other_starts(code, start))?);
        }
    }
    Some(edits)
}

/// A large number as a whole. Sizes have edits of their own, and each costs a compile.
fn is_a_limit(node: Node) -> bool {
    let is_a_value = |node: Node| !node.is_statement() && !node.is(Kind::List) && is_a_number(node);
    let is_whole = || is_a_value(node) && !node.outwards().skip(1).any(is_a_value);
    is_a_large_number(node) && is_whole() && !is_a_size(node)
}

fn infinities(code: &Code) -> impl Iterator<Item = String> {
    code.idioms.spelling.infinities.iter().map(|infinity| infinity.to_string())
}

fn largest_bounds(code: &Code) -> impl Iterator<Item = String> {
    code.evidence.facts.bounds.iter().rev().take(BOUNDS).map(u64::to_string)
}

fn other_starts(code: &Code, start: Node) -> Vec<String> {
    let lists =
        [NameUse::Array(1), NameUse::Object].into_iter().flat_map(|role| code.visible(start, role));
    let firsts = lists.filter(|_| !is_global(start)).map(|list| format!("{list}[0]"));
    let wider = (!is_a_number(start)).then(|| format!("2 * ({})", start.text()));
    let ends = ["0", "1"].map(str::to_owned);
    let of_lists = whole_list_values(code, start);
    chain!(ends, firsts, infinities(code), of_lists, largest_bounds(code), wider).collect()
}

/// Such as `-1`, `1e9` or `int(1e9)`.
fn is_a_number(value: Node) -> bool {
    regex!(r"^(?:\(int\) ?|int\()?\(?-?\d[\w.'*+< ()-]*$").is_match(value.text().trim())
        && value.all(Kind::Name).all(|name| name.text() == "int")
}

fn is_a_large_number(value: Node) -> bool {
    is_a_number(value) && regex!(r"\d[\d_']{2}|\de\+?\d|0x|\*\*|<<").is_match(value.text())
}

fn reads_input(value: Node) -> bool {
    regex!(r"(?i)input|read|next|parse").is_match(value.text())
}

fn is_global(value: Node) -> bool {
    !value.tree.root().is(Kind::Block) && value.enclosing(Kind::Function).is_none()
}

/// The largest element and the sum of each list, in a language that has words for them.
fn whole_list_values(code: &Code, place: Node) -> Vec<String> {
    if code.tree.grammar.has_braces {
        return Vec::new();
    }
    let lists =
        [NameUse::Array(1), NameUse::Object].into_iter().flat_map(|role| code.visible(place, role));
    lists.flat_map(|list| [format!("max({list})"), format!("sum({list})")]).collect()
}

fn is_a_value(code: &Code, node: Node) -> bool {
    is_read(node) && (code.is_plain(node) || element(node).is_some())
}

/// A value becomes 0 or 1, or goes through one of the program's own functions: `find(i)` for `parent[i]`.
pub fn zero_or_call<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    let is_a_start = node.is(Kind::Operation)
        && node.is_field(&["value", "right"])
        && node.statement()?.is(Kind::Loop);
    if !is_a_value(code, node) && !is_a_start {
        return None;
    }
    let index = element(node)
        .filter(|it| it.depth == 1)
        .map(|it| &it.subscripts[1..it.subscripts.len() - 1]);
    let functions = code
        .tree
        .root()
        .all(Kind::Function)
        .filter(|it| it.parameters().count() == 1 && !it.holds(node));
    let names = functions.filter_map(Node::function_name).filter(|&name| name != "main");
    let calls = names.map(|name| format!("{name}({})", index.unwrap_or(node.text())));
    replacing(node, chain(["0", "1"].map(str::to_owned), calls))
}

/// Any short expression of the program, in the place of a value.
pub fn other_expressions<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    let is_set = node.is_field(&["right", "value"]) && node.parent()?.operator() == "=";
    let is_a_result = node.is(Kind::Number) && (is_set || node.is_in(Kind::Jump));
    let is_a_sum = node.is(Kind::Operation) && ["+", "-"].contains(&node.operator());
    if !is_a_result && !is_a_sum && !is_a_value(code, node)
        || node.range().len() > MAX_BORROWED_BYTES
    {
        return None;
    }
    // In a product, a sum would need brackets, and is seldom what was meant.
    let is_alone =
        !node.is_in(Kind::Operation) || node.parent()?.operator().starts_with(['<', '>', '=', '!']);
    let fits = |other: &&str| is_alone || !other.contains(['+', '-']) || other.ends_with(']');
    replacing(node, borrowed(code, node).into_iter().filter(fits))
}

/// The program's own short expressions whose variables can all be named at `place`.
fn borrowed<'a>(code: &Code<'a>, place: Node) -> Vec<&'a str> {
    let visible = code.visible_at(place).into_iter().map(|variable| variable.name).collect_vec();
    let around = place
        .outwards()
        .filter(|node| node.is(Kind::Loop))
        .flat_map(loop_variables)
        .map(Node::text)
        .collect_vec();
    let counters =
        code.tree.root().all(Kind::Loop).flat_map(loop_variables).map(Node::text).collect_vec();
    let can_be_named = |name: Node| {
        let is_a_stale_counter = counters.contains(&name.text()) && !around.contains(&name.text());
        code.variable_at(name).is_none() || visible.contains(&name.text()) && !is_a_stale_counter
    };
    let is_a_value = |node: &&Node| {
        let is_arithmetic = node.is(Kind::Operation) && ["+", "-", "*"].contains(&node.operator());
        let is_a_length = node.is(Kind::Call)
            && ["len", "size", "length"].iter().any(|word| node.callee().ends_with(word));
        is_arithmetic || is_a_length || code.is_plain(**node) || element(**node).is_some()
    };
    let short = code
        .nodes
        .iter()
        .filter(|node| node.range().len() <= MAX_BORROWED_BYTES)
        .filter(is_a_value);
    short
        .filter(|node| node.all(Kind::Name).all(can_be_named))
        .map(|node| node.text())
        .unique()
        .collect()
}
