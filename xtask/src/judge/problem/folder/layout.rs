//! What the files of a problem's folder are for. The layout is testcase.ac's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::{Itertools, iproduct};
use regex::regex;
use serde::Deserialize;

use crate::judge::languages::{self, File, Language};
use crate::judge::source::Source;
use crate::messages::say;
use crate::{console, files};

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
    names: Vec<String>,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        let entries = files::entries(folder)?.into_iter().filter(|it| it.is_file());
        let names = entries.map(|it| files::file_name(&it)).collect_vec();
        let others = || names.iter().filter(|it| !it.contains(".out")).cloned();
        let starting = |start: &str| others().filter(|it| it.starts_with(start)).collect_vec();
        let inputs = others().filter(|it| it.starts_with("testcase") || it.contains(".in"));

        let (path, mut metadata) = (folder.join("metadata.yaml"), None);
        if path.exists() {
            metadata = serde_norway::from_str(&text_of(&path)?)
                .with_context(|| say!("cannot-read", path = path.display()))?;
        }
        let is_known = |it: &String| languages::of_source(Path::new(it)).is_some();
        let layout = Self {
            folder: folder.to_owned(),
            metadata: metadata.unwrap_or_default(),
            solution: starting("correct").into_iter().find_or_first(is_known),
            generators: starting("generator"),
            single_generators: starting("singlegen"),
            validator: starting("validator.").pop(),
            checker: starting("checker.").pop(),
            inputs: inputs.sorted_by_key(|name| !name.starts_with("sample")).collect(),
            names,
        };
        layout.missing_part().map_or(Ok(layout), |id| bail!(say!(id, folder = folder.display())))
    }

    /// The message that says what the folder lacks.
    fn missing_part(&self) -> Option<&'static str> {
        let has_generators = !self.generators.is_empty() || !self.single_generators.is_empty();
        let has_answers =
            !self.inputs.is_empty() && self.inputs.iter().all(|it| self.answer_of(it).is_some());
        if self.solution.is_none() && (has_generators || !has_answers) {
            Some("folder-no-solution")
        } else if !has_generators && self.inputs.is_empty() && !self.metadata.output_only {
            Some("folder-no-cases")
        } else {
            (self.checker.is_none() && self.metadata.is_special_judge)
                .then_some("folder-no-checker")
        }
    }

    /// Of the problem's own files. A learner's source may stand beside them, and changes between runs.
    pub fn digest(&self) -> Result<String> {
        let part =
            regex!(r"^(?:correct|generator|singlegen|testcase|checker\.|metadata\.)|\.in|\.out");
        let mut digests = String::new();
        for name in self.names.iter().filter(|it| part.is_match(it)) {
            digests += &(name.clone() + &console::sha256(&files::read(&self.folder.join(name))?));
        }
        Ok(console::sha256(digests.as_bytes()))
    }

    /// The file with the answer to a fixed input or a single generator's.
    pub fn answer_of(&self, name: &str) -> Option<PathBuf> {
        let answers = [name.replacen(".in", ".out", 1), format!("{name}.out")];
        Some(self.folder.join(answers.iter().find(|it| *it != name && self.names.contains(it))?))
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
        if !regex!(r"(?m)^#.*include.*testlib\.h").is_match(&source.text) {
            return Ok(Vec::new());
        }
        let folder = self.folder.canonicalize()?;
        let places = iproduct!(folder.ancestors(), ["", "third_party/testlib"]);
        let path = places
            .map(|(above, part)| above.join(part).join(TESTLIB))
            .find(|it| it.is_file())
            .with_context(|| {
                say!(
                    "folder-no-testlib",
                    path = source.path.display(),
                    folder = self.folder.display()
                )
            })?;
        Ok(vec![File::new(TESTLIB, text_of(&path)?)])
    }
}

/// A text file however it was saved, with plain line ends, and one after its last line.
pub fn text_of(path: &Path) -> Result<String> {
    Ok(Source::read(path)?.text.lines().flat_map(|line| [line, "\n"]).collect())
}
