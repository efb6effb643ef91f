//! What the files of a problem's folder are for. The layout is testcase.ac's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::files;
use crate::judge::languages::{self, File, Language};
use crate::judge::source::Source;
use crate::messages::say;

const TESTLIB: &str = "testlib.h";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    pub output_only: bool,
    is_special_judge: bool,
    /// The language of a file, where its name does not tell.
    codes: BTreeMap<String, String>,
}

/// The names are those of files in the folder.
pub struct Layout {
    pub folder: PathBuf,
    pub metadata: Metadata,
    pub solution: Option<String>,
    pub generators: Vec<String>,
    pub single_generators: Vec<String>,
    pub inputs: Vec<String>,
    pub validator: Option<String>,
    pub checker: Option<String>,
    pub names: Vec<String>,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        let entries = files::entries(folder)?;
        let names =
            Vec::from_iter(entries.iter().filter(|it| it.is_file()).map(|it| files::file_name(it)));
        let is_answer = |name: &&String| name.contains(".out");
        let starting = |start: &str| {
            Vec::from_iter(
                names.iter().filter(|it| it.starts_with(start) && !is_answer(it)).cloned(),
            )
        };
        let is_input =
            |it: &&String| (it.starts_with("testcase") || it.contains(".in")) && !is_answer(it);
        let mut inputs = Vec::from_iter(names.iter().filter(is_input).cloned());
        inputs.sort_by_key(|name| !name.starts_with("sample"));

        let (path, mut metadata) = (folder.join("metadata.yaml"), None);
        if path.exists() {
            metadata = serde_norway::from_str(&text_of(&path)?)
                .with_context(|| say!("cannot-read", path = path.display()))?;
        }
        let solutions = starting("correct");
        let known = solutions.iter().find(|it| languages::of_source(Path::new(it)).is_some());
        let layout = Self {
            folder: folder.to_owned(),
            metadata: metadata.unwrap_or_default(),
            solution: known.or(solutions.first()).cloned(),
            generators: starting("generator"),
            single_generators: starting("singlegen"),
            validator: starting("validator.").pop(),
            checker: starting("checker.").pop(),
            inputs,
            names,
        };
        let (folder, has_answers) =
            (folder.display(), layout.inputs.iter().all(|it| layout.answer_of(it).is_some()));
        let has_generators = !layout.generators.is_empty() || !layout.single_generators.is_empty();
        ensure!(
            layout.solution.is_some()
                || has_answers && !has_generators && !layout.inputs.is_empty(),
            say!("folder-no-solution", folder)
        );
        ensure!(
            has_generators || !layout.inputs.is_empty() || layout.metadata.output_only,
            say!("folder-no-cases", folder)
        );
        ensure!(
            layout.checker.is_some() || !layout.metadata.is_special_judge,
            say!("folder-no-checker", folder)
        );
        Ok(layout)
    }

    /// The file with the answer to a fixed input or a single generator's.
    pub fn answer_of(&self, name: &str) -> Option<PathBuf> {
        let answers = [name.replacen(".in", ".out", 1), format!("{name}.out")];
        answers
            .iter()
            .find(|it| *it != name && self.names.contains(it))
            .map(|it| self.folder.join(it))
    }

    pub fn language_of(&self, name: &str) -> Result<&'static Language> {
        let stated = self.metadata.codes.get(name).and_then(|code| languages::named(code));
        let language = stated.or(languages::of_source(Path::new(name)));
        language.with_context(|| {
            say!("folder-unknown-language", path = self.folder.join(name).display())
        })
    }

    /// `testlib.h`, if the source needs it: from the folder or one above, or that one's `third_party`.
    pub fn headers_for(&self, source: &Source) -> Result<Vec<File>> {
        if !source
            .text
            .lines()
            .any(|line| line.starts_with('#') && line.contains("include") && line.contains(TESTLIB))
        {
            return Ok(Vec::new());
        }
        let folder = self.folder.canonicalize()?;
        let mut places = folder
            .ancestors()
            .flat_map(|it| [it.join(TESTLIB), it.join("third_party/testlib").join(TESTLIB)]);
        let path = places.find(|it| it.is_file()).with_context(|| {
            say!("folder-no-testlib", path = source.path.display(), folder = self.folder.display())
        })?;
        Ok(vec![File::new(TESTLIB, text_of(&path)?)])
    }
}

/// A text file however it was saved, with plain line ends, and one after its last line.
pub fn text_of(path: &Path) -> Result<String> {
    Ok(Source::read(path)?.text.lines().flat_map(|line| [line, "\n"]).collect())
}
