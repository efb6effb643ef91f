//! The judge's side of one supervisor.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Once};
use std::time::Duration;
use std::{env, mem, thread};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::job::{CommandLine, End, Job, Limits, Reply, Usage};
use super::supervisor::SUPERVISE;
use super::system;
use crate::files;
use crate::messages::say;

/// How much of each end of a long standard error is kept.
const STDERR_BYTES: u64 = 1 << 20;
/// About what a run costs beyond the child's own time: its files, and the supervisor's work.
const OVERHEAD: Duration = Duration::from_millis(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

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

    /// Both streams, as a compiler may use either; or else how it ended.
    pub fn message(&self) -> String {
        let text = String::from_utf8_lossy(&self.stdout).into_owned() + &self.stderr;
        if text.is_empty() { self.end.to_string() } else { text }
    }
}

/// Runs one program at a time.
pub struct Runner {
    supervisor: Child,
    replies: Receiver<String>,
    scratch: TempDir,
    /// Set while the result of a run is no longer wanted.
    cancelled: Arc<AtomicBool>,
    spent: Duration,
}

impl Runner {
    /// From here on, Ctrl-C makes [`run`](Self::run) fail, so that everything is dropped in order.
    pub fn start() -> Result<Self> {
        Self::cancelled_by(Arc::default())
    }

    pub(super) fn cancelled_by(cancelled: Arc<AtomicBool>) -> Result<Self> {
        static HANDLER: Once = Once::new();
        // Without a handler Ctrl-C still works, and leaves only a temporary folder behind.
        HANDLER
            .call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));

        let scratch = files::temporary_folder()?;
        let mut command = Command::new(env::current_exe()?);
        command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::shield_from_ctrl_c(&mut command);
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;
        let lines = BufReader::new(supervisor.stdout.take().expect("it is piped")).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Self { supervisor, replies, scratch, cancelled, spent: Duration::ZERO })
    }

    /// A path in a folder that is removed with the runner.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Runs `command` with `input` on its standard input.
    pub fn feed(&mut self, command: &CommandLine, input: &str, limits: Limits) -> Result<Outcome> {
        let path = self.scratch("input");
        files::replace(&path, input)?;
        self.run(command, Some(&path), limits)
    }

    pub fn run(
        &mut self,
        command: &CommandLine,
        stdin: Option<&Path>,
        limits: Limits,
    ) -> Result<Outcome> {
        let (stdin, scratch) = (stdin.map(Path::to_owned), self.scratch.path().to_owned());
        let job = Job { command: command.clone(), stdin, scratch, limits };
        self.send(&serde_json::to_string(&job)?)?;
        let (end, usage) = match self.wait_for_reply()? {
            Reply::Ran { end, usage } => (end, usage),
            Reply::NotFound => return Err(NotFound(command.name()).into()),
            Reply::Failed(cause) => bail!(say!("cannot-run", program = command.name(), cause)),
        };
        self.spent += usage.cpu_time + usage.asleep + OVERHEAD;
        let (stdout, stderr) = (files::read(&job.stdout())?, both_ends(&job.stderr())?);
        Ok(Outcome { end, usage, stdout, stderr })
    }

    /// Runs a compiler, or another tool that needs no input.
    pub fn tool(&mut self, command: &CommandLine) -> Result<Outcome> {
        self.run(command, None, Limits::TOOL)
    }

    /// What the runs of the present piece of work would have taken on an idle machine.
    pub fn spent(&self) -> Duration {
        self.spent
    }

    pub(super) fn take_spent(&mut self) -> Duration {
        mem::take(&mut self.spent)
    }

    fn send(&mut self, line: &str) -> Result<()> {
        let requests = self.supervisor.stdin.as_mut().expect("it is open until the drop");
        requests.write_all(format!("{line}\n").as_bytes()).ok().context("the supervisor has died")
    }

    fn wait_for_reply(&mut self) -> Result<Reply> {
        loop {
            match self.replies.recv_timeout(Duration::from_millis(5)) {
                Ok(reply) => return check_interrupt().and(Ok(serde_json::from_str(&reply)?)),
                Err(RecvTimeoutError::Disconnected) => bail!("the supervisor has died"),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.cancelled.load(Ordering::Relaxed) || check_interrupt().is_err() {
                // An empty line stops the run.
                self.send("")?;
            }
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Waiting closes its input, at which it stops any child and leaves.
        let _ = self.supervisor.wait();
    }
}

pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
    Ok(())
}

/// The error after Ctrl-C.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!("interrupted"))]
pub struct Interrupted;

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("program-not-found", program = self.0))]
pub struct NotFound(pub String);

fn both_ends(path: &Path) -> Result<String> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    if file.metadata()?.len() > 2 * STDERR_BYTES {
        (&file).take(STDERR_BYTES).read_to_end(&mut bytes)?;
        bytes.extend(b"\n...\n");
        file.seek(SeekFrom::End(-(STDERR_BYTES as i64)))?;
    }
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}
