//! A judgement as one line of JSON. Only the notes change with the locale.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::words;
use crate::console::MEGABYTE;
use crate::judge::finding::Achievement;
use crate::judge::judgement::Judgement;
use crate::judge::verdict::Verdict;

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
}

pub fn json(judgement: &Judgement) -> Result<String> {
    let Judgement { record, findings, compile_error, counterexample, source, .. } = judgement;
    let patch = judgement.patch().filter(|it| it.achieves != Achievement::FailsLater);
    let mut notes = Vec::from_iter(compile_error.clone());
    notes.extend(findings.iter().map(|finding| words::finding(finding, judgement)));
    Ok(serde_json::to_string(&Json {
        verdict: Some(judgement.verdict()),
        input: counterexample.as_ref().and_then(|it| it.saved.as_deref()).map(shown),
        mistake: judgement.mistake(),
        notes,
        cases: record.trials.len(),
        source: source.as_ref().map(|source| shown(&source.path)),
        time_ms: record.worst_time().map(|time| time.as_millis()),
        memory_mb: record.worst_bytes().map(|bytes| (bytes * 10 / MEGABYTE) as f64 / 10.0),
        lines: judgement.lines(),
        mended: patch.and_then(|it| it.copy.as_deref()).map(shown),
        slow_method: judgement.slow_method().map(|it| it.id),
        patch: patch.map(|it| it.achieves),
    })?)
}

/// For one file of a group that could not be judged at all.
pub fn json_of_error(source: &Path, error: &str) -> Result<String> {
    let (source, notes) = (Some(shown(source)), vec![error.to_owned()]);
    Ok(serde_json::to_string(&Json { source, notes, ..Json::default() })?)
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
