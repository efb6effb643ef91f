//! The sentences on how the first wrong value came about. They state facts, and blame no line.

use itertools::Itertools;
use serde::Serialize;

use crate::console::with_commas;
use crate::judge::diagnosis::replay::{Access, Provenance, Replay, Step, StepKind, Symptom};
use crate::judge::judgement::Replayed;
use crate::judge::report::excerpt;
use crate::messages::say;

const MOST_VALUES: usize = 5;
const WORD_COLUMNS: usize = 30;

#[derive(Serialize)]
pub struct Sentence {
    pub text: String,
    /// The step that it tells of.
    pub step: Option<usize>,
}

/// It is empty for a run that did nothing wrong.
pub fn story(Replayed { replay, story, .. }: &Replayed) -> Vec<Sentence> {
    let step = &replay.steps[story.step];
    let line = step.line;
    let text = match &story.symptom {
        Symptom::Finished => return Vec::new(),
        Symptom::StoppedEarly => say!("story-stopped-early", line),
        Symptom::Crashed => say!("story-crashed", line) + &values_of(step, None),
        Symptom::Printed { .. } if step.kind == StepKind::Gap => say!("story-printed-in-gap"),
        Symptom::Printed { word, .. } if word.is_empty() => say!("story-printed-space", line),
        Symptom::Printed { word, .. } => {
            let word = excerpt::one_line(word, WORD_COLUMNS);
            match story.links.first().filter(|link| link.is_passed_on) {
                Some(Provenance { value, .. })
                    if value.preview.trim_matches(['"', '\'']) == word =>
                {
                    say!("story-printed-value", line, word, name = value.label)
                }
                Some(link) => say!("story-printed-part", line, word, name = link.value.label),
                None => say!("story-printed", line, word) + &values_of(step, None),
            }
        }
    };
    let mut sentences = vec![Sentence { text, step: Some(story.step) }];
    for link in &story.links {
        sentences.push(Sentence { text: provenance(link, replay), step: link.value.writer });
    }
    if let Some(Step { line, because: Some(because), .. }) =
        story.guarded.map(|it| &replay.steps[it])
    {
        let test = &replay.steps[*because];
        let id = if test.test == Some(true) { "story-test-held" } else { "story-test-failed" };
        let text = say!(id, line, test = test.line) + &values_of(test, None);
        sentences.push(Sentence { text, step: Some(*because) });
    }
    let mut remarks = Vec::new();
    if !story.idle_lines.is_empty() {
        let id = if story.idle_lines.len() == 1 { "story-idle-line" } else { "story-idle-lines" };
        remarks.push(say!(id, lines = story.idle_lines.iter().join(", ")));
    }
    if replay.skipped_steps() > 0 {
        remarks.push(say!("story-long-run", count = with_commas(replay.skipped_steps())));
    }
    sentences.extend(remarks.into_iter().map(|text| Sentence { text, step: None }));
    sentences
}

fn provenance(Provenance { value, is_only_value, .. }: &Provenance, replay: &Replay) -> String {
    let step = &replay.steps[value.writer.unwrap_or_default()];
    let (name, line) = (&value.label, step.line);
    let id = match step.kind {
        StepKind::Start => "story-from-the-start",
        StepKind::Gap => "story-set-in-gap",
        StepKind::Call if step.writes.iter().any(|write| write.address == value.address) => {
            "story-passed"
        }
        _ if value.address.is_none() => "story-returned",
        _ if value.preview == "?" => "story-unset",
        _ if *is_only_value => "story-set-once",
        _ if value.preview.starts_with(['[', '{']) => "story-changed",
        _ => "story-set",
    };
    let caller = replay.calls[&step.call].called_at.map_or(0, |at| replay.steps[at].line);
    let line = if id == "story-passed" && caller > 0 { caller } else { line };
    say!(id, name, value = value.preview, line) + &values_of(step, Some(value))
}

/// Such as ` It read n = 3, dp[2] = 1.`
fn values_of(step: &Step, written: Option<&Access>) -> String {
    let is_new = |read: &&Access| written.is_none_or(|it| it.writer != read.writer);
    let reads = step.reads.iter().filter(is_new).take(MOST_VALUES);
    match reads.map(access).join(", ") {
        values if values.is_empty() => values,
        values => format!(" {}", say!("story-read", values)),
    }
}

pub fn access(Access { label, preview, beyond, .. }: &Access) -> String {
    match beyond {
        Some(count) => say!("page-beyond", name = label, count),
        None => format!("{label} = {preview}"),
    }
}
