//! A statement that was forgotten.

use std::collections::BTreeSet;

use itertools::iproduct;

use super::{Edits, each, replacing};
use crate::judge::repair::code::{Code, Role, cell, first_statement};
use crate::judge::syntax::{Kind, Node};

pub fn pop(code: &Code, call: Node) -> Edits {
    let queue = call.text().strip_suffix(".front()").or(call.text().strip_suffix(".top()"))?;
    let is_popped = call.enclosing(Kind::Loop)?.text().contains(&format!("{queue}.pop"));
    let statement = call.statement().filter(|_| !is_popped)?;
    each([statement.after(&code.tree.ended(&format!("{queue}.pop()")))])
}

pub fn global(code: &Code, function: Node) -> Edits {
    let first = function.field("body")?.first().filter(|_| !code.tree.grammar.has_braces)?;
    let outer = function.enclosing(Kind::Function);
    let keyword = if outer.is_some() { "nonlocal" } else { "global" };
    let targets = function.targets().map(Node::text);
    let is_set_outside =
        |name: &&str| code.values_of(name).any(|it| it.enclosing(Kind::Function) == outer);
    each(targets.filter(is_set_outside).map(|name| first.before(&format!("{keyword} {name}"))))
}

pub fn flush(code: &Code, call: Node) -> Edits {
    let writer = call.field("object")?.text();
    let is_writer = code.values_of(writer).any(|value| value.text().contains("Writer"));
    let outermost = call.outwards().filter(|it| it.is_statement()).last();
    each(outermost.filter(|_| is_writer).map(|it| it.after(&format!("{writer}.flush();"))))
}

/// Leaves the loop's turn, the loop or the function at the end of a branch.
pub fn jumps(code: &Code, test: Node) -> Edits {
    let branch = test.field("consequence")?;
    let last = if branch.is(Kind::Block) { branch.last()? } else { branch };
    let jumps = [("continue", Kind::Loop), ("return", Kind::Function), ("break", Kind::Loop)];
    let legal =
        jumps.iter().filter(|(_, kind)| test.enclosing(*kind).is_some() && !last.is(Kind::Jump));
    each(legal.map(|(jump, _)| last.after(&code.tree.ended(jump))))
}

/// Returns from a branch that is in no loop, and that the function's calls of itself come after.
pub fn base_case(code: &Code, test: Node) -> Edits {
    let function =
        test.enclosing(Kind::Function).filter(|_| test.enclosing(Kind::Loop).is_none())?;
    code.calls_of(function).iter().find(|it| function.holds(**it) && it.start() > test.end())?;
    jumps(code, test)
}

/// Counts up a number that the source uses, and that nothing ever changes.
pub fn steps(code: &Code, statement: Node) -> Edits {
    statement.enclosing(Kind::Loop).filter(|_| statement.is(Kind::Action))?;
    let is_stuck =
        |name: &&str| code.values_of(name).count() == 1 && !code.is_stepped(name, code.tree.root());
    let declarations =
        |name| code.mentions_of(name).filter_map(|it| it.enclosing(Kind::Declaration));
    let is_fixed = |name| declarations(name).any(|it| it.text().contains("const"));
    let stuck = code.counters_at(statement).into_iter().filter(|it| is_stuck(it) && !is_fixed(it));
    let steps = stuck.map(|name| code.tree.ended(&format!("{name} += 1")));
    each(steps.flat_map(|step| [statement.after(&step), statement.before(&step)]))
}

/// Uses what a function gives, returns what it has worked out, or keeps the larger of two results.
pub fn kept_results(code: &Code, node: Node) -> Edits {
    let (max, text) = (code.idioms.spelling.max, node.text());
    match node.kind() {
        Kind::Function if !code.tree.grammar.has_braces => {
            let last = node.field("body")?.last().filter(|it| !it.is(Kind::Jump))?;
            each(code.counters_at(last).iter().map(|name| last.after(&format!("return {name}"))))
        }
        Kind::Assignment if node.operator() == "=" => {
            let [best, value] =
                node.pair().filter(|it| code.counters_at(node).contains(&it[0].text()))?;
            replacing(value, [format!("{max}({}, {})", best.text(), value.text())])
        }
        Kind::Call if node.is_in(Kind::Action) => {
            let mut functions = code.tree.root().all(Kind::Function);
            let function = functions.find(|it| it.function_name() == Some(node.callee()))?;
            function.all(Kind::Jump).find(|it| it.first().is_some())?;
            let kept =
                |name| [format!("{name} += {text}"), format!("{name} = {max}({name}, {text})")];
            let kept = code.counters_at(node).into_iter().flat_map(kept);
            replacing(node, kept.chain([format!("return {text}")]))
        }
        _ => None,
    }
}

/// Ends the line after a loop that prints a row.
pub fn line_ends(code: &Code, row: Node) -> Edits {
    row.enclosing(Kind::Loop)?;
    let names = code.visible_at(row).into_iter().map(|it| it.name).chain([""]);
    let ends = iproduct!(names, code.idioms.line_ends);
    let ends = ends.map(|(name, texts)| texts.map(|it| it.replace("{}", name)));
    let fitting =
        ends.filter(|[sign, _]| !sign.starts_with(['.', ' ']) && row.text().contains(sign));
    each(fitting.map(|[_, end]| row.after(&code.tree.ended(&end))))
}

/// Puts a value into a collection that is searched for it.
pub fn added_elements(code: &Code, branch: Node) -> Edits {
    let test = branch.field("condition")?;
    let first = first_statement(branch.field("consequence")?)?;
    let is_element = |&it: &Node| {
        it.enclosing(Kind::Subscript).is_none() && (cell(it).is_some() || code.is_plain(it))
    };
    let elements: BTreeSet<&str> = test.within().filter(is_element).map(Node::text).collect();
    let adders = code.idioms.adders;
    let is_starved = |name: &&str| {
        let is_collection =
            code.role(name) == Role::Object || test.text().contains(&format!(" in {name}"));
        is_collection
            && test.mentions(name)
            && !adders.iter().any(|it| code.tree.text.contains(&format!("{name}.{it}(")))
    };
    let starved = code.visible_at(test).into_iter().map(|it| it.name).filter(is_starved);
    let calls =
        iproduct!(starved, adders, &elements).map(|(to, add, it)| format!("{to}.{add}({it})"));
    // The test either lets a new value in, or turns a known one away.
    each(calls.map(|it| code.tree.ended(&it)).flat_map(|it| [first.before(&it), branch.after(&it)]))
}
