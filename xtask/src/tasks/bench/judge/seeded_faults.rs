//! The lists of learners' faults, by which the benchmark measures the judge.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use similar::{DiffTag, TextDiff};

use crate::files;
use crate::problems::ProblemName;

/// A right program, and the same with one fault.
pub struct SeededFault {
    pub name: String,
    /// The right program, from the workspace's root.
    pub program: PathBuf,
    /// The name of the problem's crate.
    pub problem: String,
    pub right: String,
    pub wrong: String,
}

impl SeededFault {
    /// Every fault of one list, in the workspace at `root`.
    pub fn all(root: &Path, list: &str) -> Result<Vec<Self>> {
        let list = files::read_text(&root.join("xtask/tests/programs").join(list))?;
        let list: BTreeMap<PathBuf, BTreeMap<String, Vec<String>>> = toml::from_str(&list)?;
        let mut faults = Vec::new();
        for (program, of_program) in list {
            let right = files::read_text(&root.join(&program))?;
            let problem = problem_of(&program)?;
            for (name, texts) in of_program {
                let wrong = with_replacements(&right, &texts)
                    .with_context(|| format!("the fault {name} does not fit"))?;
                faults.push(Self {
                    name,
                    program: program.clone(),
                    problem: problem.to_string(),
                    right: right.clone(),
                    wrong,
                });
            }
        }
        Ok(faults)
    }

    /// Writes the wrong program there.
    pub fn save_in(&self, folder: &Path) -> Result<PathBuf> {
        let path = folder.join(files::file_name(&self.program));
        files::write(&path, &self.wrong)?;
        Ok(path)
    }

    /// Whether this line of the wrong source, from 1, has the fault, or stands beside what it removed.
    pub fn is_on(&self, line: usize) -> bool {
        TextDiff::from_lines(&self.right, &self.wrong).ops().iter().any(|step| match step.tag() {
            DiffTag::Equal => false,
            DiffTag::Delete => (line - 1..=line).contains(&step.new_range().start),
            DiffTag::Insert | DiffTag::Replace => step.new_range().contains(&(line - 1)),
        })
    }
}

fn problem_of(program: &Path) -> Result<ProblemName> {
    let problem = program.iter().find_map(|folder| folder.to_str()?.parse().ok());
    problem.with_context(|| format!("{} is of no problem", program.display()))
}

/// `texts` holds each old text, and then its new one.
fn with_replacements(source: &str, texts: &[String]) -> Option<String> {
    let mut changed = source.to_owned();
    for pair in texts.chunks(2) {
        let [old, new] = pair else { return None };
        if !changed.contains(old) {
            return None;
        }
        changed = changed.replace(old, new);
    }
    Some(changed)
}
