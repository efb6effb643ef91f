//! Searches for the largest legal inputs: one with all its sizes as high as they can be together, and
//! for each size that falls short there, one on which it is at its limit.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::engine::{Engine, NotDrawn};
use super::legal::find_legal_plans;
use super::protocol::{Rule, Shape, Site};
use super::schema::{
    Drawn, HIGHEST, InputSchema, LOWEST, Parameter, Plan, Role, SiteChoice, SizeClass,
};
use super::shapes::shapes;
use crate::process::Runner;

/// For an input with all its parameters at their bounds, and for one where we chose some of them.
pub const MOST_BYTES: usize = 64 << 20;
const MOST_BYTES_OF_CHOICE: usize = 6 << 20;
/// So many shapes are tried to get to the fullest input, and so many at each step of a search.
const SHAPES_FOR_THE_FULLEST: usize = 4;
const SHAPES_PER_STEP: usize = 2;
/// How many cases the fullest input has, if a case has no size of its own.
const SOME_CASES: i64 = 10;
/// The sizes and the first numbers of each of many cases.
const SMALL_SIZE: i64 = 7;
const SMALL_NUMBER: i64 = 20;
/// A bound on the number of cases above this may be the validator's own invention.
const MOST_CREDIBLE_CASES: i64 = 1000;
/// How many cases are tried where as many as the bound allows would be too long.
const MANY_CASES: i64 = 10_000;

/// The fullest input comes first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Largest(pub Vec<LargestInput>);

#[derive(Clone, Serialize, Deserialize)]
pub struct LargestInput {
    /// The parameters as they were asked for, and what came of that.
    pub plan: Plan,
    pub drawn: Drawn,
    /// The upper bound that the validator has stated for each size.
    limits: Vec<Option<i64>>,
    pub fields: Vec<Field>,
}

/// A value of the input, or a text's length, with the bounds that the validator reads it with.
#[derive(Clone, Serialize, Deserialize)]
pub struct Field {
    pub name: Option<String>,
    pub low: i64,
    pub high: i64,
}

impl Field {
    fn of(site: &Site) -> Self {
        let name = (!site.name.trim().is_empty()).then(|| site.label());
        Self { name, low: site.low, high: site.high }
    }
}

impl Largest {
    pub fn fullest(&self) -> Option<&LargestInput> {
        self.0.first()
    }

    pub fn bounds(&self) -> Vec<u64> {
        let fields = self.0.iter().flat_map(|input| &input.fields);
        fields.filter_map(|field| u64::try_from(field.high).ok()).sorted().dedup().collect()
    }

    /// The widest bound that was stated for the size with this index.
    pub fn limit(&self, size: usize) -> Option<i64> {
        self.0.iter().filter_map(|input| input.limits[size]).max()
    }

    /// The most that the other limits leave a size, where the search has shown that: a rule keeps it
    /// below another number, or the validator takes one less than the limit and never the limit.
    pub fn attainable(&self, size: usize, schema: &InputSchema) -> Option<i64> {
        let site = &schema.sizes[size].site;
        let at = schema.index_of(site)?;
        let reached = self.0.iter().map(|input| input.drawn.sizes[size]).max()?;
        let was_asked_for = |input: &LargestInput| input.plan.parameters[at] == HIGHEST;
        let is_held_by_a_rule = matches!(schema.setting(site).rule, Rule::Below | Rule::NotAbove)
            && self.0.iter().any(was_asked_for);
        let is_next_to_the_limit = Some(reached.saturating_add(1)) == self.limit(size);
        (is_held_by_a_rule || is_next_to_the_limit).then_some(reached)
    }

    fn falls_short(&self, schema: &InputSchema) -> bool {
        let is_short =
            |size| !self.has_reached(size, schema) && self.attainable(size, schema).is_none();
        self.0.is_empty() || sizes_of_one_case(schema).any(|(size, _)| is_short(size))
    }

    /// Takes in another search's inputs. The fuller of the two fullest stays in front.
    fn add(&mut self, other: Self) {
        let values = |it: &Self| it.fullest().map(|input| input.drawn.size.values);
        let at = if values(&other) > values(self) { 0 } else { self.0.len() };
        self.0.splice(at..at, other.0);
    }

    fn has_reached(&self, size: usize, schema: &InputSchema) -> bool {
        let limit = schema.sizes[size].limit.max(self.limit(size));
        self.0.iter().any(|input| Some(input.drawn.sizes[size]) >= limit)
    }
}

pub fn find_largest(
    engine: &Engine,
    schema: &InputSchema,
    seed: u64,
    runner: &mut Runner,
) -> Result<Largest> {
    let mut search =
        LargestSearch { engine, schema, seed, shapes: Vec::new(), sites: BTreeMap::new(), runner };
    search.choose_shapes()?;
    let mut largest = search.of_one_case()?;
    if largest.falls_short(schema) {
        for Plan { shape, sites, .. } in find_legal_plans(engine, schema, seed, search.runner)? {
            (search.shapes, search.sites) = (vec![shape], sites);
            largest.add(search.of_one_case()?);
            if !largest.falls_short(schema) {
                break;
            }
        }
    }
    if let Some(fullest) = largest.fullest().cloned() {
        largest.0.extend(search.many_full_cases(&fullest.plan)?);
        largest.0.extend(search.many_cases(&fullest.plan)?);
    }
    Ok(largest)
}

/// The index of each size that a plan sets, and that of its parameter.
fn sizes_of_one_case(schema: &InputSchema) -> impl Iterator<Item = (usize, usize)> {
    let sizes = schema.sizes.iter().enumerate();
    let set = sizes.filter_map(|(size, site)| Some((size, schema.index_of(&site.site)?)));
    set.filter(|&(_, at)| schema.parameters[at].role != Role::Cases)
}

struct LargestSearch<'a> {
    engine: &'a Engine,
    schema: &'a InputSchema,
    seed: u64,
    /// Those that work on a small input, as a large failure costs more.
    shapes: Vec<Shape>,
    /// What some sites must do differently, for a large input to be legal.
    sites: BTreeMap<String, SiteChoice>,
    runner: &'a mut Runner,
}

impl LargestSearch<'_> {
    fn of_one_case(&mut self) -> Result<Largest> {
        let schema = self.schema;
        let mut largest = Largest(Vec::from_iter(self.all_at_their_bounds()?));
        // A count makes an input long, so the first of them leads where all cannot be high at once.
        let sizes = sizes_of_one_case(schema)
            .sorted_by_key(|&(_, at)| !schema.parameters[at].role.is_size());
        for (size, at) in sizes {
            if !largest.has_reached(size, schema) {
                largest.0.extend(self.one_at_its_limit(at, schema.sizes[size].limit)?);
            }
        }
        if largest.0.is_empty() {
            largest.0.extend(self.highest_cap(None)?);
        }
        Ok(largest)
    }

    fn choose_shapes(&mut self) -> Result<()> {
        const SIDE: i64 = 12;
        let plan = self.one_case(|_, _| Some(SIDE));
        let all = shapes(self.schema).into_iter().chain([Shape::Narrow]).unique().collect_vec();
        for &shape in &all {
            let plan = Plan { shape, ..plan.clone() };
            if self.engine.draw(self.schema, &plan, MOST_BYTES_OF_CHOICE, self.runner)?.is_some() {
                self.shapes.push(shape);
            }
        }
        // A bound on the answer is most often met by small values.
        self.shapes.sort_by_key(|&shape| {
            (shape != Shape::Uniform, shape != Shape::Narrow || self.schema.is_like_a_map)
        });
        if self.shapes.is_empty() {
            self.shapes = all;
        }
        Ok(())
    }

    /// A plan in which `value` gives each parameter, by its index too.
    fn with_cases(&self, cases: i64, value: impl Fn(usize, &Parameter) -> Option<i64>) -> Plan {
        let mut index = 0..;
        let plan = self.schema.plan(self.seed, Shape::Uniform, |parameter| {
            let at = index.next().expect("it has no end");
            let has_a_choice =
                parameter.site.as_ref().is_some_and(|it| self.sites.contains_key(it));
            match parameter.role {
                Role::Cases => Some(cases),
                Role::Number if has_a_choice && !self.schema.is_a_size(parameter) => None,
                _ => value(at, parameter),
            }
        });
        Plan { sites: self.sites.clone(), ..plan }
    }

    fn one_case(&self, value: impl Fn(usize, &Parameter) -> Option<i64>) -> Plan {
        self.with_cases(1, value)
    }

    /// The first numbers may not all be high at once, nor in several cases, so ever fewer are.
    fn all_at_their_bounds(&mut self) -> Result<Option<LargestInput>> {
        let parameters = &self.schema.parameters;
        let numbers = parameters.iter().positions(|it| it.role == Role::Number).collect_vec();
        let high_counts = [numbers.len(), numbers.len().min(1), 0].into_iter().dedup();
        let has_cases = parameters.iter().any(|it| it.role == Role::Cases);
        let cases: &[i64] =
            if has_cases && !self.schema.has_sizes() { &[SOME_CASES, 1] } else { &[1] };
        for (high, &cases) in high_counts.cartesian_product(cases) {
            let free = &numbers[high..];
            let plan =
                self.with_cases(cases, |at, _| if free.contains(&at) { None } else { HIGHEST });
            if let Some(input) = self.draw(plan, MOST_BYTES, SHAPES_FOR_THE_FULLEST)? {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    /// Where the limit itself is never legal, as for `A < B`, the value below it may be.
    fn one_at_its_limit(&mut self, at: usize, limit: Option<i64>) -> Result<Option<LargestInput>> {
        let Some(limit) = limit else { return Ok(None) };
        match self.highest_cap(Some((at, HIGHEST)))? {
            Some(input) => Ok(Some(input)),
            None => self.highest_cap(Some((at, Some(limit - 1)))),
        }
    }

    /// Keeps one parameter at a value, and seeks by halving the highest round cap for the others.
    fn highest_cap(&mut self, held: Option<(usize, Option<i64>)>) -> Result<Option<LargestInput>> {
        let plan_with = |search: &Self, cap: Option<i64>| {
            search.one_case(|at, _| held.filter(|held| held.0 == at).map_or(cap, |held| held.1))
        };
        let caps = (0..=7).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10_i64.pow(power)));
        let mut caps = &caps.collect_vec()[..];
        let mut best = None;
        while !caps.is_empty() {
            let middle = caps.len() / 2;
            let plan = plan_with(self, Some(caps[middle]));
            match self.draw(plan, MOST_BYTES_OF_CHOICE, SHAPES_PER_STEP)? {
                Some(input) => {
                    best = Some(input);
                    caps = &caps[middle + 1..];
                }
                None => caps = &caps[..middle],
            }
        }
        if best.is_some() || held.is_none() {
            return Ok(best);
        }
        // The one size may be too long for the search by itself, or need the others to be high.
        for others in [HIGHEST, Some(SMALL_SIZE)] {
            let plan = plan_with(self, others);
            if let Some(input) = self.draw(plan, MOST_BYTES, SHAPES_PER_STEP)? {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    /// As many cases as the statement allows, each of them as large, where that is not too long.
    fn many_full_cases(&mut self, fullest: &Plan) -> Result<Option<LargestInput>> {
        let is_credible = |it: &Parameter| {
            it.role == Role::Cases && it.site.is_some() && it.most <= Some(MOST_CREDIBLE_CASES)
        };
        let Some(at) = self.schema.parameters.iter().position(is_credible) else { return Ok(None) };
        let mut plan = fullest.clone();
        plan.parameters[at] = HIGHEST;
        self.draw(plan, MOST_BYTES_OF_CHOICE, 1)
    }

    /// As many cases as can be, each of them small.
    fn many_cases(&mut self, fullest: &Plan) -> Result<Option<LargestInput>> {
        let parameters = &self.schema.parameters;
        let Some(at) = parameters.iter().position(|it| it.role == Role::Cases) else {
            return Ok(None);
        };
        let is_credible = parameters[at].most <= Some(MOST_CREDIBLE_CASES);
        let is_sure = is_credible || self.has_a_bound_on_the_sum(fullest, at)?;
        let number = if is_credible { None } else { Some(SMALL_NUMBER) };
        let attempts = [
            (i64::MAX, Some(SMALL_SIZE), number),
            (i64::MAX, LOWEST, number),
            // The bound that the cases share may be on their numbers.
            (i64::MAX, LOWEST, LOWEST),
            (MANY_CASES, Some(SMALL_SIZE), number),
        ];
        for (cases, size, number) in attempts {
            let size = if self.schema.ending.is_some() { size.max(Some(1)) } else { size };
            let plan =
                self.with_cases(cases, |_, it| if it.role.is_size() { size } else { number });
            let most_bytes = if size > Some(1) { MOST_BYTES_OF_CHOICE } else { MOST_BYTES };
            let plan = Plan { is_varied: true, ..plan };
            if let Some(mut input) = self.draw(plan, most_bytes, SHAPES_PER_STEP)? {
                input.drawn.class =
                    if is_sure { SizeClass::Middle } else { SizeClass::UnsureCases };
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    /// Whether one full case is legal and several are not. A statement that bounds their sum has
    /// bounded their number too.
    fn has_a_bound_on_the_sum(&mut self, fullest: &Plan, cases: usize) -> Result<bool> {
        let mut several = fullest.clone();
        several.parameters[cases] = Some(SOME_CASES);
        Ok(self.schema.has_sizes()
            && !self.engine.is_refused(self.schema, fullest, MOST_BYTES, self.runner)?
            && self.engine.is_refused(self.schema, &several, MOST_BYTES_OF_CHOICE, self.runner)?)
    }

    /// Follows a plan in the first of so many shapes that gives a legal input.
    fn draw(
        &mut self,
        plan: Plan,
        most_bytes: usize,
        shapes: usize,
    ) -> Result<Option<LargestInput>> {
        for &shape in self.shapes.iter().take(shapes) {
            let plan = Plan { shape, ..plan.clone() };
            let transcript =
                match self.engine.try_to_draw(self.schema, &plan, most_bytes, self.runner)? {
                    Ok(fitted) => fitted.transcript,
                    // No other shape would be much shorter.
                    Err(NotDrawn::TooLong) => break,
                    Err(_) => continue,
                };
            let stated = transcript.sites.iter().filter(|site| !site.is_unbounded());
            let fields = stated.map(Field::of).collect();
            let mut limits = Vec::new();
            for size in &self.schema.sizes {
                let site = transcript.site(&size.site).filter(|site| !site.is_text);
                limits.push(site.map_or(size.limit, |site| Some(site.high)));
            }
            let drawn = self.schema.describe(&plan, SizeClass::Largest, &transcript);
            return Ok(Some(LargestInput { plan, drawn, limits, fields }));
        }
        Ok(None)
    }
}
