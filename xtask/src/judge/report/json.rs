//! A judgement as one line of JSON. Only the notes change with the locale.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::words;
use crate::console::{self, MEGABYTE};
use crate::judge::finding::{Achievement, Growth, Tested};
use crate::judge::judgement::Judgement;
use crate::judge::verdict::{Coverage, Verdict};
use crate::messages::say;

#[derive(Default, Serialize)]
struct Json {
    verdict: Option<Verdict>,
    input: Option<String>,
    mistake: Option<&'static str>,
    notes: Vec<String>,
    cases: usize,
    source: Option<String>,
    time_ms: Option<u128>,
    memory_mb: Option<f64>,
    lines: Vec<usize>,
    mended: Option<String>,
    slow_method: Option<&'static str>,
    patch: Option<Achievement>,
    problem: String,
    tested: Tested,
    growth: Option<Growth>,
    coverage: Vec<Coverage>,
    replay: Option<String>,
}

pub fn json(judgement: &Judgement) -> Result<String> {
    let Judgement { results, decision, .. } = judgement;
    let saved = judgement.counterexample.as_ref().and_then(|example| example.saved.as_deref());
    let patch = judgement.patch().filter(|patch| patch.achieves <= Achievement::TooSlow);
    let mut notes = Vec::from_iter(judgement.compile_error.clone());
    if decision.verdict.is_none() {
        notes.push(say!("nothing-checked"));
    }
    notes.extend(judgement.findings.iter().map(|finding| words::finding(finding, judgement)));
    one_line(&Json {
        verdict: decision.verdict,
        input: saved.map(shown),
        mistake: judgement.mistake(),
        notes,
        cases: results.trials.len(),
        source: judgement.source.as_ref().map(|source| shown(&source.path)),
        time_ms: results.worst_time().map(|time| time.as_millis()),
        memory_mb: results.worst_bytes().map(megabytes_with_one_decimal),
        lines: judgement.lines(),
        mended: patch.and_then(|patch| patch.copy.as_deref()).map(shown),
        slow_method: judgement.slow_method().map(|method| method.id),
        patch: patch.map(|patch| patch.achieves),
        problem: judgement.problem.clone(),
        tested: decision.tested,
        growth: judgement.growth,
        coverage: decision.coverage.clone(),
        replay: judgement.replayed().and_then(|replayed| replayed.page.as_deref()).map(shown),
    })
}

/// JSON may hold any letter as it is, but it is often read in a terminal.
fn one_line(json: &Json) -> Result<String> {
    let mut line = String::new();
    for letter in serde_json::to_string(json)?.chars() {
        if letter.is_control() || console::turns_the_text(letter) {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    Ok(line)
}

/// For one file of a group that could not be judged at all.
pub fn json_of_error(source: &Path, problem: &str, error: &str) -> Result<String> {
    let json = Json {
        source: Some(shown(source)),
        notes: vec![error.to_owned()],
        problem: problem.to_owned(),
        ..Json::default()
    };
    one_line(&json)
}

fn megabytes_with_one_decimal(bytes: u64) -> f64 {
    (bytes * 10 / MEGABYTE) as f64 / 10.0
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
