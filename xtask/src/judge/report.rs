//! The judgement, for people and as JSON.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridcore::picture::Screen;
use gridcore::{Position, counted};
use serde::Serialize;

use super::Options;
use super::search::Found;
use super::shrink::Shrunk;
use super::trial::{Record, Trial, Verdict};
use crate::console::{self, head};
use gridcore::study::Mistake;

/// The share of a limit from which a pass is a close one.
const NEAR_THE_LIMIT: f64 = 0.7;
/// A longer input is not printed.
const MAX_PASTED_BYTES: usize = 4000;
const MAX_PASTED_ROWS: usize = 50;
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 72;

pub enum Judgement {
    Accepted(Record),
    CompileError(String),
    Rejected(Box<Counterexample>),
}

pub struct Counterexample {
    pub found: Found,
    pub shrunk: Shrunk,
    pub mistake: Option<Mistake>,
    pub hint: Option<String>,
    pub saved: PathBuf,
    /// Up to the first failure.
    pub record: Record,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: Verdict,
    input: Option<&'a Path>,
    mistake: Option<&'a str>,
    /// The advice on the mistake, the hint, the warnings or the compiler's message.
    notes: Vec<String>,
    cases: usize,
}

impl Judgement {
    pub fn json(&self) -> Result<String> {
        let plain =
            |verdict, notes, cases| Json { verdict, input: None, mistake: None, notes, cases };
        Ok(serde_json::to_string(&match self {
            Self::Accepted(record) => plain(Verdict::Accepted, warnings(record), record.cases),
            Self::CompileError(message) => plain(Verdict::CompileError, vec![message.clone()], 0),
            Self::Rejected(example) => Json {
                verdict: example.shrunk.trial.verdict,
                input: Some(&example.saved),
                mistake: example.mistake.as_ref().map(|mistake| mistake.id),
                notes: example
                    .mistake
                    .iter()
                    .map(|mistake| mistake.advice.to_owned())
                    .chain(example.hint.clone())
                    .collect(),
                cases: example.record.cases,
            },
        })?)
    }

    pub fn text(&self, args: &Options) -> String {
        match self {
            Self::Accepted(record) => accepted(record),
            Self::CompileError(message) => format!("Compile error\n\n{}", message.trim_end()),
            Self::Rejected(example) => example
                .sections(args)
                .iter()
                .map(|section| section.trim_end())
                .collect::<Vec<_>>()
                .join("\n\n"),
        }
    }
}

fn accepted(record: &Record) -> String {
    let (time, time_limit) =
        (console::time(record.worst_time), console::time(record.limits.wall_time));
    let memory = record.worst_bytes.map_or("not measured".to_owned(), |bytes| {
        format!("{} of {}", console::memory(bytes), console::memory(record.limits.memory_bytes))
    });
    let warnings: String =
        warnings(record).iter().flat_map(|warning| ["\nWarning: ", warning]).collect();
    format!(
        "Accepted: {}\nWorst time: {time} of {time_limit}\nWorst memory: {memory}{warnings}",
        counted(record.cases, "case")
    )
}

fn warnings(record: &Record) -> Vec<String> {
    let time = record.worst_time.div_duration_f64(record.limits.wall_time);
    let memory = record.worst_bytes.unwrap_or(0) as f64 / record.limits.memory_bytes as f64;
    let near = [("time", time), ("memory", memory)]
        .into_iter()
        .filter(|&(_, share)| share >= NEAR_THE_LIMIT);
    near.map(|(what, share)| {
        format!(
            "it came near the {what} limit ({:.0}%), so it may fail on the judge.",
            share * 100.0
        )
    })
    .collect()
}

impl Counterexample {
    fn sections(&self, args: &Options) -> Vec<String> {
        let trial = &self.shrunk.trial;
        let input = args.problem.text(&trial.cells);
        let mut sections = vec![self.headline()];
        sections.push(match input.len() {
            ..=MAX_PASTED_BYTES if trial.cells.size().rows <= MAX_PASTED_ROWS => {
                format!("Input:\n{input}")
            }
            _ => format!("Input: {}, too large to show; it is saved below.", trial.cells.size()),
        });
        if trial.verdict == Verdict::WrongAnswer {
            let difference = trial.first_difference().unwrap_or(Position::new(0, 0));
            sections.push(format!("Expected:\n{}", excerpt(&trial.expected, difference, false)));
            sections.push(format!("Actual:\n{}", excerpt(&trial.actual, difference, true)));
        } else if trial.verdict == Verdict::RuntimeError {
            sections
                .push(format!("Expected:\n{}", head(&trial.expected, SHOWN_LINES, SHOWN_COLUMNS)));
        }
        if !trial.stderr.trim().is_empty() {
            sections.push(format!(
                "Standard error:\n{}",
                head(&printable(&trial.stderr), 2 * SHOWN_LINES, 160)
            ));
        }
        if trial.verdict == Verdict::WrongAnswer
            || trial.verdict == Verdict::RuntimeError && trial.cells.size().cells() <= 100
        {
            let screen = if input.len() > 200 { Screen::plain(80, 30) } else { Screen::stdout() };
            let difference =
                trial.first_difference().filter(|_| trial.verdict == Verdict::WrongAnswer);
            let picture = args.problem.explain(&trial.cells, difference, screen);
            sections.extend(picture.map(|picture| format!("Why:\n{picture}")));
        }
        sections.extend(
            self.mistake
                .iter()
                .map(|mistake| format!("Mistake: {}\n{}", mistake.id, mistake.advice)),
        );
        sections.extend(self.hint.iter().map(|hint| format!("Hint: {hint}")));
        sections.push(format!(
            "Saved as {}\nRepeat with: {}",
            self.saved.display(),
            repeat_command(args, &self.saved)
        ));
        sections
    }

    fn headline(&self) -> String {
        let (Trial { verdict, end, cells, .. }, limits) = (&self.shrunk.trial, self.record.limits);
        let what = match verdict {
            Verdict::TimeLimit => {
                format!("Time limit exceeded ({})", console::time(limits.wall_time))
            }
            Verdict::MemoryLimit => {
                format!("Memory limit exceeded ({})", console::memory(limits.memory_bytes))
            }
            Verdict::RuntimeError => format!("Runtime error, {end},"),
            _ => "Wrong answer".to_owned(),
        };
        let mut headline = format!("{what} on case {}, {}", self.record.cases, self.found.name);
        if cells.size() != self.found.trial.cells.size() {
            headline +=
                &format!("\nShrunk from {} to {}", self.found.trial.cells.size(), cells.size());
        }
        if self.shrunk.ran_out_of_time {
            headline += "\nShrinking ran out of time, so a smaller input may fail too";
        }
        headline
    }
}

/// The part of an output around `difference`, perhaps with a mark below it.
fn excerpt(output: &str, difference: Position, marked: bool) -> String {
    let top = difference.row.saturating_sub(SHOWN_LINES - 2);
    let left = if difference.col < SHOWN_COLUMNS { 0 } else { difference.col - SHOWN_COLUMNS / 2 };
    let opening = if left > 0 { "..." } else { "" };
    let part = |line: &str| {
        opening.to_owned() + &line.chars().skip(left).take(SHOWN_COLUMNS + 1).collect::<String>()
    };
    let mut lines: Vec<String> = output
        .lines()
        .skip(top)
        .take(SHOWN_LINES)
        .map(|line| {
            head(&printable(&part(line)), 1, opening.len() + SHOWN_COLUMNS).trim_end().to_owned()
        })
        .collect();
    if output.lines().nth(top + SHOWN_LINES).is_some() {
        lines.push("...".to_owned());
    }
    if marked {
        lines.resize(lines.len().max(difference.row - top + 1), "(no line)".to_owned());
        let indent = " ".repeat(opening.len() + difference.col - left);
        let mark = format!(
            "{indent}^ first difference, at line {}, column {}",
            difference.row + 1,
            difference.col + 1
        );
        lines.insert(difference.row - top + 1, mark);
    }
    (if top > 0 { "...\n" } else { "" }).to_owned() + &lines.join("\n")
}

/// A program's output must not drive the terminal.
fn printable(text: &str) -> String {
    let is_harmless = |c: char| !c.is_control() || c == '\n' || c == '\t';
    text.replace("\r\n", "\n")
        .chars()
        .map(|c| if is_harmless(c) { c.to_string() } else { c.escape_debug().to_string() })
        .collect()
}

fn repeat_command(args: &Options, saved: &Path) -> String {
    let mut words = vec![format!("{} {}", args.called_as, args.problem.name())];
    words.extend(args.source.iter().map(|source| quoted(source.as_os_str())));
    words.push(format!("--input {}", quoted(saved.as_os_str())));
    words.extend(
        (args.seed != gridcore::study::Recipe::DEFAULT_SEED)
            .then(|| format!("--seed {}", args.seed)),
    );
    words.extend(args.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
    words.extend(args.memory_limit.map(|limit| format!("--memory-limit {limit}")));
    words.extend((!args.command.is_empty()).then(|| "--".to_owned()));
    words.extend(args.command.iter().map(|word| quoted(word)));
    words.join(" ")
}

/// Single quotes mean the same to a POSIX shell and to PowerShell, but for a quote inside.
fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:=+".contains(c) || cfg!(windows) && c == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}
