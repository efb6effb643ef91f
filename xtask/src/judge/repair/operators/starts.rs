//! A value that a variable starts from or is set to. The new one is taken from the program itself.

use itertools::{Itertools, chain};

use super::operator::{Edits, replacing};
use crate::judge::repair::code::{Code, NameUse, element, loop_variables};
use crate::judge::syntax::{Kind, Node};

/// A longer expression is not moved to another place.
const MAX_BORROWED_BYTES: usize = 30;
/// So many of the problem's largest bounds are tried as the end of a range.
const BOUNDS: usize = 2;

/// A best value so far that starts from the wrong constant. It may need 0, the first element or an infinity.
pub fn start_values(code: &Code) -> Edits {
    let mut edits = Vec::new();
    for variable in code.variables().iter().filter(|variable| keeps_a_best(code, variable.name)) {
        for value in code.values_of(variable.name).filter(|&value| is_a_number(value)) {
            let lists = [NameUse::Array(1), NameUse::Object]
                .into_iter()
                .flat_map(|role| code.visible(value, role));
            let firsts = lists.filter(|_| !is_global(value)).map(|list| format!("{list}[0]"));
            let infinities =
                code.idioms.spelling.infinities.iter().map(|infinity| infinity.to_string());
            edits.extend(replacing(value, chain!(["0".to_owned()], firsts, infinities))?);
        }
    }
    Some(edits)
}

fn is_a_number(value: Node) -> bool {
    let is_made_of_numbers =
        value.all(Kind::Name).all(|name| ["int", "float"].contains(&name.text()));
    is_made_of_numbers
        && value.all(Kind::Number).next().is_some()
        && value.all(Kind::List).all(|list| list.is_in(Kind::Call))
}

fn is_global(value: Node) -> bool {
    !value.tree.root().is(Kind::Block) && value.enclosing(Kind::Function).is_none()
}

/// Whether it is set by `max` or `min` of itself, or under a comparison with itself.
fn keeps_a_best(code: &Code, name: &str) -> bool {
    code.values_of(name).any(|value| {
        let by_a_call = value.is(Kind::Call)
            && ["max", "min"].iter().any(|word| value.callee().ends_with(word));
        let test = value.enclosing(Kind::If).and_then(|branch| branch.field("condition"));
        let by_a_test =
            test.is_some_and(|test| test.mentions(name) && test.text().contains(['<', '>']));
        by_a_call && value.mentions(name) || by_a_test && !is_a_number(value)
    })
}

/// Other ends for the range of a binary search: a loop such as `while low <= high`.
pub fn search_ranges<'a>(code: &Code<'a>, search: Node<'a>) -> Edits {
    let test = search.field("condition").filter(|_| search.text().starts_with("while"))?;
    let ends = code.plain_names(test);
    let is_moved = |name: &&str| code.values_of(name).any(|value| search.holds(value));
    if ends.len() != 2 || !ends.iter().all(is_moved) {
        return None;
    }
    let mut edits = Vec::new();
    for name in ends {
        let Some(start) = code.values_of(name).filter(|value| value.end() <= search.start()).last()
        else {
            continue;
        };
        let text = start.text();
        let mut others = vec!["0".to_owned(), "1".to_owned()];
        if !start.is(Kind::Number) {
            others.extend([format!("{text} + 1"), format!("2 * ({text})")]);
        }
        others.extend(borrowed(code, start).into_iter().map(str::to_owned));
        others.extend(whole_list_values(code, start));
        others.extend(code.evidence.facts.bounds.iter().rev().take(BOUNDS).map(u64::to_string));
        edits.extend(replacing(start, others)?);
    }
    Some(edits)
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

/// Any short expression of the program, in the place of a value that is set or returned.
pub fn other_expressions<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    let is_set = node.is_field(&["right", "value"]) && node.parent()?.operator() == "=";
    let is_short = node.range().len() <= MAX_BORROWED_BYTES;
    let is_a_value = node.is(Kind::Number) || node.is(Kind::Name) || node.is(Kind::Subscript);
    if !(is_set || node.is_in(Kind::Jump)) || !is_short || !is_a_value {
        return None;
    }
    replacing(node, borrowed(code, node))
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
