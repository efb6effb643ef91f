//! How the first wrong value came about: from the output back through the steps that wrote it.
//!
//! Which value is followed is a choice, and may miss the fault. What is said of each step is a fact.

use std::collections::BTreeSet;

use gridcore::Position;
use itertools::Itertools;

use super::access::text_of;
use super::events::Value;
use super::model::{Access, Replay, StepKind};

const MOST_LINKS: usize = 4;
const MOST_IDLE_LINES: usize = 4;

pub struct Story {
    /// Where the output parts from the answer.
    pub difference: Option<Position>,
    pub symptom: Symptom,
    /// The step at which that happens.
    pub step: usize,
    /// Each value came from the next.
    pub links: Vec<Provenance>,
    /// The earliest of those steps that the test of a branch has let run.
    pub guarded: Option<usize>,
    /// Lines that never ran: those that would have changed these values, or else all if they are few.
    pub idle_lines: Vec<usize>,
}

pub enum Symptom {
    /// The word in which the output parts from the answer, and the place of that in the step's output.
    Printed {
        word: String,
        at: usize,
    },
    /// The output is only the start of the answer.
    StoppedEarly,
    Crashed,
    /// Nothing is known to be wrong.
    Finished,
}

pub struct Provenance {
    /// Its writer is known.
    pub value: Access,
    /// Whether nothing else has ever been in that place.
    pub is_only_value: bool,
    /// Whether the step that read it has passed it on as it is.
    pub is_passed_on: bool,
}

/// What is being followed: a place in a text.
struct Trail {
    text: String,
    at: usize,
}

impl Story {
    pub fn of(replay: &Replay, difference: Option<Position>) -> Self {
        let last = replay.steps.len() - 1;
        let (step, symptom) = match difference {
            _ if replay.has_crashed => (last, Symptom::Crashed),
            Some(position) => printing(replay, position).unwrap_or((last, Symptom::StoppedEarly)),
            None => (last, Symptom::Finished),
        };
        let links = match symptom {
            Symptom::Printed { at, .. } => {
                origins(replay, step, Some(Trail { text: replay.steps[step].output.clone(), at }))
            }
            Symptom::Crashed => origins(replay, step, None),
            Symptom::StoppedEarly | Symptom::Finished => Vec::new(),
        };
        let variables = links.iter().filter_map(|link| link.value.variable);
        let assignments = variables.flat_map(|variable| &replay.variables[variable].assigned_on);
        let mut idle_lines = assignments
            .copied()
            .filter(|line| replay.idle_lines.contains(line))
            .sorted()
            .dedup()
            .collect_vec();
        let is_about_the_output =
            matches!(symptom, Symptom::Printed { .. } | Symptom::StoppedEarly);
        if idle_lines.is_empty()
            && is_about_the_output
            && replay.idle_lines.len() <= MOST_IDLE_LINES
        {
            idle_lines.clone_from(&replay.idle_lines);
        }
        idle_lines.truncate(MOST_IDLE_LINES);
        let mut earliest = links.iter().rev().filter_map(|link| link.value.writer).chain([step]);
        let is_a_branch = |&test: &usize| {
            let test = &replay.steps[test];
            test.kind != StepKind::Loop && test.test.is_some() && !test.reads.is_empty()
        };
        let guarded =
            earliest.find(|&step| replay.steps[step].because.as_ref().is_some_and(is_a_branch));
        Self { difference, symptom, step, links, guarded, idle_lines }
    }

    /// The lines that the failure depends on, through the values that were read and the tests that
    /// let them run: its *dynamic slice*.
    pub fn slice(&self, replay: &Replay) -> BTreeSet<usize> {
        let mut is_needed = vec![false; self.step + 1];
        is_needed[self.step] = true;
        let mut lines = BTreeSet::new();
        for (index, step) in replay.steps[..=self.step].iter().enumerate().rev() {
            if is_needed[index] {
                lines.insert(step.line);
                let causes = step.reads.iter().filter_map(|read| read.writer).chain(step.because);
                causes.filter(|&cause| cause < index).for_each(|cause| is_needed[cause] = true);
            }
        }
        lines
    }
}

/// The step that prints the character at this position, unless the output ends before it.
fn printing(replay: &Replay, position: Position) -> Option<(usize, Symptom)> {
    let output = replay.steps.iter().map(|step| &*step.output).collect::<String>();
    let line_start: usize = output.split_inclusive('\n').take(position.row).map(str::len).sum();
    let line = output[line_start..].lines().next()?;
    let mut at =
        line_start + line.char_indices().nth(position.col).map_or(line.len(), |(at, _)| at);
    // A word that is only the start of the right one is at fault itself.
    if word_around(&output, at).is_empty()
        && !word_around(&output, at.saturating_sub(1)).is_empty()
        && position.col > 0
    {
        at = output[..at].char_indices().last()?.0;
    }
    if output[at..].trim().is_empty() {
        return None;
    }
    let word = word_around(&output, at).to_owned();
    for (index, step) in replay.steps.iter().enumerate() {
        match at.checked_sub(step.output.len()) {
            Some(rest) => at = rest,
            None => return Some((index, Symptom::Printed { word, at })),
        }
    }
    None
}

/// It is empty if there is whitespace at this byte.
fn word_around(text: &str, at: usize) -> &str {
    let Some((before, after)) = text.split_at_checked(at) else { return "" };
    let end = at + after.find(char::is_whitespace).unwrap_or(after.len());
    let start = before.trim_end_matches(|letter: char| !letter.is_whitespace()).len();
    if end == at { "" } else { &text[start..end] }
}

fn origins(replay: &Replay, mut step: usize, mut trail: Option<Trail>) -> Vec<Provenance> {
    let mut links: Vec<Provenance> = Vec::new();
    while links.len() < MOST_LINKS {
        let carried = trail.take().and_then(|trail| carrier(replay, step, &trail));
        let is_passed_on = carried.is_some();
        let Some((value, next)) = carried.or_else(|| likeliest_read(replay, step)) else { break };
        let Some(writer) = value.writer.filter(|&writer| writer < step) else { break };
        // That a loop has counted explains nothing.
        if replay.steps[writer].kind == StepKind::Loop && !links.is_empty() {
            break;
        }
        // Of a text that has grown, only the step that added the wrong part counts.
        let has_only_grown = |last: &Provenance| {
            last.value.address == value.address
                && value.value.as_ref().and_then(text_of).is_some()
                && next.is_some()
        };
        let has_only_stayed = |last: &Provenance| {
            last.value.address == value.address && last.value.value == value.value
        };
        if links
            .last()
            .is_some_and(|last| has_only_grown(last) || has_only_stayed(last) && links.len() > 1)
        {
            links.pop();
        }
        let writes = replay.steps.iter().flat_map(|step| &step.writes);
        let is_of_it = |write: &&Access| write.address == value.address;
        let is_only_value = matches!(value.value, Some(Value::Text(_)))
            && value.address.is_some()
            && replay.skipped_steps() == 0
            && value.label == replay.variables[value.variable.unwrap_or(0)].name
            && writes.filter(is_of_it).count() == usize::from(writer > 0);
        links.push(Provenance { value, is_only_value, is_passed_on });
        (step, trail) = (writer, next);
    }
    links
}

/// The value that a step has read and passed on, with the same place in that.
fn carrier(replay: &Replay, step: usize, trail: &Trail) -> Option<(Access, Option<Trail>)> {
    let reads = replay.steps[step].reads.iter().filter(|read| !read.is_index).collect_vec();
    let in_a_text = |read: &Access| {
        let text = shown_text(read.value.as_ref()?)?;
        let is_a_string = read.value.as_ref().and_then(text_of).is_some();
        let starts = (0..=trail.at).rev().take(text.len());
        let fits = |&start: &usize| trail.text.get(start..start + text.len()) == Some(text);
        let start = starts.filter(fits).last()?;
        let is_whole_number = text == word_around(&trail.text, trail.at);
        (is_a_string || is_whole_number)
            .then(|| Trail { text: text.to_owned(), at: trail.at - start })
    };

    let rank = |(read, trail): &(&Access, Trail)| {
        (trail.text.len(), read.is_cell_or_result(), read.writer)
    };
    let direct = reads.iter().filter_map(|&read| Some((read, in_a_text(read)?))).max_by_key(rank);
    if let Some((read, trail)) = direct {
        return Some((read.clone(), Some(trail)));
    }
    let memory = replay.memory_at(step);
    let may_pick = replay.picking_lines.contains(&replay.steps[step].line);
    reads.iter().find_map(|&read| {
        let mut items = vec![read.clone()];
        // A table is printed row by row.
        for _ in 0..2 {
            let parts =
                |item: &Access| match item.value.as_ref().and_then(|value| memory.get(value)) {
                    Some(container) => {
                        container.cells.iter().filter_map(|cell| item.part(cell, &memory)).collect()
                    }
                    None => vec![item.clone()],
                };
            items = items.iter().flat_map(parts).collect();
        }
        let in_order = || item_at(&items, trail).or_else(|| item_at(items.get(1..)?, trail));
        if may_pick { picked(&items, trail) } else { in_order() }
    })
}

/// The item that stands at the trail's place, if the items are printed in their order.
fn item_at(items: &[Access], trail: &Trail) -> Option<(Access, Option<Trail>)> {
    let mut rest = trail.text.trim_start();
    let mut found = None;
    let mut count = 0;
    for item in items {
        let text = shown_text(item.value.as_ref()?)?.trim();
        let Some(after) = rest.strip_prefix(text) else { break };
        let at = trail.at.checked_sub(trail.text.len() - rest.len()).filter(|&at| at < text.len());
        found = found.or(at.map(|at| (item.clone(), Some(Trail { text: text.to_owned(), at }))));
        (rest, count) = (after.trim_start(), count + 1);
    }
    // One number that is like the first of many may as well be their sum or their count.
    found.filter(|_| count > 1 || count == items.len())
}

/// The first item that has the value of the trail's word.
fn picked(items: &[Access], trail: &Trail) -> Option<(Access, Option<Trail>)> {
    let word = word_around(&trail.text, trail.at);
    let item = items.iter().find(|it| it.value.as_ref().and_then(shown_text) == Some(word))?;
    Some((item.clone(), Some(Trail { text: word.to_owned(), at: 0 })))
}

/// Where no value is passed on as it is, the cell or the result that was written last; or the only read.
fn likeliest_read(replay: &Replay, step: usize) -> Option<(Access, Option<Trail>)> {
    let step = &replay.steps[step];
    let is_written_here =
        |read: &&Access| step.writes.iter().any(|write| write.address == read.address);
    let reads = step.reads.iter().filter(|read| read.beyond.is_none() && !is_written_here(read));
    let cells = reads.clone().filter(|read| read.is_cell_or_result());
    let has_failed = step.reads.iter().any(|read| read.beyond.is_some());
    let read = match step.kind {
        StepKind::Call => None,
        _ if has_failed => reads.max_by_key(|read| read.writer),
        _ => cells
            .max_by_key(|read| read.writer)
            .or(reads.filter(|it| !it.is_index).exactly_one().ok()),
    }?;
    let trail =
        read.value.as_ref().and_then(shown_text).map(|text| Trail { text: text.to_owned(), at: 0 });
    Some((read.clone(), trail.filter(|_| read.value.as_ref().and_then(text_of).is_none())))
}

/// A value as a program would print it.
fn shown_text(value: &Value) -> Option<&str> {
    let Value::Text(text) = value else { return None };
    let letter = || text.strip_prefix('\'')?.strip_suffix('\'');
    text_of(value).or_else(letter).or(Some(text)).filter(|text| !text.is_empty())
}
