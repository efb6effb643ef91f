//! The judge's own benchmark: how many faults it locates, and how its waits compare with another's.

mod located;
mod seeded_faults;
mod timed;
mod waits;

use std::path::Path;

use anyhow::{Context, Result};

use crate::process::CommandLine;
use crate::tasks::workspace::Workspace;

/// With `against`, another build of the judge, it compares their waits, on `programs` too.
pub fn run(
    workspace: &Workspace,
    against: Option<&CommandLine>,
    programs: Option<&Path>,
) -> Result<()> {
    let flags = [&["--release", "--bin", "gridjudge"], super::STATIC_RUST].concat();
    let mut built = workspace.build(&["xtask"], &flags)?;
    let judge = CommandLine::new(built.remove("gridjudge").context("cargo built no gridjudge")?);
    match against {
        Some(other) => waits::compare(&judge, other, &workspace.root, programs),
        None => located::measure(&judge, &workspace.root),
    }
}
