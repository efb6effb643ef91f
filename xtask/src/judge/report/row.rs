//! What a group keeps of one program's judgement. It is plain text, so that the cache can hold it.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::json::{json, json_of_error};
use super::{excerpt, words};
use crate::console;
use crate::judge::finding::{Finding, Tested, Warning};
use crate::judge::inputs::Origin;
use crate::judge::judgement::Judgement;
use crate::judge::languages::{Language, Pace};
use crate::messages::say;

const CAUSE_COLUMNS: usize = 60;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    pub problem: String,
    pub file: String,
    pub language: String,
    pub verdict: String,
    pub time: String,
    pub memory: String,
    pub cause: String,
    pub is_accepted: bool,
    /// Whether it has passed without meeting the largest inputs.
    pub is_weak_pass: bool,
    pub warnings: Vec<String>,
    /// Those that hold for every program of the problem, or on this machine.
    pub shared_warnings: Vec<String>,
    pub json: String,
    /// What it has printed for the tiny inputs that have no answer.
    pub outputs: Vec<Output>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Output {
    pub input: String,
    pub text: String,
}

impl Row {
    pub fn of(file: &Path, judgement: &Judgement) -> Result<Self> {
        let mut row = Self {
            problem: judgement.problem.clone(),
            file: file.display().to_string(),
            language: judgement.language.title.to_owned(),
            verdict: words::outcome(judgement),
            cause: cause(judgement),
            is_accepted: judgement.is_accepted(),
            is_weak_pass: judgement.is_accepted() && judgement.decision.tested != Tested::Largest,
            json: json(judgement)?,
            outputs: unchecked_outputs(judgement),
            ..Self::default()
        };
        if row.is_accepted {
            row.add_usage(judgement);
        }
        for finding in &judgement.findings {
            let text = words::finding(finding, judgement).replace('\n', " ");
            match finding {
                Finding::Gap(_) | Finding::NoSanitizers => row.shared_warnings.push(text),
                // Without a verdict, the gap says the same for all programs at once.
                Finding::Warning(Warning::Unchecked { .. })
                    if judgement.decision.verdict.is_none() => {}
                Finding::Warning(_) | Finding::UndefinedBehaviour(_) => row.warnings.push(text),
                _ => {}
            }
        }
        Ok(row)
    }

    pub fn of_error(
        file: &Path,
        language: &Language,
        problem: &str,
        error: &anyhow::Error,
    ) -> Result<Self> {
        let error = gridcore::locale::translated(&format!("{error:#}"));
        Ok(Self {
            problem: problem.to_owned(),
            file: file.display().to_string(),
            language: language.title.to_owned(),
            verdict: say!("not-judged"),
            cause: error.lines().next().unwrap_or_default().to_owned(),
            json: json_of_error(file, problem, &error)?,
            ..Self::default()
        })
    }

    /// Only the cases that every language gets can be compared.
    fn add_usage(&mut self, judgement: &Judgement) {
        let trials = judgement.results.trials.iter();
        let common =
            trials.filter(|trial| trial.case.index() < Some(Pace::JVM.small_cases)).collect_vec();
        let Some(slowest) = common.iter().max_by_key(|trial| trial.cpu_time()) else { return };
        self.time = console::time(slowest.cpu_time());
        if let Origin::Recipe(recipe) = &slowest.case.origin {
            self.time += &format!(" ({})", words::recipe(recipe));
        }
        let peaks = common.iter().map(|trial| trial.usage.peak_bytes);
        self.memory = console::memory(peaks.max().unwrap_or_default());
    }
}

fn unchecked_outputs(judgement: &Judgement) -> Vec<Output> {
    let mut outputs = Vec::new();
    for trial in judgement
        .results
        .passed()
        .filter(|trial| trial.case.answer.is_none() && trial.case.is_tiny())
    {
        if let (Some(input), Some(text)) = (trial.case.input.as_str(), trial.actual.as_str()) {
            outputs.push(Output { input: input.to_owned(), text: text.to_owned() });
        }
    }
    outputs
}

/// In a few words: the best of what is known, and its lines.
fn cause(judgement: &Judgement) -> String {
    let example = judgement.counterexample.as_ref();
    let known = match example {
        Some(example) if example.trial.is_wrong() => cause_of_wrong(judgement),
        _ => cause_of_other(judgement),
    };
    let seen = match judgement.results.failure() {
        Some(first) => Some(say!("fails-on", origin = words::origin(&first.case.origin))),
        None => judgement.decision.verdict.is_none().then(|| say!("no-answer-checked")),
    };
    let mut parts = Vec::from_iter(known.or(seen));

    let places = judgement.places();
    if !places.is_empty() {
        parts.push(words::places(&places));
    } else if let Some(line) = example.and_then(|example| example.crash.as_ref()?.line) {
        parts.push(say!("on-line", line));
    }
    parts.join(", ")
}

fn cause_of_wrong(judgement: &Judgement) -> Option<String> {
    if let Some(id) = judgement.mistake() {
        return Some(id.to_owned());
    }
    let found = judgement.findings.iter().find_map(Finding::crash);
    if let Some(crash) = found.or(judgement.counterexample.as_ref()?.crash.as_ref()) {
        return crash.message.split(':').next().map(brief);
    }
    edits_or_hint(judgement)
}

fn cause_of_other(judgement: &Judgement) -> Option<String> {
    if let Some(method) = judgement.slow_method() {
        return Some(method.id.to_owned());
    }
    edits_or_hint(judgement).or_else(|| first_error(judgement).map(brief))
}

fn edits_or_hint(judgement: &Judgement) -> Option<String> {
    if let Some(patch) = judgement.patch() {
        return Some(patch.edits.iter().map(words::edit).join(", "));
    }
    let hint = judgement.findings.iter().find(|finding| matches!(finding, Finding::Hint(_)))?;
    Some(brief(&words::finding(hint, judgement)))
}

fn first_error(judgement: &Judgement) -> Option<&str> {
    let lines = judgement.compile_error.as_ref()?.lines();
    let line = lines.find_or_first(|line| line.to_lowercase().contains("error"))?;
    Some(line.trim_start_matches(&judgement.source.as_ref()?.name()).trim_start_matches(':'))
}

fn brief(text: &str) -> String {
    let sentence = text.split(". ").next().unwrap_or_default();
    excerpt::one_line(sentence.trim_end_matches('.'), CAUSE_COLUMNS)
}
