//! All that the judge knows of a language.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::idioms::Idioms;
use crate::judge::finding::{Cause, Warning};
use crate::judge::source::Source;
use crate::process::{CommandLine, Limits, Runner};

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
    pub steps: fn(&Source, &mut Site) -> Result<Steps>,
    /// A program that every working compiler takes, and what to install if it does not.
    pub trivial_source: &'static str,
    pub install: &'static str,
    /// Whether its stack is the system's, which only Linux lets the judge enlarge at will.
    pub has_system_stack: bool,
    /// What its runtime says when memory is refused.
    pub out_of_memory: &'static [&'static str],
    /// A pattern whose group is the name of a header, module or class that was not found.
    pub missing_part: &'static str,
    /// A pattern for the compiler's warnings that can explain a failure: their line, and their text.
    pub telling_warning: Option<&'static str>,
    pub traceback: Option<Traceback>,
    /// How the sanitizers report, if it has them.
    pub sanitizer: Option<Traceback>,
    /// A runtime that takes the same source and may be quicker.
    pub quicker: Option<&'static Language>,
    /// With these, its sources can be counted, sampled and repaired.
    pub idioms: Option<&'static Idioms>,
}

impl Language {
    /// What an entry has where it says nothing else.
    pub const PLAIN: Self = Self {
        name: "",
        title: "",
        extensions: &[],
        interpreters: &[],
        seconds: Allowance { times: 1, plus: 0 },
        megabytes: Allowance { times: 1, plus: 0 },
        pace: Pace::NATIVE,
        steps: |_, _| unreachable!("only a command can be in an unknown language"),
        trivial_source: "",
        install: "",
        has_system_stack: false,
        out_of_memory: &["std::bad_alloc", "memory allocation of"],
        missing_part: r"fatal error: '?([^':\n]+)'?(?::| file not found)",
        telling_warning: None,
        traceback: None,
        sanitizer: None,
        quicker: None,
        idioms: None,
    };
}

/// What BOJ makes of a statement's limit.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub times: u32,
    pub plus: u64,
}

impl Allowance {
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
    pub runs_per_question: usize,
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

    const fn new(small: usize, question: usize, shrinking: usize, reruns: usize, ms: u64) -> Self {
        let (runs_per_question, patience) = (question, Duration::from_millis(ms));
        Self { small_cases: small, runs_per_question, shrinking_runs: shrinking, reruns, patience }
    }
}

/// Where and why a source is built.
pub struct Site<'a> {
    pub language: &'static Language,
    pub runner: &'a mut Runner,
    pub folder: &'a Path,
    pub limits: Limits,
    pub purpose: Purpose,
    /// Which of the ways to compile takes the source, once that is known.
    pub way: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// As BOJ would.
    Verdict,
    /// The same for an edited copy, which is confined to its folder.
    Confirming,
    Sanitizing,
    /// The source has been instrumented, and needs our monitor beside it.
    Monitoring,
    /// The files of many mutants are in the folder, and a screen is to run them.
    Screening,
}

/// How a source is saved, compiled or checked, and run.
pub struct Steps {
    /// The source first, and then our own files that go beside it.
    pub files: Vec<File>,
    /// The ways to compile it, each tried if the one before fails.
    pub compile: Vec<CommandLine>,
    /// Whether BOJ would refuse what the first way refuses.
    pub is_first_way_bojs: bool,
    pub run: CommandLine,
    pub warnings: Vec<Warning>,
    /// Whether the compiler is of another make than BOJ's.
    pub is_other_compiler: bool,
}

impl Steps {
    pub fn new(name: &str, text: &str, compile: CommandLine, run: CommandLine) -> Self {
        Self {
            files: vec![File::new(name, text)],
            compile: vec![compile],
            is_first_way_bojs: false,
            run,
            warnings: Vec::new(),
            is_other_compiler: false,
        }
    }

    pub fn with(mut self, files: impl IntoIterator<Item = File>) -> Self {
        self.files.extend(files);
        self
    }
}

#[derive(Clone)]
pub struct File {
    pub name: Cow<'static, str>,
    pub text: Cow<'static, str>,
}

impl File {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into().into(), text: text.into().into() }
    }
}

/// A file beside the calling module, to be written under the same name.
macro_rules! helper {
    ($path:literal) => {
        $crate::judge::languages::File { name: $path.into(), text: include_str!($path).into() }
    };
}
pub(super) use helper;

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
