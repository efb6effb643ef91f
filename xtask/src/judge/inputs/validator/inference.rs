//! Finds out by experiment what a validator's sites are for.

use anyhow::Result;
use regex::regex;

use super::engine::{Engine, Fitted};
use super::examples::{Examples, SiteExamples};
use super::learn::learn_rules;
use super::protocol::{Rule, Setting, Shape, Site, Transcript};
use super::schema::{Ending, HIGHEST, InputSchema, Parameter, Role};
use super::sizes::{self, MIN_SIZE_VALUES, Sketches};
use crate::judge::text::Text;
use crate::process::Runner;

/// In a sketch of the input, every number is as near to this as it may be.
const USUAL: i64 = 4;

const MOST_PARAMETERS: usize = 12;
/// With at most so many values or letters, the bulk of an input is a map.
const MAX_MAP_VALUES: usize = 10;
/// A text that is not refused at this length has no bound that the validator knows.
const LONGEST_TEXT: i64 = 4 << 20;
const CONFIRMING_SEEDS: u64 = 8;
/// How many cases there can be where the input does not state their number.
const MOST_UNSTATED_CASES: i64 = 10_000;

struct Inference<'a> {
    engine: &'a Engine,
    examples: Examples,
    schema: InputSchema,
    runner: &'a mut Runner,
}

/// Gives none if the validator does not run.
pub fn infer_schema(
    engine: &Engine,
    examples: &[Text],
    runner: &mut Runner,
) -> Result<Option<InputSchema>> {
    let examples = Examples::read(engine, examples, runner)?;
    let mut inference = Inference { engine, examples, schema: InputSchema::default(), runner };
    inference.follow_examples();
    let Some(sketch) = inference.find_ending()? else { return Ok(None) };
    inference.find_counts(&sketch)?;
    let Some(one_case) = inference.sketch(None)? else { return Ok(None) };
    inference.add_other_parameters(&one_case.transcript);
    inference.schema =
        learn_rules(engine, inference.schema, &inference.examples, inference.runner)?;
    inference.settle_lengths(&one_case.transcript)?;
    inference.note_bulk(&one_case.transcript);
    inference.find_sizes(&one_case.transcript)?;
    Ok(Some(inference.schema))
}

impl Inference<'_> {
    /// Where a call leaves much open, the statement may not, so the examples are the safer guide.
    fn follow_examples(&mut self) {
        for seen in self.examples.all() {
            let setting = setting_from_examples(seen, self.schema.ending.as_ref());
            if setting != Setting::default() {
                self.schema.settings.insert(seen.site.key.clone(), setting);
            }
        }
    }

    /// Draws one case in which every number is small, but for one site's.
    fn sketch(&mut self, exception: Option<(&str, i64)>) -> Result<Option<Fitted>> {
        let mut schema = self.schema.clone();
        schema.parameters.retain(|parameter| parameter.role == Role::Cases);
        let mut plan = schema.plan(0, Shape::Narrow, |_| Some(1));
        if let Some((site, value)) = exception {
            let site = Some(site.to_owned());
            schema.parameters.push(Parameter {
                site,
                name: String::new(),
                role: Role::Number,
                most: None,
            });
            plan.parameters.push(Some(value));
        }
        self.engine.probe(&schema, &plan, Some(USUAL), self.runner)
    }

    /// Sees whether the cases go on until the file ends, or until a special line.
    fn find_ending(&mut self) -> Result<Option<Transcript>> {
        let Some(Fitted { mut transcript, .. }) = self.sketch(None)? else { return Ok(None) };
        let is_endless = transcript.is_too_long;
        if is_endless {
            let repeated = transcript.sites.iter().find(|site| site.reads > 1);
            let zeros =
                repeated.map(|site| Ending { site: site.key.clone(), line: "0\n".to_owned() });
            self.schema.ending = self.examples.ending.clone().or(zeros);
            self.follow_examples();
            let Some(ended) = self.sketch(None)? else { return Ok(None) };
            transcript = ended.transcript;
        }
        if is_endless || transcript.asks_for_end {
            let most = Some(MOST_UNSTATED_CASES);
            self.schema.parameters.push(Parameter {
                site: None,
                name: "T".to_owned(),
                role: Role::Cases,
                most,
            });
        }
        Ok(Some(transcript))
    }

    fn find_counts(&mut self, sketch: &Transcript) -> Result<()> {
        let mut counts = Vec::new();
        for site in sketch.sites.iter().filter(|site| !site.is_text).take(2 * MOST_PARAMETERS) {
            if self.is_a_count(site)? {
                counts.push(site);
            }
        }
        for (index, site) in counts.iter().enumerate() {
            let has_inner_count = counts[index + 1..].iter().any(|inner| inner.reads > 1);
            let is_first = site.key == sketch.sites[0].key && self.schema.parameters.is_empty();
            let parameter = match is_first && counts_cases(site, has_inner_count) {
                true => Parameter { most: Some(site.high), ..parameter(site, Role::Cases) },
                false => parameter(site, Role::Count),
            };
            self.schema.parameters.push(parameter);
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
            let more = Some(sketch.transcript.value_count());
            if more <= values {
                return Ok(false);
            }
            values = more;
        }
        Ok(true)
    }

    /// Adds the first numbers of a case and the lengths of texts, and puts all in their order.
    fn add_other_parameters(&mut self, one_case: &Transcript) {
        for site in &one_case.sites {
            // The line that ends the input is read by the same sites.
            let is_read_once = site.reads <= 1 + u64::from(self.schema.ending.is_some());
            let spread = site.high.saturating_sub(site.low);
            if self.schema.parameter_of(&site.key).is_some()
                || self.schema.parameters.len() == MOST_PARAMETERS
            {
                continue;
            }
            if site.is_text && spread >= MIN_SIZE_VALUES {
                self.schema.parameters.push(parameter(site, Role::Length));
            } else if !site.is_text && is_read_once && spread > 0 {
                self.schema.parameters.push(parameter(site, Role::Number));
            }
        }
        let place = |parameter: &Parameter| {
            one_case.sites.iter().position(|site| Some(&site.key) == parameter.site.as_ref())
        };
        self.schema.parameters.sort_by_key(place);
        for (site, setting) in self.schema.settings.clone() {
            self.schema = self.schema.with(&site, setting);
        }
    }

    /// A length is a parameter only if nothing else sets it, and it must have a bound.
    fn settle_lengths(&mut self, one_case: &Transcript) -> Result<()> {
        for site in one_case.sites.iter().filter(|site| site.is_text) {
            let setting = self.schema.setting(&site.key);
            let is_this = |parameter: &Parameter| parameter.site.as_ref() == Some(&site.key);
            let Some(index) = self.schema.parameters.iter().position(is_this) else { continue };
            if !setting.words.is_empty() {
                self.join_or_copy(site, index)?;
            } else if setting.length_of.is_some() {
                self.schema.parameters.remove(index);
            } else if site.is_unbounded() {
                let longest_seen =
                    self.examples.of(&site.key).map_or(USUAL, |seen| seen.longest() as i64);
                let bound = self.longest_allowed(index, longest_seen)?;
                self.schema.parameters[index].most = Some(bound.unwrap_or(longest_seen));
                // With no bound, its longest is not the problem's largest.
                if bound.is_none() {
                    self.schema.parameters[index].role = Role::Number;
                }
            }
        }
        Ok(())
    }

    /// A text with a grammar, such as nested brackets, is often still legal with others after it.
    /// That is worth a try where its length is the input's only size.
    fn join_or_copy(&mut self, site: &Site, index: usize) -> Result<()> {
        let copied = self.schema.setting(&site.key);
        let longest = copied.words.iter().map(String::len).max().unwrap_or(0) as i64;
        if self.schema.parameters.iter().filter(|parameter| parameter.role.is_size()).count() == 1 {
            self.schema =
                self.schema.with(&site.key, Setting { is_joined: true, ..copied.clone() });
            let bound = match !site.is_unbounded() && self.allows_length(index, site.high)? {
                true => Some(site.high),
                false => self.longest_allowed(index, 2 * longest)?,
            };
            if bound.is_some() {
                self.schema.parameters[index].most = bound;
                return Ok(());
            }
        }
        self.schema = self.schema.with(&site.key, copied);
        self.schema.parameters.remove(index);

        Ok(())
    }

    fn allows_length(&mut self, index: usize, length: i64) -> Result<bool> {
        self.allows_length_with(0, index, length)
    }

    fn allows_length_with(&mut self, seed: u64, index: usize, length: i64) -> Result<bool> {
        let mut plan = self.schema.plan(seed, Shape::Uniform, |_| Some(1));
        plan.parameters[index] = Some(length);
        let most_bytes = 4 * LONGEST_TEXT as usize;
        Ok(self.engine.draw(&self.schema, &plan, most_bytes, self.runner)?.is_some())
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
        // Where it was the letters that broke a rule, other letters break it at another length.
        for seed in 1..=CONFIRMING_SEEDS {
            if !self.allows_length_with(seed, index, allowed)?
                || self.allows_length_with(seed, index, 2 * allowed)?
            {
                return Ok(None);
            }
        }
        Ok(Some(allowed))
    }

    /// A bound may follow from another number, which shows when that one changes.
    fn find_sizes(&mut self, small: &Transcript) -> Result<()> {
        let mut with_all = |value: Option<i64>| {
            let one_case = |it: &Parameter| if it.role == Role::Cases { Some(1) } else { value };
            let plan = self.schema.plan(0, Shape::Narrow, one_case);
            let fitted = self.engine.probe(&self.schema, &plan, None, self.runner)?;
            anyhow::Ok(fitted.map_or_else(|| small.clone(), |fitted| fitted.transcript))
        };
        let larger = &with_all(Some(2 * USUAL))?;
        let highest = &with_all(HIGHEST)?;
        self.schema.sizes = sizes::find(&self.schema, &Sketches { small, larger, highest });
        Ok(())
    }

    fn note_bulk(&mut self, one_case: &Transcript) {
        let Some(bulk) = one_case.sites.iter().max_by_key(|site| site.cells.max(site.reads)) else {
            return;
        };
        let common = self.schema.setting(&bulk.key).common.len();
        let values = match common {
            0 if bulk.is_text => bulk.letters.len(),
            // A bound of this size is the sketch's own number of items.
            0 if bulk.high == USUAL => usize::MAX,
            0 => usize::try_from(bulk.high.saturating_sub(bulk.low)).unwrap_or(usize::MAX),
            _ => common,
        };
        self.schema.is_like_a_map = values <= MAX_MAP_VALUES;
    }
}

fn setting_from_examples(seen: &SiteExamples, ending: Option<&Ending>) -> Setting {
    let site = &seen.site;
    let mut setting = Setting::default();
    if !site.is_text {
        if site.is_unbounded() {
            setting.common = seen.symbols();
        } else if seen.reads_up_to_a_mark() {
            setting.rule = Rule::Neighbours;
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

fn parameter(site: &Site, role: Role) -> Parameter {
    Parameter { site: Some(site.key.clone()), name: site.label(), role, most: None }
}
