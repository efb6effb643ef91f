//! The user's copy of the problems' folders. Getting it is the judge's only use of the network.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::messages::say;
use crate::{console, files};

const USUAL_URL: &str = "https://github.com/testcase-ac/testcase-ac";
const PROBLEMS: [&str; 2] = ["testcase", "boj"];
/// Within `.git`, this file marks a copy as ours and holds its URL.
const MARKER: &str = "gridjudge-url";

fn root() -> PathBuf {
    match env::var_os("GRIDJUDGE_PROBLEMS").filter(|path| !path.is_empty()) {
        Some(path) => path.into(),
        None => dirs::data_local_dir().unwrap_or_default().join("gridjudge").join("problems"),
    }
}

fn problems_in(root: &Path) -> PathBuf {
    root.join(PathBuf::from_iter(PROBLEMS))
}

/// The folder that holds the problems' folders, if the user has one.
pub fn copy() -> Option<PathBuf> {
    Some(problems_in(&root())).filter(|path| path.is_dir())
}

pub fn folder_of(number: u32) -> Option<PathBuf> {
    Some(copy()?.join(number.to_string())).filter(|path| path.is_dir())
}

/// A new copy is made beside the old one, and takes its place only when it is whole.
pub fn get(url: Option<&str>) -> Result<()> {
    let root = std::path::absolute(root())?;
    let earlier_url = url_of_replaceable(&root)?;
    let url = url.or(earlier_url.as_deref()).unwrap_or(USUAL_URL);

    let beside = root.with_file_name(format!(".{}.gridjudge", files::file_name(&root)));
    let draft = beside.join("new");
    let _ = fs::remove_dir_all(&beside);
    fs::create_dir_all(&beside).with_context(|| files::cannot_write(&beside))?;
    let result = clone(url, &draft).and_then(|()| swap(&draft, &root, &beside.join("old")));
    let _ = fs::remove_dir_all(&beside);
    result?;

    let count = files::entries(&problems_in(&root))?.len();
    console::report(console::printable(&say!("problems-ready", count, folder = root.display())))
}

/// Refuses a folder that holds anything of the user's own.
fn url_of_replaceable(root: &Path) -> Result<Option<String>> {
    if !root.exists() || fs::read_dir(root).is_ok_and(|mut entries| entries.next().is_none()) {
        return Ok(None);
    }
    let folder = root.display();
    let url = fs::read_to_string(root.join(".git").join(MARKER))
        .with_context(|| say!("problems-not-ours", folder))?;
    // Files that differ, and commits that are the user's.
    let questions: [&[&str]; 2] = [
        &["status", "--porcelain", "--ignored"],
        &["rev-list", "--all", "--not", "--remotes", "--tags"],
    ];
    for question in questions {
        let output = git().arg("-C").arg(root).args(question).output().with_context(no_git)?;
        ensure!(
            output.status.success() && output.stdout.is_empty(),
            say!("problems-changed", folder)
        );
    }
    Ok(Some(url))
}

fn clone(url: &str, draft: &Path) -> Result<()> {
    let mut command = git();
    // The tests' line ends must stay as they are, on Windows too.
    command.args(["clone", "--depth", "1", "--progress", "--config", "core.autocrlf=false", "--"]);
    let status = command.arg(url).arg(draft).status().with_context(no_git)?;
    ensure!(status.success(), say!("problems-not-cloned", url));
    ensure!(problems_in(draft).is_dir(), say!("problems-not-there", url));
    files::write(&draft.join(".git").join(MARKER), url)
}

fn swap(draft: &Path, root: &Path, old: &Path) -> Result<()> {
    if root.exists() {
        fs::rename(root, old).with_context(|| files::cannot_write(root))?;
    }
    let moved = fs::rename(draft, root);
    if moved.is_err() {
        let _ = fs::rename(old, root);
    }
    moved.with_context(|| files::cannot_write(root))
}

fn git() -> Command {
    let mut command = Command::new("git");
    command.stdin(Stdio::null());
    command
}

fn no_git() -> String {
    say!("no-git")
}
