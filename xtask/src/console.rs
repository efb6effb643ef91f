//! What the tasks share in talking to the user.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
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
        Ok(Checks::Passed) => ExitCode::SUCCESS,
        Ok(Checks::Failed) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => print_error(format!("{error:#}")),
    }
}

/// Ends the process with status 2, as clap does.
pub fn wrong_usage(message: impl Display) -> ! {
    print_error(message);
    std::process::exit(2)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Any error may hold a file's name or a program's words.
fn print_error(message: impl Display) -> ExitCode {
    gridcore::cli::exit_status(Err(anyhow!(printable(&message.to_string()))))
}

/// Writes a note to standard error.
pub fn note(text: impl Display) {
    gridcore::cli::note(printable(&text.to_string()));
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

/// A whole number with commas, such as 100,000.
pub fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}

pub const MEGABYTE: u64 = 1 << 20;

pub fn memory(bytes: u64) -> String {
    let megabytes = bytes as f64 / MEGABYTE as f64;
    format!("{megabytes:.*} MB", usize::from(megabytes < 10.0))
}

/// The start of `text`: at most `lines` lines of `columns` characters, each with its line end.
/// Snapshots store its English form.
pub fn head(text: &str, lines: usize, columns: usize) -> String {
    let mut head = String::new();
    for line in text.lines().take(lines) {
        match line.char_indices().nth(columns) {
            Some((end, _)) => head += &format!("{}...\n", &line[..end]),
            None => head += &format!("{line}\n"),
        }
    }
    let hidden = text.lines().count().saturating_sub(lines);
    if hidden > 0 {
        head += &(say!("more-lines", count = hidden) + "\n");
    }
    head
}

/// The start of what a program has said, to stand in a message of ours.
pub fn excerpt(text: &str) -> String {
    const LINES: usize = 8;
    const COLUMNS: usize = 200;
    head(text, LINES, COLUMNS).trim_end().to_owned()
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
    let mut shown = String::new();
    for letter in text.replace("\r\n", "\n").chars() {
        if letter.is_control() && letter != '\n' && letter != '\t' || turns_the_text(letter) {
            shown.extend(letter.escape_debug());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// These marks make a terminal show what follows them in another order.
pub fn turns_the_text(letter: char) -> bool {
    matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Lines of cells as a Markdown table that lines up in a terminal. The first is its heading.
pub fn table(mut lines: Vec<Vec<String>>) -> String {
    let mut widths = vec![0; lines[0].len()];
    for line in &lines {
        for (width, cell) in widths.iter_mut().zip(line) {
            *width = cell.width().max(*width);
        }
    }
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    let mut table = String::new();
    for line in &lines {
        for (cell, width) in line.iter().zip(&widths) {
            table += &format!("| {cell}{} ", " ".repeat(width - cell.width()));
        }
        table += "|\n";
    }
    table
}
