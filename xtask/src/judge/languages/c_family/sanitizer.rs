//! The address and undefined-behaviour sanitizers, and the library's own assertions.

use crate::judge::finding::Cause;
use crate::judge::language::{Steps, Traceback};

/// Without optimisation it compiles soonest, and every frame has its own line.
pub const FLAGS: &[&str] = &[
    "-O0",
    "-g",
    "-w",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

pub const TRACEBACK: Traceback = Traceback {
    message: r"(?:runtime error: (.+)|(Assertion '.*' failed)|what\(\): +(.+)|ERROR: AddressSanitizer: ([\w-]+))",
    // A failed assertion names a header, so the first frame in the user's file counts.
    frame: r"(?:(?m:^)|#\d+ .*[ /\\])FILE:(\d+)",
    is_innermost_last: false,
    causes: &[
        ("without returning a value", Cause::MissingReturn),
        ("out of bounds", Cause::OutOfBounds),
        ("buffer-overflow", Cause::OutOfBounds),
        ("buffer-underflow", Cause::OutOfBounds),
        ("insufficient space", Cause::OutOfBounds),
        ("size()' failed", Cause::OutOfBounds),
        ("_M_range_check", Cause::OutOfBounds),
        ("empty()' failed", Cause::NothingLeft),
        ("stack-overflow", Cause::TooDeep),
        ("division by zero", Cause::DivisionByZero),
        ("integer overflow", Cause::Overflow),
        ("null pointer", Cause::BadPointer),
        ("use-after", Cause::BadPointer),
        ("SEGV", Cause::BadPointer),
    ],
};

/// Has the sanitizers give a stack for every failure, and overlook leaks, which harm no verdict.
pub fn arm(mut steps: Steps) -> Steps {
    let address = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1";
    steps.run = steps.run.env("ASAN_OPTIONS", address).env("UBSAN_OPTIONS", "print_stacktrace=1");
    steps
}
