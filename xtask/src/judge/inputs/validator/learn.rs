//! Learns the rules that a validator checks with `ensure`, by hill climbing: each setting is tried at
//! each site on a few small inputs, and the one that leaves the fewest refusals stays.

use std::collections::HashSet;
use std::mem;

use anyhow::Result;
use itertools::Itertools;

use super::engine::Engine;
use super::examples::Examples;
use super::guesses::{self, Guess, PROBED_CASES};
use super::protocol::{Shape, Site, Transcript};
use super::schema::{InputSchema, Plan, Role};
use crate::process::Runner;

/// Each probe's shape, and its sizes in the order of the parameters. They differ, so that a length is
/// not taken for that of another parameter, and each size is once above and once below the next.
const PROBES: [(Shape, [i64; 4]); 4] = [
    (Shape::Uniform, [7, 12, 5, 9]),
    (Shape::Narrow, [10, 7, 8, 4]),
    (Shape::Narrow, [6, 9, 4, 11]),
    (Shape::Uniform, [9, 8, 11, 6]),
];
/// What a run counts as that did not get to the end, less the values that it did get through.
const UNFINISHED: usize = 1000;
/// A run that did get there counts as less than that.
const WORST_FINISHED: usize = UNFINISHED / 2 - 1;
/// Every probe asks for more than this of each count.
const LEAST_COUNT: i64 = 3;
/// A setting stays only if it takes away so many refusals, and a fifth of them. Less may be chance.
const MIN_GAIN: usize = 3;
const MOST_RUNS: usize = 1200;
/// After so many runs that never end, the search starts again with runs that stop at a refusal.
const MOST_HANGS: usize = 3;
const MOST_SITES: usize = 16;

/// The refusals of each probe.
type Score = [usize; PROBES.len()];

struct RuleSearch<'a> {
    engine: &'a Engine,
    runner: &'a mut Runner,
    /// All that have been met so far. Some show only when others are right.
    sites: Vec<Site>,
    /// The keys of those that have been read since the last scoring began.
    read: HashSet<String>,
    runs: usize,
    hangs: usize,
    /// A first number can force a count up, as V does with "at least V - 1 edges".
    are_numbers_small: bool,
}

pub fn learn_rules(
    engine: &Engine,
    schema: InputSchema,
    examples: &Examples,
    runner: &mut Runner,
) -> Result<InputSchema> {
    let mut search = RuleSearch {
        engine,
        runner,
        sites: Vec::new(),
        read: HashSet::new(),
        runs: 0,
        hangs: 0,
        are_numbers_small: false,
    };
    let learnt = search.climb(schema.clone(), examples)?;
    if search.hangs < MOST_HANGS || schema.stops_at_a_refusal {
        return Ok(learnt);
    }
    learn_rules(engine, InputSchema { stops_at_a_refusal: true, ..schema }, examples, runner)
}

/// A setting that always leaves one refusal can never draw an input, and one that sometimes leaves two can.
fn cost(score: &Score) -> usize {
    total(score) + if score.contains(&0) { 0 } else { PROBES.len() }
}

/// Then some shape or size is legal as it is, and a stricter setting would only keep inputs small.
fn mostly_fits(score: &Score) -> bool {
    2 * score.iter().filter(|&&refusals| refusals == 0).count() >= score.len()
}

fn total(score: &[usize]) -> usize {
    score.iter().sum()
}

impl RuleSearch<'_> {
    fn climb(&mut self, mut schema: InputSchema, examples: &Examples) -> Result<InputSchema> {
        let mut score = self.first_score(&schema)?;
        if score.contains(&UNFINISHED) {
            self.are_numbers_small = true;
            score = self.first_score(&schema)?;
        }
        while total(&score) > 0 {
            let [first, second] = guesses::in_rounds(&self.sites, &schema, examples);
            let mut step = self.best_of(&first, &schema, &score)?;
            if step.is_none() && !mostly_fits(&score) {
                step = self.best_of(&second, &schema, &score)?;
            }
            let Some(step) = step else { break };
            (schema, score) = step;
        }
        Ok(schema)
    }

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
            if self.runs > MOST_RUNS || self.hangs >= MOST_HANGS {
                break;
            }
            let changed = schema.with(site, setting.clone());
            let Some(score) = self.score(&changed, Some(now))? else { continue };
            if self.has_lost_a_site(schema)? {
                continue;
            }
            if total(&score) == 0 {
                return Ok(Some((changed, score)));
            }
            let is_best = best.as_ref().is_none_or(|(_, best)| cost(&score) < cost(best));
            if is_best && total(&score) + MIN_GAIN <= total(now) {
                best = Some((changed, score));
            }
        }
        Ok(best)
    }

    /// Whether the last scoring left out a site that `before` reaches. One kind of query alone may leave
    /// nothing to refuse, but then the other kinds are never tested.
    fn has_lost_a_site(&mut self, before: &InputSchema) -> Result<bool> {
        let read = mem::take(&mut self.read);
        self.first_score(before)?;
        Ok(!self.read.is_subset(&read))
    }

    /// Gives none as soon as it is clear that the schema does no better than `to_beat`.
    fn score(&mut self, schema: &InputSchema, to_beat: Option<&Score>) -> Result<Option<Score>> {
        let mut score = Score::default();
        self.read.clear();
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
        self.hangs += usize::from(fitted.has_hung);
        let transcript = fitted.transcript;
        for site in &transcript.sites {
            self.read.insert(site.key.clone());
            let is_new = self.sites.iter().all(|known| known.key != site.key);
            // Fewer cases have fewer refusals, but that is no rule.
            let counts_cases = schema
                .parameter_of(&site.key)
                .is_some_and(|parameter| parameter.role == Role::Cases);
            if is_new && !counts_cases && self.sites.len() < MOST_SITES {
                self.sites.push(site.clone());
            }
        }

        Ok(match transcript.is_finished {
            true if has_shrivelled(schema, &transcript) => WORST_FINISHED,
            true => transcript.refusals.min(WORST_FINISHED),
            false if transcript.is_too_long => UNFINISHED,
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
