//! A statement that was forgotten: a jump, a step of a counter, a line end, or the use of a result.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::code::{Code, Role};
use crate::judge::editor::{Edit, LineEnd};
use crate::judge::syntax::{Change, ancestors, children, is_field, within};

pub fn edits(code: &Code) -> Vec<Edit> {
    let branches = code.nodes.iter().copied().filter(|&node| is_field(node, &["consequence"]));
    let mut edits = Vec::from_iter(branches.flat_map(|branch| jumps(code, branch)));
    for statement in code.statements() {
        edits.extend(steps(code, statement));
        edits.extend(kept_results(code, statement));
        edits.extend(line_ends(code, statement));
        edits.extend(added_elements(code, statement));
    }
    edits
}

fn inserted(change: Change, cost: u32) -> Edit {
    Edit { changes: vec![change], cost }
}

/// Leaves the loop's turn, the loop or the function at the end of a branch.
fn jumps(code: &Code, branch: Node) -> Vec<Edit> {
    let last = if code.is_block(branch) { children(branch).pop() } else { Some(branch) };
    let is_jump =
        |node: &Node| ["continue", "break", "return"].iter().any(|it| node.kind().starts_with(it));
    let Some(last) = last.filter(|last| !is_jump(last)) else {
        return Vec::new();
    };
    let in_loop = code.is_in_a_loop(branch);
    let in_function = code.function_around(branch).is_some();
    [("continue", in_loop, 18), ("return", in_function, 18), ("break", in_loop, 26)]
        .into_iter()
        .filter(|&(_, is_legal, _)| is_legal)
        .map(|(jump, _, cost)| inserted(code.after(last, &code.ended(jump)), cost))
        .collect()
}

/// Counts up a number that a loop uses, and that nothing ever changes.
fn steps(code: &Code, statement: Node) -> Vec<Edit> {
    if statement.kind() != "expression_statement" || !code.is_in_a_loop(statement) {
        return Vec::new();
    }
    let counters = code.counters_at(statement).into_iter();
    let stuck = counters.filter(|name| code.mentions(statement, name) && !code.is_changed(name));
    let step = |name| {
        let text = code.ended(&format!("{name} += 1"));
        [inserted(code.after(statement, &text), 18), inserted(code.before(statement, &text), 20)]
    };
    stuck.flat_map(step).collect()
}

/// Uses what a function of the source gives, where the statement only calls it.
fn kept_results(code: &Code, statement: Node) -> Vec<Edit> {
    let (&[call], "expression_statement") = (&children(statement)[..], statement.kind()) else {
        return Vec::new();
    };
    let returns_a_value = |function: Node| {
        within(function)
            .iter()
            .any(|it| it.kind() == "return_statement" && it.named_child_count() > 0)
    };
    let is_called = |function: &Node| {
        code.name_of(*function).is_some_and(|name| code.text(call).starts_with(&format!("{name}(")))
    };
    if !code.of_kind(code.grammar.functions).filter(is_called).any(returns_a_value) {
        return Vec::new();
    }
    let (text, max) = (code.text(call), code.grammar.max);
    let mut edits = vec![Edit::replace(call, format!("return {text}"), 22)];
    for name in code.counters_at(statement) {
        edits.push(Edit::replace(call, format!("{name} += {text}"), 15));
        edits.push(Edit::replace(call, format!("{name} = {max}({name}, {text})"), 21));
    }
    edits
}

/// Ends the line after a loop that prints a row.
fn line_ends(code: &Code, row_loop: Node) -> Vec<Edit> {
    if !code.grammar.loops.contains(&row_loop.kind()) || !code.is_in_a_loop(row_loop) {
        return Vec::new();
    }
    let visible = code.visible_at(row_loop);
    let mut edits = Vec::new();
    for LineEnd { sign, statement } in code.grammar.line_ends {
        let objects =
            visible.iter().map(|it| it.name).filter(|name| code.role(name) == Role::Object);
        for name in objects.chain((!sign.contains("{}")).then_some("")) {
            if code.text(row_loop).contains(&sign.replace("{}", name)) {
                let text = code.ended(&statement.replace("{}", name));
                edits.push(inserted(code.after(row_loop, &text), 18));
            }
        }
    }
    edits
}

/// Puts a value into a collection that is searched for it, but that nothing is ever added to.
fn added_elements(code: &Code, statement: Node) -> Vec<Edit> {
    let (Some(test), Some(branch)) =
        (statement.child_by_field_name("condition"), statement.child_by_field_name("consequence"))
    else {
        return Vec::new();
    };
    let is_element = |node: &Node| {
        let is_whole =
            !ancestors(*node).take(2).any(|it| code.grammar.subscripts.contains(&it.kind()));
        is_whole && (code.cell(*node).is_some() || code.is_plain(*node))
    };
    let elements: BTreeSet<&str> =
        within(test).into_iter().filter(is_element).map(|node| code.text(node)).collect();
    let is_searched = |name: &&str| {
        code.mentions(test, name)
            && (code.role(name) == Role::Object || code.text(test).contains(&format!(" in {name}")))
    };
    let adders = code.grammar.adders;
    let is_added_to = |name: &str| {
        adders.iter().any(|adder| code.syntax.text.contains(&format!("{name}.{adder}(")))
    };
    let collections = code.visible_at(test).into_iter().map(|it| it.name).filter(is_searched);

    // The test either lets a new value in, or turns a known one away.
    let first = if code.is_block(branch) { branch.named_child(0) } else { Some(branch) };
    let mut edits = Vec::new();
    for name in collections.filter(|name| !is_added_to(name)) {
        for (adder, element) in adders.iter().flat_map(|a| elements.iter().map(move |b| (a, b))) {
            let text = code.ended(&format!("{name}.{adder}({element})"));
            edits.extend(first.map(|first| inserted(code.before(first, &text), 16)));
            edits.push(inserted(code.after(statement, &text), 16));
        }
    }
    edits
}
