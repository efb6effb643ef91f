//! Something added around a value, or taken away from it.

use itertools::{Itertools, iproduct};

use super::operator::{Edits, replacing};
use crate::judge::repair::code::{Code, NameUse};
use crate::judge::repair::evidence::MIN_MODULUS;
use crate::judge::syntax::{Kind, Node};

fn is_arithmetic(node: Node) -> bool {
    node.is(Kind::Operation) && ["+", "-", "*", "/", "//", "%"].contains(&node.operator())
}

fn is_element_or_call(node: Node) -> bool {
    node.is(Kind::Subscript) || node.is(Kind::Call)
}

fn is_assigned(node: Node) -> bool {
    node.is_field(&["right", "value"])
        && node.parent().is_some_and(|parent| parent.operator() == "=")
}

/// Whether the program takes the value of a node, and neither sets it nor looks into it.
pub fn is_read(node: Node) -> bool {
    let is_first = node.parent().and_then(Node::first) == Some(node);
    let is_target = is_first && (node.is_in(Kind::Assignment) || node.is_in(Kind::Subscript));
    !(is_target || node.is_in(Kind::Action) || node.is_in(Kind::Step) || node.is_field(&["object"]))
}

fn is_number(code: &Code, node: Node) -> bool {
    is_read(node) && (is_arithmetic(node) || is_element_or_call(node) || code.is_plain(node))
}

fn divisors<'a>(code: &Code<'a>) -> impl Iterator<Item = Node<'a>> {
    let remainders = code.tree.root().within().filter(|node| node.operator().starts_with('%'));
    remainders.filter_map(Node::last)
}

/// The statement's modulus, if the program takes a remainder by it.
fn own_modulus<'a>(code: &Code<'a>) -> Option<&'a str> {
    let is_stated = |divisor: &Node| match (divisor.text().parse(), code.evidence.facts.modulus) {
        (Ok(number), Some(modulus)) => modulus as u64 == number,
        (Ok(number), None) => MIN_MODULUS <= number,
        (Err(_), _) => divisor.text().to_lowercase().contains("mod"),
    };
    divisors(code).find(is_stated).map(Node::text)
}

/// A modulus that keeps a digit belongs where the answer is printed. One that keeps a value from
/// growing belongs where that is stored.
pub fn missing_modulus(code: &Code) -> Edits {
    let stated = code.evidence.facts.modulus.map(|modulus| modulus as u64);
    let modulus = stated.or(code.evidence.excess).filter(|_| own_modulus(code).is_none())?;
    let mut nodes = Vec::from_iter(code.nodes.iter().rev().copied());
    if modulus >= MIN_MODULUS {
        nodes.sort_by_key(|&node| !is_assigned(node) && node.operator() != "+=");
    }
    Some(
        nodes
            .into_iter()
            .filter_map(|node| reduced(code, node, &modulus.to_string()))
            .flatten()
            .collect(),
    )
}

pub fn another_modulus(code: &Code) -> Edits {
    let from_the_input = || divisors(code).find(|divisor| divisor.is(Kind::Name)).map(Node::text);
    let modulus = own_modulus(code).or_else(from_the_input)?;
    Some(code.nodes.iter().filter_map(|&node| reduced(code, node, modulus)).flatten().collect())
}

fn reduced(code: &Code, node: Node, modulus: &str) -> Edits {
    if let Some([sum, value]) = node.pair().filter(|_| node.operator() == "+=") {
        return replacing(
            node,
            [format!("{0} = ({0} + {1}) % {modulus}", sum.text(), value.text())],
        );
    }
    // An index, or a value that is tested, is seldom what the statement wants reduced.
    let is_elsewhere = |around: Node| {
        around.is(Kind::Subscript)
            || around.is_field(&["condition"]) && around.statement().is_some()
    };
    if !is_number(code, node) || node.outwards().skip(1).any(is_elsewhere) {
        return None;
    }
    let text = node.text();
    replacing(
        node,
        [if is_arithmetic(node) {
            format!("({text}) % {modulus}")
        } else {
            format!("{text} % {modulus}")
        }],
    )
}

pub fn copied(code: &Code, name: Node) -> Edits {
    let is_passed = name.is_in(Kind::List) && name.parent()?.is_in(Kind::Call);
    let is_shared = is_assigned(name) || is_passed && code.role(name.text()) != NameUse::Plain;
    if !is_shared || code.variable_at(name).is_none() {
        return None;
    }
    replacing(name, code.idioms.copies.iter().map(|copy| copy.replace("{}", name.text())))
}

pub fn negated(code: &Code, node: Node) -> Edits {
    let spelling = &code.idioms.spelling;
    if node.tokens().next().is_some_and(|first| first.text() == spelling.not.trim()) {
        return replacing(node, node.last().map(Node::text));
    }
    let parent = node.parent()?;
    let is_test = [spelling.and, spelling.or].contains(&parent.operator())
        || node.is_field(&["condition"])
        || parent.is_field(&["condition"]) && parent.children().count() == 1;
    if !is_test || !(is_element_or_call(node) || node.is(Kind::Name)) {
        return None;
    }
    replacing(node, [format!("{}{}", spelling.not, node.text())])
}

pub fn called(code: &Code, node: Node) -> Edits {
    if node.is(Kind::Step) && node.is_in(Kind::List) {
        let sign = if node.text().contains("++") { '+' } else { '-' };
        return replacing(node, [format!("{} {sign} 1", node.first()?.text())]);
    }
    if node.is(Kind::Assignment) && node.is_in(Kind::List) {
        let sign = node.tokens().nth(1)?;
        return replacing(sign, sign.text().strip_suffix('=').filter(|rest| !rest.is_empty()));
    }
    let names_a_function =
        |mention: Node| mention.is_field(&["name"]) && mention.is_in(Kind::Function);
    let is_uncalled = node.is(Kind::Name) && !node.is_field(&["function", "name"]);
    if !is_uncalled || !code.mentions_of(node.text()).any(names_a_function) {
        return None;
    }
    replacing(node, [format!("{}()", node.text())])
}

pub fn converted(code: &Code, node: Node) -> Edits {
    let is_a_listed_variable = code.variable_at(node).is_some() && node.is_in(Kind::List);
    let is_value = is_read(node) && (is_element_or_call(node) || is_a_listed_variable);
    // To convert one side of a comparison of two variables may only switch that test off.
    let parent = node.parent()?;
    let is_compared =
        parent.is(Kind::Operation) && parent.operator().starts_with(['=', '!', '<', '>']);
    let is_switch = is_compared && !parent.children().any(|side| code.is_constant(side));
    if !is_value || is_switch {
        return None;
    }
    // Adding '0' to a plain number only makes it larger by 48, which may pass by accident.
    let fits = |conversion: &&&str| is_element_or_call(node) || !conversion.contains("'0'");
    replacing(
        node,
        code.idioms.conversions.iter().filter(fits).map(|it| it.replace("{}", node.text())),
    )
}

pub fn one_more_or_less(code: &Code, node: Node) -> Edits {
    offset(code, node, &["1"])
}

/// A result may be off by what the source counts elsewhere, or be the rest of it.
pub fn another_term<'a>(code: &Code<'a>, node: Node<'a>) -> Edits {
    let is_printed = code.prints.iter().any(|print| print.holds(node));
    if !is_assigned(node) && !node.is_in(Kind::Jump) && !is_printed {
        return None;
    }
    let numbers = code.tree.root().all(Kind::Number).map(Node::text);
    let few = numbers.filter(|number| matches!(number.as_bytes(), [b'2'..=b'9']));
    let names = code.visible(node, NameUse::Plain);
    let mut edits = offset(code, node, &Vec::from_iter(few.unique().chain(names.clone())))?;
    if is_printed && !is_arithmetic(node) {
        edits
            .extend(replacing(node, names.iter().map(|name| format!("{name} - {}", node.text())))?);
    }
    Some(edits)
}

fn offset(code: &Code, node: Node, amounts: &[&str]) -> Edits {
    let operator =
        node.parent().filter(|parent| parent.is(Kind::Operation)).map_or("", Node::operator);
    // The whole sum gets the same edit.
    if !is_number(code, node) || ["+", "-"].contains(&operator) {
        return None;
    }
    let [open, close] =
        if ["*", "/", "//", "%"].contains(&operator) { ["(", ")"] } else { ["", ""] };
    let texts = iproduct!(amounts, ["-", "+"])
        .map(|(by, sign)| format!("{open}{} {sign} {by}{close}", node.text()));
    replacing(node, texts)
}
