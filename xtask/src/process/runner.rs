//! Runs one program at a time, through a supervisor.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::{Result, bail, ensure};
use tempfile::TempDir;

use super::clock::{Clock, OutOfBudget};
use super::floor::{Floor, Ticket};
use super::job::{CommandLine, End, Job, Limits, Reply, Usage};
use super::link::Link;
use crate::files;
use crate::messages::say;

/// How much of each end of a long standard error is kept.
const STDERR_BYTES: u64 = 1 << 20;
/// About what a run costs beyond the child's own time: its files, and the supervisor's work.
const OVERHEAD: Duration = Duration::from_millis(1);
/// How often a runner looks whether its run is still wanted.
const TICK: Duration = Duration::from_millis(15);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A finished run.
pub struct Outcome<Output = Vec<u8>> {
    pub end: End,
    pub usage: Usage,
    pub stdout: Output,
    pub stderr: String,
}

impl<Output> Outcome<Output> {
    pub fn succeeded(&self) -> bool {
        self.end == End::Exited(0)
    }
}

impl Outcome {
    /// Both streams, as a compiler may use either; or else how it ended.
    pub fn message(&self) -> String {
        let text = String::from_utf8_lossy(&self.stdout).into_owned() + &self.stderr;
        if text.is_empty() { self.end.to_string() } else { text }
    }
}

/// What the runners of one pool have in common.
#[derive(Default)]
pub(super) struct Shared {
    /// Set while the results of runs are no longer wanted.
    pub is_cancelled: AtomicBool,
    pub clock: Clock,
    floor: Floor,
    running: AtomicUsize,
}

pub struct Runner {
    /// The supervisor starts with the first run.
    link: Option<Link>,
    scratch: TempDir,
    shared: Arc<Shared>,
    is_on_the_clock: bool,
    total_time: Duration,
    /// After how long a run claims the floor, if it is one that does.
    alone_after: Option<Duration>,
}

/// A reply, and the share of its time in which no other run was under way.
struct Waited {
    reply: Reply,
    share_alone: f64,
}

impl Runner {
    /// From here on, Ctrl-C makes [`run`](Self::run) fail, so that everything is dropped in order.
    pub fn start() -> Result<Self> {
        Self::sharing(Arc::default())
    }

    pub(super) fn sharing(shared: Arc<Shared>) -> Result<Self> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            // Without a handler Ctrl-C still works, and leaves only a temporary folder behind.
            let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        });
        let scratch = files::temporary_folder()?;
        Ok(Self {
            link: None,
            scratch,
            shared,
            is_on_the_clock: true,
            total_time: Duration::ZERO,
            alone_after: None,
        })
    }

    /// A path in a folder that is removed with the runner.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// What all its runs have taken, on the clock or off it.
    pub fn total_time(&self) -> Duration {
        self.total_time
    }

    /// Does `work` outside any budget. That is for what is made once and kept.
    pub fn off_the_clock<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let was_on_the_clock = mem::replace(&mut self.is_on_the_clock, false);
        let result = work(self);
        self.is_on_the_clock = was_on_the_clock;
        result
    }

    /// Does `work` so that a run which lasts longer than `time` goes on alone.
    pub fn alone_after<R>(&mut self, time: Duration, work: impl FnOnce(&mut Self) -> R) -> R {
        self.alone_after = Some(time);
        let result = work(self);
        self.alone_after = None;
        result
    }

    /// Puts work on the clock, and fails if the deadline has passed.
    pub fn charge(&self, time: Duration) -> Result<()> {
        self.shared.clock.advance(time);
        ensure!(self.shared.clock.left() != Some(Duration::ZERO), OutOfBudget);
        Ok(())
    }

    /// Runs a compiler, or another tool that needs no input.
    pub fn tool(&mut self, command: &CommandLine) -> Result<Outcome> {
        self.run(command, None, Limits::TOOL)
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
        self.run_and_read(command, stdin, limits, |_, path| files::read(path))
    }

    /// The same, where `read` is told how the run has ended, and takes the file of its output.
    pub fn run_and_read<Output>(
        &mut self,
        command: &CommandLine,
        stdin: Option<&Path>,
        limits: Limits,
        read: impl FnOnce(End, &Path) -> Result<Output>,
    ) -> Result<Outcome<Output>> {
        let time = self.time_for(limits)?;
        let job = Job {
            command: command.clone(),
            stdin: stdin.map(Path::to_owned),
            scratch: self.scratch.path().to_owned(),
            limits: Limits { time, ..limits },
        };
        let Waited { reply, share_alone } = self.finish(&job)?;
        let (end, usage) = match reply {
            Reply::Ran { end, usage } => (end, usage),
            Reply::NotFound => return Err(NotFound(command.name()).into()),
            Reply::Failed(cause) => bail!(say!("cannot-run", program = command.name(), cause)),
        };
        let spent = usage.cpu_time + usage.asleep + OVERHEAD;
        self.total_time += spent;
        if self.is_on_the_clock {
            // Beside another run, it costs half as much of the wait.
            self.shared.clock.advance(spent.mul_f64((1.0 + share_alone) / 2.0));
        }
        ensure!(end != End::OutOfTime || time == limits.time, OutOfBudget);
        let stdout = read(end, &job.stdout())?;
        Ok(Outcome { end, usage, stdout, stderr: both_ends(&job.stderr())? })
    }

    /// The run's own limit, or less if the deadline is nearer.
    fn time_for(&self, limits: Limits) -> Result<Duration> {
        match self.shared.clock.left() {
            Some(left) if self.is_on_the_clock => {
                ensure!(!left.is_zero(), OutOfBudget);
                Ok(limits.time.min(left))
            }
            _ => Ok(limits.time),
        }
    }

    /// Runs the job, again if it has had to give way.
    fn finish(&mut self, job: &Job) -> Result<Waited> {
        let shared = self.shared.clone();
        let ticket = shared.floor.ticket();
        loop {
            while self.must_give_way(&ticket) && !self.is_unwanted() {
                thread::sleep(TICK);
            }
            self.shared.running.fetch_add(1, Ordering::Relaxed);
            let waited = self.attempt(job, &ticket);
            self.shared.running.fetch_sub(1, Ordering::Relaxed);
            check_interrupt()?;
            if let Some(waited) = waited? {
                return Ok(waited);
            }
        }
    }

    /// Gives nothing if the run was stopped to give way.
    fn attempt(&mut self, job: &Job, ticket: &Ticket) -> Result<Option<Waited>> {
        let mut link = self.link.take().map_or_else(Link::start, Ok)?;
        link.start_job(job)?;
        let started = Instant::now();
        let mut ticks = 0;
        let mut ticks_alone = 0;
        let mut has_given_way = false;
        let reply = loop {
            let reply = link.reply(TICK)?;
            ticks += 1;
            ticks_alone += u32::from(self.shared.running.load(Ordering::Relaxed) == 1);
            if let Some(reply) = reply {
                break reply;
            }
            if self.alone_after.is_some_and(|time| started.elapsed() > time) {
                ticket.claim();
            }
            has_given_way |= self.must_give_way(ticket);
            if has_given_way || self.is_unwanted() {
                link.stop_job()?;
            }
        };
        self.link = Some(link);
        if has_given_way && matches!(reply, Reply::Failed(_)) && !self.is_unwanted() {
            return Ok(None);
        }
        Ok(Some(Waited { reply, share_alone: f64::from(ticks_alone) / f64::from(ticks) }))
    }

    fn must_give_way(&self, ticket: &Ticket) -> bool {
        self.alone_after.is_some() && ticket.is_behind_a_claim()
    }

    fn is_unwanted(&self) -> bool {
        self.shared.is_cancelled.load(Ordering::Relaxed) || check_interrupt().is_err()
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
