//! What a runner and its supervisor say to each other.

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

    /// The same, with another last argument.
    pub fn with_last_arg(mut self, arg: impl Into<OsString>) -> Self {
        self.args.pop();
        self.arg(arg)
    }

    pub fn in_folder(mut self, folder: &Path) -> Self {
        self.folder = Some(folder.to_owned());
        self
    }

    pub fn env(mut self, name: &str, value: impl ToString) -> Self {
        self.env.insert(name.to_owned(), value.to_string());
        self
    }

    pub fn arguments(&self) -> &[OsString] {
        &self.args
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
    /// For processor time and sleep together.
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    pub stack_bytes: Option<u64>,
}

impl Limits {
    /// For programs that are trusted, but might still hang.
    pub const fn only_time(seconds: u64) -> Self {
        Self {
            time: Duration::from_secs(seconds),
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
    Crashed(Fault),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(f, "exit status {status}"),
            Self::Crashed(Fault::BadAddress) => f.write_str("segmentation fault"),
            Self::Crashed(Fault::StackOverflow) => f.write_str("stack overflow"),
            Self::Crashed(Fault::Arithmetic) => f.write_str("arithmetic error"),
            Self::Crashed(Fault::BadInstruction) => f.write_str("illegal instruction"),
            Self::Crashed(Fault::Abort) => f.write_str("aborted"),
            Self::Crashed(Fault::Other(code @ ..256)) => write!(f, "signal {code}"),
            Self::Crashed(Fault::Other(code)) => write!(f, "exception {code:#X}"),
            Self::OutOfTime => f.write_str("out of time"),
            Self::OutOfMemory => f.write_str("out of memory"),
            Self::TooMuchOutput => f.write_str("stopped for printing without end"),
        }
    }
}

/// Why the system ended a program: a signal, or on Windows an exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    BadAddress,
    /// Only Windows tells this from a bad address.
    StackOverflow,
    Arithmetic,
    BadInstruction,
    Abort,
    Other(u32),
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub wall_time: Duration,
    pub cpu_time: Duration,
    /// The time in which it neither ran nor waited for a core.
    pub asleep: Duration,
    pub peak_bytes: u64,
}

/// A child and its descendants at one moment.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub cpu_time: Duration,
    pub resident_bytes: u64,
    /// Whether a thread is running or ready to, if the system tells.
    pub wants_a_core: Option<bool>,
}
