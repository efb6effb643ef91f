//! Finds out by experiment what a validator's sites are for.

use anyhow::Result;
use regex::regex;

use super::engine::{Engine, Fitted};
use super::examples::{Examples, Seen};
use super::format::{Dial, Ending, Format, Role};
use super::learn::learn_rules;
use super::protocol::{Report, Setting, Shape, Site};
use crate::judge::text::Text;
use crate::process::Runner;

/// In a sketch of the input, every number is as near to this as it may be.
const USUAL: i64 = 4;
/// A number with fewer values that is read again and again picks a kind of line, and is no size. A
/// text with fewer lengths is no size either.
const MIN_SIZE_VALUES: i64 = 5;
const MOST_DIALS: usize = 12;
/// With at most so many values or letters, the bulk of an input is a map.
const MAX_MAP_VALUES: usize = 10;
/// A text that is not refused at this length has no bound that the validator knows.
const LONGEST_TEXT: i64 = 4 << 20;
/// How many cases there can be where the input does not state their number.
const MOST_UNSTATED_CASES: i64 = 10_000;

struct Survey<'a> {
    engine: &'a Engine,
    examples: Examples,
    format: Format,
    runner: &'a mut Runner,
}

/// Gives none if the validator does not run.
pub fn survey(engine: &Engine, examples: &[Text], runner: &mut Runner) -> Result<Option<Format>> {
    let examples = Examples::read(engine, examples, runner)?;
    let mut survey = Survey { engine, examples, format: Format::default(), runner };
    survey.follow_examples();
    let Some(sketch) = survey.find_ending()? else { return Ok(None) };
    survey.find_counts(&sketch)?;
    let Some(one_case) = survey.sketch(None)? else { return Ok(None) };
    survey.add_other_dials(&one_case.report);
    survey.format = learn_rules(engine, survey.format, &survey.examples, survey.runner)?;
    survey.settle_lengths(&one_case.report)?;
    survey.note_bulk(&one_case.report);
    Ok(Some(survey.format))
}

impl Survey<'_> {
    /// Where a call leaves much open, the statement may not, so the examples are the safer guide.
    fn follow_examples(&mut self) {
        for seen in self.examples.all() {
            let setting = first_setting(seen, self.format.ending.as_ref());
            if setting != Setting::default() {
                self.format.settings.insert(seen.site.key.clone(), setting);
            }
        }
    }

    /// Draws one case in which every number is small, but for one site's.
    fn sketch(&mut self, exception: Option<(&str, i64)>) -> Result<Option<Fitted>> {
        let mut format = self.format.clone();
        format.dials.retain(|dial| dial.role == Role::Cases);
        let mut plan = format.plan(0, Shape::Narrow, |_| Some(1));
        if let Some((site, value)) = exception {
            let site = Some(site.to_owned());
            format.dials.push(Dial { site, name: String::new(), role: Role::Number, most: None });
            plan.dials.push(Some(value));
        }
        self.engine.probe(&format, &plan, Some(USUAL), self.runner)
    }

    /// Sees whether the cases go on until the file ends, or until a special line.
    fn find_ending(&mut self) -> Result<Option<Report>> {
        let Some(Fitted { input, mut report }) = self.sketch(None)? else { return Ok(None) };
        let is_endless = !report.is_finished && input.as_str().is_none();
        if is_endless {
            let repeated = report.sites.iter().find(|site| site.reads > 1);
            let zeros =
                repeated.map(|site| Ending { site: site.key.clone(), line: "0\n".to_owned() });
            self.format.ending = self.examples.ending.clone().or(zeros);
            self.follow_examples();
            let Some(ended) = self.sketch(None)? else { return Ok(None) };
            report = ended.report;
        }
        if is_endless || report.asks_for_end {
            let most = Some(MOST_UNSTATED_CASES);
            self.format.dials.push(Dial {
                site: None,
                name: "T".to_owned(),
                role: Role::Cases,
                most,
            });
        }
        Ok(Some(report))
    }

    fn find_counts(&mut self, sketch: &Report) -> Result<()> {
        let mut counts = Vec::new();
        for site in sketch.sites.iter().filter(|site| !site.is_text).take(2 * MOST_DIALS) {
            if self.is_a_count(site)? {
                counts.push(site);
            }
        }
        for (index, site) in counts.iter().enumerate() {
            let has_inner_count = counts[index + 1..].iter().any(|inner| inner.reads > 1);
            let is_first = site.key == sketch.sites[0].key && self.format.dials.is_empty();
            let dial = match is_first && counts_cases(site, has_inner_count) {
                true => Dial { most: Some(site.high), ..dial(site, Role::Cases) },
                false => dial(site, Role::Count),
            };
            self.format.dials.push(dial);
        }
        Ok(())
    }

    /// Whether the input grows with each step of this number.
    fn is_a_count(&mut self, site: &Site) -> Result<bool> {
        let spread = site.high.saturating_sub(site.low);
        if spread == 0 || site.reads > 2 && spread < MIN_SIZE_VALUES - 1 && site.high != USUAL {
            return Ok(false);
        }
        let last = site.high.min(site.low.max(2).saturating_add(2));
        let mut values = None;
        for value in last.saturating_sub(2).max(site.low)..=last {
            let Some(sketch) = self.sketch(Some((&site.key, value)))? else { return Ok(false) };
            let more = Some(sketch.report.value_count());
            if more <= values {
                return Ok(false);
            }
            values = more;
        }
        Ok(true)
    }

    /// Adds the first numbers of a case and the lengths of texts, and puts all in their order.
    fn add_other_dials(&mut self, one_case: &Report) {
        for site in &one_case.sites {
            // The line that ends the input is read by the same sites.
            let is_read_once = site.reads <= 1 + u64::from(self.format.ending.is_some());
            let spread = site.high.saturating_sub(site.low);
            if self.format.dial_of(&site.key).is_some() || self.format.dials.len() == MOST_DIALS {
                continue;
            }
            if site.is_text && spread >= MIN_SIZE_VALUES {
                self.format.dials.push(dial(site, Role::Length));
            } else if !site.is_text && is_read_once && spread > 0 {
                self.format.dials.push(dial(site, Role::Number));
            }
        }
        let place = |dial: &Dial| {
            one_case.sites.iter().position(|site| Some(&site.key) == dial.site.as_ref())
        };
        self.format.dials.sort_by_key(place);
        for (site, setting) in self.format.settings.clone() {
            self.format = self.format.with(&site, setting);
        }
    }

    /// A length is a dial only if nothing else sets it, and it must have a bound.
    fn settle_lengths(&mut self, one_case: &Report) -> Result<()> {
        for site in one_case.sites.iter().filter(|site| site.is_text) {
            let setting = self.format.setting(&site.key);
            let is_this = |dial: &Dial| dial.site.as_ref() == Some(&site.key);
            let Some(index) = self.format.dials.iter().position(is_this) else { continue };
            if !setting.words.is_empty() {
                self.join_or_copy(site, index)?;
            } else if setting.length_of.is_some() {
                self.format.dials.remove(index);
            } else if site.is_unbounded() {
                let longest_seen =
                    self.examples.of(&site.key).map_or(USUAL, |seen| seen.longest() as i64);
                let bound = self.longest_allowed(index, longest_seen)?;
                self.format.dials[index].most = Some(bound.unwrap_or(longest_seen));
                // With no bound, its longest is not the problem's largest.
                if bound.is_none() {
                    self.format.dials[index].role = Role::Number;
                    self.format.copies_examples = true;
                }
            }
        }
        Ok(())
    }

    /// A text with a grammar, such as nested brackets, is often still legal with others after it.
    /// That is worth a try where its length is the input's only size.
    fn join_or_copy(&mut self, site: &Site, index: usize) -> Result<()> {
        let copied = self.format.setting(&site.key);
        let longest = copied.words.iter().map(String::len).max().unwrap_or(0) as i64;
        if self.format.dials.iter().filter(|dial| dial.role.is_size()).count() == 1 {
            self.format =
                self.format.with(&site.key, Setting { is_joined: true, ..copied.clone() });
            let bound = match !site.is_unbounded() && self.allows_length(index, site.high)? {
                true => Some(site.high),
                false => self.longest_allowed(index, 2 * longest)?,
            };
            if bound.is_some() {
                self.format.dials[index].most = bound;
                return Ok(());
            }
        }
        self.format = self.format.with(&site.key, copied);
        self.format.dials.remove(index);
        self.format.copies_examples = true;
        Ok(())
    }

    fn allows_length(&mut self, index: usize, length: i64) -> Result<bool> {
        let mut plan = self.format.plan(0, Shape::Uniform, |_| Some(1));
        plan.dials[index] = Some(length);
        let most_bytes = 4 * LONGEST_TEXT as usize;
        Ok(self.engine.draw(&self.format, &plan, most_bytes, self.runner)?.is_some())
    }

    /// The bound that an `ensure` puts on a length, by doubling and then by halving.
    fn longest_allowed(&mut self, index: usize, start: i64) -> Result<Option<i64>> {
        let mut is_allowed = |length: i64| self.allows_length(index, length);
        let mut allowed = start.max(1);
        if !is_allowed(allowed)? {
            return Ok(None);
        }
        while is_allowed(2 * allowed)? {
            allowed *= 2;
            if allowed > LONGEST_TEXT / 2 {
                return Ok(None);
            }
        }
        let mut refused = 2 * allowed;
        while refused - allowed > 1 {
            let middle = (allowed + refused) / 2;
            if is_allowed(middle)? { allowed = middle } else { refused = middle }
        }
        Ok(Some(allowed))
    }

    fn note_bulk(&mut self, one_case: &Report) {
        let Some(bulk) = one_case.sites.iter().max_by_key(|site| site.cells.max(site.reads)) else {
            return;
        };
        let common = self.format.setting(&bulk.key).common.len();
        let values = match common {
            0 if bulk.is_text => bulk.letters.len(),
            // A bound of this size is the sketch's own number of items.
            0 if bulk.high == USUAL => usize::MAX,
            0 => usize::try_from(bulk.high.saturating_sub(bulk.low)).unwrap_or(usize::MAX),
            _ => common,
        };
        self.format.is_like_a_map = values <= MAX_MAP_VALUES;
    }
}

fn first_setting(seen: &Seen, ending: Option<&Ending>) -> Setting {
    let site = &seen.site;
    let mut setting = Setting::default();
    if !site.is_text {
        if site.is_unbounded() {
            setting.common = seen.symbols();
        }
        return setting;
    }
    if site.high > site.low && seen.longest() > 1 {
        setting.length_of = seen.length_sites.first().cloned();
    }
    if site.is_loose && (setting.length_of.is_some() || !site.is_unbounded()) {
        setting.common = seen.symbols();
    } else if site.is_loose {
        setting.words = seen.words(ending);
    }
    setting
}

/// Validators say so by the name, or else each case has a size of its own.
fn counts_cases(site: &Site, has_inner_count: bool) -> bool {
    let names_cases = regex!(r"(?i)^(?:t|tc|ts|tt)$|test|case|data_?set").is_match(&site.name);
    let names_items = regex!(r"(?i)^[nmv]$").is_match(&site.name);
    names_cases || has_inner_count && !names_items
}

fn dial(site: &Site, role: Role) -> Dial {
    let name = match site.name.trim() {
        "" => "N".to_owned(),
        name if role == Role::Length => format!("|{name}|"),
        name => name.to_owned(),
    };
    Dial { site: Some(site.key.clone()), name, role, most: None }
}
