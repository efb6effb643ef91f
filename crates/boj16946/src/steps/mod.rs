//! The page that plays the reference solver's steps.

use gridcore::locale::Locale;
use gridcore::steps::Page;

use crate::Map;
use crate::messages::MESSAGES;
use crate::reference::{self, Step};

const WORDS: [&str; 18] = [
    "title",
    "step-opening",
    "step-start",
    "step-visit",
    "step-queue",
    "step-meet",
    "step-meet-again",
    "step-add",
    "step-closing",
    "panel-queue",
    "panel-walls",
    "panel-size",
    "legend-wall",
    "legend-marked",
    "legend-queued",
    "legend-counted",
    "legend-finished",
    "legend-current",
];

/// One HTML page that plays the textbook method on `map`.
pub fn steps_page(map: &Map, locale: Locale) -> String {
    let size = map.size();
    let mut steps = Vec::new();
    reference::solve_and_tell(map, &mut |step, at| {
        let kind = match step {
            Step::Start => "start",
            Step::Visit => "visit",
            Step::Enqueue if map.is_open(at) => "queue",
            Step::Enqueue => "meet",
            // Every cell looks back at the one that it came from, which teaches nothing.
            Step::Skip if map.is_open(at) => return,
            Step::Skip => "meet-again",
            Step::Add => "add",
        };
        steps.push(format!(r#"["{kind}",{}]"#, at.row * size.cols + at.col));
    });
    let walls: Vec<u8> = size.positions().map(|at| u8::from(!map.is_open(at))).collect();
    let (rows, cols, steps) = (size.rows, size.cols, steps.join(","));
    let data = format!(r#"{{"rows":{rows},"cols":{cols},"walls":{walls:?},"steps":[{steps}]}}"#);

    let word = |id| {
        (
            id,
            MESSAGES.text(
                locale,
                id,
                &[("cell", &"{cell}"), ("size", &"{size}"), ("total", &"{total}")],
            ),
        )
    };
    Page { locale, words: &WORDS.map(word), data: &data, script: include_str!("draw.js") }.html()
}
