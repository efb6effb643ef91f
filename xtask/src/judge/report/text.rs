//! The report for people. Each event of the pipeline gives the next part of it.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use gridcore::picture::Screen;
use itertools::Itertools;

use super::{excerpt, failure, words};
use crate::console::{self, printable};
use crate::judge::finding::{Finding, Tested};
use crate::judge::judgement::{Event, Judgement};
use crate::judge::problem::{Origin, Problem};
use crate::judge::verdict::{Counterexample, Trial, Verdict};
use crate::messages::say;

const COMPILER_LINES: usize = 40;
const COMPILER_COLUMNS: usize = 200;

pub struct Report<'a> {
    problem: &'a dyn Problem,
    screen: Screen,
    /// Gives the command that tries a saved counterexample again.
    repeat_command: &'a dyn Fn(&Path) -> String,
    has_started: bool,
}

impl<'a> Report<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        screen: Screen,
        repeat_command: &'a dyn Fn(&Path) -> String,
    ) -> Self {
        Self { problem, screen, repeat_command, has_started: false }
    }

    pub fn next_part(&mut self, judgement: &Judgement, event: Event) -> Result<Option<String>> {
        let sections = match (event, &judgement.counterexample) {
            (Event::Verdict, Some(example)) => self.first_failure(judgement, example)?,
            (Event::Verdict, None) => opening_without_failure(judgement),
            (Event::Counterexample, Some(example)) => self.smaller_failure(judgement, example)?,
            (Event::Saved, Some(example)) => Vec::from_iter(self.saved(example)),
            (Event::Counterexample | Event::Saved, None) => Vec::new(),
            (Event::Finding(found), _) => vec![finding(found, judgement)],
            (Event::End, _) => Vec::from_iter(closing(judgement)),
        };
        if sections.is_empty() {
            return Ok(None);
        }
        let gap = if self.has_started { "\n" } else { "" };
        self.has_started = true;
        Ok(Some(gap.to_owned() + &sections.iter().map(|section| section.trim_end()).join("\n\n")))
    }

    fn first_failure(
        &self,
        judgement: &Judgement,
        example: &Counterexample,
    ) -> Result<Vec<String>> {
        let origin = &example.trial.case.origin;
        let verdict = verdict_with_detail(&example.trial, judgement);
        let mut headline = say!(
            "failed",
            verdict,
            case = judgement.record.trials.len(),
            origin = words::origin(origin)
        );
        match origin {
            Origin::Generator { file, seed, .. } => {
                headline += &format!("\n{}", say!("made-by-generator", file, seed))
            }
            Origin::Single(file) => headline += &format!("\n{}", say!("made-by-single", file)),
            _ => {}
        }
        let mut sections = vec![printable(&headline)];
        sections.extend(failure::sections(example, self.problem)?);
        Ok(sections)
    }

    fn smaller_failure(
        &self,
        judgement: &Judgement,
        example: &Counterexample,
    ) -> Result<Vec<String>> {
        let first = judgement.record.failure().expect("it was rejected");
        let mut sections = Vec::new();
        if !Arc::ptr_eq(first, &example.trial) && first.case.input != example.trial.case.input {
            let from = failure::size(&first.case, self.problem);
            let to = failure::size(&example.trial.case, self.problem);
            let is_grid = self.problem.as_grid().is_some();
            sections.push(if is_grid && from != to {
                say!("shrunk", from, to)
            } else {
                say!("smaller-case")
            });
            sections.extend(failure::sections(example, self.problem)?);
        }
        if example.is_cut_short {
            sections.push(say!("shrinking-cut-short"));
        }
        sections.extend(failure::picture(example, self.problem, self.screen)?);
        Ok(sections)
    }

    fn saved(&self, example: &Counterexample) -> Option<String> {
        let path = example.saved.as_deref()?;
        Some(printable(&say!(
            "saved",
            path = path.display(),
            command = (self.repeat_command)(path)
        )))
    }
}

fn verdict_with_detail(trial: &Trial, judgement: &Judgement) -> String {
    let detail = match trial.verdict {
        Verdict::TimeLimit => console::time(judgement.limits.time),
        Verdict::MemoryLimit => memory_limit(judgement),
        Verdict::RuntimeError => trial.end.to_string(),
        verdict => return words::verdict(verdict),
    };
    format!("{} ({detail})", words::verdict(trial.verdict))
}

fn memory_limit(judgement: &Judgement) -> String {
    let memory = console::memory(judgement.limits.memory_bytes);
    if judgement.language.megabytes_beyond_heap.is_some() {
        say!("of-heap", memory)
    } else {
        memory
    }
}

fn opening_without_failure(judgement: &Judgement) -> Vec<String> {
    if let Some(message) = &judgement.compile_error {
        let message = console::head(&printable(message), COMPILER_LINES, COMPILER_COLUMNS);
        return vec![words::verdict(Verdict::CompileError), message];
    }
    let record = &judgement.record;
    let count = record.trials.len();
    let headline = match judgement.tested {
        Tested::Largest => say!("accepted", count),
        Tested::Small => say!("passed-small", count),
        Tested::Fixed => say!("passed-fixed", count),
    };
    let usage = say!(
        "usage",
        time = console::time(record.worst_time().unwrap_or_default()),
        time_limit = console::time(judgement.limits.time),
        memory = console::memory(record.worst_bytes().unwrap_or_default()),
        memory_limit = memory_limit(judgement),
    );
    vec![format!("{headline}\n{usage}")]
}

fn finding(finding: &Finding, judgement: &Judgement) -> String {
    let text = words::finding(finding, judgement);
    let text = printable(&match finding {
        Finding::Mistake { id, .. } => say!("label-mistake", id) + "\n" + &text,
        Finding::SlowMethod(method) => say!("label-slow-method", id = method.id) + "\n" + &text,
        Finding::Warning(_) => say!("label-warning", text),
        Finding::Hint(_) => say!("label-hint", text),
        _ => text,
    });
    let lines = finding.lines();
    let context = if finding.crash().is_some() { 1 } else { 0 };
    match &judgement.source {
        Some(source) if !lines.is_empty() => {
            text + "\n" + &excerpt::of_source(source, &lines, context)
        }
        _ => text,
    }
}

/// The verdict and the places again, as the opening may have scrolled away.
fn closing(judgement: &Judgement) -> Option<String> {
    let mut lines = vec![say!("closing", verdict = words::outcome(judgement))];
    if let Some(id) = judgement.mistake() {
        lines.push(say!("label-mistake", id));
    }
    if let Some(method) = judgement.slow_method() {
        lines.push(say!("label-slow-method", id = method.id));
    }
    let places = judgement.places();
    if !places.is_empty() {
        lines.push(say!("look-at", place = words::in_source(&places, judgement)));
    }
    let is_plain_pass = judgement.is_accepted() && lines.len() == 1;
    if is_plain_pass { None } else { Some(printable(&lines.join("\n"))) }
}
