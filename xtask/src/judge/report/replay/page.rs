//! One HTML file that needs no other. The user's text is in it only as JSON, and is drawn only as text.

use anyhow::Result;
use serde::Serialize;

use super::story::{Sentence, story};
use crate::judge::diagnosis::replay::Replay;
use crate::judge::judgement::{Judgement, Replayed};
use crate::judge::report::words;
use crate::messages::{self, MESSAGES, say};

/// The ids by which the shared controls ask for their words, and our messages for them.
const CONTROLS: [[&str; 2]; 11] = [
    ["play", "page-play"],
    ["pause", "page-pause"],
    ["back", "page-back"],
    ["forward", "page-forward"],
    ["slider", "page-slider"],
    ["keys", "page-keys"],
    ["speed", "page-speed"],
    ["speed-reading", "page-speed-reading"],
    ["speed-normal", "page-speed-normal"],
    ["speed-fast", "page-speed-fast"],
    ["speed-fastest", "page-speed-fastest"],
];
const WORDS: [&str; 38] = [
    "page-ask",
    "page-because",
    "page-beyond",
    "page-called",
    "page-empty",
    "page-end",
    "page-expected-heading",
    "page-false",
    "page-gap",
    "page-globals",
    "page-heap",
    "page-idle",
    "page-input-heading",
    "page-legend",
    "page-length",
    "page-line",
    "page-no-answer",
    "page-opaque",
    "page-opaque-mark",
    "page-output-heading",
    "page-over",
    "page-prints",
    "page-queue",
    "page-read",
    "page-resumed",
    "page-returns",
    "page-same-as",
    "page-shared-rows",
    "page-stack",
    "page-start",
    "page-story",
    "page-symptom",
    "page-true",
    "page-turn",
    "page-undo",
    "page-unknown",
    "page-written-on",
    "page-wrote",
];

#[derive(Serialize)]
struct PageData<'a> {
    title: String,
    source: &'a str,
    input: &'a str,
    expected: Option<&'a str>,
    /// A line and a column, from 0.
    difference: Option<[usize; 2]>,
    /// The step that the page opens at.
    opening: usize,
    story: Vec<Sentence>,
    replay: &'a Replay,
}

/// A file of the grids' page of steps.
macro_rules! shared {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/gridcore/src/steps/", $name))
    };
}

pub fn page(replayed: &Replayed, judgement: &Judgement) -> Result<String> {
    let source = judgement.source.as_ref().expect("only a source is replayed");
    let trial = &replayed.trial;
    let outcome = if trial.passed() { say!("replay-title") } else { words::outcome(judgement) };
    let data = PageData {
        title: format!("{}: {outcome}", source.name()),
        source: &source.text,
        input: trial.case.input.as_str().unwrap_or_default(),
        expected: trial.case.short_answer(),
        difference: replayed.story.difference.map(|at| [at.row, at.col]),
        opening: replayed.story.step,
        story: story(replayed),
        replay: &replayed.replay,
    };
    let own = WORDS.into_iter().map(|id| [id, id]);
    Ok(format!(
        include_str!("page.html"),
        language = messages::language_code(),
        style = concat!(shared!("controls.css"), include_str!("page.css")),
        words = CONTROLS.into_iter().chain(own).map(word).collect::<String>(),
        // In a script, no text may look like a tag.
        data = serde_json::to_string(&data)?.replace('<', "\\u003c"),
        script = concat!(
            shared!("controls.js"),
            include_str!("run.js"),
            include_str!("values.js"),
            include_str!("page.js")
        ),
    ))
}

/// The script fills in its values.
fn word([id, message]: [&str; 2]) -> String {
    let blanks: [(&str, &dyn std::fmt::Display); 4] =
        [("line", &"{line}"), ("name", &"{name}"), ("count", &"{count}"), ("value", &"{value}")];
    format!("<p data-word=\"{id}\">{}</p>\n", MESSAGES.text(messages::locale(), message, &blanks))
}
