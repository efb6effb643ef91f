//! All that the judge knows of a language. The entries are in `languages/`.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::editor::Editor;
use super::finding::{Cause, Warning};
use super::source::Source;
use crate::process::{CommandLine, Limits, Pool};

/// Right recursive programs overflow the usual 8 MB.
pub const STACK_MEGABYTES: u64 = 512;

pub struct Language {
    /// What `--lang` calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// The programs that tell, in a command, that it is in this language.
    pub interpreters: &'static [&'static str],
    pub seconds: Allowance,
    pub megabytes: Allowance,
    pub pace: Pace,
    pub steps: MakeSteps,
    /// Whether its stack is the system's, which only Linux lets the judge enlarge at will.
    pub has_system_stack: bool,
    /// What its runtime says when memory is refused.
    pub out_of_memory: &'static [&'static str],
    /// A pattern whose group is the name of a header, module or class that was not found.
    pub missing_part: &'static str,
    /// A pattern for the compiler's warnings that can explain a failure: their line, and their text.
    pub telling_warning: Option<&'static str>,
    pub traceback: Option<Traceback>,
    /// A runtime that takes the same source and may be quicker.
    pub quicker: Option<&'static Language>,
    pub sanitizer: Option<Sanitizer>,
    pub sampler: Option<Sampler>,
    pub editor: Option<Editor>,
}

/// What the real judge makes of a statement's limit.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub times: u32,
    pub plus: u64,
}

impl Allowance {
    pub const NONE: Self = Self { times: 1, plus: 0 };

    pub fn time(self, stated: Duration) -> Duration {
        stated * self.times + Duration::from_secs(self.plus)
    }

    pub fn megabytes(self, stated: u64) -> u64 {
        stated * u64::from(self.times) + self.plus
    }
}

/// How many runs a language can afford, by how long its programs take to start. No clock has a
/// say, so the same program always meets the same inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    pub small_cases: usize,
    /// The runs that put one question to a program.
    pub probes: usize,
    pub shrinking_runs: usize,
    /// How often a failing input is run again, to see whether the output varies.
    pub reruns: usize,
    /// How long a small case may take, beyond a multiple of the failing one's time.
    pub patience: Duration,
}

impl Pace {
    pub const NATIVE: Self = Self::new(400, 64, 2000, 6, 250);
    pub const SCRIPT: Self = Self::new(120, 24, 400, 2, 1000);
    /// The slowest. Every language gets at least its cases.
    pub const JVM: Self = Self::new(48, 16, 160, 2, 2000);

    const fn new(small: usize, probes: usize, shrinking: usize, reruns: usize, ms: u64) -> Self {
        let patience = Duration::from_millis(ms);
        Self { small_cases: small, probes, shrinking_runs: shrinking, reruns, patience }
    }
}

/// Where a source is built.
pub struct Site<'a> {
    pub pool: &'a Pool,
    pub folder: &'a Path,
    pub limits: Limits,
}

pub type MakeSteps = fn(&Source, &Site) -> Result<Steps>;

/// How a source is saved, compiled or checked, and run.
pub struct Steps {
    pub file: String,
    pub text: String,
    /// Files of our own that go beside it.
    pub helpers: Vec<Helper>,
    pub compile: CommandLine,
    /// Tried if that fails.
    pub fallback: Option<Fallback>,
    pub run: CommandLine,
    pub warnings: Vec<Warning>,
}

impl Steps {
    pub fn new(file: &str, source: &Source, compile: CommandLine, run: CommandLine) -> Self {
        let (file, text) = (file.to_owned(), source.text.clone());
        Self { file, text, helpers: Vec::new(), compile, fallback: None, run, warnings: Vec::new() }
    }

    pub fn with(mut self, helper: Helper) -> Self {
        self.helpers.push(helper);
        self
    }
}

#[derive(Clone, Copy)]
pub struct Helper {
    pub path: &'static str,
    pub text: &'static str,
}

/// A file beside the calling module, to be written under the same name.
macro_rules! helper {
    ($path:literal) => {
        $crate::judge::language::Helper { path: $path, text: include_str!($path) }
    };
}
pub(super) use helper;

pub struct Fallback {
    pub compile: CommandLine,
    /// Whether the real judge would refuse what only this compiles.
    pub is_too_new: bool,
}

/// How to read a crash from standard error. In a pattern, `FILE` stands for the source's name.
pub struct Traceback {
    /// A pattern whose group is the runtime's message.
    pub message: &'static str,
    /// A pattern whose group is the line of a frame in the source.
    pub frame: &'static str,
    /// Whether the innermost frame and the message come last, and not first.
    pub is_innermost_last: bool,
    /// The first entry whose text is in the message gives the cause.
    pub causes: &'static [(&'static str, Cause)],
}

/// A build that stops at undefined behaviour.
pub struct Sanitizer {
    pub steps: MakeSteps,
    pub traceback: Traceback,
}

/// A build that writes to [`Sampler::FILE`] where the program is, every few milliseconds.
pub struct Sampler {
    pub steps: MakeSteps,
    /// Reads that file's text, given the source's name in the build.
    pub read: fn(&str, &str) -> Vec<Sample>,
}

pub struct Sample {
    /// Of the innermost frame in the source.
    pub line: usize,
    pub depth: usize,
}

impl Sampler {
    pub const FILE: &str = "samples.txt";

    /// Reads lines of two numbers: a source line, and the depth of the stack.
    pub fn read_numbers(text: &str, _source: &str) -> Vec<Sample> {
        let sample = |text: &str| {
            let (line, depth) = text.split_once(' ')?;
            Some(Sample { line: line.parse().ok()?, depth: depth.parse().ok()? })
        };
        text.lines().filter_map(sample).collect()
    }
}
