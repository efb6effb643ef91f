//! The supervisor's side: one job for each line of standard input, one reply for each job.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::Result;

use super::job::{End, Job, Reading, Reply, Usage};
use super::system::Tree;

/// The only argument of a supervisor.
pub(super) const SUPERVISE: &str = "--as-supervisor";

const FIRST_READING: Duration = Duration::from_millis(15);
const LONGEST_BETWEEN_READINGS: Duration = Duration::from_millis(50);

/// What wakes the supervisor.
enum Event {
    /// A job, or an empty line, which asks to stop a run and may come after it has ended.
    Request(String),
    /// It may be the child of an earlier job.
    ChildEnded,
    JudgeLeft,
}

struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

/// Does not return if this process was started as a supervisor. Every `main` calls it first.
pub fn supervise_if_asked() {
    if env::args_os().skip(1).eq([SUPERVISE]) {
        std::process::exit(supervise().is_err().into());
    }
}

fn supervise() -> Result<()> {
    let (sender, receiver) = mpsc::channel();
    let events = Events { sender: sender.clone(), receiver };
    thread::spawn(move || {
        for line in io::stdin().lock().lines().map_while(Result::ok) {
            sender.send(Event::Request(line))?;
        }
        sender.send(Event::JudgeLeft)
    });
    loop {
        let job = match events.receiver.recv()? {
            Event::Request(line) if !line.is_empty() => serde_json::from_str(&line)?,
            Event::Request(_) | Event::ChildEnded => continue,
            Event::JudgeLeft => return Ok(()),
        };
        let reply = run(&job, &events).unwrap_or_else(|error| Reply::Failed(error.to_string()));
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
}

fn run(job: &Job, events: &Events) -> io::Result<Reply> {
    let streams =
        Streams { stdout: fresh_file(&job.stdout())?, stderr: fresh_file(&job.stderr())? };
    let stdin = match &job.stdin {
        Some(path) => Stdio::from(File::open(path)?),
        None => Stdio::null(),
    };
    empty_folder(&job.temporary_files())?;
    let mut command = job.to_command();
    command.stdin(stdin).stdout(streams.stdout.try_clone()?).stderr(streams.stderr.try_clone()?);

    let started = Instant::now();
    let mut tree = match Tree::spawn(&mut command, job) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Reply::NotFound),
        tree => tree?,
    };
    let wait_for_the_end = tree.waiter()?;
    let sender = events.sender.clone();
    thread::Builder::new().spawn(move || {
        wait_for_the_end();
        sender.send(Event::ChildEnded)
    })?;
    let (end, watched) = watch(&mut tree, job, &streams, events)?;
    let wall_time = started.elapsed();
    let last = tree.stop();
    let usage = Usage {
        wall_time,
        cpu_time: watched.cpu_time.max(last.cpu_time),
        peak_bytes: watched.peak_bytes.max(last.resident_bytes),
        ..watched
    };
    let end = match end {
        End::TooMuchOutput => end,
        _ if usage.peak_bytes > job.limits.memory_bytes => End::OutOfMemory,
        _ if usage.cpu_time > job.limits.time => End::OutOfTime,
        _ => end,
    };
    Ok(Reply::Ran { end, usage })
}

/// Waits until the child ends or passes a limit.
fn watch(
    tree: &mut Tree,
    job: &Job,
    streams: &Streams,
    events: &Events,
) -> io::Result<(End, Usage)> {
    let started = Instant::now();
    let mut meter = Meter::default();
    let mut next_reading = FIRST_READING;
    loop {
        let elapsed = started.elapsed();
        let reading = (elapsed >= next_reading).then(|| tree.read());
        // A child that has just ended reads as if it slept, so its end is asked for after the reading.
        let own_end = tree.try_wait()?;
        if let Some(reading) = reading.filter(|_| own_end.is_none()) {
            meter.note(reading, elapsed);
            next_reading = elapsed + (elapsed / 4).min(LONGEST_BETWEEN_READINGS);
        }
        let usage = meter.usage;
        let end = match own_end {
            _ if streams.are_flooded(job)? => Some(End::TooMuchOutput),
            _ if usage.peak_bytes > job.limits.memory_bytes => Some(End::OutOfMemory),
            // Time spent waiting for a core is the machine's, and is not charged.
            None if usage.cpu_time + usage.asleep > job.limits.time => Some(End::OutOfTime),
            own_end => own_end,
        };
        if let Some(end) = end {
            return Ok((end, usage));
        }
        match events.receiver.recv_timeout(next_reading.saturating_sub(elapsed)) {
            Ok(Event::ChildEnded) | Err(_) => {}
            Ok(event) => {
                // The main loop is to see it too.
                let _ = events.sender.send(event);
                return Err(io::Error::other("the run was called off"));
            }
        }
    }
}

struct Streams {
    stdout: File,
    stderr: File,
}

impl Streams {
    fn are_flooded(&self, job: &Job) -> io::Result<bool> {
        // Windows has no limit on a file's size, so the temporary files are watched.
        let mut temporary_bytes = 0;
        for file in fs::read_dir(job.temporary_files()).into_iter().flatten().flatten() {
            temporary_bytes += file.metadata().map_or(0, |metadata| metadata.len());
        }
        let other_bytes = self.stderr.metadata()?.len().max(temporary_bytes);
        let output_bytes = self.stdout.metadata()?.len();
        Ok(output_bytes > job.limits.output_bytes || other_bytes > job.limits.file_bytes())
    }
}

/// Some file systems write a file out at once if it replaces an old one's contents.
fn fresh_file(path: &Path) -> io::Result<File> {
    if !fs::metadata(path).is_ok_and(|file| file.len() == 0) {
        let _ = fs::remove_file(path);
    }
    File::create(path)
}

/// A child that was stopped may have left files there. An empty folder stays, as a new one would
/// cost a good part of a short run.
fn empty_folder(path: &Path) -> io::Result<()> {
    if fs::read_dir(path).is_ok_and(|mut files| files.next().is_none()) {
        return Ok(());
    }
    let _ = fs::remove_dir_all(path);
    fs::create_dir_all(path)
}

/// Adds up readings, and tells a program that sleeps from one that is kept waiting.
#[derive(Default)]
struct Meter {
    usage: Usage,
    /// When the stretch now under way began, and the processor time by then.
    stretch_start: Duration,
    used_before: Duration,
}

impl Meter {
    /// Where the system does not say who wants a core, a program sleeps if it uses less than this
    /// share of one for a whole stretch. It would take fifty busy loops to starve it so far.
    const SLEEPING_SHARE: f64 = 0.02;
    const STRETCH: Duration = Duration::from_millis(500);

    fn note(&mut self, reading: Reading, elapsed: Duration) {
        self.usage.cpu_time = self.usage.cpu_time.max(reading.cpu_time);
        self.usage.peak_bytes = self.usage.peak_bytes.max(reading.resident_bytes);
        let passed = elapsed - self.stretch_start;
        let used = self.usage.cpu_time - self.used_before;
        let has_slept = match reading.wants_a_core {
            Some(wants_a_core) => !wants_a_core,
            None if passed < Self::STRETCH => return,
            None => used < passed.mul_f64(Self::SLEEPING_SHARE),
        };
        if has_slept {
            self.usage.asleep += passed.saturating_sub(used);
        }
        self.stretch_start = elapsed;
        self.used_before = self.usage.cpu_time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time asleep after two seconds at this share of a core.
    fn asleep(share: f64, wants_a_core: Option<bool>) -> Duration {
        let mut meter = Meter::default();
        for elapsed in (1..=40).map(|step| step * Duration::from_millis(50)) {
            let cpu_time = elapsed.mul_f64(share);
            meter.note(Reading { cpu_time, resident_bytes: 0, wants_a_core }, elapsed);
        }
        meter.usage.asleep
    }

    #[test]
    fn waiting_for_a_core_is_not_sleep() {
        assert_eq!(asleep(0.0, Some(true)), Duration::ZERO);
        assert_eq!(asleep(0.1, None), Duration::ZERO);
        assert_eq!(asleep(0.0, Some(false)), Duration::from_secs(2));
        assert_eq!(asleep(0.0, None), Duration::from_secs(2));
    }
}
