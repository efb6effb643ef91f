//! What the languages of the Java virtual machine share.

use crate::console::MEGABYTE;
use crate::judge::finding::Cause;
use crate::judge::language::{Allowance, Language, Pace, STACK_MEGABYTES, Site, Traceback};
use crate::judge::languages::PLAIN;
use crate::process::CommandLine;

/// The least heap that the virtual machine starts with.
const MIN_HEAP_MEGABYTES: u64 = 8;

pub const LANGUAGE: Language = Language {
    seconds: Allowance { times: 2, plus: 1 },
    megabytes: Allowance { times: 2, plus: 16 },
    pace: Pace::JVM,
    out_of_memory: &["OutOfMemoryError"],
    traceback: Some(Traceback {
        message: r#"(?m)^Exception in thread ".*?" (?:java\.\w+\.)?(.+)"#,
        frame: r"\tat .*\(FILE:(\d+)\)",
        is_innermost_last: false,
        causes: &[
            ("IndexOutOfBounds", Cause::OutOfBounds),
            ("NullPointer", Cause::NoValue),
            ("StackOverflow", Cause::TooDeep),
            ("by zero", Cause::DivisionByZero),
            ("NoSuchElement", Cause::NothingLeft),
            ("EmptyStack", Cause::NothingLeft),
            ("NumberFormat", Cause::NotANumber),
            ("InputMismatch", Cause::NotANumber),
        ],
    }),
    ..PLAIN
};

pub fn tool(name: &str) -> CommandLine {
    match std::env::consts::OS {
        // Under the C locale, Java cannot open a file with a Korean name.
        "linux" => CommandLine::new(name).env("LC_ALL", "C.UTF-8"),
        _ => CommandLine::new(name),
    }
}

/// `java` with the real judge's flags, but for a heap that follows the memory limit.
pub fn java(site: &Site) -> CommandLine {
    let heap = (site.limits.memory_bytes / MEGABYTE).max(MIN_HEAP_MEGABYTES);
    tool("java").args([format!("-Xss{STACK_MEGABYTES}m"), format!("-Xmx{heap}m")]).args([
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
    ])
}
