//! The report for people. Each event of the pipeline gives the next part of it.

use std::path::Path;

use anyhow::Result;
use gridcore::picture::Screen;
use itertools::Itertools;

use super::{excerpt, failure, words};
use crate::console::{self, printable};
use crate::judge::finding::{Finding, Tested};
use crate::judge::judgement::{Event, Judgement};
use crate::judge::session::Session;
use crate::judge::verdict::{Counterexample, Coverage, Status, Trial, Verdict};
use crate::messages::say;

const COMPILER_LINES: usize = 40;
const COMPILER_COLUMNS: usize = 200;

pub struct Report<'a> {
    session: &'a Session<'a>,
    screen: Screen,
    /// Gives the command that tries a saved counterexample again.
    repeat_command: &'a dyn Fn(&Path) -> String,
    has_started: bool,
}

impl<'a> Report<'a> {
    pub fn new(
        session: &'a Session<'a>,
        screen: Screen,
        repeat_command: &'a dyn Fn(&Path) -> String,
    ) -> Self {
        Self { session, screen, repeat_command, has_started: false }
    }

    pub fn next_part(&mut self, judgement: &Judgement, event: Event) -> Result<Option<String>> {
        let sections = match (event, &judgement.counterexample) {
            (Event::Verdict, _) => opening(judgement),
            (Event::Counterexample, Some(example)) => self.counterexample(judgement, example)?,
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

    /// Only the smallest failure is shown in full.
    fn counterexample(
        &self,
        judgement: &Judgement,
        example: &Counterexample,
    ) -> Result<Vec<String>> {
        let mut sections = Vec::new();
        let smallest = &example.trial.case;
        let first = &judgement.results.failure().expect("it was rejected").case;
        if first.input != smallest.input {
            let [from, to] = [first, smallest].map(failure::size);
            let are_told = first.size.is_some() && smallest.size.is_some() && from != to;
            sections.push(if are_told { say!("shrunk", from, to) } else { say!("smaller-case") });
        }
        sections.extend(failure::sections(example, &*self.session.problem)?);
        if example.is_cut_short {
            sections.push(say!("shrinking-cut-short"));
        }
        if let Some(grid) = &self.session.grid {
            sections.extend(failure::picture(example, grid, self.screen)?);
        }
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

fn headline(failure: &Trial, judgement: &Judgement) -> String {
    let outcome = words::outcome(judgement);
    let verdict = match failure.status {
        Status::TimeLimit => format!("{outcome} ({})", console::time(judgement.limits.time)),
        Status::MemoryLimit => format!("{outcome} ({})", memory_limit(judgement)),
        Status::RuntimeError => format!("{outcome} ({})", failure.end),
        Status::WrongAnswer | Status::Passed => outcome,
    };
    let case = judgement.results.trials.len();
    printable(&say!("failed", verdict, case, origin = words::origin(&failure.case.origin)))
}

fn memory_limit(judgement: &Judgement) -> String {
    let memory = console::memory(judgement.limits.memory_bytes);
    if judgement.language.megabytes_beyond_heap.is_some() {
        say!("of-heap", memory)
    } else {
        memory
    }
}

fn opening(judgement: &Judgement) -> Vec<String> {
    if let Some(message) = &judgement.compile_error {
        let message = console::head(&printable(message), COMPILER_LINES, COMPILER_COLUMNS);
        return vec![words::verdict(Verdict::CompileError), message];
    }
    let Judgement { results, decision, .. } = judgement;
    if let Some(failure) = results.failure() {
        return vec![headline(failure, judgement)];
    }
    if decision.verdict.is_none() {
        return vec![say!("nothing-checked")];
    }
    let count = results.trials.iter().filter(|trial| trial.is_checked()).count();
    let mut lines = vec![match decision.tested {
        Tested::Largest => say!("accepted", count),
        Tested::Small => say!("passed-small", count),
        Tested::Fixed => say!("passed-fixed", count),
    }];
    if !decision.coverage.is_empty() {
        lines.push(printable(&decision.coverage.iter().map(size_reached).join("; ")));
    }
    lines.push(say!(
        "usage",
        time = console::time(results.worst_time().unwrap_or_default()),
        time_limit = console::time(judgement.limits.time),
        memory = console::memory(results.worst_bytes().unwrap_or_default()),
        memory_limit = memory_limit(judgement),
    ));
    vec![lines.join("\n")]
}

/// Such as `N up to 100,000 of 100,000`.
fn size_reached(Coverage { name, limit, reached }: &Coverage) -> String {
    let number = |value: i64| {
        let sign = if value < 0 { "-" } else { "" };
        format!("{sign}{}", console::with_commas(value.unsigned_abs()))
    };
    let reached = number(reached.unwrap_or(0));
    match limit {
        Some(limit) => say!("size-reached", name, reached, limit = number(*limit)),
        None => say!("size-without-limit", name, reached),
    }
}

fn finding(finding: &Finding, judgement: &Judgement) -> String {
    let text = words::finding(finding, judgement);
    let text = printable(&match finding {
        Finding::Mistake { id, .. } => say!("label-mistake", id) + "\n" + &text,
        Finding::SlowMethod(method) => say!("label-slow-method", id = method.id) + "\n" + &text,
        Finding::Warning(_) | Finding::Gap(_) => say!("label-warning", text),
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
