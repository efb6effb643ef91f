//! The workspace that xtask was started in, and its problem crates.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::{env, fmt, fs, io};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, MetadataCommand};
use clap::error::ErrorKind;

/// A problem crate's name: `boj` and the problem's number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProblemName(String);

impl ProblemName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn number(&self) -> &str {
        &self.0["boj".len()..]
    }
}

impl FromStr for ProblemName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.strip_prefix("boj").unwrap_or(text);
        let is_number =
            number.parse::<u32>().is_ok_and(|value| value > 0 && value.to_string() == number);
        is_number
            .then(|| Self(format!("boj{number}")))
            .ok_or("expected a problem such as 16946 or boj16946")
    }
}

impl fmt::Display for ProblemName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    /// The packages with a problem's name, in order.
    pub problems: Vec<ProblemName>,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let metadata =
            MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?;
        let names = metadata.packages.iter().filter(|package| package.name.starts_with("boj"));
        let mut problems: Vec<ProblemName> =
            names.filter_map(|package| package.name.parse().ok()).collect();
        problems.sort();
        let (root, target) = (metadata.workspace_root.into(), metadata.target_directory.into());
        Ok(Self { root, target, problems })
    }

    /// Exits as for wrong usage unless the workspace has this problem.
    pub fn require(&self, problem: &ProblemName) {
        if !self.problems.contains(problem) {
            let known: Vec<&str> = self.problems.iter().map(ProblemName::as_str).collect();
            wrong_usage(format!(
                "there is no crate {problem}; the workspace has {}",
                known.join(", ")
            ));
        }
    }

    pub fn crate_folder(&self, name: &str) -> PathBuf {
        self.root.join("crates").join(name)
    }

    pub fn fixtures(&self) -> PathBuf {
        self.root.join("fixtures")
    }

    pub fn snapshots(&self) -> PathBuf {
        self.root.join("xtask").join("snapshots")
    }

    /// A path as messages give it: from the root, with the same slashes on every system.
    pub fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/")
    }

    /// Runs `cargo build` on these problems, and returns the executables by their targets' names.
    pub fn build(
        &self,
        problems: &[ProblemName],
        flags: &[&str],
    ) -> Result<BTreeMap<String, PathBuf>> {
        let output = Command::new(tool("CARGO", "cargo"))
            .args(["build", "--message-format=json-render-diagnostics"])
            .args(problems.iter().flat_map(|problem| ["--package", problem.as_str()]))
            .args(flags)
            .current_dir(&self.root)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(output.status.success(), "the solvers do not build");
        let executables =
            Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
                Ok(Message::CompilerArtifact(built)) => {
                    Some((built.target.name, built.executable?.into()))
                }
                _ => None,
            });
        Ok(executables.collect())
    }
}

/// The program that the environment names in `variable`, or else `default`.
pub fn tool(variable: &str, default: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| default.into())
}

/// Ends the process with status 2, as clap does.
pub fn wrong_usage(message: impl fmt::Display) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{message}\n")).exit()
}

/// What a folder holds, in order and without dotfiles. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.and_then(|listing| listing.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> =
        listing.with_context(|| format!("cannot list {}", folder.display()))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).replace("\r\n", "\n"))
}

/// Writes a file, and makes its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}
