//! Something added around a value, or taken away from it.

use tree_sitter::Node;

use super::Clues;
use super::code::{Code, Role};
use crate::judge::editor::Edit;
use crate::judge::syntax::{children, is_field};

const ARITHMETIC: [&str; 6] = ["+", "-", "*", "/", "//", "%"];

pub fn edits(code: &Code, clues: &Clues) -> Vec<Edit> {
    let of_node = |&node: &Node| {
        [
            wrapped(code, node, clues),
            dropped(code, node),
            Vec::from_iter(assigned(code, node, clues)),
            Vec::from_iter(unstepped(code, node)),
        ]
    };
    code.nodes.iter().flat_map(of_node).flatten().collect()
}

fn wrapped(code: &Code, node: Node, clues: &Clues) -> Vec<Edit> {
    let (grammar, text) = (code.grammar, code.text(node));
    let Some(parent) = node.parent() else {
        return Vec::new();
    };
    let is_in = |kinds: &[&str]| kinds.contains(&parent.kind());
    let is_first = parent.named_child(0) == Some(node);
    let is_target = is_first && (is_in(grammar.assignments) || is_in(grammar.subscripts));
    if is_target
        || is_in(&["expression_statement", "update_expression"])
        || is_field(node, &["object"])
    {
        return Vec::new();
    }
    let is_sum =
        grammar.operations.contains(&node.kind()) && ARITHMETIC.contains(&code.operator(node));
    let is_element = [grammar.subscripts, grammar.calls].concat().contains(&node.kind());
    let variable = code.variable_at(node).map(|variable| code.role(variable.name));

    let mut edits = Vec::new();
    let mut add = |text: String, cost| edits.push(Edit::replace(node, text, cost));
    if is_sum || is_element || variable == Some(Role::Plain) {
        let operand = if is_sum { format!("({text})") } else { text.to_owned() };
        // An index is seldom what the statement wants reduced.
        let is_index = is_in(grammar.subscripts) || parent.kind().starts_with("subscript");
        let is_tested = is_in(grammar.operations)
            && !ARITHMETIC.contains(&code.operator(parent))
            && code.operator(parent) != "<<";
        if let Some(modulus) = clues.modulus.filter(|_| !is_index && !is_tested) {
            add(format!("{operand} % {modulus}"), 14);
        }
        let cost = if is_index || is_element { 32 } else { 24 };
        add(format!("{text} + 1"), cost);
        add(format!("{text} - 1"), cost);
        // A count that leaves out, or takes in, the few things that the source counts elsewhere.
        if node.prev_sibling().is_some_and(|token| ["=", "return"].contains(&token.kind())) {
            let constants = code.of_kind(grammar.numbers).map(|number| code.text(number));
            for constant in constants.filter(|it| matches!(it.as_bytes(), [b'2'..=b'9'])) {
                add(format!("{text} - {constant}"), 27);
                add(format!("{text} + {constant}"), 33);
            }
        }
    }
    if is_element || variable.is_some() {
        let spelling = &grammar.spelling;
        let is_logic = is_in(grammar.operations)
            && [spelling.and, spelling.or].contains(&code.operator(parent));
        if is_logic
            || is_field(node, &["condition"])
            || is_field(parent, &["condition"]) && is_first
        {
            add(format!("{}{text}", spelling.not), 14);
        }
    }
    if is_element || variable == Some(Role::Object) {
        grammar.wrappers.iter().for_each(|wrapper| add(wrapper.replace("{}", text), 23));
    }
    edits
}

/// One side of an operation alone, or a condition without its negation.
fn dropped(code: &Code, node: Node) -> Vec<Edit> {
    let (parts, spelling) = (children(node), &code.grammar.spelling);
    let is_negation = node.child(0).is_some_and(|first| first.kind() == spelling.not.trim());
    let cost = match code.operator(node) {
        _ if is_negation => 14,
        _ if !code.grammar.operations.contains(&node.kind()) => return Vec::new(),
        operator if ARITHMETIC.contains(&operator) => 13,
        operator if [spelling.and, spelling.or, "<<"].contains(&operator) => 22,
        _ => return Vec::new(),
    };
    // The left side is more often the one that was meant.
    let keep = |(&part, extra): (&Node, u32)| Edit::replace(node, code.text(part), cost + extra);
    parts.iter().zip([0, 10]).map(keep).collect()
}

/// `f(depth + 1)` for `f(depth++)`, which passes the old value and changes the caller's.
fn unstepped(code: &Code, node: Node) -> Option<Edit> {
    let is_argument = code.grammar.lists.contains(&node.parent()?.kind());
    let name = node.named_child(0).filter(|_| is_argument && node.kind() == "update_expression")?;
    let sign = if code.text(node).contains("++") { '+' } else { '-' };
    Some(Edit::replace(node, format!("{} {sign} 1", code.text(name)), 10))
}

/// An assignment that should keep the larger value, or reduce its sum.
fn assigned(code: &Code, node: Node, clues: &Clues) -> Option<Edit> {
    let [target, value] = children(node)[..] else {
        return None;
    };
    let (target, value) = (code.text(target), code.text(value));
    let text = match code.operator(node) {
        _ if !code.grammar.assignments.contains(&node.kind()) => return None,
        "=" if code.role(target) == Role::Plain => {
            format!("{}({target}, {value})", code.grammar.max)
        }
        "+=" => format!("({target} + {value}) % {}", clues.modulus?),
        _ => return None,
    };
    Some(Edit::replace(node, format!("{target} = {text}"), 24))
}
