//! How a language builds many mutants at once.

use std::time::Duration;

use anyhow::Result;

use super::context::BuildContext;
use super::context::write_files;
use super::steps::MakeSteps;
use crate::files;
use crate::judge::source::Source;
use crate::judge::syntax::{Change, Kind, Tree, changed};
use crate::process::CommandLine;

/// How often a batch is compiled, as a compiler may hide one error behind another.
pub const MAX_ROUNDS: usize = 5;
const STEPS_PER_CALL: usize = 16;

/// A mutant that runs without a driver is told its time by this variable, and may give up with this status.
pub const MILLIS: &str = "GRIDJUDGE_MILLIS";
pub const OUT_OF_TIME: i32 = 124;

/// Runs many mutants, in whatever way is quickest in their language.
pub struct Screener {
    /// Gives the command for each mutant, or none if it does not build.
    pub build: fn(&MutantBatch, &mut BuildContext) -> Result<Commands>,
    /// Whether that command is one [driver](super::driver) for all.
    pub has_driver: bool,
    /// Whether a mutant needs a compile of its own.
    pub is_costly: fn(&Tree, &[Change]) -> bool,
    /// How many mutants are built at once.
    pub batch: usize,
    /// For how long mutants are screened, unless the user says otherwise.
    pub time: Duration,
}

pub type Commands = Vec<Option<CommandLine>>;

pub struct MutantBatch<'a> {
    pub source: &'a Source,
    pub tree: &'a Tree,
    /// The changes of each mutant. The first has none.
    pub mutants: &'a [&'a [Change]],
    pub steps: MakeSteps,
}

impl MutantBatch<'_> {
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.mutants.iter().map(|changes| changed(&self.source.text, *changes))
    }

    /// For a driver that compiles each mutant from a file of its own. See [`with_step_limit`].
    pub(super) fn as_files(
        &self,
        context: &mut BuildContext,
        extension: &str,
        step: Option<&str>,
    ) -> Result<Commands> {
        let steps = (self.steps)(self.source, context)?;
        write_files(&steps.files, context.folder)?;
        for (index, mut text) in self.texts().enumerate() {
            if let Some(step) = step {
                text = with_step_limit(&Tree::parse(self.tree.grammar, &text), step);
            }
            files::write(&context.folder.join(format!("{index}.{extension}")), text)?;
        }
        Ok(vec![Some(steps.run); self.mutants.len()])
    }
}

/// A runtime that cannot stop a thread calls `step` at the top of each loop and function. A call counts
/// as many steps, as a deep stack is slow to build and to unwind.
pub(super) fn with_step_limit(tree: &Tree, step: &str) -> String {
    let mut openings = Vec::new();
    let mut closings = Vec::new();
    for node in tree.root().within() {
        let Some(body) = node.field("body") else { continue };
        if node.is(Kind::Loop) || node.is(Kind::Function) && body.rule().ends_with("block") {
            let count = if node.is(Kind::Loop) { 1 } else { STEPS_PER_CALL };
            openings.push(Change::insert(body.start(), format!("{{ {step}({count}); ")));
            closings.push(Change::insert(body.end(), " }"));
        }
    }
    changed(&tree.text, closings.iter().chain(&openings))
}
