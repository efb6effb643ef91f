//! The pipes to one supervisor.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::job::{Job, Reply};
use super::supervisor::SUPERVISE;
use super::system::shield_from_ctrl_c;

const HAS_DIED: &str = "the supervisor has died";

pub struct Link {
    supervisor: Child,
    replies: Receiver<String>,
}

impl Link {
    pub fn start() -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped());
        shield_from_ctrl_c(&mut command);
        let mut supervisor = command.spawn().context("cannot start the supervisor")?;

        let lines = BufReader::new(supervisor.stdout.take().expect("it is piped")).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Self { supervisor, replies })
    }

    pub fn start_job(&mut self, job: &Job) -> Result<()> {
        self.send(&serde_json::to_string(job)?)
    }

    /// The job still gets a reply.
    pub fn stop_job(&mut self) -> Result<()> {
        self.send("")
    }

    /// The reply, if it comes within `time`.
    pub fn reply(&self, time: Duration) -> Result<Option<Reply>> {
        match self.replies.recv_timeout(time) {
            Ok(reply) => Ok(Some(serde_json::from_str(&reply)?)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => bail!(HAS_DIED),
        }
    }

    fn send(&mut self, line: &str) -> Result<()> {
        let requests = self.supervisor.stdin.as_mut().expect("it is open until the drop");
        // The cause is left out, as a closed pipe would end the judge quietly.
        requests.write_all(format!("{line}\n").as_bytes()).ok().context(HAS_DIED)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // Waiting closes its input, at which it stops any child and leaves.
        let _ = self.supervisor.wait();
    }
}
