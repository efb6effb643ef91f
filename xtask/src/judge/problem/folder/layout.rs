//! What the files of a problem's folder are for. The layout is testcase.ac's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::stored::{self, StoredTest};
use crate::files;
use crate::judge::languages::{self, Language};
use crate::judge::source::Source;
use crate::messages::say;

pub const METADATA: &str = "metadata.yaml";
const ROLES: [&str; 5] = ["correct", "generator", "singlegen", "validator.", "checker."];
/// A file with one of these is a program, though not one that we can run.
const OTHER_LANGUAGES: [&str; 10] =
    ["cs", "go", "hs", "lua", "php", "pl", "rb", "sh", "swift", "ts"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub title: Option<String>,
    pub external_link: Option<String>,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    pub output_only: bool,
    pub is_special_judge: bool,
    #[serde(alias = "interactive")]
    is_interactive: bool,
    /// The language of a file, where its name does not tell.
    codes: BTreeMap<String, String>,
}

/// One of the problem's own programs.
#[derive(Clone)]
pub struct Part {
    pub path: PathBuf,
    pub language: &'static Language,
}

impl Part {
    pub fn name(&self) -> String {
        files::file_name(&self.path)
    }
}

pub struct Layout {
    pub folder: PathBuf,
    pub metadata: Metadata,
    /// The first that builds gives the answers.
    pub solutions: Vec<Part>,
    pub generators: Vec<Part>,
    pub single_generators: Vec<Part>,
    pub validator: Option<Part>,
    pub checker: Option<Part>,
    pub tests: Vec<StoredTest>,
    pub is_interactive: bool,
    /// Programs with a role, in a language that we cannot run.
    pub foreign: Vec<PathBuf>,
    /// Files that look like tests, and are not used.
    pub unused: Vec<PathBuf>,
}

/// Whether a folder has anything of a problem's, and not only a learner's sources.
pub fn looks_like_a_problem(folder: &Path) -> bool {
    Layout::read(folder).map_or(true, |layout| {
        layout.parts().next().is_some()
            || !layout.tests.is_empty()
            || folder.join(METADATA).exists()
    })
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        let metadata = read_metadata(&folder.join(METADATA))?;
        let mut paths = files::entries(folder)?;
        paths.retain(|path| path.is_file());

        // An editor's backup and a compiled program have no language, and so no role.
        let with_role = |role: &str| {
            let named = paths.iter().filter(|path| files::file_name(path).starts_with(role));
            let part = |path: &PathBuf| {
                Some(Part {
                    path: files::through_link(path),
                    language: metadata.language_of(path)?,
                })
            };
            Vec::from_iter(named.filter_map(part))
        };
        let is_foreign = |path: &&PathBuf| {
            let has_a_role = ROLES.iter().any(|role| files::file_name(path).starts_with(role));
            let extension = path.extension().and_then(|extension| extension.to_str());
            has_a_role && OTHER_LANGUAGES.contains(&extension.unwrap_or_default())
        };
        let stored = stored::find(folder)?;
        Ok(Self {
            folder: folder.to_owned(),
            solutions: with_role("correct"),
            generators: with_role("generator"),
            single_generators: with_role("singlegen"),
            validator: with_role("validator.").pop(),
            checker: with_role("checker.").pop(),
            tests: stored.tests,
            is_interactive: metadata.is_interactive || !with_role("interactor").is_empty(),
            foreign: paths.iter().filter(is_foreign).cloned().collect(),
            unused: stored.unused,
            metadata,
        })
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        let lists = [&self.solutions, &self.generators, &self.single_generators];
        lists.into_iter().flatten().chain(&self.validator).chain(&self.checker)
    }

    /// Leaves out the programs whose tools this machine lacks, and returns the first such language.
    /// The checker stays, as nothing can be judged without it.
    pub fn keep_what_can_run(&mut self) -> Option<&'static Language> {
        let missing =
            self.parts().map(|part| part.language).find(|language| !language.is_installed())?;
        for parts in [&mut self.solutions, &mut self.generators, &mut self.single_generators] {
            parts.retain(|part| part.language.is_installed());
        }
        self.validator.take_if(|part| !part.language.is_installed());
        Some(missing)
    }
}

impl Metadata {
    fn language_of(&self, path: &Path) -> Option<&'static Language> {
        let stated =
            self.codes.get(&files::file_name(path)).and_then(|code| languages::named(code));
        stated.or(languages::of_source(path))
    }
}

fn read_metadata(path: &Path) -> Result<Metadata> {
    if !path.exists() {
        return Ok(Metadata::default());
    }
    let metadata: Option<Metadata> = serde_norway::from_str(&Source::read(path)?.text)
        .with_context(|| say!("cannot-read", path = path.display()))?;
    Ok(metadata.unwrap_or_default())
}
