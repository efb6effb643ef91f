//! A *driver* runs many programs on many cases in one process, where a runtime is slow to start.
//!
//! It reads lines of `PROGRAM CASE MILLIS`, runs that program on the file `CASE.in`, and prints
//! `STATUS MILLIS OUTPUT`, with U+001F for each line end in the output. A program is a mutant's
//! number, or what the usual command names. Nothing that a driver says is a verdict.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::build::Program;
use super::steps::Purpose;
use crate::files;
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::judge::text::{Text, Tidy};
use crate::process::{CommandLine, End, Limits, Runner};

const MEMORY_BYTES: u64 = 2 << 30;

pub struct Request {
    pub program: String,
    pub case: usize,
    pub time: Duration,
}

pub enum Reply {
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
    requests: &[Request],
    limits: Limits,
    runner: &mut Runner,
) -> Result<Vec<Reply>> {
    let mut script = String::new();
    for Request { program, case, time } in requests {
        script += &format!("{program} {case} {}\n", time.as_millis());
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
        replies.push(if outcome.end == End::OutOfTime { Reply::OutOfTime } else { Reply::Crashed });
    }
    Ok(replies)
}

fn parse(line: &str) -> Result<Reply> {
    let mut words = line.splitn(3, ' ');
    Ok(match words.next() {
        Some("ended") => {
            let millis = words.next().and_then(|millis| millis.parse().ok());
            let output = words.next().unwrap_or_default().replace('\u{1F}', "\n");
            Reply::Ended {
                output: Text::tidied(output.as_bytes(), Tidy::TrailingSpace)?,
                time: Duration::from_millis(millis.unwrap_or(0)),
            }
        }
        Some("slow") => Reply::OutOfTime,
        Some("unbuilt") => Reply::DidNotBuild,
        _ => Reply::Crashed,
    })
}

/// Runs the usual build of one program on many small cases, through its language's driver.
pub struct Replayer {
    driver: Program,
    /// What the usual command names: a script, or a class.
    program: String,
}

impl Replayer {
    /// Gives none if one run could leave anything behind for the next.
    pub fn build(program: &Program, source: &Source, runner: &mut Runner) -> Result<Option<Self>> {
        let Some(idioms) = program.builder.language.idioms else { return Ok(None) };
        let Some(keeps_state) = idioms.screener.keeps_state else { return Ok(None) };
        let tree = Tree::parse(&idioms.grammar, &source.text);
        if keeps_state(&tree) || (idioms.find_harm)(&tree).is_some() {
            return Ok(None);
        }
        let Ok(driver) = program.builder.build(source, Purpose::Replaying, runner)? else {
            return Ok(None);
        };
        let (Some(from), Some(to)) = (&program.home, &driver.home) else { return Ok(None) };
        for name in files::all_below(from.folder.path())? {
            files::copy(&from.folder.path().join(&name), &to.folder.path().join(name))?;
        }
        let named = program.command.arguments().last().cloned().unwrap_or_default();
        Ok(Some(Self { driver, program: named.to_string_lossy().into_owned() }))
    }

    /// The output for each of the first inputs, or none where the run did not end well. Each input
    /// has a number that no other call uses at the same time.
    pub fn run(&self, inputs: &[(usize, &Text)], runner: &mut Runner) -> Result<Vec<Option<Text>>> {
        let home = self.driver.home.as_ref().expect("it was built from a source");
        let patience = self.driver.builder.language.pace.patience;
        let mut requests = Vec::new();
        for &(case, input) in inputs {
            write_case(input, case, home.folder.path())?;
            requests.push(Request { program: self.program.clone(), case, time: patience / 4 });
        }
        let limits = Limits { time: patience, ..self.driver.builder.limits };
        let replies =
            drive(&self.driver.command.clone().confined(true), &requests, limits, runner)?;
        let output_of = |reply| match reply {
            Reply::Ended { output, .. } => Some(output),
            _ => None,
        };
        Ok(replies.into_iter().map(output_of).collect())
    }
}
