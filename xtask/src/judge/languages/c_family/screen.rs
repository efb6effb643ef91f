//! Compiles the mutants of a batch as one schema. One that has no site is compiled alone.

use anyhow::Result;

use super::mask::macro_loop;
use super::toolchain::Dialect;
use crate::judge::languages::compile::Compiled;
use crate::judge::languages::context::BuildContext;
use crate::judge::languages::context::write_files;
use crate::judge::languages::schema::{Schema, Sites};
use crate::judge::languages::screener::{Commands, MAX_ROUNDS, MutantBatch};
use crate::judge::source::Source;
use crate::judge::syntax::{Change, Kind, Node};
use crate::process::CommandLine;

/// By its label, the compiler takes this and a mutant's number for the name of its branch's file.
const MUTANT_FILE: &str = "gridjudge_mutant_";
/// The variable by which the schema is told its mutant.
const CHOICE: &str = "GRIDJUDGE_MUTANT";

pub fn schema(dialect: Dialect) -> Schema {
    Schema {
        is_value: match dialect {
            Dialect::C => |node, changes| is_value(node, changes) && !is_fixed(Dialect::C, node),
            Dialect::Cpp => {
                |node, changes| is_value(node, changes) && !is_fixed(Dialect::Cpp, node)
            }
        },
        cast: |_| String::new(),
        choice: "gridjudge_mutant",
        guard,
        labels: ["\n#line 1 \"gridjudge_mutant_{}\"\n", "\n#line 1 \"original\"\n"],
    }
}

/// One letter for each mutant, so that the test takes one step however many branches it guards.
fn guard(mutants: &[usize], count: usize) -> String {
    let letters = (0..count).map(|mutant| if mutants.contains(&mutant) { 'y' } else { 'n' });
    format!("\"{}\"[gridjudge_ask()] == 'y'", String::from_iter(letters))
}

pub fn build(
    dialect: Dialect,
    batch: &MutantBatch,
    context: &mut BuildContext,
) -> Result<Commands> {
    let mut commands = vec![None; batch.mutants.len()];
    let mut branches = Sites::new();
    for (index, text) in batch.texts().enumerate().skip(1) {
        if let Some(sites) = schema(dialect).sites_of(batch.tree, batch.mutants[index]) {
            branches.insert(index, sites);
            continue;
        }
        let mutant = batch.source.with_text(text);
        let (compiled, run) = compile(dialect, &mutant, &index.to_string(), false, context)?;
        if compiled.succeeded {
            commands[index] = Some(run.env(CHOICE, 0));
        }
    }
    for round in 1.. {
        let all = batch.source.with_text(schema(dialect).write(batch, &branches));
        // Every batch with no branches has the same text.
        let (compiled, run) = compile(dialect, &all, "schema", branches.is_empty(), context)?;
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
    may_be_reused: bool,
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
    Ok((steps.compile_once(may_be_reused, context)?, steps.run))
}

fn refused_branches(message: &str) -> Vec<usize> {
    let after_each_name = message.split(MUTANT_FILE).skip(1);
    after_each_name.filter_map(|rest| rest.split(':').next()?.parse().ok()).collect()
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

/// A test, a step, or one number for another that a variable starts from. Any other first value is no site: an
/// error in one of its branches would undo the declaration, and be blamed on every other branch.
fn is_value(node: Node, changes: &[Change]) -> bool {
    let is_a_number = |change: &Change| change.text.parse::<i64>().is_ok();
    match node.parent_rule() {
        "for_statement" => node.is_field(&["condition", "update"]),
        "condition_clause" => {
            !node.is(Kind::Declaration) && node.is_field(&["value"]) && macro_loop(node).is_none()
        }
        "initializer_list" | "init_declarator" => {
            node.is(Kind::Number) && changes.iter().all(is_a_number)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::languages::{MILLIS, OUT_OF_TIME};
    use crate::judge::syntax::Tree;

    #[test]
    fn a_site_asks_once_however_many_branches_it_has() {
        let source = Source::of_bytes("a.c".as_ref(), b"void f() { g(1); }");
        let tree = Tree::parse(&super::super::idioms::C.grammar, &source.text);
        let number = tree.root().all(Kind::Number).next().unwrap();
        let changes = ["2", "3"].map(|other| [number.replaced(other)]);
        let mutants: [&[Change]; 3] = [&[], &changes[0], &changes[1]];
        let steps = |_: &Source, _: &mut BuildContext| unreachable!("nothing is built");
        let batch = MutantBatch { source: &source, tree: &tree, mutants: &mutants, steps };
        let site = number.statement().unwrap();
        let text =
            schema(Dialect::C).write(&batch, &Sites::from([(1, vec![site]), (2, vec![site])]));
        assert!(text.contains("g(3)") && text.matches("gridjudge_ask").count() == 1, "{text}");
    }

    #[test]
    fn changes_that_are_far_apart_get_a_site_each() {
        let sites = |text: &str| {
            let tree = Tree::parse(&super::super::idioms::CPP.grammar, text);
            let changes = Vec::from_iter(tree.root().all(Kind::Number).map(|it| it.replaced("n")));
            let sites = schema(Dialect::Cpp).sites_of(&tree, &changes).unwrap();
            Vec::from_iter(sites.into_iter().map(|site| site.text().to_owned()))
        };
        assert_eq!(sites("void f() { g(1, 2); } void h() { g(3); }"), ["g(1, 2);", "g(3);"]);
        assert_eq!(sites("void f() { int a = g(1); g(2); }"), ["{ int a = g(1); g(2); }"]);
    }

    #[test]
    fn the_helper_has_the_judges_names_and_status() {
        let helper = include_str!("schema.c");
        assert!(helper.contains(&format!("#define OUT_OF_TIME {OUT_OF_TIME}\n")));
        for variable in [CHOICE, MILLIS] {
            assert!(helper.contains(&format!("getenv(\"{variable}\")")), "{variable}");
        }
    }

    #[test]
    fn a_site_holds_the_change_and_keeps_its_meaning() {
        let site = |marked: &str| {
            let text = format!("int a = 1; void f() {{ {marked} }}");
            let tree = Tree::parse(&super::super::idioms::CPP.grammar, &text.replace('|', ""));
            let change = Change::insert(text.find('|').unwrap(), " x");
            schema(Dialect::Cpp).sites_of(&tree, &[change]).unwrap()[0].text().to_owned()
        };
        assert_eq!(site("while (a) { g(); }|"), "while (a) { g(); }");
        assert_eq!(site("while (a) { g();| }"), "g();");
        assert_eq!(site("if (a) return;|"), "if (a) return;");
        assert_eq!(site("if (a < 1|) return;"), "a < 1");
        assert_eq!(site("int b = g(|);"), "{ int b = g(); }");
        assert_eq!(site("int b = 0|, c;"), "{ int b = 0, c; }");
    }
}
