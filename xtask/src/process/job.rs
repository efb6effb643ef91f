//! What xtask and its supervisor say to each other.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The program that the environment names in `variable`, or else `default`.
pub fn tool(variable: &str, default: &str) -> OsString {
    std::env::var_os(variable).unwrap_or_else(|| default.into())
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandLine {
    program: OsString,
    args: Vec<OsString>,
    folder: Option<PathBuf>,
    env: BTreeMap<String, String>,
}

impl CommandLine {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), args: Vec::new(), folder: None, env: BTreeMap::new() }
    }

    pub fn arg(self, arg: impl Into<OsString>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn in_folder(mut self, folder: &Path) -> Self {
        self.folder = Some(folder.to_owned());
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.env.insert(name.to_owned(), value.to_owned());
        self
    }

    pub fn name(&self) -> String {
        self.program.to_string_lossy().into_owned()
    }

    pub fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(&self.env);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub wall_time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    pub stack_bytes: Option<u64>,
}

impl Limits {
    /// For programs that are trusted, but might still hang.
    pub const fn only_time(seconds: u64) -> Self {
        Self {
            wall_time: Duration::from_secs(seconds),
            memory_bytes: u64::MAX,
            output_bytes: 1 << 30,
            stack_bytes: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: CommandLine,
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ran { end: End, usage: Usage },
    NotFound,
    Failed(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "exit status {status}"),
            Self::Signalled(6) => f.write_str("aborted (signal 6)"),
            Self::Signalled(8) => f.write_str("arithmetic error (signal 8)"),
            Self::Signalled(11) => f.write_str("segmentation fault (signal 11)"),
            Self::Signalled(signal) => write!(f, "killed by signal {signal}"),
            Self::OutOfTime => f.write_str("out of time"),
            Self::OutOfMemory => f.write_str("out of memory"),
            Self::TooMuchOutput => f.write_str("stopped for printing without end"),
        }
    }
}

/// What a run used, as far as the system tells.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub wall_time: Duration,
    pub cpu_time: Option<Duration>,
    pub peak_bytes: Option<u64>,
}
