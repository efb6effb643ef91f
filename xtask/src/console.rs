//! What the tasks share in talking to the user.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::messages::say;

/// Whether a task's checks held. A task that fails has already said why.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    Passed,
    Failed,
}

impl Checks {
    pub fn of(have_held: bool) -> Self {
        if have_held { Self::Passed } else { Self::Failed }
    }
}

pub fn exit_status(result: Result<Checks>) -> ExitCode {
    match result {
        Ok(Checks::Failed) => ExitCode::FAILURE,
        other => gridcore::cli::exit_status(other.map(drop)),
    }
}

/// Ends the process with status 2, as clap does.
pub fn wrong_usage(message: impl Display) -> ! {
    gridcore::cli::exit_status(Err(anyhow::anyhow!("{message}")));
    std::process::exit(2)
}

/// Writes a task's product to standard output.
pub fn write(text: impl Display) -> Result<()> {
    let mut out = io::stdout().lock();
    write!(out, "{text}").and_then(|()| out.flush()).context("cannot write to standard output")
}

/// Writes a line of a check's report. A closed pipe must not end the check as if it had passed.
pub fn report(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// A bar on standard error, if that is a terminal. It is wiped when dropped.
pub fn progress_bar(steps: usize, title: impl Into<Cow<'static, str>>) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{bar:24}] {pos}/{len} {wide_msg}")
        .expect("the template is valid")
        .progress_chars("=> ");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_prefix(title);
    bar.tick();
    bar.with_finish(ProgressFinish::AndClear)
}

/// A time with about three significant digits.
pub fn time(duration: Duration) -> String {
    let (value, unit) = match duration.as_secs_f64() {
        seconds @ 1.0.. => (seconds, "s"),
        seconds @ 0.001.. => (seconds * 1e3, "ms"),
        seconds => (seconds * 1e6, "us"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

pub const MEGABYTE: u64 = 1 << 20;

pub fn memory(bytes: u64) -> String {
    let megabytes = bytes as f64 / MEGABYTE as f64;
    format!("{megabytes:.*} MB", usize::from(megabytes < 10.0))
}

/// The start of `text`: at most `lines` lines of `columns` characters, each with its line end.
/// Snapshots store its English form.
pub fn head(text: &str, lines: usize, columns: usize) -> String {
    let cut = |line: &str| match line.char_indices().nth(columns) {
        Some((end, _)) => format!("{}...\n", &line[..end]),
        None => format!("{line}\n"),
    };
    let mut head: String = text.lines().take(lines).map(cut).collect();
    if let hidden @ 1.. = text.lines().count().saturating_sub(lines) {
        head += &(say!("more-lines", count = hidden) + "\n");
    }
    head
}

pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", <sha2::Sha256 as sha2::Digest>::digest(bytes))
}

/// Enough to tell a user's saved files apart.
pub fn short_digest(contents: impl AsRef<[u8]>) -> String {
    sha256(contents.as_ref())[..8].to_owned()
}

/// A program's output must not drive the terminal.
pub fn printable(text: &str) -> String {
    let is_harmless = |c: char| !c.is_control() || c == '\n' || c == '\t';
    text.replace("\r\n", "\n")
        .chars()
        .map(|c| if is_harmless(c) { c.to_string() } else { c.escape_debug().to_string() })
        .collect()
}

/// Lines of cells as a Markdown table that lines up in a terminal. The first is its heading.
pub fn table(mut lines: Vec<Vec<String>>) -> String {
    let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths = (0..lines[0].len()).map(width).collect_vec();
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    let padded =
        |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width());
    lines
        .iter()
        .map(|it| format!("| {} |\n", it.iter().zip(&widths).map(padded).join(" | ")))
        .join("")
}
