//! The lists of learners' faults, by which the benchmark measures the judge.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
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
            let mut folders = program.iter().filter_map(|folder| folder.to_str());
            let problem = folders.find_map(|folder| folder.parse::<ProblemName>().ok());
            let problem =
                problem.with_context(|| format!("{} is of no problem", program.display()))?;
            for (name, texts) in of_program {
                let mut wrong = right.clone();
                for pair in texts.chunks(2) {
                    let fits = pair.len() == 2 && wrong.contains(&pair[0]);
                    ensure!(fits, "the fault {name} does not fit");
                    wrong = wrong.replace(&pair[0], &pair[1]);
                }
                let (program, problem, right) =
                    (program.clone(), problem.to_string(), right.clone());
                faults.push(Self { name, program, problem, right, wrong });
            }
        }
        Ok(faults)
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
