//! The parts of a user's text that a report shows.

use anyhow::Result;
use gridcore::Position;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::console::{head, printable};
use crate::judge::source::Source;
use crate::judge::text::Text;

const SHOWN_COLUMNS: usize = 72;
const SOURCE_COLUMNS: usize = 110;
const MESSAGE_COLUMNS: usize = 160;
const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 4;
const GAP: &str = "...";
const TAB: &str = "    ";

/// The lines `marked`, and `context` more around each.
pub fn of_source(source: &Source, marked: &[usize], context: usize) -> String {
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(source.text.lines()) {
        if marked.iter().any(|line| line.abs_diff(number) <= context) {
            lines.push((number, text.replace('\t', TAB)));
        }
    }
    let indents = lines.iter().filter_map(|(_, text)| text.find(|letter| letter != ' '));
    let indent = indents.min().unwrap_or(0);
    let width = lines.last().map_or(0, |(number, _)| number.to_string().len());

    let mut shown = Vec::new();
    for (number, text) in &lines {
        let mark = if marked.contains(number) { '>' } else { ' ' };
        let text = one_line(text.get(indent..).unwrap_or_default(), SOURCE_COLUMNS);
        shown.push(format!("{mark} {number:>width$} | {text}").trim_end().to_owned());
    }
    shown.join("\n")
}

/// The first line of a text, cut to so many characters.
pub fn one_line(text: &str, columns: usize) -> String {
    let line = printable(text.lines().next().unwrap_or_default());
    head(&line, 1, columns).trim_end().to_owned()
}

/// Both ends of a long text, as the cause of a crash may stand at either.
pub fn both_ends(text: &str) -> String {
    let mut lines = text.trim_end().lines().collect_vec();
    if lines.len() > FIRST_LINES + LAST_LINES {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, [GAP]);
    }
    lines.iter().map(|line| one_line(line, MESSAGE_COLUMNS)).join("\n")
}

/// So many lines of an output around `difference`, perhaps with `mark` below it.
pub fn of_output(
    output: &Text,
    lines: usize,
    difference: Position,
    mark: Option<String>,
) -> Result<String> {
    let top = (difference.row + 1).saturating_sub(lines);
    let left = if difference.col < SHOWN_COLUMNS { 0 } else { difference.col - SHOWN_COLUMNS / 2 };
    let opening = if left > 0 { GAP } else { "" };
    let part = |line: &str, columns: usize| {
        let part: String = line.chars().skip(left).take(columns).collect();
        opening.to_owned() + &printable(&part.replace('\t', TAB))
    };

    let mut window = output.lines()?.skip(top).take(lines + 1).collect_vec();
    let has_more = window.drain(lines.min(window.len())..).count() > 0;
    let mut shown = Vec::new();
    for line in &window {
        let is_cut = line.chars().nth(left + SHOWN_COLUMNS).is_some();
        shown.push(part(line, SHOWN_COLUMNS).trim_end().to_owned() + if is_cut { GAP } else { "" });
    }
    if let Some(mark) = mark {
        let row = difference.row - top;
        let line = window.get(row).map_or("", String::as_str);
        // A Hangul letter is two columns wide.
        let indent = " ".repeat(part(line, difference.col - left).width());
        shown.resize(shown.len().max(row + 1), String::new());
        shown.insert(row + 1, format!("{indent}^ {mark}"));
    }
    if top > 0 {
        shown.insert(0, GAP.to_owned());
    }
    if has_more {
        shown.push(GAP.to_owned());
    }
    Ok(shown.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_counts_hangul_as_two_columns() {
        let shown = of_output(&Text::from("답은 3\n"), 4, Position::new(0, 3), Some("here".into()));
        assert_eq!(shown.unwrap(), "답은 3\n     ^ here");
    }
}
