//! Compiles all the mutants of a batch at once. Each package holds a schema of some, or one alone.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use crate::files;
use crate::judge::languages::context::BuildContext;
use crate::judge::languages::schema::{Schema, Sites};
use crate::judge::languages::screener::{Commands, MutantBatch, with_step_limit};
use crate::judge::languages::steps::Steps;
use crate::judge::syntax::{Change, Kind, Node, Tree, changed};

const CHOICE: &str = "gridjudge.Screen.mutant";
const SCHEMA: Schema = Schema {
    is_value,
    cast,
    choice: CHOICE,
    guard: |mutants, _| mutants.iter().map(|mutant| format!("{CHOICE} == {mutant}")).join(" || "),
    labels: ["/*<{}*/", "/*>*/"],
};
/// A method may have 64 KB, and a class is loaded for each run.
const MUTANTS_PER_SCHEMA: usize = 32;

/// The number of the package that each built mutant is in.
type Homes = BTreeMap<usize, usize>;

struct Package {
    /// It is named after the first.
    mutants: Vec<usize>,
    text: String,
}

pub fn build(batch: &MutantBatch, context: &mut BuildContext) -> Result<Commands> {
    let steps = (batch.steps)(batch.source, context)?;
    steps.library.set_up(context)?;
    let texts = batch.texts().collect_vec();
    let alone = |mutant: usize| Package { mutants: vec![mutant], text: texts[mutant].clone() };

    let mut packages = vec![alone(0)];
    let mut sites = Vec::new();
    for (mutant, text) in texts.iter().enumerate().skip(1) {
        if Tree::parse(batch.tree.grammar, text).root().has_error() {
            continue;
        }
        match SCHEMA.sites_of(batch.tree, batch.mutants[mutant]) {
            Some(own) => sites.push((mutant, own)),
            None => packages.push(alone(mutant)),
        }
    }
    for some in sites.chunks(MUTANTS_PER_SCHEMA) {
        let sites = Sites::from_iter(some.iter().cloned());
        let text = with_any_flow(&Tree::parse(batch.tree.grammar, &SCHEMA.write(batch, &sites)));
        packages.push(Package { mutants: sites.into_keys().collect(), text });
    }

    let mut homes = Homes::new();
    let refused = compile(packages, &mut homes, (batch, &steps), context)?;
    // An error outside the branches of a schema could come from any.
    let suspects = refused.into_iter().flat_map(|it| it.mutants);
    let suspects = suspects.filter(|&mutant| sites.iter().any(|site| site.0 == mutant));
    compile(suspects.map(alone).collect(), &mut homes, (batch, &steps), context)?;

    let all = 0..batch.mutants.len();
    let packages = all.clone().map(|mutant| homes.get(&mutant).unwrap_or(&0).to_string());
    let run = steps.run.args(packages);
    Ok(all.map(|mutant| homes.contains_key(&mutant).then(|| run.clone())).collect())
}

/// Notes where the mutants that build are, and gives back the packages that do not build.
fn compile(
    packages: Vec<Package>,
    homes: &mut Homes,
    (batch, steps): (&MutantBatch, &Steps),
    context: &mut BuildContext,
) -> Result<Vec<Package>> {
    if packages.is_empty() {
        return Ok(packages);
    }
    let file_of = |package: &Package| format!("mutant{}.java", package.mutants[0]);
    for package in &packages {
        let tree = Tree::parse(batch.tree.grammar, &package.text);
        let text = in_own_package(&tree, package.mutants[0]);
        files::write(&context.folder.join(file_of(package)), text)?;
    }
    files::write(&context.folder.join("mutants"), packages.iter().map(file_of).join("\n"))?;
    let message = steps.compile_at(context)?.message;
    let is_said = |line: String| message.lines().contains(&line.as_str());
    let (built, refused): (Vec<_>, Vec<_>) =
        packages.into_iter().partition(|package| is_said(format!("built {}", file_of(package))));
    for Package { mutants, .. } in built {
        let kept = mutants.iter().filter(|mutant| !is_said(format!("cut {mutant}")));
        homes.extend(kept.map(|&mutant| (mutant, mutants[0])));
    }
    Ok(refused)
}

/// A test, or what a variable starts from. Java knows that `while (true)` never ends by its test.
fn is_value(node: Node, _: &[Change]) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.rule() {
        "for_statement" => node.is_field(&["condition"]),
        "parenthesized_expression" => {
            let is_tested = parent.is_in(Kind::If) || parent.is_in(Kind::Loop);
            is_tested && parent.is_field(&["condition"]) && node.text() != "true"
        }
        "variable_declarator" => node.is_field(&["value"]) && !node.is(Kind::List),
        "array_initializer" => node.is(Kind::Number),
        _ => false,
    }
}

/// Without it, a branch of the wrong type would be an error of all the branches together.
fn cast(value: Node) -> String {
    let declaration = value.outwards().find(|it| it.is(Kind::Declaration) || it.is_statement());
    let kind = declaration.and_then(|it| it.field("type")).map_or("var", Node::text);
    match value.parent() {
        Some(parent) if parent.is(Kind::List) => String::new(),
        Some(parent) if parent.rule() != "variable_declarator" => "(boolean)".to_owned(),
        Some(parent) if parent.field("dimensions").is_none() && kind != "var" => {
            format!("({kind})")
        }
        _ => String::new(),
    }
}

/// Java refuses a method in which any way leads past a `return`, or past a variable's first value. One
/// branch with such a way must not take the others with it.
fn with_any_flow(tree: &Tree) -> String {
    let mut changes = Vec::new();
    for node in tree.root().within() {
        let Some(kind) = node.field("type") else { continue };
        if node.rule() == "local_variable_declaration" {
            let declarators = node.children().filter(|it| it.is_field(&["declarator"]));
            for unset in declarators.filter(|it| it.field("value").is_none()) {
                let value = match kind.rule() {
                    _ if unset.field("dimensions").is_some() => "null",
                    "integral_type" | "floating_point_type" => "0",
                    "boolean_type" => "false",
                    _ => "null",
                };
                changes.push(Change::insert(unset.end(), format!(" = {value}")));
            }
        } else if let Some(body) = node.field("body").filter(|_| node.is(Kind::Function)) {
            if kind.rule() != "void_type" {
                changes.push(Change::insert(body.start(), "{ if (true) "));
                changes.push(Change::insert(body.end(), " throw new Error(); }"));
            }
        }
    }
    changed(&tree.text, &changes)
}

fn in_own_package(tree: &Tree, number: usize) -> String {
    let mut text = with_step_limit(tree, "gridjudge.Screen.step");
    if let Some(package) = tree.root().first().filter(|first| first.rule() == "package_declaration")
    {
        text = text.replacen(package.text(), "", 1);
    }
    text = text.replace("System.exit(", "gridjudge.Screen.exit(");
    // A list of files is read in the system's encoding, so the files are not named after their classes.
    text = text.replace("public class", "class").replace("public final class", "class");
    format!("package mutant{number}; {text}")
}
