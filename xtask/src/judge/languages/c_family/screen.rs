//! Screens edits of C and C++: most in one mutant schema, and a few with a compile of their own.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::dialect::{ALL_HEADERS, Dialect};
use super::schema::{self, Branch, EDIT_FILE};
use crate::files;
use crate::judge::editor::{Probe, Screening};
use crate::judge::languages::native;
use crate::judge::syntax::Syntax;
use crate::judge::trial::normalised;
use crate::process::{CommandLine, Limits, Outcome, Runner};

/// A compiler may hide one error behind another.
const MAX_ROUNDS: usize = 4;
/// An edit with no site, such as one of an array's size, gets a compile of its own if it is at most
/// this costly. C compiles so quickly that all do.
const MAX_COST_ALONE: u32 = 8;
/// Without optimisation, the standard containers are about this much slower.
const SLOWDOWN: u32 = 20;
const LEAST_TIME: Duration = Duration::from_millis(20);

pub fn screen(dialect: &Dialect, screening: &Screening, runner: &mut Runner) -> Result<Vec<bool>> {
    let Screening { source, edits, folder, .. } = *screening;
    files::write(&folder.join(ALL_HEADERS.path), ALL_HEADERS.text)?;
    files::write(&folder.join("choose.h"), include_str!("choose.h"))?;
    let mut bench = Bench { dialect, screening, runner, spent: Duration::ZERO, standard: None };
    let syntax = Syntax::parse(dialect.language, &source.text);

    let (mut branches, mut passes) = (Vec::new(), vec![false; edits.len()]);
    for (index, edit) in edits.iter().enumerate() {
        if let Some(site) = schema::site_of(edit, &syntax, dialect.has_dynamic_globals) {
            branches.push(Branch { index, edit, site });
        } else if edit.cost <= MAX_COST_ALONE || !dialect.has_dynamic_globals {
            if bench.is_out_of_time() {
                return Ok(Vec::new());
            }
            passes[index] = bench.compile(&edit.applied_to(&source.text))?.succeeded()
                && bench.passes(&native::executable(folder))?;
        }
    }
    if !branches.is_empty() && !bench.compile_schema(&mut branches)? {
        // The edits that were compiled alone have still been tried.
        passes.truncate(passes.iter().rposition(|&passes| passes).map_or(0, |last| last + 1));
        return Ok(passes);
    }
    for Branch { index, site, .. } in branches {
        if bench.is_out_of_time() {
            passes.truncate(index);
            break;
        }
        let chosen = native::executable(folder).env("GRIDJUDGE_SITE", schema::site_number(site));
        passes[index] = bench.passes(&chosen.env("GRIDJUDGE_EDIT", index))?;
        // The first survivor is most often the mend, so the rest can wait.
        if passes[..=index].contains(&true) {
            passes.truncate(index + 1);
            break;
        }
    }
    Ok(passes)
}

struct Bench<'a> {
    dialect: &'a Dialect,
    screening: &'a Screening<'a>,
    runner: &'a mut Runner,
    spent: Duration,
    /// The later standard, once the source has proved to need it.
    standard: Option<&'static str>,
}

impl Bench<'_> {
    fn is_out_of_time(&self) -> bool {
        self.spent > self.screening.limits.time
    }

    fn compile(&mut self, text: &str) -> Result<Outcome> {
        let folder = self.screening.folder;
        files::replace(&folder.join(self.dialect.file), text)?;
        let flags = ["-O0", "-w", "-pipe", "-include", "choose.h"];
        let command = self.dialect.compile(&flags).args(self.standard).in_folder(folder);
        let outcome = self.runner.run(&command, None, Limits::only_time(60))?;
        self.spent += outcome.usage.cpu_time;
        Ok(outcome)
    }

    /// Drops the branches that the compiler rejects, until the rest compile.
    fn compile_schema(&mut self, branches: &mut Vec<Branch>) -> Result<bool> {
        for _ in 0..MAX_ROUNDS {
            if self.is_out_of_time() {
                break;
            }
            let outcome = self.compile(&schema::write(&self.screening.source.text, branches))?;
            if outcome.succeeded() {
                return Ok(true);
            }
            let index = |after: &str| after.split(':').next()?.parse().ok();
            let rejected: HashSet<usize> =
                outcome.stderr.split(EDIT_FILE).filter_map(index).collect();
            if outcome.stderr.contains("original:") && rejected.is_empty() {
                self.standard = self.dialect.later_standard;
            }
            branches.retain(|branch| !rejected.contains(&branch.index));
        }
        Ok(false)
    }

    fn passes(&mut self, command: &CommandLine) -> Result<bool> {
        let command = command.clone().in_folder(self.screening.folder);
        for Probe { input, expected, work } in self.screening.probes {
            let limits = Limits { time: LEAST_TIME + *work * SLOWDOWN, ..self.screening.limits };
            let outcome = self.runner.feed(&command, input, limits)?;
            self.spent += outcome.usage.cpu_time + Duration::from_millis(1);
            if !outcome.succeeded() || normalised(&outcome.stdout) != *expected {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
