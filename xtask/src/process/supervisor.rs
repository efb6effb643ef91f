//! The supervisor's side: one job for each line of standard input, one reply for each job.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::job::{End, Job, Reply, Usage};
use super::system::Tree;

/// Standard error is for debugging, so it may be far longer than any answer.
const MAX_STDERR_BYTES: u64 = 256 << 20;
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(20);

pub fn supervise() -> Result<()> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lock().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    while let Ok(request) = requests.recv() {
        let reply = run(&serde_json::from_str(&request)?, &requests)
            .unwrap_or_else(|error| Reply::Failed(error.to_string()));
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

fn run(job: &Job, requests: &Receiver<String>) -> io::Result<Reply> {
    let (stdout, stderr) = (File::create(&job.stdout)?, File::create(&job.stderr)?);
    let stdin = job.stdin.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
    let mut command = job.command.to_command();
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let started = Instant::now();
    let mut tree = match Tree::spawn(&mut command, job.limits.stack_bytes) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Reply::NotFound),
        tree => tree?,
    };
    let floods = || -> io::Result<bool> {
        Ok(stdout.metadata()?.len() > job.limits.output_bytes
            || stderr.metadata()?.len() > MAX_STDERR_BYTES)
    };
    let (mut seen_bytes, mut next_memory_check) = (0, MEMORY_CHECK_INTERVAL);
    let end = loop {
        let (end, elapsed) = (tree.try_wait()?, started.elapsed());
        if elapsed >= next_memory_check {
            seen_bytes = tree.resident_bytes().max(seen_bytes);
            next_memory_check = elapsed + MEMORY_CHECK_INTERVAL;
        }
        match end {
            _ if floods()? => break End::TooMuchOutput,
            _ if seen_bytes > job.limits.memory_bytes => break End::OutOfMemory,
            Some(end) => break end,
            None if elapsed > job.limits.wall_time => break End::OutOfTime,
            None => {}
        }
        // Short naps at first, as most runs take a millisecond.
        let nap = (elapsed / 16).clamp(Duration::from_micros(50), Duration::from_millis(5));
        if requests.recv_timeout(nap) == Err(RecvTimeoutError::Disconnected) {
            return Err(io::Error::other("xtask has gone"));
        }
    };

    let wall_time = started.elapsed();
    let usage = tree.stop();
    let peak_bytes = usage.peak_bytes.map(|peak| peak.max(seen_bytes));
    let end = if peak_bytes > Some(job.limits.memory_bytes) { End::OutOfMemory } else { end };
    Ok(Reply::Ran { end, usage: Usage { wall_time, peak_bytes, ..usage } })
}
