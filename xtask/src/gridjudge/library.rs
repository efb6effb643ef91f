//! The user's copy of the problems' folders. Getting it is the judge's only use of the network.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::messages::say;
use crate::{console, files, process};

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

/// Makes the copy, or updates it in place. Nothing is ever deleted here: a fetch only adds to `.git`,
/// and git refuses a fast-forward that would lose a change, a commit or a stray file.
pub fn get(url: Option<&str>) -> Result<()> {
    let root = std::path::absolute(root())?;
    let folder = root.display();
    let earlier_url = claim(&root)?;
    let url = url.or(earlier_url.as_deref()).unwrap_or(USUAL_URL);

    // An update needs the commits in between, to see that the new one follows from the old.
    let has_a_commit = succeeds(git(&root).args(["rev-parse", "--quiet", "--verify", "HEAD"]))?;
    let depth = if has_a_commit { None } else { Some("--depth=1") };
    let mut fetch = git(&root);
    fetch.args(["fetch", "--progress", "--no-tags"]).args(depth).args(["--", url, "HEAD"]);
    ensure!(succeeds(&mut fetch)?, say!("problems-not-cloned", url));

    let problems = format!("FETCH_HEAD:{}", PROBLEMS.join("/"));
    let has_problems = succeeds(git(&root).args(["rev-parse", "--quiet", "--verify", &problems]))?;
    ensure!(has_problems, say!("problems-not-there", url));

    let mut merge = git(&root);
    merge.args(["-c", "merge.autoStash=false", "merge", "--quiet", "--ff-only"]);
    merge.args(["--no-overwrite-ignore", "FETCH_HEAD"]);
    // Stopped half way, it would leave files that block the next update.
    process::shield_from_ctrl_c(&mut merge);
    ensure!(succeeds(&mut merge)?, say!("problems-changed", folder));
    files::write(&marker_in(&root), url)?;

    let count = files::entries(&problems_in(&root))?.iter().filter(|path| path.is_dir()).count();
    console::report(console::printable(&say!("problems-ready", count, folder)))
}

/// Starts a repository in an empty folder, and refuses any other that is not ours. Gives the URL of
/// the last download, if there was one.
fn claim(root: &Path) -> Result<Option<String>> {
    if let Ok(url) = fs::read_to_string(marker_in(root)) {
        return Ok(Some(url).filter(|url| !url.is_empty()));
    }
    fs::create_dir_all(root).with_context(|| files::cannot_write(root))?;
    let is_empty = fs::read_dir(root).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_empty, say!("problems-not-ours", folder = root.display()));

    ensure!(succeeds(git(root).args(["init", "--quiet"]))?, files::cannot_write(root));
    // The tests' line ends must stay as they are, on Windows too.
    let is_set = succeeds(git(root).args(["config", "core.autocrlf", "false"]))?;
    ensure!(is_set, files::cannot_write(root));
    files::write(&marker_in(root), "")?;
    Ok(None)
}

fn marker_in(root: &Path) -> PathBuf {
    root.join(".git").join(MARKER)
}

/// Inside a git hook, these variables would lead git to the user's own repository.
fn git(root: &Path) -> Command {
    let mut command = Command::new("git");
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"] {
        command.env_remove(variable);
    }
    command.arg("-C").arg(root).stdin(Stdio::null()).stdout(Stdio::null());
    command
}

fn succeeds(git: &mut Command) -> Result<bool> {
    Ok(git.status().with_context(|| say!("no-git"))?.success())
}
