//! A run in the terminal: each line that changed something, and small grids where they start and end.

use std::collections::HashMap;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::story::access;
use crate::console::with_commas;
use crate::judge::diagnosis::replay::{Memory, Replay, Step, StepKind, Value};
use crate::judge::report::excerpt;
use crate::judge::source::Source;
use crate::messages::say;

/// Of a longer table, so many rows are kept at each end.
const ROWS_AT_EACH_END: usize = 100;
const COLUMNS: usize = 110;
const MOST_INDENTS: usize = 10;
const MOST_GRID_SIDE: usize = 12;

pub fn table(replay: &Replay, source: &Source) -> String {
    let width = replay.steps.iter().map(|step| step.line).max().unwrap_or(0).to_string().len();
    let least_depth = replay.steps[1..].iter().map(|step| replay.calls[&step.call].depth).min();
    let last_writes = last_writes(replay);
    let mut memory = Memory::default();
    let mut rows = Vec::new();
    for (index, step) in replay.steps.iter().enumerate() {
        step.splices.iter().for_each(|splice| memory.apply(splice));
        let is_crash = replay.has_crashed && index + 1 == replay.steps.len();
        let text = if is_crash { crash(step) } else { happenings(step, replay, source) };
        if text.is_empty() {
            continue;
        }
        let depth = replay.calls[&step.call].depth.saturating_sub(least_depth.unwrap_or(0));
        let indent = "  ".repeat(depth.min(MOST_INDENTS));
        let line = if step.line == 0 { String::new() } else { step.line.to_string() };
        let mut row = format!("{line:>width$}  {indent}{}", excerpt::one_line(&text, COLUMNS));
        for (variable, is_whole) in step
            .writes
            .iter()
            .filter_map(|it| Some((it.variable?, !it.label.contains('['))))
            .unique_by(|it| it.0)
        {
            if is_whole || last_writes[&variable] == index {
                let name = &replay.variables[variable].name;
                let lines = grid_of(variable, step, &memory, replay).unwrap_or_default();
                for (at, line) in lines.iter().enumerate() {
                    let title = if at == 0 { name.clone() } else { " ".repeat(name.width()) };
                    row += &format!(
                        "\n{:width$}  {indent}  {title} │ {}",
                        "",
                        excerpt::one_line(line, COLUMNS)
                    );
                }
            }
        }
        rows.push(row);
    }
    if rows.len() > 2 * ROWS_AT_EACH_END {
        let middle = ROWS_AT_EACH_END..rows.len() - ROWS_AT_EACH_END;
        let remark = say!("steps-left-out", count = with_commas(middle.len() as u64));
        rows.splice(middle, [remark]);
    }
    format!("{}\n{}", say!("heading-steps"), rows.join("\n"))
}

/// The last step that writes to each variable.
fn last_writes(replay: &Replay) -> HashMap<usize, usize> {
    let steps = replay.steps.iter().enumerate();
    steps
        .flat_map(|(index, step)| {
            step.writes.iter().filter_map(move |it| Some((it.variable?, index)))
        })
        .collect()
}

fn happenings(step: &Step, replay: &Replay, source: &Source) -> String {
    match step.kind {
        StepKind::Call => return replay.calls[&step.call].title.clone(),
        StepKind::Gap => return say!("page-gap", count = with_commas(step.skipped.unwrap_or(0))),
        _ => {}
    }
    let is_news = |text: &String| !text.ends_with(" = ?") && !text.ends_with('>');
    let mut parts = step.writes.iter().map(access).filter(is_news).collect_vec();
    // A loop's test shows in the turns that follow.
    if let Some(holds) = step.test.filter(|_| step.kind != StepKind::Loop) {
        let code = source
            .line(step.line)
            .unwrap_or_default()
            .trim_matches([' ', '\t', '\r', '{', '}', ':']);
        let outcome = if holds { say!("steps-true") } else { say!("steps-false") };
        parts.push(format!("{} → {outcome}", excerpt::one_line(code, COLUMNS / 2)));
    }
    parts.extend(step.returned.iter().map(|value| say!("page-returns", value)));
    if !step.output.is_empty() {
        parts.push(say!("page-prints", value = format!("{:?}", step.output)));
    }
    parts.join(", ")
}

fn crash(step: &Step) -> String {
    [say!("steps-crash")].into_iter().chain(step.reads.iter().map(access)).join(", ")
}

/// The rows of a variable, if it is a small table of plain values.
fn grid_of(variable: usize, step: &Step, memory: &Memory, replay: &Replay) -> Option<Vec<String>> {
    let mut calls = std::iter::successors(Some(step.call), |call| replay.calls[call].caller);
    let table = &calls.find_map(|call| memory.cell(&(call, variable.to_string())))?.value;
    let extent = |value: &Value| {
        let (Value::Container(number), container) = (value, memory.get(value)?) else {
            return None;
        };
        let touched = replay.touched.get(number).and_then(|indices| indices.last());
        Some(touched.map_or(container.length, |last| last + 1))
            .filter(|&it| it <= MOST_GRID_SIDE && container.kind.is_table())
    };
    let rows = memory.get(table)?.cells.get(..extent(table)?)?;
    let columns =
        rows.iter().map(|row| extent(&row.value)).collect::<Option<Vec<_>>>()?.into_iter().max()?;
    let mut texts = Vec::new();
    for row in rows {
        let cells = memory.get(&row.value)?.cells.iter().take(columns);
        texts.push(cells.map(|cell| memory.preview(&cell.shown())).collect_vec());
    }
    let width = texts.iter().flatten().map(|text| text.width()).max()?;
    let line = |row: &Vec<String>| row.iter().map(|text| format!("{text:>width$}")).join(" ");
    (rows.len() > 1).then(|| texts.iter().map(line).collect())
}
