//! What the tests of the tasks share.

// Each test binary uses its own part of this.
#![allow(dead_code)]

pub mod folder;
pub mod learner;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::{env, fs};

use tempfile::TempDir;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn xtask(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(arguments).current_dir(root()).env("GRIDCORE_LOCALE", "en");
    command
}

pub fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments).current_dir(root());
    command
}

pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that either stream holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

pub fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        write(to, fs::read(from).unwrap());
    }
}

/// The path of a problem's binary. It is built once only: on macOS cargo copies a binary anew even
/// when nothing has changed, which would pull it from under the tests that are running it.
pub fn binary(problem: &str) -> PathBuf {
    static BUILT: OnceLock<Ran> = OnceLock::new();
    let build = ["build", "--workspace", "--exclude", "xtask", "--message-format=json"];
    let built = BUILT.get_or_init(|| run(&mut cargo(&build)).exits(0));
    let messages =
        built.stdout.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let mut of_problem = messages.filter(|message| message["target"]["name"] == problem);
    of_problem.find_map(|message| message["executable"].as_str().map(PathBuf::from)).unwrap()
}

/// A workspace of its own, in a temporary folder.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        write(&self.path(relative), contents);
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    pub fn xtask(&self, arguments: &[&str]) -> Command {
        let mut command = xtask(arguments);
        command.current_dir(self.0.path()).env("CARGO_TARGET_DIR", self.path("target"));
        command
    }

    /// What `cargo insta accept` does.
    pub fn accept(&self, snapshot: &str) {
        let path = format!("xtask/snapshots/{snapshot}.snap");
        fs::rename(self.path(&format!("{path}.new")), self.path(&path)).unwrap();
    }
}

/// Compiles a bundle as the judge does, but with warnings denied.
pub fn compile_bundle(source: &str, edition: &str, scratch: &Scratch) -> PathBuf {
    scratch.write("Main.rs", source);
    let mut rustc = Command::new(env::var_os("BUNDLE_RUSTC").unwrap_or("rustc".into()));
    run(rustc
        .args(["--edition", edition, "-O", "-Dwarnings", "Main.rs"])
        .current_dir(scratch.path("")))
    .exits(0);
    scratch.path(&format!("Main{}", env::consts::EXE_SUFFIX))
}
