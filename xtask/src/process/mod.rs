//! Runs programs under limits, measures them, and cleans up after them.
//!
//! The work is done by a supervisor, a second xtask process. It stays small, because a child's peak
//! memory starts at its parent's; and it outlives a killed xtask just long enough to stop the child.

mod job;
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

pub use job::{CommandLine, End, Limits, Usage, tool};
pub use system::SHORTCOMINGS;

use crate::files;
use job::{Job, Reply};

/// The only argument of a supervisor.
const SUPERVISE: &str = "--as-supervisor";

/// How much of each end of a long standard error is kept.
const STDERR_BYTES: u64 = 64 << 10;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Does not return if this process was started as a supervisor. Every `main` calls it first.
pub fn supervise_if_asked() {
    if env::args_os().skip(1).eq([SUPERVISE]) {
        std::process::exit(supervisor::supervise().is_err().into());
    }
}

/// A finished run.
pub struct Outcome {
    pub end: End,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.end == End::Exited(0)
    }
}

pub struct Runner {
    supervisor: Child,
    replies: Receiver<String>,
    scratch: TempDir,
}

impl Runner {
    /// From here on, Ctrl-C makes [`run`](Self::run) fail, so that everything is dropped in order.
    pub fn start() -> Result<Self> {
        static HANDLER: Once = Once::new();
        // Without a handler Ctrl-C still works, and leaves only a temporary folder behind.
        HANDLER
            .call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));

        let scratch = TempDir::with_prefix("xtask-").context("cannot make a temporary folder")?;
        let mut command = Command::new(env::current_exe()?);
        command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::shield_from_ctrl_c(&mut command);
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        let lines = BufReader::new(supervisor.stdout.take().expect("it is piped")).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Self { supervisor, replies, scratch })
    }

    /// A path in a folder that is removed with the runner.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn run(
        &mut self,
        command: &CommandLine,
        stdin: Option<&Path>,
        limits: Limits,
    ) -> Result<Outcome> {
        let (stdout, stderr) = (self.scratch("stdout"), self.scratch("stderr"));
        let job = Job {
            command: command.clone(),
            stdin: stdin.map(Path::to_owned),
            stdout,
            stderr,
            limits,
        };
        let requests = self.supervisor.stdin.as_mut().expect("it is open until the drop");
        let request = serde_json::to_string(&job)? + "\n";
        requests.write_all(request.as_bytes()).ok().context("the supervisor has died")?;
        let reply = loop {
            check_interrupt()?;
            match self.replies.recv_timeout(Duration::from_millis(50)) {
                Ok(reply) => break serde_json::from_str(&reply)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("the supervisor has died"),
            }
        };
        let (end, usage) = match reply {
            Reply::Ran { end, usage } => (end, usage),
            Reply::NotFound => return Err(NotFound(command.name()).into()),
            Reply::Failed(cause) => bail!("cannot run {}: {cause}", command.name()),
        };
        Ok(Outcome {
            end,
            usage,
            stdout: files::read(&job.stdout)?,
            stderr: both_ends(&job.stderr)?,
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes its input, at which it stops any child and leaves.
        let _ = self.supervisor.wait();
    }
}

pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}

/// The error for a program that does not exist.
#[derive(Debug)]
pub struct NotFound(String);

impl std::fmt::Display for NotFound {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "cannot find the program {}: is it installed, and on the PATH?", self.0)
    }
}

impl std::error::Error for NotFound {}

fn both_ends(path: &Path) -> Result<String> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    if file.metadata()?.len() > 2 * STDERR_BYTES {
        (&file).take(STDERR_BYTES).read_to_end(&mut bytes)?;
        bytes.extend(b"\n...\n");
        file.seek(SeekFrom::End(-(STDERR_BYTES as i64)))?;
    }
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
