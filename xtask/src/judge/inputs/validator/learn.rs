//! Learns the rules that a validator checks with `ensure`, by hill climbing: each setting is tried at
//! each site on a few small inputs, and the one that leaves the fewest refusals stays.

use anyhow::Result;
use itertools::{Itertools, iproduct};

use super::engine::Engine;
use super::examples::Examples;
use super::protocol::{Rule, Setting, Shape, Site, Transcript};
use super::schema::{InputSchema, Parameter, Plan, Role};
use crate::process::Runner;

/// Each probe's shape, and its sizes in the order of the parameters. They differ, so that a length is
/// not taken for that of another parameter, and each size is once above and once below the next.
const PROBES: [(Shape, [i64; 4]); 4] = [
    (Shape::Uniform, [7, 12, 5, 9]),
    (Shape::Narrow, [10, 7, 8, 4]),
    (Shape::Narrow, [6, 9, 4, 11]),
    (Shape::Uniform, [9, 8, 11, 6]),
];
const PROBED_CASES: i64 = 2;
/// What a run counts as that did not get to the end, less the values that it did get through.
const UNFINISHED: usize = 1000;
/// A run that did get there counts as less than that.
const WORST_FINISHED: usize = UNFINISHED / 2 - 1;
/// Every probe asks for more than this of each count.
const LEAST_COUNT: i64 = 3;
/// A setting stays only if it takes away so many refusals, and a fifth of them. Less may be chance.
const MIN_GAIN: usize = 3;
const MOST_RUNS: usize = 1200;
const FARTHEST_COMPARISON: usize = 3;
const MOST_SITES: usize = 16;
/// With more values or letters, none is tried as a rare one.
const MOST_SYMBOLS: usize = 10;

/// Of two rules that fit the probes, the one that holds at a larger size comes first. A list whose
/// every value is drawn above the last soon reaches its bound, and distinct rows run out before points.
const RULES: [Rule; 20] = [
    Rule::Differs,
    Rule::NonZero,
    Rule::Points,
    Rule::Distinct,
    Rule::Sorted,
    Rule::Rising,
    Rule::Falling,
    Rule::NotBelow,
    Rule::NotAbove,
    Rule::Above,
    Rule::Below,
    Rule::UndirectedEdges,
    Rule::DirectedEdges,
    Rule::OrderedEdges,
    Rule::ZeroDiagonal,
    Rule::Symmetric,
    Rule::ParentAfterRoot,
    Rule::Parent,
    Rule::Odd,
    Rule::Even,
];

/// The refusals of each probe.
type Score = [usize; PROBES.len()];

struct Guess {
    site: String,
    setting: Setting,
}

struct RuleSearch<'a> {
    engine: &'a Engine,
    runner: &'a mut Runner,
    /// All that have been met so far. Some show only when others are right.
    sites: Vec<Site>,
    runs: usize,
    /// A first number can force a count up, as V does with "at least V - 1 edges".
    are_numbers_small: bool,
}

pub fn learn_rules(
    engine: &Engine,
    mut schema: InputSchema,
    examples: &Examples,
    runner: &mut Runner,
) -> Result<InputSchema> {
    let mut search =
        RuleSearch { engine, runner, sites: Vec::new(), runs: 0, are_numbers_small: false };
    let mut score = search.first_score(&schema)?;
    if score.contains(&UNFINISHED) {
        search.are_numbers_small = true;
        score = search.first_score(&schema)?;
    }
    while total(&score) > 0 {
        let guesses = guesses(&search.sites, &schema, examples);
        let mut step = search.best_of(&guesses, &schema, &score)?;
        if step.is_none() {
            step = search.best_of(&copies(&search.sites, &schema, examples), &schema, &score)?;
        }
        let Some(step) = step else { break };
        (schema, score) = step;
    }
    Ok(schema)
}

fn total(score: &[usize]) -> usize {
    score.iter().sum()
}

impl RuleSearch<'_> {
    fn first_score(&mut self, schema: &InputSchema) -> Result<Score> {
        Ok(self.score(schema, None)?.expect("there was nothing to beat"))
    }

    fn best_of(
        &mut self,
        guesses: &[Guess],
        schema: &InputSchema,
        now: &Score,
    ) -> Result<Option<(InputSchema, Score)>> {
        let mut best: Option<(InputSchema, Score)> = None;
        for Guess { site, setting } in guesses {
            if self.runs > MOST_RUNS {
                break;
            }
            let changed = schema.with(site, setting.clone());
            let Some(score) = self.score(&changed, Some(now))? else { continue };
            if total(&score) == 0 {
                return Ok(Some((changed, score)));
            }
            let is_best = best.as_ref().is_none_or(|(_, best)| total(&score) < total(best));
            if is_best && total(&score) + MIN_GAIN <= total(now) {
                best = Some((changed, score));
            }
        }
        Ok(best)
    }

    /// Gives none as soon as it is clear that the schema does no better than `to_beat`.
    fn score(&mut self, schema: &InputSchema, to_beat: Option<&Score>) -> Result<Option<Score>> {
        let mut score = Score::default();
        // The probes with the most refusals tell the most.
        let order =
            (0..PROBES.len()).sorted_by_key(|&at| to_beat.map(|other| usize::MAX - other[at]));
        let mut others_total = 0;
        for at in order {
            score[at] = self.refusals(schema, &probe(schema, at, self.are_numbers_small))?;
            let Some(other) = to_beat else { continue };
            others_total += other[at];
            let is_further = score[at] >= UNFINISHED / 2 && total(&score) < others_total;
            if 5 * total(&score) > 4 * others_total && !is_further {
                return Ok(None);
            }
        }
        Ok(Some(score))
    }

    fn refusals(&mut self, schema: &InputSchema, plan: &Plan) -> Result<usize> {
        self.runs += 1;
        let Some(fitted) = self.engine.probe(schema, plan, None, self.runner)? else {
            return Ok(UNFINISHED);
        };
        let transcript = fitted.transcript;
        for site in &transcript.sites {
            let is_new = self.sites.iter().all(|known| known.key != site.key);
            // Fewer cases have fewer refusals, but that is no rule.
            let counts_cases = schema
                .parameter_of(&site.key)
                .is_some_and(|parameter| parameter.role == Role::Cases);
            if is_new && !counts_cases && self.sites.len() < MOST_SITES {
                self.sites.push(site.clone());
            }
        }
        let has_run_away = fitted.input.as_str().is_none();
        Ok(match transcript.is_finished {
            true if has_shrivelled(schema, &transcript) => WORST_FINISHED,
            true => transcript.refusals.min(WORST_FINISHED),
            false if has_run_away => UNFINISHED,
            false => UNFINISHED - (transcript.value_count() as usize).min(UNFINISHED / 2),
        })
    }
}

/// A setting that keeps a count tiny leaves nothing to refuse, and no large input either.
fn has_shrivelled(schema: &InputSchema, transcript: &Transcript) -> bool {
    let counts = schema.parameters.iter().filter(|parameter| parameter.role == Role::Count);
    let mut sites = counts.filter_map(|parameter| transcript.site(parameter.site.as_ref()?));
    sites.any(|site| site.largest < site.high.min(LEAST_COUNT))
}

fn probe(schema: &InputSchema, index: usize, are_numbers_small: bool) -> Plan {
    let (shape, sizes) = PROBES[index];
    let mut sizes = sizes.into_iter().cycle();
    schema.plan(index as u64, shape, |parameter| match parameter.role {
        Role::Cases => Some(PROBED_CASES),
        Role::Count | Role::Length => sizes.next(),
        Role::Number if are_numbers_small || shape == Shape::Narrow => sizes.next(),
        Role::Number => None,
    })
}

/// The settings that leave inputs varied, the freest first.
fn guesses(sites: &[Site], schema: &InputSchema, examples: &Examples) -> Vec<Guess> {
    let mut guesses = Vec::new();
    let mut add = |site: &Site, setting: Setting| {
        if setting != schema.setting(&site.key) {
            guesses.push(Guess { site: site.key.clone(), setting });
        }
    };
    for site in sites.iter().filter(|site| site.is_text) {
        let now = Setting { words: Vec::new(), ..schema.setting(&site.key) };
        let common = examples.of(&site.key).map(|seen| seen.symbols()).unwrap_or_default();
        if site.is_loose && common.is_empty() {
            continue;
        }
        let now = if site.is_loose { Setting { common: common.clone(), ..now } } else { now };
        for parameter in
            schema.parameters.iter().filter(|parameter| may_give_length(parameter, site, examples))
        {
            add(site, Setting { length_of: parameter.site.clone(), ..now.clone() });
        }
        if !site.is_loose {
            add(site, Setting { common, ..now });
        }
    }
    for (rule, site) in iproduct!(RULES, sites) {
        for between in distances(rule, site, schema) {
            add(site, Setting { rule, between, ..schema.setting(&site.key) });
        }
    }
    for site in sites.iter().filter(|site| site.cells > 1) {
        let now = schema.setting(&site.key);
        let mut settings = with_rare_symbols(site, now.clone(), examples);
        // A range may have values that are never allowed, as in "0 to 6, or 9".
        if let Some(seen) =
            examples.of(&site.key).filter(|_| !site.is_text && now.common.is_empty())
        {
            settings.extend(with_rare_symbols(
                site,
                Setting { common: seen.symbols(), ..now },
                examples,
            ));
        }
        if let Some(seen) = examples.of(&site.key) {
            settings.push(Setting { frame: seen.frame(), ..schema.setting(&site.key) });
            settings.push(Setting { pins: seen.pins(), ..schema.setting(&site.key) });
        }
        for setting in settings {
            add(site, setting);
        }
    }
    guesses
}

/// A probe's small number can fit by chance, so the examples must not speak against it.
fn may_give_length(parameter: &Parameter, text: &Site, examples: &Examples) -> bool {
    let Some(key) = &parameter.site else { return false };
    let fits = examples.of(&text.key).is_none_or(|seen| seen.length_sites.contains(key));
    fits && matches!(parameter.role, Role::Count | Role::Number)
}

/// How far back the rule may look at this site. It is empty where the rule makes no sense.
fn distances(rule: Rule, site: &Site, schema: &InputSchema) -> std::ops::Range<usize> {
    // The first number of a case has nothing before it to be compared with.
    let first = schema.parameters.iter().find(|parameter| parameter.role != Role::Cases);
    let is_first = first.is_some_and(|parameter| parameter.site.as_ref() == Some(&site.key));
    let reach = if is_first { 0 } else { FARTHEST_COMPARISON };
    let is_for_letters = matches!(rule, Rule::Distinct | Rule::ZeroDiagonal | Rule::Symmetric);
    match rule {
        _ if site.is_text => 0..usize::from(is_for_letters),
        Rule::Differs | Rule::NotBelow | Rule::NotAbove | Rule::Above | Rule::Below => 0..reach,
        Rule::NonZero | Rule::Odd | Rule::Even => 0..1,
        _ => 0..usize::from(site.reads > PROBED_CASES as u64),
    }
}

/// Settings for "exactly one `S`" or "two to ten viruses": one more symbol has a fixed count.
fn with_rare_symbols(site: &Site, now: Setting, examples: &Examples) -> Vec<Setting> {
    let seen = examples.of(&site.key);
    let symbols = match seen {
        _ if !now.common.is_empty() => now.common.clone(),
        Some(seen) if site.is_text => seen.symbols(),
        _ if site.is_text => site.letters.bytes().map(i64::from).collect(),
        _ => (site.low..=site.high).take(MOST_SYMBOLS + 1).collect(),
    };
    if symbols.len() > MOST_SYMBOLS {
        return Vec::new();
    }
    let mut additions = Vec::from_iter(seen.map(|seen| seen.constant_symbols()));
    for &symbol in &symbols {
        let counts = [seen.map_or(1, |seen| seen.least_count(symbol)).max(1), 1, 2];
        additions.extend(counts.into_iter().unique().map(|count| vec![symbol; count]));
    }
    let mut settings = Vec::new();
    for more in additions.into_iter().filter(|more| !more.is_empty()) {
        let common = symbols.iter().copied().filter(|symbol| !more.contains(symbol)).collect_vec();
        if !common.is_empty() {
            let rare = [now.rare.clone(), more].concat();
            settings.push(Setting { common, rare, words: Vec::new(), ..now.clone() });
        }
    }
    settings
}

/// The last resort: only the very values that the examples have.
fn copies(sites: &[Site], schema: &InputSchema, examples: &Examples) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for site in sites {
        let Some(seen) = examples.of(&site.key) else { continue };
        let setting = match site.is_text {
            true => Setting { words: seen.words(schema.ending.as_ref()), ..Setting::default() },
            false => Setting { common: seen.symbols(), ..Setting::default() },
        };
        guesses.push(Guess { site: site.key.clone(), setting });
    }
    guesses
}
