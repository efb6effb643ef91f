//! A statement that was forgotten.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::operator::{Edits, each, replacing};
use crate::judge::repair::code::{Code, NameUse, element, first_statement, loop_variables};
use crate::judge::syntax::{Kind, Node};

pub fn pop(code: &Code, call: Node) -> Edits {
    let queue = call.text().strip_suffix(".front()").or(call.text().strip_suffix(".top()"))?;
    if call.enclosing(Kind::Loop)?.text().contains(&format!("{queue}.pop")) {
        return None;
    }
    each([call.statement()?.after(&code.tree.ended(&format!("{queue}.pop()")))])
}

pub fn global(code: &Code, function: Node) -> Edits {
    if code.tree.grammar.has_braces {
        return None;
    }
    let first = function.field("body")?.first()?;
    let outer = function.enclosing(Kind::Function);
    let keyword = if outer.is_some() { "nonlocal" } else { "global" };
    let is_set_outside =
        |name: &&str| code.values_of(name).any(|value| value.enclosing(Kind::Function) == outer);
    let names = function.targets().map(Node::text).filter(is_set_outside);
    each(names.map(|name| first.before(&format!("{keyword} {name}"))))
}

pub fn flush(code: &Code, call: Node) -> Edits {
    let writer = call.field("object")?.text();
    code.values_of(writer).find(|value| value.text().contains("Writer"))?;
    let outermost = call.outwards().filter(|around| around.is_statement()).last()?;
    each([outermost.after(&format!("{writer}.flush();"))])
}

/// Sorts a list after the statement that makes or fills it.
pub fn sorts<'a>(code: &Code<'a>, statement: Node<'a>) -> Edits {
    if !statement.is_in(Kind::Block) || statement.is(Kind::If) || statement.is(Kind::Jump) {
        return None;
    }
    let next = statement.parent()?.children().find(|later| later.start() >= statement.end())?;
    let lists =
        [NameUse::Array(1), NameUse::Object].into_iter().flat_map(|role| code.visible(next, role));
    let counts =
        statement.field("condition").map(|test| code.plain_names(test)).unwrap_or_default();
    let mut sorts = Vec::new();
    for (list, sorter) in
        iproduct!(lists.filter(|list| is_filled_by(code, list, statement)), code.idioms.sorters)
    {
        let sort = sorter.replace("{}", list);
        match sort.contains("COUNT") {
            true => sorts.extend(counts.last().map(|count| sort.replace("COUNT", count))),
            false => sorts.push(sort),
        }
    }
    each(sorts.iter().map(|sort| statement.after(&code.tree.ended(sort))))
}

/// Whether the statement is the first to put anything into the list.
fn is_filled_by(code: &Code, list: &str, statement: Node) -> bool {
    let text = statement.text();
    let is_added_to =
        code.idioms.adders.iter().any(|adder| text.contains(&format!("{list}.{adder}(")));
    let is_read_into =
        [">> ", ">>", "&"].iter().any(|sign| text.contains(&format!("{sign}{list}[")));
    let is_set = statement
        .targets()
        .any(|target| element(target).is_some_and(|element| element.array == list));
    let is_made =
        code.values_of(list).any(|value| statement.holds(value) && value.text().contains("split"));
    is_made || statement.is(Kind::Loop) && (is_added_to || is_read_into || is_set)
}

/// Leaves the loop's turn, the loop or the function at the end of a branch.
pub fn jumps(code: &Code, test: Node) -> Edits {
    let branch = test.field("consequence")?;
    let last = if branch.is(Kind::Block) { branch.last()? } else { branch };
    if last.is(Kind::Jump) {
        return None;
    }
    let jumps = [("continue", Kind::Loop), ("return", Kind::Function), ("break", Kind::Loop)];
    let legal = jumps.iter().filter(|(_, kind)| test.enclosing(*kind).is_some());
    each(legal.map(|(jump, _)| last.after(&code.tree.ended(jump))))
}

/// Returns from a branch that is in no loop, and that the function's calls of itself come after.
pub fn base_case(code: &Code, test: Node) -> Edits {
    let function = test.enclosing(Kind::Function)?;
    let recurs_later = code
        .calls_of(function)
        .iter()
        .any(|&call| function.holds(call) && call.start() > test.end());
    if recurs_later && test.enclosing(Kind::Loop).is_none() { jumps(code, test) } else { None }
}

/// Counts a number up or down, in a loop that never changes it.
pub fn steps(code: &Code, statement: Node) -> Edits {
    let inner = statement.enclosing(Kind::Loop).filter(|_| statement.is(Kind::Action))?;
    let counters = code.tree.root().all(Kind::Loop).flat_map(loop_variables).map(Node::text);
    let counters = counters.collect_vec();
    let mut changes = Vec::new();
    for name in code.counters_at(statement) {
        let is_changed = counters.contains(&name)
            || code.is_stepped(name, inner)
            || code.values_of(name).any(|value| inner.holds(value));
        let mut declarations =
            code.mentions_of(name).filter_map(|mention| mention.enclosing(Kind::Declaration));
        if !is_changed && !declarations.any(|declaration| declaration.text().contains("const")) {
            let [up, down] = ["+=", "-="].map(|sign| code.tree.ended(&format!("{name} {sign} 1")));
            changes.extend([statement.after(&up), statement.before(&up)]);
            // What counts down is something that the loop uses up.
            changes.extend(inner.mentions(name).then(|| statement.after(&down)));
        }
    }
    each(changes)
}

/// Uses what a function gives, returns what it has worked out, or keeps the better of two results.
pub fn kept_results(code: &Code, node: Node) -> Edits {
    match node.kind() {
        Kind::Function if !code.tree.grammar.has_braces => returned(code, node),
        Kind::Assignment if node.operator() == "=" => better_kept(code, node),
        Kind::Call if node.is_in(Kind::Action) => result_used(code, node),
        _ => None,
    }
}

fn returned(code: &Code, function: Node) -> Edits {
    let last = function.field("body")?.last().filter(|last| !last.is(Kind::Jump))?;
    each(code.counters_at(last).iter().map(|name| last.after(&format!("return {name}"))))
}

fn better_kept(code: &Code, assignment: Node) -> Edits {
    let [best, value] = assignment.pair()?;
    if !code.counters_at(assignment).contains(&best.text()) && element(best).is_none() {
        return None;
    }
    replacing(value, code.idioms.spelling.picks.map(|pick| picked(pick, best.text(), value.text())))
}

fn picked(pick: &str, old: &str, new: &str) -> String {
    pick.split("OLD").map(|part| part.replace("NEW", new)).join(old)
}

fn result_used(code: &Code, call: Node) -> Edits {
    call.called_function()?.all(Kind::Jump).find(|jump| jump.first().is_some())?;
    let result = call.text();
    let mut uses = Vec::new();
    for name in code.counters_at(call) {
        uses.push(format!("{name} += {result}"));
        uses.push(format!("{name} = {}", picked(code.idioms.spelling.picks[0], name, result)));
    }
    uses.push(format!("return {result}"));
    replacing(call, uses)
}

/// Ends the line after a loop that prints a row.
pub fn missing_newlines(code: &Code, row: Node) -> Edits {
    row.enclosing(Kind::Loop)?;
    let names = code.visible_at(row).into_iter().map(|variable| variable.name).chain([""]);
    let mut changes = Vec::new();
    for (name, texts) in iproduct!(names, code.idioms.newline_statements) {
        let [sign, end] = texts.map(|text| text.replace("{}", name));
        let lacks_its_name = sign.starts_with(['.', ' ']);
        if !lacks_its_name && row.text().contains(&sign) {
            changes.push(row.after(&code.tree.ended(&end)));
        }
    }
    each(changes)
}

/// Puts a value into a collection that is searched for it.
pub fn added_elements(code: &Code, branch: Node) -> Edits {
    let test = branch.field("condition")?;
    let first = first_statement(branch.field("consequence")?)?;
    let is_a_value = |&node: &Node| {
        node.enclosing(Kind::Subscript).is_none()
            && (element(node).is_some() || code.is_plain(node))
    };
    let values: BTreeSet<&str> = test.within().filter(is_a_value).map(Node::text).collect();

    let adders = code.idioms.adders;
    let is_starved = |name: &&str| {
        let is_collection =
            code.role(name) == NameUse::Object || test.text().contains(&format!(" in {name}"));
        let is_ever_added_to =
            adders.iter().any(|adder| code.tree.text.contains(&format!("{name}.{adder}(")));
        is_collection && test.mentions(name) && !is_ever_added_to
    };
    let starved = code
        .visible_at(test)
        .into_iter()
        .map(|variable| variable.name)
        .filter(is_starved)
        .collect_vec();
    let mut changes = Vec::new();
    for (collection, adder, value) in iproduct!(starved, adders, &values) {
        let call = code.tree.ended(&format!("{collection}.{adder}({value})"));
        // The test either lets a new value in, or turns a known one away.
        changes.extend([first.before(&call), branch.after(&call)]);
    }
    each(changes)
}
