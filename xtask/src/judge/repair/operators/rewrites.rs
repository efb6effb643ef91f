//! The edits that a language lists by itself, as they are a matter of its spelling.

use itertools::Itertools;
use regex::{Captures, Regex};

use crate::judge::languages::{Overhaul, Rewrite};
use crate::judge::repair::code::Code;
use crate::judge::syntax::{Change, Kind, Node};

const VARIABLE: &str = "NAME";

pub fn of(code: &Code, operator: &str) -> Vec<Vec<Change>> {
    let mut edits = Vec::new();
    let rewrites = code.idioms.rewrites.iter().filter(|Rewrite(name, ..)| *name == operator);
    for Rewrite(_, pattern, template) in rewrites {
        // Each place alone, and then all together.
        let changes = rewritten(code, pattern, template);
        edits.extend(changes.iter().map(|change| vec![change.clone()]));
        edits.push(changes);
    }
    for overhaul in code.idioms.overhauls.iter().filter(|overhaul| overhaul.operator == operator) {
        let names = match overhaul.needs.contains(VARIABLE) {
            true => code.tree.root().all(Kind::Name).map(Node::text).unique().collect(),
            false => vec![""],
        };
        edits.extend(names.into_iter().filter_map(|name| overhauled(code, overhaul, name)));
    }
    edits
}

fn rewritten(code: &Code, pattern: &str, template: &str) -> Vec<Change> {
    let pattern = Regex::new(pattern).expect("the pattern is valid");
    pattern
        .captures_iter(&code.tree.text)
        .filter_map(|found| change_at(code, &found, template))
        .collect()
}

fn change_at(code: &Code, found: &Captures, template: &str) -> Option<Change> {
    let whole = found.get(0)?;
    let node = code.tree.around(whole.start()..whole.start() + 1);
    // No token holds a comment.
    let is_code = node.tokens().next().is_none()
        || node.tokens().any(|token| token.range().contains(&whole.start()));
    if !is_code && whole.start() > 0 {
        return None;
    }
    if template.is_empty() && found.name("at").is_none() {
        return Some(node.statement()?.removal());
    }
    let mut text = String::new();
    found.expand(&template.replace('\n', code.tree.newline()), &mut text);
    Some(Change { range: found.name("at").unwrap_or(whole).range(), text })
}

fn overhauled(code: &Code, overhaul: &Overhaul, name: &str) -> Option<Vec<Change>> {
    let filled = |pattern: &str| pattern.replace(VARIABLE, &regex::escape(name));
    if !Regex::new(&filled(overhaul.needs)).expect("the pattern is valid").is_match(&code.tree.text)
    {
        return None;
    }
    let mut changes = Vec::new();
    for [pattern, template] in overhaul.rewrites {
        changes.extend(rewritten(code, &filled(pattern), &template.replace(VARIABLE, name)));
    }
    if overhaul.first.is_some() || overhaul.last.is_some() {
        let statements =
            main_body(code).children().filter(|child| child.is_statement()).collect_vec();
        let last = statements.iter().rev().find(|statement| !statement.is(Kind::Jump))?;
        changes.extend(overhaul.first.map(|text| statements[0].before(text)));
        changes.extend(overhaul.last.map(|text| last.after(text)));
    }
    if let Some(import) = overhaul.import.filter(|import| !code.tree.text.contains(import)) {
        changes.insert(0, at_the_top(code, import)?);
    }
    Some(changes)
}

/// The body of `main`, or else the whole source.
fn main_body<'a>(code: &Code<'a>) -> Node<'a> {
    let mut functions = code.tree.root().all(Kind::Function);
    let main = functions.find(|function| {
        function.function_name() == Some("main") && !code.tree.root().is(Kind::Block)
    });
    main.and_then(|main| main.field("body")).unwrap_or(code.tree.root())
}

pub fn at_the_top(code: &Code, lines: &str) -> Option<Change> {
    let text = format!("{lines}\n").replace('\n', code.tree.newline());
    Some(Change::insert(code.tree.root().first()?.start(), text))
}
