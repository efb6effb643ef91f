//! Compiles all the mutants of a batch at once, each in a package of its own.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::files;
use crate::judge::languages::idioms::{Batch, Built, MAX_ROUNDS, with_step_limit};
use crate::judge::languages::steps::Site;
use crate::judge::syntax::Tree;

pub fn build(batch: &Batch, site: &mut Site) -> Built {
    let mut steps = (batch.steps)(batch.source, site)?;
    let mut paths = BTreeMap::new();
    for (index, text) in batch.texts().enumerate() {
        let tree = Tree::parse(batch.tree.grammar, &text);
        if index > 0 && tree.root().has_error() {
            continue;
        }
        let package = tree.root().first().filter(|it| it.rule() == "package_declaration");
        let text = with_step_limit(&tree, "gridjudge.Screen.step();")
            .replacen(package.map_or("", |it| it.text()), "", 1)
            .replace("System.exit(", "gridjudge.Screen.exit(");
        // A list of files is read in the system's encoding, so the names are kept plain.
        let text = text.replace("public class", "class").replace("public final class", "class");
        let path = format!("mutant{index}.java");
        files::write(&site.folder.join(&path), format!("package mutant{index}; {text}"))?;
        paths.insert(index, path);
    }
    // One error keeps every class from being written.
    for _ in 0..MAX_ROUNDS {
        files::replace(&site.folder.join("mutants"), paths.values().join("\n"))?;
        let compiled = steps.compile_at(site)?;
        if compiled.succeeded() {
            let run = |index| paths.contains_key(&index).then(|| steps.run.clone());
            return Ok((0..batch.mutants.len()).map(run).collect());
        }
        paths.retain(|_, path| !compiled.stderr.contains(&format!("{path}:")));
    }
    Ok(vec![None; batch.mutants.len()])
}
