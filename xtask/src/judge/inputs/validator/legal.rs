//! A validator may refuse every large input that has one shape throughout. Hill climbing then seeks
//! what each site must do differently, as it does for hard inputs. Here it climbs on fewer refusals.

use anyhow::Result;
use itertools::{Itertools, iproduct};

use super::engine::Engine;
use super::protocol::{Reuse, Rule, Shape, Site, Transcript};
use super::schema::{HIGHEST, InputSchema, Plan, Role, SiteChoice};
use super::shapes::shapes;
use crate::process::Runner;

/// The search is at the first of these sizes that gives a short input.
const SIDES: [Option<i64>; 5] = [HIGHEST, Some(5000), Some(500), Some(50), Some(15)];
const MOST_TRIALS: usize = 400;
const ROUNDS: usize = 3;
const MOST_PLANS: usize = 2;
const SHAPES: [Shape; 6] =
    [Shape::Uniform, Shape::Narrow, Shape::Ascending, Shape::Highest, Shape::Equal, Shape::Lowest];
/// A rule that was learnt on small inputs may be the wrong one.
const RULES: [Rule; 4] = [Rule::Free, Rule::Distinct, Rule::Above, Rule::Differs];

/// Less is better: a run that has not read to the end, how little it has read, and then its refusals.
type Cost = (bool, u64, usize);
const LEGAL: Cost = (false, 0, 0);

struct LegalSearch<'a> {
    engine: &'a Engine,
    schema: &'a InputSchema,
    trials: usize,
    runner: &'a mut Runner,
}

/// Plans whose shapes and sites give a legal input of some kilobytes. Not all hold out to the full size.
pub fn find_legal_plans(
    engine: &Engine,
    schema: &InputSchema,
    seed: u64,
    runner: &mut Runner,
) -> Result<Vec<Plan>> {
    let mut search = LegalSearch { engine, schema, trials: 0, runner };
    let Some((plan, sites)) = search.short_plan(seed)? else { return Ok(Vec::new()) };
    let mut starts = Vec::new();
    for shape in SHAPES.into_iter().chain(shapes(schema)).unique() {
        let plan = Plan { shape, ..plan.clone() };
        starts.push((search.cost(&plan)?, plan));
    }
    // The even shape leaves the most varied input, and the best one may be a dead end.
    starts[1..].sort_by_key(|(cost, _)| *cost);
    let mut plans = Vec::new();
    for (cost, plan) in starts {
        let (cost, plan) = search.climb(cost, plan, &sites)?;
        if cost == LEGAL {
            plans.push(search.freed(plan)?);
        }
        if plans.len() == MOST_PLANS {
            break;
        }
    }
    Ok(plans)
}

impl LegalSearch<'_> {
    fn short_plan(&mut self, seed: u64) -> Result<Option<(Plan, Vec<Site>)>> {
        let schema = self.schema;
        // A first number can force a count up, as N does with "at least N turns".
        for (are_numbers_high, side) in iproduct!([true, false], SIDES) {
            let plan = schema.plan(seed, Shape::Uniform, |parameter| match parameter.role {
                Role::Cases => Some(1),
                Role::Number if !schema.is_a_size(parameter) => None,
                Role::Number if are_numbers_high => HIGHEST,
                _ => side,
            });
            if let Some(transcript) = self.probe(&plan)?.filter(|it| !it.is_too_long) {
                return Ok(Some((plan, transcript.sites)));
            }
        }
        Ok(None)
    }

    fn climb(&mut self, mut cost: Cost, mut plan: Plan, sites: &[Site]) -> Result<(Cost, Plan)> {
        for _ in 0..ROUNDS {
            let before = cost;
            for (change, site) in iproduct!(changes(), sites) {
                if cost == LEGAL || self.trials >= MOST_TRIALS {
                    return Ok((cost, plan));
                }
                if self.schema.parameter_of(&site.key).is_some_and(|it| it.role == Role::Count) {
                    continue;
                }
                let mut next = plan.clone();
                next.sites.entry(site.key.clone()).or_default().take_over(&change);
                let next_cost = self.cost(&next)?;
                if next_cost < cost {
                    (cost, plan) = (next_cost, next);
                }
            }
            if cost == before {
                break;
            }
        }
        Ok((cost, plan))
    }

    /// Drops each rule that the plan can do without, as it may not hold out to the full size.
    fn freed(&mut self, mut plan: Plan) -> Result<Plan> {
        for site in self.schema.settings.keys() {
            let mut next = plan.clone();
            next.sites.entry(site.clone()).or_default().rule.get_or_insert(Rule::Free);
            if self.cost(&next)? == LEGAL {
                plan = next;
            }
        }
        Ok(plan)
    }

    fn cost(&mut self, plan: &Plan) -> Result<Cost> {
        Ok(match self.probe(plan)? {
            Some(transcript) if transcript.is_finished => (false, 0, transcript.refusals),
            Some(transcript) => (true, u64::MAX - transcript.value_count(), 0),
            None => (true, u64::MAX, 0),
        })
    }

    fn probe(&mut self, plan: &Plan) -> Result<Option<Transcript>> {
        self.trials += 1;
        let Some(fitted) = self.engine.probe(self.schema, plan, None, self.runner)? else {
            return Ok(None);
        };
        // Each further run that hangs would be waited for too.
        self.trials += if fitted.has_hung { MOST_TRIALS / 4 } else { 0 };
        Ok(Some(fitted.transcript))
    }
}

/// Those that leave an input the most varied come first.
fn changes() -> Vec<SiteChoice> {
    let usual = SiteChoice::default();
    let reuses = [Reuse::Never, Reuse::Always].map(|it| SiteChoice { reuse: Some(it), ..usual });
    let rules = RULES.map(|it| SiteChoice { rule: Some(it), ..usual });
    let shapes = SHAPES.map(|it| SiteChoice { shape: Some(it), ..usual });
    [&rules[..], &reuses, &shapes].concat()
}
