//! What the languages of the Java virtual machine share.

use crate::console::MEGABYTE;
use crate::judge::finding::Cause;
use crate::judge::languages::context::{BuildContext, STACK_MEGABYTES};
use crate::judge::languages::language::{Allowance, Language, Pace};
use crate::judge::languages::traceback::Traceback;
use crate::process::CommandLine;

/// The least heap that the virtual machine starts with.
const MIN_HEAP_MEGABYTES: u64 = 8;

/// For every virtual machine that we start: it keeps no file in `/tmp`, and it writes UTF-8. The
/// streams' encoding has had three names from JDK 8 to 25.
pub const FLAGS: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

pub const LANGUAGE: Language = Language {
    seconds: Allowance { times: 2, plus: 1 },
    megabytes: Allowance { times: 2, plus: 16 },
    // Its stack, and the virtual machine itself.
    megabytes_beyond_heap: Some(STACK_MEGABYTES + 256),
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
    ..Language::PLAIN
};

pub fn tool(name: &str) -> CommandLine {
    match std::env::consts::OS {
        // Under the C locale, Java cannot open a file with a Korean name.
        "linux" => CommandLine::new(name).env("LC_ALL", "C.UTF-8"),
        _ => CommandLine::new(name),
    }
}

/// `java` with BOJ's flags, and a heap of the memory limit's size.
pub fn java(context: &BuildContext) -> CommandLine {
    let heap = (context.limits.memory_bytes / MEGABYTE).max(MIN_HEAP_MEGABYTES);
    let sizes = [format!("-Xss{STACK_MEGABYTES}m"), format!("-Xmx{heap}m")];
    tool("java").args(sizes).args(FLAGS).args(["-DONLINE_JUDGE=1", "-DBOJ=1"])
}
