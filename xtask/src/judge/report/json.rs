//! A judgement as one line of JSON. Only the notes change with the locale.

use std::path::Path;

use anyhow::Result;
use gridcore::locale::Locale;
use serde::Serialize;

use super::words::Words;
use crate::console::MEGABYTE;
use crate::judge::judgement::{Judgement, Outcome};
use crate::judge::trial::Verdict;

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
}

pub fn json(judgement: &Judgement, locale: Locale) -> Result<String> {
    let Judgement { record, findings, outcome, source, .. } = judgement;
    let mut notes = Vec::new();
    if let Outcome::CompileError(message) = outcome {
        notes.push(message.clone());
    }
    notes.extend(findings.iter().map(|finding| Words(locale).finding(finding, judgement)));
    Ok(serde_json::to_string(&Json {
        verdict: Some(judgement.verdict()),
        input: judgement.counterexample().map(|example| shown(&example.saved)),
        mistake: judgement.mistake(),
        notes,
        cases: record.runs.len(),
        source: source.as_ref().map(|source| shown(&source.path)),
        time_ms: record.worst_time().map(|time| time.as_millis()),
        memory_mb: record.worst_bytes().map(|bytes| (bytes * 10 / MEGABYTE) as f64 / 10.0),
        lines: judgement.lines(),
        mended: judgement.mend().map(|mend| shown(&mend.copy)),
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
