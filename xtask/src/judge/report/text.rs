//! The report for people. Each event of the pipeline gives the next part of it.

use std::path::Path;

use anyhow::Result;
use gridcore::picture::Screen;
use itertools::Itertools;

use super::{excerpt, failure, replay, words};
use crate::console::{self, printable};
use crate::judge::diagnosis::replay::NoReplay;
use crate::judge::finding::{Achievement, Finding, Tested};
use crate::judge::judgement::{Event, Judgement};
use crate::judge::session::Session;
use crate::judge::verdict::{Counterexample, Coverage, Status, Trial, Verdict};
use crate::messages::{say, worded};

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
            (Event::EarlierPasses, _) => Vec::new(),
            (Event::Verdict, _) => opening(judgement),
            (Event::Counterexample, Some(example)) => self.counterexample(judgement, example)?,
            (Event::Saved, Some(example)) => Vec::from_iter(self.saved(example)),
            (Event::Ran, Some(example)) => {
                failure::one_run(example, run_headline(&example.trial, judgement))?
            }
            (Event::Counterexample | Event::Saved | Event::Ran, None) => Vec::new(),
            (Event::Replay, _) => self.replay(judgement),
            (Event::Finding(found), _) => vec![finding(found, judgement)],
            (Event::End, _) => self.ending(judgement),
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

    /// The page's path comes at once, as the search for a patch may take a while.
    fn replay(&self, judgement: &Judgement) -> Vec<String> {
        let settings = self.session.settings;
        match (&judgement.replay, &judgement.source) {
            (Some(Ok(replayed)), Some(source)) => {
                let table = settings
                    .shows_steps
                    .then(|| printable(&replay::table(&replayed.replay, source)));
                let is_told_last = settings.is_quick || settings.is_one_input;
                table.into_iter().chain(page_path(judgement).filter(|_| !is_told_last)).collect()
            }
            (Some(Err(NoReplay::NoRecorder | NoReplay::TooLarge)), _) if !settings.shows_steps => {
                Vec::new()
            }
            (Some(Err(reason)), _) => vec![worded("no-replay", reason)],
            _ => Vec::new(),
        }
    }

    /// Where there is no patch, the replay has the last word.
    fn ending(&self, judgement: &Judgement) -> Vec<String> {
        let settings = self.session.settings;
        let mut sections = Vec::from_iter(closing(judgement).filter(|_| !settings.is_one_input));
        let is_patched =
            judgement.patch().is_some_and(|patch| patch.achieves <= Achievement::TooSlow);
        match judgement.replayed() {
            Some(replayed) if !is_patched => {
                let mut lines = replay::story(replayed)
                    .into_iter()
                    .map(|it| format!("- {}", it.text))
                    .collect_vec();
                if !lines.is_empty() {
                    lines.insert(0, say!("heading-story"));
                }
                lines.extend(page_path(judgement));
                sections.push(printable(&lines.join("\n")));
            }
            None if settings.shows_steps
                && judgement.replay.is_none()
                && judgement.compile_error.is_none() =>
            {
                sections.push(say!("steps-need-an-input"));
            }
            _ => {}
        }
        sections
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

fn page_path(judgement: &Judgement) -> Option<String> {
    let path = judgement.replayed()?.page.as_deref()?;
    Some(printable(&say!("replay-page", path = path.display())))
}

fn run_headline(trial: &Trial, judgement: &Judgement) -> String {
    let outcome = match trial.status {
        Status::Passed if trial.is_checked() => say!("run-right"),
        Status::Passed => say!("run-unchecked"),
        _ => rejection(trial, judgement),
    };
    format!("{outcome}\n{}", usage(judgement))
}

/// The verdict, with the limit or the cause.
fn rejection(failure: &Trial, judgement: &Judgement) -> String {
    let outcome = words::outcome(judgement);
    match failure.status {
        Status::TimeLimit => format!("{outcome} ({})", console::time(judgement.limits.time)),
        Status::MemoryLimit => format!("{outcome} ({})", memory_limit(judgement)),
        Status::RuntimeError => format!("{outcome} ({})", failure.end),
        Status::WrongAnswer | Status::Passed => outcome,
    }
}

fn usage(judgement: &Judgement) -> String {
    say!(
        "usage",
        time = console::time(judgement.results.worst_time().unwrap_or_default()),
        time_limit = console::time(judgement.limits.time),
        memory = console::memory(judgement.results.worst_bytes().unwrap_or_default()),
        memory_limit = memory_limit(judgement),
    )
}

fn headline(failure: &Trial, judgement: &Judgement) -> String {
    let verdict = rejection(failure, judgement);
    let case = judgement.results.trials.len();
    printable(&say!("failed", verdict, case, origin = words::origin(&failure.case.origin)))
}

fn memory_limit(judgement: &Judgement) -> String {
    let memory = console::memory(judgement.limits.memory_bytes);
    if judgement.language.megabytes_beyond_heap.is_some() {
        say!("of-heap", memory)
    } else {
        say!("of-memory", memory)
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
    lines.push(usage(judgement));
    vec![lines.join("\n")]
}

/// Such as `N up to 100,000 of 100,000`.
fn size_reached(Coverage { name, limit, reached }: &Coverage) -> String {
    let reached = words::number(reached.unwrap_or(0));
    match limit {
        Some(limit) => say!("size-reached", name, reached, limit = words::number(*limit)),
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
