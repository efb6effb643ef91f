//! Builds the user's source, and tells whose fault it is if that fails.

use anyhow::{Result, bail};

use super::finding::{Finding, Hint, Warning};

use super::languages::{Builder, CompileError, Program, Purpose};
use super::source::Source;
use super::verdict::left_behind;
use crate::console;
use crate::messages::say;
use crate::process::{Pool, Runner};

/// What clang says of code that BOJ's g++ takes, and that no flag makes clang take.
const ONLY_GCC: &str = "variable-sized object may not be initialized";
const ZERO_WIDTH_SPACE: char = '\u{200B}';

/// A compile error is a verdict. Tools that do not work, or that differ from BOJ's, are an error.
pub fn build(
    builder: &Builder,
    source: &Source,
    pool: &Pool,
) -> Result<Result<Program, CompileError>> {
    let _bar = console::progress_bar(1, say!("stage-building"));
    let built = pool.alone(|runner| builder.build(source, Purpose::Verdict, runner))?;
    if let Err(error) = &built {
        pool.alone(|runner| builder.check_tools(error, runner))?;
        refuse_what_only_gcc_takes(error)?;
        if let Some(version) = error.old_version.filter(|_| !error.is_syntax_error) {
            let install = builder.language.install.for_this_system();
            let message = console::excerpt(&error.message);
            bail!(say!("old-compiler", path = source.path.display(), version, install, message));
        }
    }
    Ok(built)
}

/// What the compiler's own message does not say.
pub fn explain(
    error: &CompileError,
    builder: &Builder,
    source: &Source,
    pool: &Pool,
) -> Result<Vec<Finding>> {
    let odd_space = pool.alone(|runner| odd_space(builder, source, &error.message, runner))?;
    let hint = odd_space.or_else(|| left_behind(builder.language, source, &error.message));
    let mut findings = Vec::from_iter(hint.map(Finding::Hint));
    if error.is_other_compiler {
        findings.push(Finding::Warning(Warning::OtherCompiler));
    }
    Ok(findings)
}

fn refuse_what_only_gcc_takes(error: &CompileError) -> Result<()> {
    let errors = Vec::from_iter(error.message.lines().filter(|line| line.contains("error: ")));
    let are_all_such = !errors.is_empty() && errors.iter().all(|line| line.contains(ONLY_GCC));
    if error.is_other_compiler && are_all_such {
        bail!(say!("only-gcc", message = errors[0]));
    }
    Ok(())
}

/// Holds if the source compiles with plain spaces in place of those that only look plain.
fn odd_space(
    builder: &Builder,
    source: &Source,
    message: &str,
    runner: &mut Runner,
) -> Result<Option<Hint>> {
    let is_odd =
        |letter: char| !letter.is_ascii() && letter.is_whitespace() || letter == ZERO_WIDTH_SPACE;
    let numbered = (1..).zip(source.text.lines());
    let lines =
        Vec::from_iter(numbered.filter(|(_, text)| text.contains(is_odd)).map(|(line, _)| line));
    // One in a comment does no harm, so the first that the compiler speaks of is the one to name.
    let is_named = |line: &&usize| {
        message.contains(&format!("{}:{line}:", source.name()))
            || message.contains(&format!("line {line}\n"))
    };
    let Some(&line) = lines.iter().find(is_named).or(lines.first()) else { return Ok(None) };

    let plain = source.text.replace(ZERO_WIDTH_SPACE, "").replace(is_odd, " ");
    let built = builder.build(&source.with_text(plain), Purpose::Verdict, runner)?;
    Ok(built.ok().map(|_| Hint::OddSpace { line }))
}
