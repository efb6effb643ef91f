//! The page on which the virus spreads wave by wave.

use std::fmt::Display;

use gridcore::Position;
use gridcore::locale::Locale;
use gridcore::steps::Page;

use crate::messages::MESSAGES;
use crate::{Cell, Lab, Placement};

const WORDS: [&str; 29] = [
    "title",
    "step-opening",
    "step-no-walls",
    "step-wave",
    "step-closing",
    "show-best",
    "show-yours",
    "panel-best",
    "panel-yours",
    "panel-best-walls",
    "choose-more",
    "too-many",
    "click-built",
    "click-moved",
    "click-removed",
    "click-best-wall",
    "click-replaced",
    "click-yours",
    "click-no-walls",
    "click-old-wall",
    "click-virus",
    "key-best-wall",
    "key-own-wall",
    "key-old-wall",
    "key-virus",
    "key-infected",
    "key-wave",
    "key-empty",
    "key-safe",
];

/// One HTML page that plays the outbreak for the `best` walls, and for as many of the reader's own.
/// It starts with those of `own`, if there are any.
pub fn steps_page(lab: &Lab, best: &Placement, own: &[Position], locale: Locale) -> String {
    let size = lab.grid().size();
    let digits = lab.grid().map(|cell| match cell {
        Cell::Empty => 0,
        Cell::Wall => 1,
        Cell::Virus => 2,
    });
    let indices =
        |walls: &[Position]| Vec::from_iter(walls.iter().map(|at| at.row * size.cols + at.col));
    let (rows, cols, cells, best, own) =
        (size.rows, size.cols, digits.cells(), indices(&best.walls), indices(own));
    let data = format!(
        r#"{{"rows":{rows},"cols":{cols},"cells":{cells:?},"best":{best:?},"own":{own:?}}}"#
    );

    // The script fills these in.
    let blanks: [(&str, &dyn Display); 6] = [
        ("wave", &"{wave}"),
        ("new", &"{new}"),
        ("safe", &"{safe}"),
        ("left", &"{left}"),
        ("cell", &"{cell}"),
        ("from", &"{from}"),
    ];
    let word = |id| (id, MESSAGES.text(locale, id, &blanks));
    Page { locale, words: &WORDS.map(word), data: &data, script: include_str!("draw.js") }.html()
}
