//! Rust.

use anyhow::Result;

use super::context::BuildContext;
use super::language::{Allowance, Language};
use super::native;
use super::steps::Steps;
use super::tools::{Install, Tool};
use super::traceback::Traceback;
use crate::judge::finding::Cause;
use crate::judge::source::Source;

pub static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    megabytes: Allowance { times: 1, plus: 16 },
    steps,
    trivial_text: "fn main() {}",
    tool: Tool { variable: Some("RUSTC"), names: &["rustc"] },
    install: Install::anywhere("Rust (rustup.rs)"),
    missing_part: r"file not found for module `(\w+)`",
    traceback: Some(Traceback {
        message: r"(?:panicked at .*\n|fatal runtime error: )(.+)",
        frame: r"panicked at FILE:(\d+):",
        is_innermost_last: false,
        causes: &[
            ("out of bounds", Cause::OutOfBounds),
            ("out of range", Cause::OutOfBounds),
            ("stack overflow", Cause::TooDeep),
            ("by zero", Cause::DivisionByZero),
            ("divisor of zero", Cause::DivisionByZero),
            ("ParseIntError", Cause::NotANumber),
            ("`None` value", Cause::NoValue),
        ],
    }),
    ..Language::PLAIN
};

fn steps(source: &Source, context: &mut BuildContext) -> Result<Steps> {
    let stack = native::stack_flag(cfg!(target_env = "msvc"));
    let compile = RUST
        .tool
        .command()
        .args(["--edition", "2021", "-O", "Main.rs"])
        .args(stack.map(|flag| format!("-Clink-arg={flag}")))
        .args(native::output_flags());
    // Cargo's variable would otherwise bury a panic's message.
    let run = native::executable(context.folder).env("RUST_BACKTRACE", 0);
    Ok(Steps::new("Main.rs", &source.text, vec![compile], run))
}
