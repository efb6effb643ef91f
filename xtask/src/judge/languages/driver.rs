//! A *driver* runs many mutants on many cases in one process, where a runtime is slow to start.
//!
//! It reads lines of `MUTANT CASE MILLIS`, runs that mutant on the file `CASE.in`, and prints
//! `STATUS MILLIS OUTPUT`, with U+001F for each line end in the output. A shared process is never
//! quite like a fresh one, so nothing that a driver says counts for a verdict or a patch.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::judge::text::{Text, Tidy};
use crate::process::{CommandLine, End, Limits, Runner};

const MEMORY_BYTES: u64 = 2 << 30;

pub struct DriverRequest {
    pub mutant: usize,
    pub case: usize,
    pub time: Duration,
}

pub enum DriverReply {
    Ended { output: Text, time: Duration },
    Crashed,
    OutOfTime,
    DidNotBuild,
}

pub fn write_case(input: &Text, number: usize, folder: &Path) -> Result<()> {
    input.save(&folder.join(format!("{number}.in")))
}

/// The replies to the first requests, as far as the driver got. That is at least one.
pub fn drive(
    command: &CommandLine,
    requests: &[DriverRequest],
    limits: Limits,
    runner: &mut Runner,
) -> Result<Vec<DriverReply>> {
    let mut script = String::new();
    for DriverRequest { mutant, case, time } in requests {
        script += &format!("{mutant} {case} {}\n", time.as_millis());
    }
    let outcome = runner.feed(command, &script, Limits { memory_bytes: MEMORY_BYTES, ..limits })?;
    let lines = outcome.stdout.split_inclusive(|&byte| byte == b'\n');
    let mut replies = Vec::new();
    for line in lines.filter(|line| line.ends_with(b"\n")).take(requests.len()) {
        replies.push(parse(&String::from_utf8_lossy(line))?);
    }
    // The next run has brought the driver itself down.
    let has_died = !outcome.succeeded() || replies.is_empty();
    if has_died && replies.len() < requests.len() {
        replies.push(if outcome.end == End::OutOfTime {
            DriverReply::OutOfTime
        } else {
            DriverReply::Crashed
        });
    }
    Ok(replies)
}

fn parse(line: &str) -> Result<DriverReply> {
    let mut words = line.splitn(3, ' ');
    Ok(match words.next() {
        Some("ended") => {
            let millis = words.next().and_then(|millis| millis.parse().ok());
            let output = words.next().unwrap_or_default().replace('\u{1F}', "\n");
            DriverReply::Ended {
                output: Text::tidied(output.as_bytes(), Tidy::TrailingSpace)?,
                time: Duration::from_millis(millis.unwrap_or(0)),
            }
        }
        Some("slow") => DriverReply::OutOfTime,
        Some("unbuilt") => DriverReply::DidNotBuild,
        _ => DriverReply::Crashed,
    })
}
