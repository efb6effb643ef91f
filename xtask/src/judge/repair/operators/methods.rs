//! Rewrites of a slow method, once it has been named. The first of the clues' lines is its line.

use super::Edits;
use super::programs::loop_variables;
use crate::judge::repair::code::{Code, first_statement};
use crate::judge::syntax::{Change, Kind, Node};

const START: &str = "first_cell";

fn named_statements<'a>(code: &Code<'a>) -> impl Iterator<Item = Node<'a>> {
    code.nodes
        .iter()
        .copied()
        .filter(|it| it.is_statement() && code.clues.lines.first() == Some(&it.line()))
}

pub fn start_index(code: &Code) -> Edits {
    let recursions = code.tree.root().all(Kind::Function).filter_map(|it| of_recursion(code, it));
    Some(recursions.chain(named_statements(code).filter_map(of_nested_loops)).collect())
}

/// The loops around a node within its function, the outermost first.
fn loops_around(node: Node) -> Vec<Node> {
    let around = node.outwards().skip(1).take_while(|it| !it.is(Kind::Function));
    Vec::from_iter(around.filter(|it| it.is(Kind::Loop))).into_iter().rev().collect()
}

fn variable(of: Node<'_>) -> Option<&str> {
    loop_variables(of).first().map(|it| it.text())
}

/// The function takes the first cell that it may choose, and passes over those before it.
fn of_recursion(code: &Code, function: Node) -> Option<Vec<Change>> {
    let calls = code.calls_of(function);
    let loops = calls
        .iter()
        .filter(|&&it| function.holds(it))
        .map(|&it| loops_around(it))
        .find(|it| !it.is_empty())?;
    let cell = match loops[..] {
        [only] => variable(only)?.to_owned(),
        [rows, cols] => {
            let limit = cols
                .field("condition")
                .or_else(|| cols.field("right")?.field("arguments"))?
                .last()?;
            let width = if limit.is(Kind::Operation) {
                format!("({})", limit.text())
            } else {
                limit.text().to_owned()
            };
            format!("{} * {width} + {}", variable(rows)?, variable(cols)?)
        }
        _ => return None,
    };
    let skip = match code.tree.grammar.has_braces {
        true => format!("if ({cell} < {START}) continue;"),
        false => format!("if {cell} < {START}: continue"),
    };
    let append = |list: Node, text: String| {
        Change::insert(
            list.end() - 1,
            if list.first().is_some() { format!(", {text}") } else { text },
        )
    };
    let parameters = function
        .field("parameters")
        .or_else(|| function.field("declarator")?.field("parameters"))?;
    let mut changes = vec![
        first_statement(loops.last()?.field("body")?)?.before(&skip),
        append(parameters, format!("{}{START}", code.idioms.spelling.parameter)),
    ];
    for call in calls {
        let start = if function.holds(call) { format!("{cell} + 1") } else { "0".to_owned() };
        changes.push(append(call.field("arguments")?, start));
    }
    Some(changes)
}

/// Each loop starts after the one around it.
fn of_nested_loops(statement: Node) -> Option<Vec<Change>> {
    let start = |pair: &[Node]| {
        let next = format!("{} + 1", variable(pair[0])?);
        let range = pair[1].field("right").and_then(|it| it.field("arguments"));
        match range.filter(|it| it.children().count() == 1) {
            Some(arguments) => Some(Change::insert(arguments.start() + 1, next + ", ")),
            None => Some(pair[1].all(Kind::Number).next()?.replaced(next)),
        }
    };
    loops_around(statement).windows(2).map(start).collect()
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
        changes.extend(imports.map(|it| {
            Change::insert(
                code.tree.root().first().map_or(0, Node::start),
                [it, code.tree.newline()].concat(),
            )
        }));
        for used in block.all(Kind::Subscript).filter(|it| it.start() > statement.end()) {
            if let Some(([test, set], [_, index])) =
                table.methods.zip(used.pair().filter(|it| it[0].text() == name))
            {
                let (whole, method) = if used.is_field(&["left"]) && used.is_in(Kind::Assignment) {
                    (used.parent()?, set)
                } else {
                    (used, test)
                };
                changes.push(whole.replaced(format!("{name}.{method}({})", index.text())));
            }
        }
        Some(changes)
    };
    Some(named_statements(code).filter_map(of_statement).collect())
}
