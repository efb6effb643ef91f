//! The workspace that xtask was started in, and its problem crates.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, MetadataCommand};

use crate::console::wrong_usage;
use crate::problems::ProblemName;
use crate::process::tool;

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
        let root = metadata.workspace_root.into();
        let target = metadata.target_directory.into();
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

    /// Runs `cargo build` on these packages, and returns the executables by their targets' names.
    pub fn build(&self, packages: &[&str], flags: &[&str]) -> Result<BTreeMap<String, PathBuf>> {
        let output = Command::new(tool("CARGO", "cargo"))
            .args(["build", "--message-format=json-render-diagnostics"])
            .args(packages.iter().flat_map(|package| ["--package", package]))
            .args(flags)
            .current_dir(&self.root)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(output.status.success(), "{} does not build", packages.join(" or "));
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
