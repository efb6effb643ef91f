//! Something added around a value, or taken away from it.

use itertools::iproduct;

use super::{Edits, replacing};
use crate::judge::repair::code::{Code, Role};
use crate::judge::syntax::{Kind, Node};

fn is_arithmetic(node: Node) -> bool {
    node.is(Kind::Operation) && ["+", "-", "*", "/", "//", "%"].contains(&node.operator())
}

fn is_element(node: Node) -> bool {
    node.is(Kind::Subscript) || node.is(Kind::Call)
}

fn is_assigned(node: Node) -> bool {
    node.is_field(&["right", "value"]) && node.parent().is_some_and(|it| it.operator() == "=")
}

/// Whether the program takes the value of a node, and neither sets it nor looks into it.
fn is_read(node: Node) -> bool {
    let is_first = node.parent().and_then(Node::first) == Some(node);
    let is_target = is_first && (node.is_in(Kind::Assignment) || node.is_in(Kind::Subscript));
    !(is_target || node.is_in(Kind::Action) || node.is_in(Kind::Step) || node.is_field(&["object"]))
}

fn is_number(code: &Code, node: Node) -> bool {
    is_read(node) && (is_arithmetic(node) || is_element(node) || code.is_plain(node))
}

fn has_modulus(code: &Code, modulus: usize) -> bool {
    let mut operations = code.tree.root().within().filter(|it| it.operator().starts_with('%'));
    operations.any(|it| it.last().is_some_and(|it| it.text() == modulus.to_string()))
}

/// From the end of the source back, as the remainder belongs where the answer is printed.
pub fn missing_modulus(code: &Code) -> Edits {
    Some(code.nodes.iter().rev().filter_map(|&it| reduced(code, it, false)).flatten().collect())
}

pub fn another_modulus(code: &Code, node: Node) -> Edits {
    reduced(code, node, true)
}

fn reduced(code: &Code, node: Node, is_there_already: bool) -> Edits {
    let (modulus, text) = (code.clues.modulus?, node.text());
    // An index, or a value that is tested, is seldom what the statement wants reduced.
    let is_elsewhere = |it: Node| {
        it.is(Kind::Subscript) || it.is_field(&["condition"]) && it.statement().is_some()
    };
    let reduced = match node.pair() {
        Some([sum, value]) if node.operator() == "+=" => {
            format!("{0} = ({0} + {1}) % {modulus}", sum.text(), value.text())
        }
        _ if !is_number(code, node) || node.outwards().skip(1).any(is_elsewhere) => return None,
        _ if is_arithmetic(node) => format!("({text}) % {modulus}"),
        _ => format!("{text} % {modulus}"),
    };
    replacing(node, (has_modulus(code, modulus) == is_there_already).then_some(reduced))
}

pub fn copied(code: &Code, name: Node) -> Edits {
    let is_passed = name.is_in(Kind::List) && name.parent()?.is_in(Kind::Call);
    let is_shared = is_assigned(name) || is_passed && code.role(name.text()) != Role::Plain;
    code.variable_at(name).filter(|_| is_shared)?;
    replacing(name, code.idioms.copies.iter().map(|copy| copy.replace("{}", name.text())))
}

pub fn negated(code: &Code, node: Node) -> Edits {
    let (spelling, parent) = (&code.idioms.spelling, node.parent()?);
    if node.tokens().next().is_some_and(|first| first.text() == spelling.not.trim()) {
        return replacing(node, node.last().map(Node::text));
    }
    let is_test = [spelling.and, spelling.or].contains(&parent.operator())
        || node.is_field(&["condition"])
        || parent.is_field(&["condition"]) && parent.children().count() == 1;
    let is_value = is_element(node) || node.is(Kind::Name);
    replacing(node, (is_test && is_value).then(|| format!("{}{}", spelling.not, node.text())))
}

pub fn left_operand(_: &Code, node: Node) -> Edits {
    replacing(node, node.first().filter(|_| is_arithmetic(node)).map(Node::text))
}

pub fn called(code: &Code, node: Node) -> Edits {
    if node.is(Kind::Step) && node.is_in(Kind::List) {
        let sign = if node.text().contains("++") { '+' } else { '-' };
        return replacing(node, [format!("{} {sign} 1", node.first()?.text())]);
    }
    let is_function = |it: Node| it.is_field(&["name"]) && it.is_in(Kind::Function);
    let is_uncalled = node.is(Kind::Name) && !node.is_field(&["function", "name"]);
    let needs_a_call = is_uncalled && code.mentions_of(node.text()).any(is_function);
    replacing(node, needs_a_call.then(|| format!("{}()", node.text())))
}

pub fn converted(code: &Code, node: Node) -> Edits {
    let is_value = is_read(node)
        && (is_element(node) || code.variable_at(node).is_some() && node.is_in(Kind::List));
    // To convert one side of a comparison of two variables may only switch that test off.
    let parent = node.parent()?;
    let is_compared =
        parent.is(Kind::Operation) && parent.operator().starts_with(['=', '!', '<', '>']);
    let is_switch = is_compared && !parent.children().any(|it| code.is_constant(it));
    let conversions = code.idioms.conversions.iter().filter(|_| is_value && !is_switch);
    replacing(node, conversions.map(|conversion| conversion.replace("{}", node.text())))
}

pub fn offset(code: &Code, node: Node) -> Edits {
    let is_index = node.parent()?.rule().starts_with("subscript") || node.is_in(Kind::Subscript);
    let text = Some(node.text()).filter(|_| is_number(code, node) && !is_index)?;
    let mut offsets = vec!["1"];
    // A result may be off by the few things that the source counts elsewhere.
    if is_assigned(node) || node.is_in(Kind::Jump) {
        let numbers = code.tree.root().all(Kind::Number).map(Node::text);
        offsets.extend(numbers.filter(|it| matches!(it.as_bytes(), [b'2'..=b'9'])));
    }
    replacing(node, iproduct!(offsets, ["-", "+"]).map(|(by, sign)| format!("{text} {sign} {by}")))
}
