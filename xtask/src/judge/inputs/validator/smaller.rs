//! Reductions that make an input smaller: fewer cases, fewer items, smaller values.
//!
//! A reduction need not be legal. The validator reads the edited text and mends what does not fit, so
//! lowering a count drops the last items, and a vertex that is gone becomes the last one.

use std::ops::Range;

use anyhow::Result;
use itertools::Itertools;

use super::engine::{Engine, Fitted};
use super::schema::InputSchema;
use super::table::{At, InputTable, Token};
use crate::judge::text::Text;
use crate::process::Runner;

/// Into so many pieces at most is a long list cut.
const MOST_PIECES: usize = 32;
/// So many counts before a cut are each tried as the one that must be lowered with it.
const NEAREST_COUNTS: usize = 3;
const MOST_SINGLE_VALUES: usize = 40;
/// A larger number is not lowered by one at a time.
const SMALL_VALUE: i64 = 12;

pub enum Reduction {
    /// Each of these tokens becomes this text.
    Set(Vec<(At, String)>),
    /// These lines hold so many items.
    WithoutLines { lines: Range<usize>, items: usize },
    /// These values, or letters, of each of some lines.
    WithoutColumns { lines: Vec<usize>, columns: Range<usize> },
}

/// The reductions of one pass, or none after the last.
pub fn reductions(table: &InputTable, pass: usize) -> Option<Vec<Reduction>> {
    match pass {
        0 => Some(lower_counts(table)),
        1 => Some(without_lines(table)),
        2 => Some(without_columns(table)),
        3 => Some(plainer_stretches(table)),
        4 => Some(lower_values(table)),
        _ => None,
    }
}

impl Reduction {
    /// The input that this reduction gives, if that is legal and less bulky.
    pub fn legal_version(
        &self,
        table: &InputTable,
        engine: &Engine,
        schema: &InputSchema,
        runner: &mut Runner,
    ) -> Result<Option<Text>> {
        let original = table.to_string();
        for text in
            self.versions(table).iter().map(InputTable::to_string).filter(|text| *text != original)
        {
            let Some(Fitted { input, transcript, .. }) = engine.fit(schema, &text, runner)? else {
                continue;
            };
            let is_as_meant = transcript.is_whole || matches!(self, Self::Set(_));
            if transcript.is_legal() && is_as_meant {
                let is_smaller = InputTable::of(schema, &transcript)
                    .is_some_and(|smaller| smaller.bulk() < table.bulk());
                return Ok(if is_smaller { Some(input) } else { None });
            }
        }
        Ok(None)
    }

    /// A cut gives one version for each count that may go with it. The one that is meant needs no
    /// mending.
    fn versions(&self, table: &InputTable) -> Vec<InputTable> {
        let mut edited = table.clone();
        let (first_line, items) = match self {
            Self::Set(tokens) => {
                for (at, text) in tokens {
                    edited.token_mut(*at).text.clone_from(text);
                }
                return vec![edited];
            }
            Self::WithoutLines { lines, items } => {
                edited.lines.drain(lines.clone());
                (lines.start, *items)
            }
            Self::WithoutColumns { lines, columns } => {
                for &line in lines {
                    remove_columns(&mut edited.lines[line], columns.clone());
                }
                // In a text such as `[1,2,3]`, it is the commas that count the items.
                let commas = |table: &InputTable| {
                    table.lines[lines[0]]
                        .iter()
                        .map(|it| it.text.matches(',').count())
                        .sum::<usize>()
                };
                let lost_commas = commas(table) - commas(&edited);
                (lines[0] + 1, if lost_commas > 0 { lost_commas } else { columns.len() })
            }
        };
        with_lower_counts(edited, first_line, items)
    }
}

fn with_lower_counts(table: InputTable, before_line: usize, items: usize) -> Vec<InputTable> {
    let earlier = || table.tokens().rev().filter(|((line, _), _)| *line < before_line);
    let counts = earlier().filter(|(_, token)| token.is_count()).unique_by(|(_, token)| token.site);
    // What a copied text is counted by cannot be told from drawing it.
    let nearest_number = earlier()
        .find(|(_, token)| !token.is_text)
        .filter(|(_, token)| token.parameter.is_some() && !token.is_count());
    let mut versions = Vec::new();
    for (at, count) in counts.take(NEAREST_COUNTS).chain(nearest_number) {
        if let Some(fewer @ 0..) = count.number().map(|count| count - items as i64) {
            let mut version = table.clone();
            version.token_mut(at).text = fewer.to_string();
            versions.push(version);
        }
    }
    versions.push(table);
    versions
}

/// Stretches of `length` items: the halves, the quarters, and so on.
fn stretches(length: usize) -> Vec<Range<usize>> {
    let mut stretches = Vec::new();
    let mut width = length;
    while width > 1 && length / width < MOST_PIECES {
        width = width.div_ceil(2);
        stretches.extend((0..length).step_by(width).map(|start| start..length.min(start + width)));
    }
    stretches
}

/// Values nearer to 0. The validator moves one that is too low back into its range.
fn lower(value: i64) -> Vec<String> {
    let mut lower = vec![0, 1, value / 1000, value / 10, value / 2, value - value / 8];
    if value.unsigned_abs() <= SMALL_VALUE as u64 {
        lower.push(value - value.signum());
    }
    lower.retain(|other| other.unsigned_abs() < value.unsigned_abs());
    lower.iter().unique().map(i64::to_string).collect()
}

fn lower_counts(table: &InputTable) -> Vec<Reduction> {
    let mut reductions = Vec::new();
    for (at, token) in table.tokens().filter(|(_, token)| token.is_count()).take(MOST_SINGLE_VALUES)
    {
        let texts = lower(token.number().unwrap_or(0));
        reductions.extend(texts.into_iter().map(|text| Reduction::Set(vec![(at, text)])));
    }
    reductions
}

/// An item, be it an edge or a whole case, runs from a line to the next that the same site starts.
fn without_lines(table: &InputTable) -> Vec<Reduction> {
    let first_site = |line: &Vec<Token>| line.first().map(|token| token.site);
    let mut reductions = Vec::new();
    for site in table.lines.iter().filter_map(first_site).unique() {
        let starts =
            table.lines.iter().positions(|line| first_site(line) == Some(site)).collect_vec();
        for items in stretches(starts.len()) {
            let end = starts.get(items.end).copied().unwrap_or(starts[starts.len() - 1] + 1);
            reductions.push(Reduction::WithoutLines {
                lines: starts[items.start]..end,
                items: items.len(),
            });
        }
    }
    reductions
}

/// The last site of a line holds its list: many numbers, or the letters of one text.
fn list_length(line: &[Token]) -> usize {
    match line.last() {
        Some(last) if last.is_text => last.text.chars().count(),
        Some(last) => line.iter().rev().take_while(|token| token.site == last.site).count(),
        None => 0,
    }
}

fn remove_columns(line: &mut Vec<Token>, columns: Range<usize>) {
    let start = line.len().saturating_sub(list_length(line));
    match line.last_mut() {
        Some(last) if last.is_text => {
            let kept =
                last.text.chars().enumerate().filter(|(column, _)| !columns.contains(column));
            last.text = kept.map(|(_, letter)| letter).collect();
        }
        _ => drop(line.drain(start + columns.start..start + columns.end)),
    }
}

/// From all the lists of one length together, as the rows of a map are, and from each alone.
fn without_columns(table: &InputTable) -> Vec<Reduction> {
    let lengths = table.lines.iter().map(|line| list_length(line)).collect_vec();
    let mut reductions = Vec::new();
    for &length in lengths.iter().unique() {
        let lines = lengths.iter().positions(|&other| other == length).collect_vec();
        let mut groups = vec![lines.clone()];
        if (2..=NEAREST_COUNTS).contains(&lines.len()) {
            groups.extend(lines.iter().map(|&line| vec![line]));
        }
        for (lines, columns) in groups.into_iter().cartesian_product(stretches(length)) {
            reductions.push(Reduction::WithoutColumns { lines, columns });
        }
    }
    reductions
}

/// All values by their ranks, and then stretches of them as plain as they can be.
fn plainer_stretches(table: &InputTable) -> Vec<Reduction> {
    let items = table.tokens().filter(|(_, token)| !token.is_count()).collect_vec();
    let mut reductions = Vec::new();
    let numbers = items.iter().filter_map(|(_, token)| token.number());
    let ranked = numbers.filter(|&number| number > 0).sorted().dedup().collect_vec();
    let rank = |token: &Token| Some(ranked.binary_search(&token.number()?).ok()? + 1);
    let ranks = items.iter().filter_map(|&(at, token)| Some((at, rank(token)?.to_string())));
    reductions.push(Reduction::Set(ranks.collect()));

    let letters =
        items.iter().filter(|(_, token)| token.is_text).flat_map(|(_, token)| token.text.chars());
    let counts = letters.filter(|&letter| letter != ' ').counts();
    let commonest =
        counts.into_iter().max_by_key(|&(letter, count)| (count, std::cmp::Reverse(letter)));
    let plain = |token: &Token| match commonest {
        Some((letter, _)) if token.is_text => token.text.chars().map(|_| letter).collect(),
        _ => "0".to_owned(),
    };
    for stretch in std::iter::once(0..items.len()).chain(stretches(items.len())) {
        reductions.push(Reduction::Set(
            items[stretch].iter().map(|&(at, token)| (at, plain(token))).collect(),
        ));
    }
    reductions
}

/// Each value lowered at all its places, which keeps equal values equal, and then at each alone.
fn lower_values(table: &InputTable) -> Vec<Reduction> {
    let items = table.tokens().filter(|(_, token)| !token.is_count());
    let numbers = items.filter_map(|(at, token)| Some((at, token.number()?))).collect_vec();
    let mut groups = Vec::new();
    for value in numbers.iter().map(|&(_, value)| value).unique().take(MOST_SINGLE_VALUES) {
        let places = numbers.iter().filter(|&&(_, other)| other == value).map(|&(at, _)| at);
        groups.push((places.collect_vec(), value));
    }
    if numbers.len() <= MOST_SINGLE_VALUES {
        let shared = groups.iter().filter(|(places, _)| places.len() > 1).cloned().collect_vec();
        for (places, value) in shared {
            groups.extend(places.into_iter().map(|at| (vec![at], value)));
        }
    }
    let mut reductions = Vec::new();
    for (places, value) in groups {
        for text in lower(value) {
            reductions.push(Reduction::Set(places.iter().map(|&at| (at, text.clone())).collect()));
        }
    }
    reductions
}
