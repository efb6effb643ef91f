//! Opens a folder, or says why nothing can be judged with it.

use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Context, Result, bail};

use super::checker::Checker;
use super::layout::{Layout, METADATA, Part};
use super::programs::{BrokenFolder, Programs};
use super::{Folder, FolderOptions, needs, stored};
use crate::judge::cache::{Cache, Key};
use crate::judge::finding::Warning;
use crate::judge::languages::{self, tools};
use crate::judge::source::Source;
use crate::messages::say;
use crate::{console, files};

impl Folder {
    pub fn open(path: &Path, options: FolderOptions, cache: Arc<Cache>) -> Result<Self> {
        let mut layout = Layout::read(path)?;
        if let Some(path) = options.correct.clone() {
            let language = languages::of_source(&path);
            let language =
                language.with_context(|| say!("folder-unknown-language", path = path.display()))?;
            layout.solutions.insert(0, Part { path, language });
        }
        refuse_the_unjudgeable(&layout, &options)?;
        let mut gaps = Vec::new();
        if let Some(language) = layout.keep_what_can_run().filter(|_| !options.is_samples_only) {
            gaps.push(Warning::NoCompiler {
                title: language.title,
                install: language.install.for_this_system(),
            });
        }
        let programs = Programs::new(path.to_owned(), cache.clone());
        Ok(Self {
            key: key_of(&layout, &programs, &options)?,
            checker: layout.checker.clone().map(Checker::new),
            layout,
            options,
            programs,
            cache,
            format: OnceLock::new(),
            gaps: Mutex::new(gaps),
            large_cases_test: Mutex::default(),
            time_outs: AtomicUsize::new(0),
            last_time_out_bytes: AtomicUsize::new(0),
        })
    }

    /// Says which files seem to be meant for the test, and are not used.
    pub fn note_unused_files(&self) {
        for path in &self.layout.foreign {
            console::note(say!("folder-unknown-language", path = path.display()));
        }
        let is_own = |path: &Path| {
            self.options.input.as_ref().is_some_and(|own| own.ends_with(files::file_name(path)))
        };
        for path in self.layout.unused.iter().filter(|path| !is_own(path)) {
            console::note(say!("folder-unused-test", path = path.display()));
        }
    }
}

fn refuse_the_unjudgeable(layout: &Layout, options: &FolderOptions) -> Result<()> {
    let folder = layout.folder.display();
    let has_answers = layout.tests.iter().any(|test| test.answer.is_some());
    let has_generators = !layout.generators.is_empty() || !layout.single_generators.is_empty();
    let has_inputs = has_generators || !layout.tests.is_empty() || layout.validator.is_some();
    let is_checked = layout.checker.is_some() || options.tolerance.is_some();
    let foreign_checker =
        layout.foreign.iter().find(|path| files::file_name(path).starts_with("checker"));

    let refusal = if layout.is_interactive {
        say!("folder-interactive", folder)
    } else if let Some(path) = foreign_checker.filter(|_| !is_checked) {
        say!("folder-unknown-language", path = path.display())
    } else if layout.metadata.is_special_judge && !is_checked {
        say!("folder-no-checker", folder)
    } else if options.is_samples_only && !has_answers {
        say!("folder-no-samples", folder)
    } else if layout.metadata.output_only && layout.solutions.is_empty() {
        say!("folder-no-solution", folder)
    } else if !has_inputs && !layout.metadata.output_only {
        say!("folder-no-cases", folder)
    } else if let Some(checker) =
        layout.checker.as_ref().filter(|part| !part.language.is_installed())
    {
        let install = checker.language.install.for_this_system();
        say!("folder-needs-compiler", path = checker.path.display(), install)
    } else {
        return Ok(());
    };
    bail!(BrokenFolder(refusal))
}

/// Of the problem's own files. A learner's source may stand beside them, and changes between runs.
fn key_of(layout: &Layout, programs: &Programs, options: &FolderOptions) -> Result<Key> {
    let mut key = tools::key("folder").and_this_judge();
    key = key.and_value(&(options.correct.is_some(), options.tolerance));
    let mut paths = Vec::from_iter(programs.testlib.clone());
    paths.extend(Some(layout.folder.join(METADATA)).filter(|path| path.exists()));
    for part in layout.parts() {
        key = key.and_value(&needs::neighbours(&Source::read(&part.path)?)?);
        paths.push(part.path.clone());
    }
    paths.extend(layout.single_generators.iter().filter_map(|part| stored::answer_of(&part.path)));
    for test in &layout.tests {
        paths.push(test.input.clone());
        paths.extend(test.answer.clone());
    }
    paths.iter().try_fold(key, |key, path| key.and_file(path))
}
