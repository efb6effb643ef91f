//! C and C++.

mod compiler;
mod harm;
mod idioms;
mod mask;
mod precompiled;
mod recording;
mod screen;
mod toolchain;
mod wide_long;

use super::language::Language;
use super::tools::Install;
use super::traceback::Traceback;
use crate::judge::finding::Cause;
use toolchain::Dialect;

pub static C: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c"],
    tool: Dialect::C.tool(),
    steps: |source, context| Dialect::C.steps(source, context),
    trivial_text: "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }",
    idioms: Some(&idioms::C),
    ..EITHER
};

pub static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tool: Dialect::Cpp.tool(),
    steps: |source, context| Dialect::Cpp.steps(source, context),
    trivial_text: "#include <new>\nint main() { delete new int; }",
    idioms: Some(&idioms::CPP),
    ..EITHER
};

const EITHER: Language = Language {
    install: Install {
        windows: "g++ (MSYS2, from msys2.org: pacman -S mingw-w64-ucrt-x86_64-gcc)",
        macos: "g++ (xcode-select --install)",
        linux: "g++ (sudo apt install g++)",
    },
    main_without_status: Some(r"(?m)^[ \t]*void\s+main\s*\("),
    // Only those that can be the cause of a wrong answer or a crash, by gcc's names and by clang's.
    telling_warning: Some(
        r"(?m)^FILE:(\d+):\d+: warning: (.* \[-W(?:return-type|[a-z-]*uninitialized|array-bounds|aggressive-loop-optimizations|stringop-overflow|format|format-overflow|format-insufficient-args|sequence-point|unsequenced|unused-value|unused-comparison|misleading-indentation|bool-compare|tautological-[a-z-]*compare|overflow|div(?:ision)?-by-zero|sizeof-[a-z-]+|memset-[a-z-]+|infinite-recursion)=?\d?\])$",
    ),
    sanitizer: Some(Traceback {
        message: r"runtime error: (.+)|([Aa]ssertion .* failed.*)|_LIBCPP_ASSERT (.+)|what\(\): +(.+)|uncaught exception of type (.+)|ERROR: AddressSanitizer: ([\w-]+)",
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
            ("out_of_range", Cause::OutOfBounds),
            ("empty", Cause::NothingLeft),
            ("stack-overflow", Cause::TooDeep),
            ("division by zero", Cause::DivisionByZero),
            ("integer overflow", Cause::Overflow),
            ("null pointer", Cause::BadPointer),
            ("use-after", Cause::BadPointer),
            ("SEGV", Cause::BadPointer),
        ],
    }),
    ..Language::PLAIN
};
