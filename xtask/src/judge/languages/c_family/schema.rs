//! Many mutants in one program, chosen when it starts: a *mutant schema*.
//!
//! A compile for each would be far too slow. So the statement or the value that a mutant changes,
//! its *site*, is given a branch for it:
//!
//! ```text
//! { if (gridjudge_mutant == 301) { MUTATED } else if (...) { ... } else { ORIGINAL } }
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;

use super::mask::macro_loop;
use super::toolchain::Dialect;
use crate::judge::languages::compile::Compiled;
use crate::judge::languages::context::BuildContext;
use crate::judge::languages::context::write_files;
use crate::judge::languages::screener::{Commands, MAX_ROUNDS, MutantBatch};
use crate::judge::source::Source;
use crate::judge::syntax::{Change, Kind, Node, Tree, changed, changed_part};
use crate::process::CommandLine;

/// The compiler takes this, and a mutant's index, for the name of the file that its branch is in.
const MUTANT_FILE: &str = "gridjudge_mutant_";
/// The variable by which the schema is told its mutant.
const CHOICE: &str = "GRIDJUDGE_MUTANT";

pub fn build(
    dialect: Dialect,
    batch: &MutantBatch,
    context: &mut BuildContext,
) -> Result<Commands> {
    let mut commands = vec![None; batch.mutants.len()];
    let mut branches = BTreeMap::new();
    for (index, text) in batch.texts().enumerate().skip(1) {
        if let Some(node) = site_of(dialect, batch.tree, batch.mutants[index]) {
            branches.insert(index, node);
            continue;
        }
        let mutant = batch.source.with_text(text);
        let (compiled, run) = compile(dialect, &mutant, &index.to_string(), context)?;
        if compiled.succeeded {
            commands[index] = Some(run.env(CHOICE, 0));
        }
    }
    for round in 1.. {
        let schema = batch.source.with_text(write(batch, &branches));
        let (compiled, run) = compile(dialect, &schema, "schema", context)?;
        if compiled.succeeded {
            for &index in branches.keys().chain([&0]) {
                commands[index] = Some(run.clone().env(CHOICE, index));
            }
        }
        if compiled.succeeded || branches.is_empty() {
            break;
        }
        let refused = refused_branches(&compiled.message);
        // An error that names no branch could come from any.
        if refused.is_empty() || round == MAX_ROUNDS {
            branches.clear();
        }
        branches.retain(|index, _| !refused.contains(index));
    }
    Ok(commands)
}

fn compile(
    dialect: Dialect,
    source: &Source,
    folder: &str,
    context: &mut BuildContext,
) -> Result<(Compiled, CommandLine)> {
    let folder = &context.folder.join(folder);
    let context = &mut BuildContext {
        folder,
        runner: context.runner,
        tools_key: context.tools_key.clone(),
        ..*context
    };
    let steps = dialect.steps(source, context)?;
    write_files(&steps.files, folder)?;
    let compiled = steps.library.lend(context, |context| steps.compile_at(context))?;
    Ok((compiled, steps.run))
}

fn refused_branches(message: &str) -> Vec<usize> {
    let after_each_name = message.split(MUTANT_FILE).skip(1);
    after_each_name.filter_map(|rest| rest.split(':').next()?.parse().ok()).collect()
}

/// The smallest node that holds all the changes, and that can have branches.
pub fn site_of<'a>(dialect: Dialect, tree: &'a Tree, changes: &[Change]) -> Option<Node<'a>> {
    let start = changes.iter().map(|change| change.range.start).min()?;
    let end = changes.iter().map(|change| change.range.end).max()?;
    // What is added after a loop or an `if` must not land in its body, which ends at the same place.
    let is_left = |node: Node| {
        !node.is_in(Kind::Block) && changes.iter().any(|change| change.range.start == node.end())
    };
    let can_branch = |&node: &Node| {
        is_statement(node) && !is_left(node) || is_value(node) && !is_fixed(dialect, node)
    };
    let site = tree.around(start..end).outwards().find(can_branch)?;
    if site.has_error() { None } else { Some(site) }
}

/// C works out the value of a global before the program starts, and C++ that of a constant.
fn is_fixed(dialect: Dialect, value: Node) -> bool {
    let is_global = value.enclosing(Kind::Function).is_none();
    match value.enclosing(Kind::Declaration) {
        Some(declaration) if dialect == Dialect::C => {
            is_global || declaration.text().starts_with("static")
        }
        Some(declaration) => declaration.text().contains("const") && !value.is_in(Kind::List),
        None => is_global,
    }
}

fn is_statement(node: Node) -> bool {
    node.is(Kind::Block) || node.is_statement() && !node.is(Kind::Declaration)
}

/// A test, a step, or a number that a variable starts from. Any other first value is no site: an
/// error in one of its branches would undo the declaration, and be blamed on every other branch.
fn is_value(node: Node) -> bool {
    match node.parent_rule() {
        "for_statement" => node.is_field(&["condition", "update"]),
        "condition_clause" => {
            !node.is(Kind::Declaration) && node.is_field(&["value"]) && macro_loop(node).is_none()
        }
        "initializer_list" | "init_declarator" => node.is(Kind::Number),
        _ => false,
    }
}

fn write(batch: &MutantBatch, branches: &BTreeMap<usize, Node>) -> String {
    let text = &batch.tree.text;
    let mut sites = BTreeMap::new();
    for (&index, &site) in branches {
        let mutated = changed_part(text, site.range(), batch.mutants[index]);
        let outer_first = (site.start(), Reverse(site.end()));
        let (_, arms) = sites.entry(outer_first).or_insert((site, String::new()));
        *arms += &format!("\n#line 1 \"{MUTANT_FILE}{index}\"\n");
        *arms += &match is_statement(site) {
            true => format!("if (gridjudge_mutant == {index}) {{ {mutated}\n}} else "),
            false => format!("gridjudge_mutant == {index} ? ({mutated}) : "),
        };
    }
    let mut openings = Vec::new();
    let mut closings = Vec::new();
    for (site, arms) in sites.values() {
        let [open, close] = if is_statement(*site) { ['{', '}'] } else { ['(', ')'] };
        let opening = format!("{open}{arms}\n#line 1 \"original\"\n{open}");
        openings.push(Change::insert(site.start(), opening));
        closings.push(Change::insert(site.end(), format!("{close}{close}")));
    }
    // At one place, what ends comes before what starts, and the inner ends before the outer.
    changed(text, closings.iter().rev().chain(&openings))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_holds_the_change_and_keeps_its_meaning() {
        let site = |marked: &str| {
            let text = format!("int a = 1; void f() {{ {marked} }}");
            let tree = Tree::parse(&super::super::idioms::CPP.grammar, &text.replace('|', ""));
            let change = Change::insert(text.find('|').unwrap(), " x");
            site_of(Dialect::Cpp, &tree, &[change]).unwrap().text().to_owned()
        };
        assert_eq!(site("while (a) { g(); }|"), "while (a) { g(); }");
        assert_eq!(site("while (a) { g();| }"), "g();");
        assert_eq!(site("if (a) return;|"), "if (a) return;");
        assert_eq!(site("if (a < 1|) return;"), "a < 1");
        assert_eq!(site("int b = g(|);"), "{ int b = g(); }");
    }
}
