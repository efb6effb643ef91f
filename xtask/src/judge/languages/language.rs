//! All that the judge knows of a language.

use std::path::Path;
use std::time::Duration;

use regex::regex;

use super::context::STACK_MEGABYTES;
use super::idioms::Idioms;
use super::steps::MakeSteps;
use super::tools::{Install, Tool};
use super::traceback::Traceback;
use crate::console::MEGABYTE;
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::process::Limits;

/// A runtime alone takes more than the smallest limits allow. testcase.ac has the same floor.
const MIN_MEGABYTES: u64 = 64;
/// Several times the longest output that a mistake gives.
const OUTPUT_MEGABYTES: u64 = 32;

pub struct Language {
    /// What `--lang` calls it.
    pub name: &'static str,
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// The programs that tell, in a command, that it is in this language.
    pub interpreters: &'static [&'static str],
    pub seconds: Allowance,
    pub megabytes: Allowance,
    /// If its limit of memory is on the heap alone, what the process may take beside that.
    pub megabytes_beyond_heap: Option<u64>,
    pub pace: Pace,
    pub tool: Tool,
    pub install: Install,
    pub steps: MakeSteps,
    /// A program that every working compiler takes.
    pub trivial_text: &'static str,
    /// Whether its stack is the system's, which only Linux lets the judge enlarge at will.
    pub has_system_stack: bool,
    /// What its runtime says when memory is refused.
    pub out_of_memory: &'static [&'static str],
    /// A pattern whose group is the name of a header, module or class that was not found.
    pub missing_part: &'static str,
    /// A pattern for a `main` that leaves the exit status to chance.
    pub main_without_status: Option<&'static str>,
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
        megabytes_beyond_heap: None,
        pace: Pace::NATIVE,
        tool: Tool::named(&[""]),
        install: Install::anywhere(""),
        steps: |_, _| unreachable!("only a command can be in an unknown language"),
        trivial_text: "",
        has_system_stack: false,
        out_of_memory: &["std::bad_alloc", "memory allocation of"],
        missing_part: r"fatal error: '?([^':\n]+)'?(?::| file not found)",
        main_without_status: None,
        telling_warning: None,
        traceback: None,
        sanitizer: None,
        quicker: None,
        idioms: None,
    };

    pub fn is_installed(&self) -> bool {
        !self.tool.paths().is_empty()
    }

    pub fn trivial_source(&self) -> Source {
        Source::of_bytes(Path::new("Main"), self.trivial_text.as_bytes())
    }

    /// Whether a source needs nothing but its standard library, so that what it did once it will do
    /// again. A header, a module or a file elsewhere may change, and the cache would not know.
    pub fn is_self_contained(&self, text: &str) -> bool {
        let keeps_to_its_library = self
            .idioms
            .is_none_or(|idioms| (idioms.find_harm)(&Tree::parse(&idioms.grammar, text)).is_none());
        keeps_to_its_library && !names_a_file_elsewhere(text)
    }

    /// What BOJ gives a program in this language, where a statement has these limits.
    pub fn limits(&self, stated: gridcore::study::Limits) -> Limits {
        let mut megabytes =
            stated.megabytes * u64::from(self.megabytes.times) + self.megabytes.plus;
        if self.megabytes_beyond_heap.is_none() {
            megabytes = megabytes.max(MIN_MEGABYTES);
        }
        Limits {
            time: stated.time * self.seconds.times + Duration::from_secs(self.seconds.plus),
            memory_bytes: megabytes * MEGABYTE,
            output_bytes: OUTPUT_MEGABYTES * MEGABYTE,
            stack_bytes: Some(STACK_MEGABYTES * MEGABYTE),
        }
    }
}

/// Whether a text has a path that leads out of a program's own folder.
pub fn names_a_file_elsewhere(text: &str) -> bool {
    let path = regex!(r#"(?:["'`]|include\s*<)(?:[/~]\w|\.\.[/\\]|~/|\w:[/\\]+\w\w)"#);
    path.is_match(&text.replace("/dev/stdin", ""))
}

/// What BOJ makes of a statement's limit.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub times: u32,
    pub plus: u64,
}

/// How many runs a language can afford, by how long its programs take. No clock has a say, so the
/// same program always meets the same inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    pub small_cases: usize,
    /// How many of the largest inputs are drawn.
    pub largest_cases: usize,
    /// The runs that put one question to a program.
    pub runs_per_question: usize,
    pub shrinking_runs: usize,
    /// How often a failing input is run again, to see whether the output varies.
    pub reruns: usize,
    /// How long a small case may take, beyond a multiple of the failing one's time.
    pub patience: Duration,
}

impl Pace {
    pub const NATIVE: Self = Self {
        small_cases: 400,
        largest_cases: 10,
        runs_per_question: 64,
        shrinking_runs: 2000,
        reruns: 6,
        patience: Duration::from_millis(250),
    };

    pub const SCRIPT: Self = Self {
        small_cases: 120,
        largest_cases: 5,
        runs_per_question: 24,
        shrinking_runs: 400,
        reruns: 2,
        patience: Duration::from_secs(1),
    };

    /// The slowest to start. Every language gets at least its cases.
    pub const JVM: Self = Self {
        small_cases: 48,
        largest_cases: 5,
        runs_per_question: 16,
        shrinking_runs: 160,
        reruns: 2,
        patience: Duration::from_secs(2),
    };
}
