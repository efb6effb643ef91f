//! Which files of a folder are submissions. Running a library's file as one could do anything.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ignore::{DirEntry, WalkBuilder};
use itertools::Itertools;

use crate::files;
use crate::judge::{Language, languages};
use crate::messages::say;

/// What tools make or download, by the folder's name or by a file in it.
const TOOLS_FOLDERS: [&str; 10] = [
    "node_modules",
    "site-packages",
    "__pycache__",
    "CMakeFiles",
    "build",
    "dist",
    "out",
    "target",
    "vendor",
    "third_party",
];
const TOOLS_FILES: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"];

pub struct Found {
    pub path: PathBuf,
    pub language: &'static Language,
    /// The folder that the user has named, or else the one that holds the file.
    pub root: PathBuf,
    /// Whether the user has named this very file.
    pub is_named: bool,
}

#[derive(Default)]
struct Walk {
    /// The language of `--lang`.
    chosen: Option<&'static Language>,
    sources: Vec<Found>,
    not_sources: usize,
    of_tools: usize,
}

/// The sources among `paths` and below them. What is passed over is told in `notes`.
pub fn find(
    paths: &[PathBuf],
    chosen: Option<&'static Language>,
    notes: &mut Vec<String>,
) -> Result<Vec<Found>> {
    let mut walk = Walk { chosen, ..Walk::default() };
    for path in paths {
        // A missing source gets a row of its own.
        let is_known = path.exists() || languages::of_source(path).is_some();
        ensure!(is_known, say!("no-such-file", path = path.display()));
        if path.is_dir() {
            let unignored = WalkBuilder::new(path).require_git(false).parents(false).build();
            let unignored = unignored.flatten().map(DirEntry::into_path).collect();
            walk.visit(path, path, &unignored)?;
        } else {
            walk.add(path, None);
        }
    }
    for (id, count) in [("skipped-files", walk.not_sources), ("skipped-tools", walk.of_tools)] {
        if count > 0 {
            notes.push(say!(id, count));
        }
    }
    Ok(walk.sources)
}

impl Walk {
    /// Dotfiles are left out, and links to folders are not followed.
    fn visit(&mut self, root: &Path, folder: &Path, unignored: &HashSet<PathBuf>) -> Result<()> {
        for path in files::entries(folder)? {
            if is_of_a_tool(&path) || !unignored.contains(&path) {
                self.of_tools += 1;
            } else if path.is_dir() && !path.is_symlink() {
                self.visit(root, &path, unignored)?;
            } else {
                self.add(&path, Some(root));
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &Path, root: Option<&Path>) {
        let Some(own) = languages::of_source(path).filter(|_| root.is_none() || path.is_file())
        else {
            self.not_sources += 1;
            return;
        };
        // In a mixed group, `--lang` applies only to the sources that can run as that language.
        let fits = |chosen: &&Language| own.quicker.is_some_and(|other| other.name == chosen.name);
        self.sources.push(Found {
            path: path.to_owned(),
            language: self.chosen.filter(fits).unwrap_or(own),
            root: root.or(path.parent()).unwrap_or(path).to_owned(),
            is_named: root.is_none(),
        });
    }
}

fn is_of_a_tool(path: &Path) -> bool {
    let has_its_name = TOOLS_FOLDERS.contains(&&*files::file_name(path));
    path.is_dir() && (has_its_name || TOOLS_FILES.iter().any(|file| path.join(file).exists()))
}

pub fn extensions() -> String {
    let extensions = languages::ALL.iter().flat_map(|language| language.extensions);
    extensions.map(|extension| format!(".{extension}")).join(", ")
}
