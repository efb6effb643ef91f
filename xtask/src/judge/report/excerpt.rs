//! The parts of a user's text that a report shows.

use gridcore::Position;
use itertools::Itertools;

use crate::console::{head, printable};
use crate::judge::source::Source;

const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 72;
const SOURCE_COLUMNS: usize = 110;

/// The lines `marked`, and `context` more around each.
pub fn of_source(source: &Source, marked: &[usize], context: usize) -> String {
    let is_shown = |number: usize| marked.iter().any(|line| line.abs_diff(number) <= context);
    let shown = (1..).zip(source.text.lines()).filter(|&(at, _)| is_shown(at)).collect_vec();
    let texts = shown.iter().map(|(_, text)| text.replace('\t', "    "));
    let indent_of = |text: String| text.find(|c| c != ' ');
    let indent = texts.clone().filter_map(indent_of).min().unwrap_or(0);
    let width = shown.last().map_or(0, |(number, _)| number.to_string().len());
    let line = |((number, _), text): (&(usize, &str), String)| {
        let mark = if marked.contains(number) { '>' } else { ' ' };
        let text = head(&printable(text.get(indent..).unwrap_or_default()), 1, SOURCE_COLUMNS);
        format!("{mark} {number:>width$} | {text}").trim_end().to_owned()
    };
    shown.iter().zip(texts).map(line).join("\n")
}

/// Both ends of a long text, as the cause of a crash may stand at either.
pub fn both_ends(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let kept = match lines.len().checked_sub(SHOWN_LINES + 1) {
        Some(_) => [&lines[..SHOWN_LINES - 4], &["..."], &lines[lines.len() - 4..]].concat(),
        None => lines,
    };
    head(&printable(&kept.join("\n")), usize::MAX, 160)
}

/// So many lines of an output around `difference`, perhaps with `mark` below it.
pub fn of_output(output: &str, lines: usize, difference: Position, mark: Option<String>) -> String {
    let top = (difference.row + 1).saturating_sub(lines);
    let left = if difference.col < SHOWN_COLUMNS { 0 } else { difference.col - SHOWN_COLUMNS / 2 };
    let opening = if left > 0 { "..." } else { "" };
    let part = |line: &str| {
        let part = opening.to_owned() + &line.chars().skip(left).take(SHOWN_COLUMNS + 1).join("");
        head(&printable(&part), 1, opening.len() + SHOWN_COLUMNS).trim_end().to_owned()
    };
    let mut shown = output.lines().skip(top).take(lines).map(part).collect_vec();
    shown.extend(output.lines().nth(top + lines).map(|_| "...".to_owned()));
    if let Some(mark) = mark {
        shown.resize(shown.len().max(difference.row - top + 1), String::new());
        let indent = " ".repeat(opening.len() + difference.col - left);
        shown.insert(difference.row - top + 1, format!("{indent}^ {mark}"));
    }
    (if top > 0 { "...\n" } else { "" }).to_owned() + &shown.join("\n")
}
