//! Searches for a small edit that makes a program right.
//!
//! Thousands of edits are screened on a few small inputs, in whatever way is quickest in their
//! language. That proves nothing. A survivor counts only once it has been built as usual, and has
//! passed the whole test set.

mod probes;
mod save;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use crate::files;
use crate::judge::court::Court;
use crate::judge::editor::{Edit, Editor, Probe, Screening};
use crate::judge::edits::{self, Clues};
use crate::judge::finding::{Finding, NoMend};
use crate::judge::messages::Stage;
use crate::judge::options::Origin;
use crate::judge::source::Source;
use crate::judge::syntax::{Syntax, line_of};
use crate::judge::test_set::{Record, TestSet};
use crate::judge::trial::{Trial, Verdict};
use crate::process::{Limits, Runner};
use probes::Probes;

/// How long after the end of screening a survivor may still be taken up.
const GRACE: Duration = Duration::from_secs(3);
/// Listing the edits takes the square of a source's length, and no solution is this long.
const MAX_SOURCE_BYTES: usize = 20_000;

pub struct Search<'a> {
    pub editor: &'static Editor,
    pub test_set: &'a TestSet,
    /// By the pool's clock.
    pub deadline: Duration,
}

/// A source that fails, and what is known of it.
pub struct Patient<'a, 'b> {
    pub source: &'a Source,
    pub court: &'a mut Court<'b>,
    pub failure: &'a Arc<Trial>,
    /// How many cases of the test set it gets through.
    pub passed: usize,
    pub suspect_lines: Vec<usize>,
}

/// The source after each edit, and how the last version did.
struct Cure {
    versions: Vec<String>,
    record: Record,
}

impl Search<'_> {
    pub fn run(&self, patient: Patient) -> Result<Finding> {
        let (source, options) = (patient.source, patient.court.options);
        let syntax = Syntax::parse(self.editor.grammar.language, &source.text);
        if let Some(node) = (self.editor.hazard)(&syntax) {
            let word = syntax.of(node).lines().next().unwrap_or_default().to_owned();
            return Ok(Finding::NoMend(NoMend::Unsafe { word, line: line_of(node) }));
        }
        if source.text.len() > MAX_SOURCE_BYTES {
            return Ok(Finding::NoMend(NoMend::TooLong));
        }
        Ok(match self.cure(patient, true)? {
            Ok(cure) => Finding::Mend(save::save(source, &cure.versions, &cure.record, options)?),
            Err(reason) => Finding::NoMend(reason),
        })
    }

    /// An edit that only uncovers a second failure gets a search of its own, if `may_chain`.
    fn cure(&self, patient: Patient, mut may_chain: bool) -> Result<Result<Cure, NoMend>> {
        let Patient { source, court, failure, .. } = patient;
        let (problem, pool) = (court.options.problem, court.pool);
        let mut probes = Probes::gather(court, failure)?;
        let clues = Clues {
            modulus: problem.modulus(),
            largest_side: *problem.sides().end(),
            failing_cells: probes.smallest_failing_cells(),
            suspect_lines: &patient.suspect_lines,
        };
        let syntax = Syntax::parse(self.editor.grammar.language, &source.text);
        let edits = edits::list(self.editor, &syntax, &clues);

        let (mut tried, mut is_faithful) = (0, true);
        while tried < edits.len() && pool.clock() < self.deadline {
            let Some(mut survivors) =
                self.next_survivors(source, court, &edits, &mut tried, &probes.list())?
            else {
                is_faithful = false;
                continue;
            };
            while !survivors.is_empty() {
                if pool.clock() > self.deadline + GRACE {
                    return Ok(Err(NoMend::OutOfTime {
                        tried: tried - survivors.len(),
                        listed: edits.len(),
                    }));
                }
                let edited = source.with_text(survivors.remove(0).applied_to(&source.text));
                let Some(program) =
                    court.builder().program(court.program.language.steps, &edited)?
                else {
                    continue;
                };
                let mut retrial = court.of(program);
                let record = self.test_set.run(&mut retrial)?;
                let Some(run) = record.failure() else {
                    return Ok(Ok(Cure { versions: vec![edited.text], record }));
                };
                let passed = record.runs.len() - 1;
                let got_further =
                    passed > patient.passed && matches!(run.origin, Origin::Recipe(_));
                if got_further && run.trial.verdict == Verdict::TimeLimit {
                    return Ok(Ok(Cure { versions: vec![edited.text], record }));
                }
                let is_new_failure = run.trial.is_wrong() && run.trial.verdict != failure.verdict;
                if got_further
                    && (is_new_failure || survivors.is_empty())
                    && std::mem::take(&mut may_chain)
                {
                    let (court, failure) = (&mut retrial, &run.trial);
                    let next =
                        Patient { source: &edited, court, failure, passed, suspect_lines: vec![] };
                    if let Ok(mut cure) = self.cure(next, false)? {
                        cure.versions.insert(0, edited.text);
                        return Ok(Ok(cure));
                    }
                }
                // What has refuted one survivor is likely to refute the others.
                if probes.add_refuting(&run.trial) && survivors.len() > 1 {
                    let list = probes.list();
                    let passes =
                        pool.alone(|runner| self.screen(source, court, &survivors, &list, runner))?;
                    let mut passes = passes.into_iter();
                    survivors.retain(|_| passes.next().unwrap_or(true));
                }
            }
        }

        if tried < edits.len() {
            return Ok(Err(NoMend::OutOfTime { tried, listed: edits.len() }));
        }
        // A screen that fails the unedited source where the real build passes has refuted nothing.
        let (unedited, passing) = ([Edit { changes: Vec::new(), cost: 0 }], probes.some_passed());
        is_faithful &=
            pool.alone(|runner| self.screen(source, court, &unedited, &passing, runner))? == [true];
        Ok(Err(if is_faithful { NoMend::NoneFound { tried } } else { NoMend::Unreadable }))
    }

    /// Screens batches from `tried` on, until one has survivors or time is up. It gives `None` on
    /// passing over a batch that could not be built.
    fn next_survivors(
        &self,
        source: &Source,
        court: &Court,
        edits: &[Edit],
        tried: &mut usize,
        probes: &[Probe],
    ) -> Result<Option<Vec<Edit>>> {
        let bar = Stage::Mending.bar(edits.len(), court.options.locale);
        bar.set_position(*tried as u64);
        let (mut survivors, mut is_lost) = (Vec::new(), false);
        court.pool.each(
            edits[*tried..].chunks(self.editor.batch),
            |runner, batch| Ok((batch, self.screen(source, court, batch, probes, runner)?)),
            |(batch, passes)| {
                let passed = batch.iter().zip(&passes).filter(|(_, passes)| **passes);
                survivors.extend(passed.map(|(edit, _)| edit.clone()));
                let has_time = court.pool.clock() < self.deadline;
                is_lost = has_time && passes.is_empty();
                // An edit that brings the screen itself down is passed over.
                let has_crashed = has_time && survivors.is_empty() && passes.len() < batch.len();
                *tried +=
                    if is_lost { batch.len() } else { passes.len() + usize::from(has_crashed) };
                bar.set_position(*tried as u64);
                let goes_on = passes.len() == batch.len() && has_time;
                if goes_on && survivors.is_empty() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        )?;
        Ok((!is_lost).then_some(survivors))
    }

    fn screen(
        &self,
        source: &Source,
        court: &Court,
        edits: &[Edit],
        probes: &[Probe],
        runner: &mut Runner,
    ) -> Result<Vec<bool>> {
        let (folder, program) = (files::temporary_folder()?, &court.program);
        let time = self.deadline.saturating_sub(court.pool.clock()).max(GRACE);
        let limits = Limits {
            time,
            memory_bytes: program.limits.memory_bytes.max(2 << 30),
            ..program.limits
        };
        let screening = Screening {
            source,
            edits,
            probes,
            command: &program.command,
            folder: folder.path(),
            limits,
        };
        (self.editor.screen)(&screening, runner)
    }
}
