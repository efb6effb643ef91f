//! What the problem's own small inputs show, when they are read through the validator. They tell what
//! its calls leave open: the letters of a map, the commands of a list, the line that ends the input.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use anyhow::Result;
use itertools::Itertools;

use super::engine::Engine;
use super::protocol::{Rule, Site, Transcript};
use super::schema::{Ending, InputSchema};
use crate::judge::text::Text;
use crate::process::Runner;

/// A rule compares a value with one of so many numbers before it.
pub const FARTHEST_COMPARISON: usize = 3;
const MOST_EXAMPLES: usize = 24;
const MOST_WORDS: usize = 64;
const MOST_WORD_BYTES: usize = 200;

#[derive(Default)]
pub struct Examples {
    /// By the sites' keys.
    seen: BTreeMap<String, SiteExamples>,
    pub ending: Option<Ending>,
}

/// The values of one site.
pub struct SiteExamples {
    pub site: Site,
    /// Its texts, in stretches that no other site interrupts. A map is one stretch.
    stretches: Vec<Vec<String>>,
    /// The same as rows of numbers or letters, for the stretches of several lines.
    grids: Vec<Vec<Vec<i64>>>,
    /// For its values: whether each was its lowest, and whether it was the last of its line.
    endings: BTreeSet<(bool, bool)>,
    /// The rules that some value of its has broken, each with how far back it looked.
    pub broken: HashSet<(Rule, usize)>,
    /// The sites whose last value has been its length each time.
    pub length_sites: Vec<String>,
}

impl Examples {
    pub fn read(engine: &Engine, inputs: &[Text], runner: &mut Runner) -> Result<Self> {
        let mut examples = Self::default();
        for input in inputs.iter().filter_map(Text::as_str).take(MOST_EXAMPLES) {
            let Some(fitted) = engine.fit(&InputSchema::default(), input, runner)? else {
                continue;
            };
            if fitted.transcript.is_legal() && fitted.transcript.message.is_empty() {
                examples.add(input, &fitted.transcript);
            }
        }
        Ok(examples)
    }

    pub fn of(&self, site: &str) -> Option<&SiteExamples> {
        self.seen.get(site)
    }

    pub fn all(&self) -> impl Iterator<Item = &SiteExamples> {
        self.seen.values()
    }

    fn note_each_value(&mut self, transcript: &Transcript) {
        let mut numbers = Vec::new();
        for (at, value) in transcript.values.iter().enumerate() {
            let site = &transcript.sites[value.site];
            let Some(number) = value.text.parse::<i64>().ok().filter(|_| !site.is_text) else {
                continue;
            };
            let seen = self.seen.get_mut(&site.key).expect("it has just been added");
            let is_last = transcript.values.get(at + 1).is_none_or(|next| next.line != value.line);
            seen.endings.insert((number == site.low, is_last));
            for (between, &earlier) in numbers.iter().rev().take(FARTHEST_COMPARISON).enumerate() {
                let broken =
                    rules_kept(number, earlier).into_iter().filter(|(_, is_kept)| !is_kept);
                seen.broken.extend(broken.map(|(rule, _)| (rule, between)));
            }
            numbers.push(number);
        }
    }

    fn add(&mut self, input: &str, transcript: &Transcript) {
        let mut last_numbers = HashMap::new();
        for (index, stretch) in &transcript.values.iter().chunk_by(|value| value.site) {
            let site = &transcript.sites[index];
            let lines = stretch.chunk_by(|value| value.line);
            let rows = lines
                .into_iter()
                .map(|(_, row)| row.map(|it| it.text.clone()).collect_vec())
                .collect_vec();
            let texts = rows.concat();
            let seen = self.seen.entry(site.key.clone()).or_insert_with(|| SiteExamples {
                site: site.clone(),
                stretches: Vec::new(),
                grids: Vec::new(),
                endings: BTreeSet::new(),
                broken: HashSet::new(),
                length_sites: transcript.sites[..index]
                    .iter()
                    .rev()
                    .map(|site| site.key.clone())
                    .collect(),
            });
            for text in &texts {
                let length = text.len().to_string();
                seen.length_sites.retain(|key| last_numbers.get(key) == Some(&length));
            }
            if !site.is_text {
                last_numbers.insert(site.key.clone(), texts[texts.len() - 1].clone());
            }
            seen.stretches.push(texts);
            if rows.len() > 2 {
                seen.grids.push(rows.iter().map(|row| seen.symbols_in(row)).collect());
            }
        }

        self.note_each_value(transcript);

        let last_line = transcript.values.last().map(|value| value.line);
        if let Some(first) = transcript.values.iter().find(|value| Some(value.line) == last_line) {
            let line = input.lines().skip(first.line).map(|line| format!("{line}\n")).collect();
            self.ending = Some(Ending { site: transcript.sites[first.site].key.clone(), line });
        }
    }
}

/// Whether a value keeps each rule that needs no more than one earlier number.
fn rules_kept(value: i64, earlier: i64) -> [(Rule, bool); 8] {
    [
        (Rule::Differs, value != earlier),
        (Rule::NotBelow, value >= earlier),
        (Rule::Above, value > earlier),
        (Rule::NotAbove, value <= earlier),
        (Rule::Below, value < earlier),
        (Rule::NonZero, value != 0),
        (Rule::Odd, value % 2 != 0),
        (Rule::Even, value % 2 == 0),
    ]
}

impl SiteExamples {
    /// Its different texts, but for the line that ends the input.
    pub fn words(&self, ending: Option<&Ending>) -> Vec<String> {
        let ends = |word: &str| {
            ending.is_some_and(|ending| {
                ending.site == self.site.key && ending.line.trim_end() == word
            })
        };
        let words = self.stretches.iter().flatten();
        let usable = words.filter(|word| word.len() <= MOST_WORD_BYTES && !ends(word));
        usable.unique().take(MOST_WORDS).cloned().collect()
    }

    pub fn longest(&self) -> usize {
        self.stretches.iter().flatten().map(String::len).max().unwrap_or(0)
    }

    /// Its different numbers or letters, in order.
    pub fn symbols(&self) -> Vec<i64> {
        let all = self.stretches.iter().flat_map(|stretch| self.symbols_in(stretch));
        BTreeSet::from_iter(all).into_iter().take(2 * MOST_WORDS).collect()
    }

    /// Whether it reads lists of any length, each up to an end mark.
    pub fn reads_up_to_a_mark(&self) -> bool {
        self.site.low <= 0 && self.endings == BTreeSet::from([(true, true), (false, false)])
    }

    /// The fewest times that a symbol stands in a stretch.
    pub fn least_count(&self, symbol: i64) -> usize {
        self.counts(symbol).min().unwrap_or(0)
    }

    /// The symbols that stand equally often in all stretches, each as often as that.
    pub fn constant_symbols(&self) -> Vec<i64> {
        let mut constant = Vec::new();
        for symbol in self.symbols() {
            let count = self.least_count(symbol);
            if self.counts(symbol).all_equal() && (self.stretches.len() > 1 || count == 1) {
                constant.extend(vec![symbol; count]);
            }
        }
        constant
    }

    /// The one symbol on the borders of all its grids, if they have one.
    pub fn frame(&self) -> Option<i64> {
        let sides =
            self.grids.iter().flatten().flat_map(|row| row.first().into_iter().chain(row.last()));
        let ends = self.grids.iter().flat_map(|grid| grid[0].iter().chain(&grid[grid.len() - 1]));
        sides.chain(ends).all_equal_value().ok().copied()
    }

    /// Where the constant symbols stand in the grid that has them nearest to its first cell.
    pub fn pins(&self) -> Vec<[i64; 3]> {
        let constant = self.constant_symbols();
        let pins_in = |grid: &Vec<Vec<i64>>| {
            let cells = (0..).zip(grid).flat_map(|(row, line)| {
                (0..).zip(line).map(move |(column, &it)| [row, column, it])
            });
            cells.filter(|[_, _, symbol]| constant.contains(symbol)).collect_vec()
        };
        let reach =
            |pins: &Vec<[i64; 3]>| pins.iter().map(|&[row, column, _]| row.max(column)).max();
        self.grids.iter().map(pins_in).min_by_key(reach).unwrap_or_default()
    }

    fn counts(&self, symbol: i64) -> impl Iterator<Item = usize> {
        let count = move |stretch: &Vec<String>| {
            self.symbols_in(stretch).into_iter().filter(|&other| other == symbol).count()
        };
        self.stretches.iter().map(count)
    }

    fn symbols_in(&self, stretch: &[String]) -> Vec<i64> {
        if self.site.is_text {
            stretch.iter().flat_map(|text| text.bytes()).map(i64::from).collect()
        } else {
            stretch.iter().filter_map(|text| text.parse().ok()).collect()
        }
    }
}
