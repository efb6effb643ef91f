//! The supervisor's side: one job for each line of standard input, one reply for each job.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::Result;

use super::job::{End, Job, Reading, Reply, Usage};
use super::system::Tree;

/// The only argument of a supervisor.
pub(super) const SUPERVISE: &str = "--as-supervisor";

const FIRST_READING: Duration = Duration::from_millis(15);
const LONGEST_BETWEEN_READINGS: Duration = Duration::from_millis(50);

/// Does not return if this process was started as a supervisor. Every `main` calls it first.
pub fn supervise_if_asked() {
    if env::args_os().skip(1).eq([SUPERVISE]) {
        std::process::exit(supervise().is_err().into());
    }
}

fn supervise() -> Result<()> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lock().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    // An empty line asks to stop a run, and may come after it has ended.
    for request in requests.iter().filter(|request| !request.is_empty()) {
        let reply = run(&serde_json::from_str(&request)?, &requests)
            .unwrap_or_else(|error| Reply::Failed(error.to_string()));
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

fn run(job: &Job, requests: &Receiver<String>) -> io::Result<Reply> {
    let (stdout, stderr) = (fresh_file(&job.stdout())?, fresh_file(&job.stderr())?);
    let stdin = job.stdin.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
    // A child that was stopped may have left files there.
    let _ = fs::remove_dir_all(job.temporary_files());
    fs::create_dir_all(job.temporary_files())?;
    let mut command = job.to_command();
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let (limits, started) = (job.limits, Instant::now());
    let mut tree = match Tree::spawn(&mut command, job) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Reply::NotFound),
        tree => tree?,
    };
    let floods = || -> io::Result<bool> {
        // Windows has no limit on a file's size, so the temporary files are watched.
        let temporary = fs::read_dir(job.temporary_files()).into_iter().flatten().flatten();
        let bytes: u64 = temporary.filter_map(|file| Some(file.metadata().ok()?.len())).sum();
        Ok(stdout.metadata()?.len() > limits.output_bytes
            || stderr.metadata()?.len().max(bytes) > limits.file_bytes())
    };
    let (mut meter, mut next_reading) = (Meter::default(), FIRST_READING);
    let end = loop {
        let (end, elapsed) = (tree.try_wait()?, started.elapsed());
        if end.is_none() && elapsed >= next_reading {
            meter.note(tree.read(), elapsed);
            next_reading = elapsed + (elapsed / 4).min(LONGEST_BETWEEN_READINGS);
        }
        let Usage { cpu_time, asleep, peak_bytes, .. } = meter.usage;
        match end {
            _ if floods()? => break End::TooMuchOutput,
            _ if peak_bytes > limits.memory_bytes => break End::OutOfMemory,
            Some(end) => break end,
            // Time spent waiting for a core is the machine's, and is not charged.
            None if cpu_time + asleep > limits.time => break End::OutOfTime,
            None => {}
        }
        // Short naps at first, as most runs take a millisecond.
        let nap = (elapsed / 16).clamp(Duration::from_micros(100), Duration::from_millis(5));
        if requests.recv_timeout(nap) != Err(RecvTimeoutError::Timeout) {
            return Err(io::Error::other("the run was called off"));
        }
    };

    let wall_time = started.elapsed();
    let last = tree.stop();
    let usage = Usage {
        wall_time,
        cpu_time: meter.usage.cpu_time.max(last.cpu_time),
        peak_bytes: meter.usage.peak_bytes.max(last.resident_bytes),
        ..meter.usage
    };
    let end = match end {
        End::TooMuchOutput => end,
        _ if usage.peak_bytes > limits.memory_bytes => End::OutOfMemory,
        _ if usage.cpu_time > limits.time => End::OutOfTime,
        _ => end,
    };
    Ok(Reply::Ran { end, usage })
}

/// Some file systems write a file out at once if it replaces an old one's contents.
fn fresh_file(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::create(path)
}

/// Adds up readings, and tells a program that sleeps from one that is kept waiting.
#[derive(Default)]
struct Meter {
    usage: Usage,
    /// When the stretch now under way began, and the processor time by then.
    stretch: (Duration, Duration),
}

impl Meter {
    /// Where the system does not say who wants a core, a program sleeps if it uses less than this
    /// share of one for a whole stretch. It would take fifty busy loops to starve it so far.
    const SLEEPING_SHARE: f64 = 0.02;
    const STRETCH: Duration = Duration::from_millis(500);

    fn note(&mut self, reading: Reading, elapsed: Duration) {
        self.usage.cpu_time = self.usage.cpu_time.max(reading.cpu_time);
        self.usage.peak_bytes = self.usage.peak_bytes.max(reading.resident_bytes);
        let (passed, used) = (elapsed - self.stretch.0, self.usage.cpu_time - self.stretch.1);
        let has_slept = match reading.wants_a_core {
            Some(wants_a_core) => !wants_a_core,
            None if passed < Self::STRETCH => return,
            None => used < passed.mul_f64(Self::SLEEPING_SHARE),
        };
        if has_slept {
            self.usage.asleep += passed.saturating_sub(used);
        }
        self.stretch = (elapsed, self.usage.cpu_time);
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
