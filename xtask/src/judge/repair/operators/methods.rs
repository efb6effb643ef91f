//! Rewrites of a slow method, once it has been named. The first of the clues' lines is its line.

use super::Edits;
use super::programs::loop_variables;
use crate::judge::repair::code::{Code, first_statement};
use crate::judge::syntax::{Change, Kind, Node};

const START: &str = "first_cell";

fn named_statements<'a>(code: &Code<'a>) -> impl Iterator<Item = Node<'a>> {
    let is_named = |it: &Node| it.is_statement() && code.clues.lines.first() == Some(&it.line());
    code.nodes.iter().copied().filter(is_named)
}

pub fn start_index(code: &Code) -> Edits {
    let recursions = code.tree.root().all(Kind::Function).filter_map(|it| of_recursion(code, it));
    let nests =
        named_statements(code).flat_map(|it| [1, 2].map(|depth| of_nested_loops(it, depth)));
    Some(recursions.chain(nests.flatten()).collect())
}

/// The loops around a node within its function, the outermost first.
fn loops_around(node: Node) -> Vec<Node> {
    let around = node.outwards().skip(1).take_while(|it| !it.is(Kind::Function));
    Vec::from_iter(around.filter(|it| it.is(Kind::Loop))).into_iter().rev().collect()
}

/// The number of the cell that one loop is at, or a loop over rows and one over columns.
fn cell_number(loops: &[Node]) -> Option<String> {
    let variable = |of: Node| Some(loop_variables(of).first()?.text().to_owned());
    match *loops {
        [only] => variable(only),
        [rows, cols] => {
            let head = cols.field("condition").or_else(|| cols.field("right")?.field("arguments"));
            let limit = head?.last()?;
            let width = limit.text();
            let width = if limit.is(Kind::Operation) { &format!("({width})") } else { width };
            Some(format!("{} * {width} + {}", variable(rows)?, variable(cols)?))
        }
        _ => None,
    }
}

/// Passes over a turn of the innermost of these loops if `test` holds.
fn skip(loops: &[Node], test: &str) -> Option<Change> {
    let first = first_statement(loops.last()?.field("body")?)?;
    Some(first.before(&match first.tree.grammar.has_braces {
        true => format!("if ({test}) continue;"),
        false => format!("if {test}: continue"),
    }))
}

/// The function takes the first cell that it may choose, and passes over those before it.
fn of_recursion(code: &Code, function: Node) -> Option<Vec<Change>> {
    let calls = code.calls_of(function);
    let own_calls = calls.iter().filter(|&&it| function.holds(it));
    let loops = own_calls.map(|&it| loops_around(it)).find(|it| !it.is_empty())?;
    let cell = cell_number(&loops)?;
    let append = |list: Node, text: String| {
        let comma = if list.first().is_some() { ", " } else { "" };
        Change::insert(list.end() - 1, format!("{comma}{text}"))
    };
    let parameters = function.field("declarator").unwrap_or(function).field("parameters")?;
    let mut changes = vec![
        skip(&loops, &format!("{cell} < {START}"))?,
        append(parameters, format!("{}{START}", code.idioms.spelling.parameter)),
    ];
    for call in calls {
        let start = if function.holds(call) { format!("{cell} + 1") } else { "0".to_owned() };
        changes.push(append(call.field("arguments")?, start));
    }
    Some(changes)
}

/// Each choice has `depth` loops of its own, and passes over the cells up to the choice before.
fn of_nested_loops(statement: Node, depth: usize) -> Option<Vec<Change>> {
    let loops = loops_around(statement);
    let choices = Vec::from_iter(loops.chunks(depth));
    let after = |pair: &[&[Node]]| {
        skip(pair[1], &format!("{} <= {}", cell_number(pair[1])?, cell_number(pair[0])?))
    };
    choices.windows(2).map(after).collect()
}

/// Declares a table that starts empty where the array was made or cleared.
pub fn sparse_table(code: &Code) -> Edits {
    let table = &code.idioms.sparse_table;
    let of_statement = |statement: Node| {
        let block = statement.parent()?;
        let is_indexed = |name: &&str| {
            block.all(Kind::Subscript).any(|it| it.first().is_some_and(|it| it.text() == *name))
        };
        let name = statement.all(Kind::Name).map(Node::text).find(is_indexed)?;
        let mut changes = vec![statement.replaced(table.declaration.replace("{}", name))];
        let declares = |it: &Node| {
            it.is(Kind::Declaration) && it.end() <= statement.start() && it.mentions(name)
        };
        changes.extend(block.children().filter(declares).map(Node::removal));
        let imports = table.import.filter(|it| !code.tree.text.contains(it));
        let top = code.tree.root().first()?.start();
        changes.extend(imports.map(|it| Change::insert(top, [it, code.tree.newline()].concat())));
        for used in block.all(Kind::Subscript).filter(|it| it.start() > statement.end()) {
            let pair = used.pair().filter(|it| it[0].text() == name);
            let Some(([test, set], [_, index])) = table.methods.zip(pair) else { continue };
            let is_set = used.is_field(&["left"]) && used.is_in(Kind::Assignment);
            let (whole, method) = if is_set { (used.parent()?, set) } else { (used, test) };
            changes.push(whole.replaced(format!("{name}.{method}({})", index.text())));
        }
        Some(changes)
    };
    Some(named_statements(code).filter_map(of_statement).collect())
}
