//! One run of a judge, with the time at which its verdict came.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde::Deserialize;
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

/// The part of a report in JSON that the benchmark reads.
#[derive(Deserialize)]
pub struct Judged {
    pub verdict: String,
    pub lines: Vec<usize>,
    pub mended: Option<PathBuf>,
    pub time_ms: Option<u64>,
}

impl Report {
    pub fn judged(&self) -> Result<Judged> {
        Ok(serde_json::from_str(&self.text)?)
    }
}

impl Judged {
    pub fn is_accepted(&self) -> bool {
        self.verdict == "accepted"
    }
}

impl<'a> Judge<'a> {
    pub fn new(command: &'a CommandLine) -> Result<Self> {
        Ok(Self { command, cache: files::temporary_folder()? })
    }

    pub fn with_empty_cache(&self) -> Result<Self> {
        Self::new(self.command)
    }

    fn command(&self, problem: impl AsRef<OsStr>, source: &Path, flags: &[&str]) -> Command {
        let mut command = self.command.to_command();
        command.arg(problem).arg(source).args(["--locale", "en"]).args(flags);
        command.env("XDG_CACHE_HOME", self.cache.path()).stdout(Stdio::piped());
        command
    }

    pub fn report(
        &self,
        problem: impl AsRef<OsStr>,
        source: &Path,
        flags: &[&str],
    ) -> Result<Report> {
        let started = Instant::now();
        let mut child = self.command(problem, source, flags).spawn()?;
        let mut output = BufReader::new(child.stdout.take().expect("it is piped"));
        let mut text = String::new();
        output.read_line(&mut text)?;
        let verdict = started.elapsed();
        output.read_to_string(&mut text)?;
        child.wait()?;
        ensure!(!text.is_empty(), "{} gave no report on {}", self.command.name(), source.display());
        Ok(Report { text, verdict, whole: started.elapsed() })
    }

    pub fn verdict(&self, problem: impl AsRef<OsStr>, source: &Path) -> Result<Duration> {
        Ok(self.report(problem, source, &["--quick"])?.verdict)
    }

    /// A problem with no samples gives an error, and no report.
    pub fn fails_a_sample(&self, problem: impl AsRef<OsStr>, source: &Path) -> Result<bool> {
        let output = self.command(problem, source, &["--samples", "--quick"]).output()?;
        Ok(!output.status.success() && !output.stdout.is_empty())
    }
}

pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}
