//! What a runner and its supervisor say to each other.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::environment;
use crate::messages::say;

/// The program that the environment names in `variable`, or else `default`.
pub fn tool(variable: &str, default: &str) -> OsString {
    std::env::var_os(variable).unwrap_or_else(|| default.into())
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CommandLine {
    program: OsString,
    args: Vec<OsString>,
    folder: Option<PathBuf>,
    env: BTreeMap<String, String>,
    is_confined: bool,
}

impl CommandLine {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), ..Self::default() }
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

    pub fn env(mut self, name: &str, value: impl ToString) -> Self {
        self.env.insert(name.to_owned(), value.to_string());
        self
    }

    /// Lets it write only in its own folder, where the system can see to that.
    pub fn confined(mut self, is_confined: bool) -> Self {
        self.is_confined = is_confined;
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
    /// For compilers. A source may ask for an array of terabytes, all of it written out.
    pub const TOOL: Self =
        Self { memory_bytes: 4 << 30, output_bytes: 128 << 20, ..Self::only_time(120) };

    /// The size of a file other than standard output. Standard error is for debugging, so it may
    /// be far longer than any answer.
    pub fn file_bytes(self) -> u64 {
        self.output_bytes.max(256 << 20)
    }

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
    /// The runner's folder, for the child's output and its temporary files.
    pub scratch: PathBuf,
    pub limits: Limits,
}

impl Job {
    pub fn stdout(&self) -> PathBuf {
        self.scratch.join("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.scratch.join("stderr")
    }

    pub fn temporary_files(&self) -> PathBuf {
        self.scratch.join("tmp")
    }

    /// The folders to which a confined child is kept.
    #[cfg(target_os = "linux")]
    pub fn writable(&self) -> Option<impl Iterator<Item = &PathBuf>> {
        if !self.command.is_confined {
            return None;
        }
        Some(self.command.folder.iter().chain([&self.scratch]))
    }

    pub fn to_command(&self) -> Command {
        let mut command = self.command.to_command();
        environment::clear_settings(&mut command);
        for name in ["TMPDIR", "TMP", "TEMP"] {
            command.env(name, self.temporary_files());
        }
        command
    }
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

impl End {
    /// Whether the run was stopped for its time or its memory.
    pub fn is_at_a_limit(self) -> bool {
        matches!(self, Self::OutOfTime | Self::OutOfMemory)
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Exited(status) => say!("end-status", status),
            Self::Crashed(Fault::BadAddress) => say!("end-bad-address"),
            Self::Crashed(Fault::StackOverflow) => say!("end-stack-overflow"),
            Self::Crashed(Fault::Arithmetic) => say!("end-arithmetic"),
            Self::Crashed(Fault::BadInstruction) => say!("end-bad-instruction"),
            Self::Crashed(Fault::Abort) => say!("end-abort"),
            Self::Crashed(Fault::Other(code @ ..256)) => say!("end-signal", code),
            Self::Crashed(Fault::Other(code)) => say!("end-exception", code = format!("{code:#X}")),
            Self::OutOfTime => say!("end-out-of-time"),
            Self::OutOfMemory => say!("end-out-of-memory"),
            Self::TooMuchOutput => say!("end-too-much-output"),
        })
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
