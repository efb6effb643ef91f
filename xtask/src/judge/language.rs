//! The languages, and what a judge allows each of them.

use std::path::Path;
use std::time::Duration;

use super::Options;
use crate::console::MEGABYTE;
use crate::process::Limits;

/// Right recursive programs overflow the usual 8 MB.
pub const STACK_MEGABYTES: u64 = 512;
/// Several times the longest output that a mistake gives.
const OUTPUT_MEGABYTES: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
    JavaScript,
}

impl Language {
    pub const EXTENSIONS: &str = ".c, .cpp, .cc, .cxx, .rs, .java, .py, .js, .cjs or .mjs";

    pub fn of_source(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// The language of an interpreter that is given as a command.
    pub fn of_interpreter(program: &Path) -> Option<Self> {
        match program
            .file_stem()?
            .to_str()?
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
        {
            "python" | "pypy" | "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

pub fn limits(language: Option<Language>, args: &Options) -> Limits {
    let stated = args.problem.limits();
    let (seconds, megabytes) = match language {
        Some(Language::Java) => (stated.time.as_secs() * 2 + 1, stated.megabytes * 2 + 16),
        Some(Language::Python) => (stated.time.as_secs() * 3 + 2, stated.megabytes * 2 + 32),
        Some(Language::Rust) => (stated.time.as_secs(), stated.megabytes + 16),
        _ => (stated.time.as_secs(), stated.megabytes),
    };
    Limits {
        wall_time: args.time_limit.unwrap_or(Duration::from_secs(seconds)),
        memory_bytes: args.memory_limit.unwrap_or(megabytes) * MEGABYTE,
        output_bytes: OUTPUT_MEGABYTES * MEGABYTE,
        stack_bytes: Some(STACK_MEGABYTES * MEGABYTE),
    }
}
