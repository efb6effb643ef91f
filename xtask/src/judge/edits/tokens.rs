//! One token for another: an operator, a word, a constant or a name.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::Clues;
use super::code::{Code, Role};
use crate::judge::editor::Edit;
use crate::judge::syntax::{Change, children, is_field, within};

/// Operators that are mixed up often, and those that are mixed up now and then.
const CLOSE_OPERATORS: &[&[&str]] = &[
    &["<", "<="],
    &[">", ">="],
    &["==", "!="],
    &["+", "-"],
    &["&&", "||"],
    &["and", "or"],
    &["=", "+="],
    &["++", "--"],
];
const FAR_OPERATORS: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "!="],
    &["*", "/", "%"],
    &["+", "*"],
    &["+=", "-="],
    &["=", "=="],
];
const WORDS: &[&[&str]] = &[&["break", "continue"], &["max", "min"]];
/// A smaller constant is no array's size.
const MIN_CAPACITY: usize = 4;

pub fn edits(code: &Code, clues: &Clues) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &node in &code.nodes {
        edits.extend(words(code, node));
        edits.extend(names(code, node));
        edits.extend(swaps(code, node));
        edits.extend(other_comparisons(code, node));
    }
    edits.extend(code.of_kind(code.grammar.numbers).flat_map(|node| numbers(code, node, clues)));
    edits.extend(code.of_kind(code.grammar.strings).flat_map(|node| strings(code, node)));
    edits.extend(members(code));
    edits
}

/// Replaces the tokens directly in `node`.
fn words(code: &Code, node: Node) -> Vec<Edit> {
    let (grammar, kind) = (code.grammar, node.kind());
    let truths = [&grammar.spelling.truths[..]];
    let mut tables = vec![(WORDS, 10), (grammar.synonyms, 12), (&truths, 10)];
    if [grammar.operations, grammar.assignments, &["update_expression"]].concat().contains(&kind) {
        tables.extend([(CLOSE_OPERATORS, 10), (FAR_OPERATORS, 20)]);
    }
    let mut edits = Vec::new();
    for token in node.children(&mut node.walk()).filter(|child| child.child_count() == 0) {
        for &(groups, cost) in &tables {
            let others =
                groups.iter().filter(|group| group.contains(&code.text(token))).copied().flatten();
            edits.extend(others.map(|other| Edit::replace(token, *other, cost)));
        }
    }
    edits
}

fn names(code: &Code, node: Node) -> Vec<Edit> {
    let Some(used) = code.variable_at(node) else {
        return Vec::new();
    };
    let role = code.role(used.name);
    let mut others = code.visible_at(node);
    others.retain(|&other| match code.is_unused(other) {
        true => code.are_twins(used, other) || role != Role::Plain,
        false => other.name != used.name && code.role(other.name) == role,
    });
    let cost = |other| match role {
        _ if code.are_twins(used, other) => 13,
        Role::Plain => 34,
        _ => 15,
    };
    others.into_iter().map(|other| Edit::replace(node, other.name, cost(other))).collect()
}

/// Two arguments, two subscripts, or two names all through a condition, each in the other's place.
fn swaps(code: &Code, node: Node) -> Vec<Edit> {
    let swap =
        |a: Node, b: Node| [Change::replace(a, code.text(b)), Change::replace(b, code.text(a))];
    let mut changes: Vec<Vec<Change>> = Vec::new();
    let parts = children(node);
    if code.grammar.lists.contains(&node.kind()) && parts.len() <= 4 {
        changes.extend(parts.windows(2).map(|pair| swap(pair[0], pair[1]).into()));
    }
    if code.cell(node).is_some() {
        let inner = children(parts[0]);
        changes.extend(inner.last().zip(parts.last()).map(|(&row, &col)| swap(row, col).into()));
    }
    if is_field(node, &["condition", "value", "right"]) && !code.is_block(node) {
        let uses: Vec<_> =
            within(node).into_iter().filter_map(|it| Some((it, code.variable_at(it)?))).collect();
        for (&(_, a), &(_, b)) in uses.iter().flat_map(|a| uses.iter().map(move |b| (a, b))) {
            if a.name < b.name && code.are_twins(a, b) && code.role(a.name) == code.role(b.name) {
                let other =
                    |name| [(a.name, b.name), (b.name, a.name)].into_iter().find(|it| it.0 == name);
                let swapped = uses
                    .iter()
                    .filter_map(|&(at, it)| Some(Change::replace(at, other(it.name)?.1)));
                changes.push(swapped.collect());
            }
        }
    }
    changes.into_iter().map(|changes| Edit { changes, cost: 17 }).collect()
}

/// `== 2` for `!= 0`: a cell has three values, so the two tests are not the same.
fn other_comparisons(code: &Code, node: Node) -> Vec<Edit> {
    let opposite = [("==", "!="), ("!=", "==")].into_iter().find(|it| it.0 == code.operator(node));
    let (&[left, right], Some((_, opposite))) = (&children(node)[..], opposite) else {
        return Vec::new();
    };
    let (digits, constant) = (['0', '1', '2'], code.text(right));
    if !code.is_constant(right) || constant.matches(digits).count() != 1 {
        return Vec::new();
    }
    let other = |digit: &char| {
        let constant = constant.replace(digits, &digit.to_string());
        Edit::replace(node, format!("{} {opposite} {constant}", code.text(left)), 18)
    };
    digits.iter().filter(|&&digit| !constant.contains(digit)).map(other).collect()
}

fn numbers(code: &Code, node: Node, clues: &Clues) -> Vec<Edit> {
    let Ok(value) = code.text(node).trim().parse::<i64>() else {
        return Vec::new();
    };
    // C reads a sign as part of the number, and other languages as an operator before it.
    let negation = node.parent().filter(|parent| code.text(*parent) == format!("-{value}"));
    let (node, value) = negation.map_or((node, value), |parent| (parent, -value));
    let mut choices = vec![(value.saturating_add(1), 11), (value.saturating_sub(1), 11)];
    if (-2..=2).contains(&value) {
        choices.extend([(-value, 12), (0, 14), (2, 22)]);
    }
    choices.extend(clues.modulus.filter(|_| value > 2).map(|modulus| (modulus as i64, 14)));

    // It can be too small only for an input that has about so many cells.
    let (side, size) = (clues.largest_side, usize::try_from(value).unwrap_or(0));
    if (MIN_CAPACITY..=clues.failing_cells + 1).contains(&size) {
        let is_fixed = code.function_around(node).is_none();
        let larger = [side + 1, side * side + 1].into_iter().filter(|&larger| larger > size);
        choices.extend(
            larger.map(|larger| (larger as i64, if is_fixed && size > 10 { 8 } else { 16 })),
        );
    }
    let mut edits: Vec<Edit> = choices
        .into_iter()
        .map(|(value, cost)| Edit::replace(node, value.to_string(), cost))
        .collect();
    let quote = code.grammar.spelling.quote;
    let is_compared =
        node.parent().is_some_and(|parent| ["==", "!="].contains(&code.operator(parent)));
    edits.extend(
        (is_compared && (0..10).contains(&value))
            .then(|| Edit::replace(node, format!("{quote}{value}{quote}"), 10)),
    );
    edits
}

fn strings(code: &Code, node: Node) -> Vec<Edit> {
    let text = code.text(node);
    let mut others = vec![text.replace(' ', ""), text.replace("\\n", ""), text.replace(' ', "\\n")];
    if let [open @ (b'"' | b'\''), digit @ b'0'..=b'9', _] = *text.as_bytes() {
        let open = char::from(open);
        others.extend([0, 1, 2].map(|other| format!("{open}{other}{open}")));
        others.push(char::from(digit).to_string());
    }
    others.retain(|other| other != "''" || !code.grammar.spelling.has_braces);
    others.into_iter().map(|other| Edit::replace(node, other, 11)).collect()
}

/// One field for another that the source uses, as in `p.x` for `p.y`.
fn members(code: &Code) -> Vec<Edit> {
    let is_field_name = |node: &&Node| {
        let is_called = node.parent().is_some_and(|member| is_field(member, &["function"]));
        is_field(**node, &["field", "attribute"]) && !is_called
    };
    let uses: Vec<Node> = code.nodes.iter().filter(is_field_name).copied().collect();
    let names: BTreeSet<&str> = uses.iter().map(|&node| code.text(node)).collect();
    let of_use =
        |&node: &Node| Vec::from_iter(names.iter().map(|name| Edit::replace(node, *name, 16)));
    uses.iter().flat_map(of_use).collect()
}
