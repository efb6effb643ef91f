//! The files of `fixtures/<crate>/`, grouped by name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::files;
use crate::problems::{self, ProblemName};
use crate::recipe::RecipeArgs;

const KINDS: [&str; 3] = ["in", "out", "toml"];

pub struct Fixture {
    pub name: String,
    pub folder: PathBuf,
    pub problem: ProblemName,
}

/// `NAME.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Sidecar {
    pub flags: Vec<String>,
    /// Whether the binary must refuse the input.
    pub refused: bool,
    /// In place of `NAME.in`.
    pub generate: Option<RecipeArgs>,
    /// Whether it is a sample of the statement, which the judge tries first.
    pub sample: bool,
}

impl Sidecar {
    pub fn parse(text: &str) -> Result<Self> {
        Ok(toml::from_str(text)?)
    }
}

impl Fixture {
    /// One for each name that any input, answer or sidecar has.
    pub fn all_of(problem: &ProblemName, fixtures: &Path) -> Result<Vec<Self>> {
        let folder = fixtures.join(problem.as_str());
        let name_of =
            |path: PathBuf| Self::uses(&path).then(|| files::file_name(&path.with_extension("")));
        let names: BTreeSet<String> =
            files::entries(&folder)?.into_iter().filter_map(name_of).collect();
        Ok(names
            .into_iter()
            .map(|name| Self { name, folder: folder.clone(), problem: problem.clone() })
            .collect())
    }

    /// Whether this is one of the files of a fixture.
    pub fn uses(path: &Path) -> bool {
        !path.is_dir() && KINDS.iter().any(|&kind| path.extension() == Some(kind.as_ref()))
    }

    /// Whether a file or a folder was probably meant as one, as `NAME.OUT` or `NAME.in.txt` is.
    pub fn is_lookalike(path: &Path) -> Result<bool> {
        if path.is_dir() && !path.is_symlink() {
            return files::entries(path)?
                .iter()
                .try_fold(false, |any, it| Ok(any || Self::is_lookalike(it)?));
        }
        let name = files::file_name(path).to_lowercase();
        Ok(name.split('.').skip(1).any(|part| KINDS.contains(&part.trim()) || part == "ans"))
    }

    /// insta would take a backslash for the end of a folder's name.
    pub fn snapshot_name(&self) -> String {
        self.name.replace('\\', "%5C")
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("{}.{extension}", self.name)
    }

    fn existing(&self, extension: &str) -> Option<PathBuf> {
        Some(self.folder.join(self.file_name(extension))).filter(|path| path.exists())
    }

    pub fn sidecar(&self) -> Result<Sidecar> {
        let parse = |path: &Path| Sidecar::parse(&files::read_text(path)?);
        let sidecar: Result<Sidecar> =
            self.existing("toml").map_or(Ok(Sidecar::default()), |path| parse(&path));
        sidecar.with_context(|| format!("cannot use {}", self.file_name("toml")))
    }

    pub fn input(&self, sidecar: &Sidecar) -> Result<Vec<u8>> {
        match (self.existing("in"), &sidecar.generate) {
            (Some(path), recipe) => {
                ensure!(
                    recipe.is_none(),
                    "it has both {} and a [generate] table",
                    self.file_name("in")
                );
                files::read(&path)
            }
            (None, Some(recipe)) => {
                let problem = problems::parse(self.problem.as_str()).map_err(anyhow::Error::msg)?;
                Ok(problem.text(&problem.generate(&recipe.recipe())?).into_bytes())
            }
            (None, None) => {
                bail!("it has no input: add {}, or a [generate] table", self.file_name("in"))
            }
        }
    }

    pub fn published_answer(&self) -> Result<Option<Vec<u8>>> {
        self.existing("out").map(|path| files::read(&path)).transpose()
    }
}
