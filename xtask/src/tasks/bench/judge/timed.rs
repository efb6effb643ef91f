//! One run of a judge, with the time at which its verdict came.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::files;
use crate::process::CommandLine;

/// A build of the judge, with a cache of its own that starts empty on Linux.
pub struct Judge<'a> {
    command: &'a CommandLine,
    cache: TempDir,
}

pub struct Report {
    pub text: String,
    /// Until its first line, and until its end.
    pub verdict: Duration,
    pub whole: Duration,
}

impl<'a> Judge<'a> {
    pub fn new(command: &'a CommandLine) -> Result<Self> {
        Ok(Self { command, cache: files::temporary_folder()? })
    }

    pub fn report(
        &self,
        problem: impl AsRef<OsStr>,
        source: &Path,
        flags: &[&str],
    ) -> Result<Report> {
        let mut command = self.command.to_command();
        command.arg(problem).arg(source).args(["--locale", "en"]).args(flags);
        command.env("XDG_CACHE_HOME", self.cache.path()).stdout(Stdio::piped());

        let started = Instant::now();
        let mut child = command.spawn()?;
        let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut text = String::new();
        output.read_line(&mut text)?;
        let verdict = started.elapsed();
        output.read_to_string(&mut text)?;
        child.wait()?;
        ensure!(!text.is_empty(), "{} gave no report on {}", self.command.name(), source.display());
        Ok(Report { text, verdict, whole: started.elapsed() })
    }
}

pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}
