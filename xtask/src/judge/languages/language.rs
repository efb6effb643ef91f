//! All that the judge knows of a language.

use std::time::Duration;

use super::idioms::Idioms;
use super::steps::MakeSteps;
use crate::judge::finding::Cause;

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
