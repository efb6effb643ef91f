//! Compiles all the mutants of a batch at once, each in a package of its own.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use crate::files;
use crate::judge::languages::context::BuildContext;
use crate::judge::languages::screener::{Commands, MutantBatch, with_step_limit};
use crate::judge::syntax::Tree;

pub fn build(batch: &MutantBatch, context: &mut BuildContext) -> Result<Commands> {
    let steps = (batch.steps)(batch.source, context)?;

    let mut paths = BTreeMap::new();
    for (index, text) in batch.texts().enumerate() {
        let tree = Tree::parse(batch.tree.grammar, &text);
        if index == 0 || !tree.root().has_error() {
            let path = format!("mutant{index}.java");
            files::write(&context.folder.join(&path), in_own_package(&tree, index))?;
            paths.insert(index, path);
        }
    }
    files::write(&context.folder.join("mutants"), paths.values().join("\n"))?;
    steps.library.set_up(context)?;
    let built = steps.compile_at(context)?.message;
    let mut commands = vec![None; batch.mutants.len()];
    for (&index, _) in paths.iter().filter(|(_, path)| built.lines().contains(&path.as_str())) {
        commands[index] = Some(steps.run.clone());
    }
    Ok(commands)
}

fn in_own_package(tree: &Tree, index: usize) -> String {
    let mut text = with_step_limit(tree, "gridjudge.Screen.step();");
    if let Some(package) = tree.root().first().filter(|first| first.rule() == "package_declaration")
    {
        text = text.replacen(package.text(), "", 1);
    }
    text = text.replace("System.exit(", "gridjudge.Screen.exit(");
    // A list of files is read in the system's encoding, so the files are not named after their classes.
    text = text.replace("public class", "class").replace("public final class", "class");
    format!("package mutant{index}; {text}")
}
