//! Which files of a folder are submissions. Running a library's file as one could do anything.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ignore::{DirEntry, WalkBuilder};
use itertools::Itertools;

use super::args::Args;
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
/// Smaller numbers in a path are weeks and days, and these are years.
const PROBLEM_NUMBERS: std::ops::Range<u32> = 1000..40_000;
const YEARS: std::ops::Range<u32> = 2015..2036;

#[derive(Default)]
struct Walk {
    /// The problem's own number, if it has one.
    number: Option<u32>,
    sources: Vec<PathBuf>,
    not_sources: usize,
    of_tools: usize,
    of_other_problems: Vec<String>,
}

/// The sources to judge. What is passed over is told in `notes`.
pub fn find(
    args: &Args,
    problem: &str,
    notes: &mut Vec<String>,
) -> Result<Vec<(PathBuf, &'static Language)>> {
    let mut walk = Walk { number: numbers(problem).next(), ..Walk::default() };
    for path in &args.sources {
        if path.is_dir() {
            let unignored = WalkBuilder::new(path).require_git(false).parents(false).build();
            let unignored = unignored.flatten().map(DirEntry::into_path).collect();
            walk.visit(path, path, &unignored)?;
        } else if languages::of_source(path).is_some() {
            walk.sources.push(path.clone());
        } else {
            ensure!(path.exists(), say!("no-such-file", path = path.display()));
            walk.not_sources += 1;
        }
    }
    let others = &walk.of_other_problems;
    let example = others.first().cloned().unwrap_or_default();
    let counts = [
        ("skipped-files", walk.not_sources),
        ("skipped-tools", walk.of_tools),
        ("skipped-problems", others.len()),
    ];
    notes.extend(counts.iter().filter(|it| it.1 > 0).map(|(id, count)| say!(id, count, example)));
    let none = say!("no-sources", extensions = extensions());
    ensure!(!walk.sources.is_empty(), [&[none], &notes[..]].concat().join("\n"));

    // In a mixed group, `--lang` applies only to the sources that can run as that language.
    let with_language = |path: PathBuf| {
        let own = languages::of_source(&path)?;
        let fits = |chosen: &&Language| own.quicker.is_some_and(|other| other.name == chosen.name);
        Some((path, args.lang.filter(fits).unwrap_or(own)))
    };
    Ok(walk.sources.into_iter().filter_map(with_language).collect())
}

impl Walk {
    /// Dotfiles are left out, and links to folders are not followed.
    fn visit(&mut self, root: &Path, folder: &Path, unignored: &HashSet<PathBuf>) -> Result<()> {
        for path in files::entries(folder)? {
            let is_a_tools = path.is_dir()
                && (TOOLS_FOLDERS.contains(&&*files::file_name(&path))
                    || TOOLS_FILES.iter().any(|it| path.join(it).exists()));
            let named = Vec::from_iter(numbers(&path.strip_prefix(root)?.to_string_lossy()));
            let is_anothers =
                |own| !named.contains(&own) && named.iter().any(|it| !YEARS.contains(it));
            if is_a_tools || !unignored.contains(&path) {
                self.of_tools += 1;
            } else if path.is_dir() && !path.is_symlink() {
                self.visit(root, &path, unignored)?;
            } else if !path.is_file() || languages::of_source(&path).is_none() {
                self.not_sources += 1;
            } else if self.number.is_some_and(is_anothers) {
                self.of_other_problems.push(path.display().to_string());
            } else {
                self.sources.push(path);
            }
        }
        Ok(())
    }
}

/// With a 0 in front, as in `0315`, it is a date.
fn numbers(text: &str) -> impl Iterator<Item = u32> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.starts_with('0'));
    numbers.filter_map(|it| it.parse().ok()).filter(|it| PROBLEM_NUMBERS.contains(it))
}

pub fn extensions() -> String {
    languages::ALL.iter().flat_map(|it| it.extensions).map(|it| format!(".{it}")).join(", ")
}
