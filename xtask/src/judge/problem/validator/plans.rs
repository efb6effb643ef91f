//! Which inputs are drawn: the smallest, small ones with extreme values, a ladder, and the largest.

use anyhow::Result;
use gridcore::study::Random;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::engine::Engine;
use super::format::{Dial, Drawn, Format, Plan, Role, Stage};
use super::protocol::Shape;
use crate::process::Runner;

const HIGHEST: Option<i64> = Some(i64::MAX);
const LOWEST: Option<i64> = Some(i64::MIN);
/// The largest dial and the most cases of a small input.
const SMALL_SIDE: usize = 7;
const SMALL_CASES: usize = 3;
/// The largest of the first numbers, where those are all that an input has.
const SMALL_NUMBER: usize = 20;
/// A bound on the number of cases above this may be the validator's own invention.
const MOST_CREDIBLE_CASES: i64 = 1000;
/// How many cases the largest inputs have, if a case has no size of its own.
const SOME_CASES: i64 = 10;
/// So many dials are each made their lowest, while the others stay high.
const COMBINED_DIALS: usize = 3;
/// For an input with all its dials at their bounds, and for one where we chose some of them.
const MOST_BYTES: usize = 64 << 20;
const MOST_BYTES_OF_CHOICE: usize = 6 << 20;
/// So many shapes are tried to get to a summit.
const CLIMBED_SHAPES: usize = 4;

/// The likeliest to show a fault come first.
const SHAPES_OF_LISTS: [Shape; 9] = [
    Shape::Uniform,
    Shape::Highest,
    Shape::Descending,
    Shape::Ascending,
    Shape::Slope,
    Shape::Narrow,
    Shape::Ends,
    Shape::Lowest,
    Shape::Equal,
];
const SHAPES_OF_MAPS: [Shape; 9] = [
    Shape::Uniform,
    Shape::MostlyLowest,
    Shape::MostlyHighest,
    Shape::MostlyMiddle,
    Shape::Lowest,
    Shape::Highest,
    Shape::Ascending,
    Shape::Descending,
    Shape::Slope,
];

fn shapes(format: &Format) -> [Shape; 9] {
    if format.is_like_a_map { SHAPES_OF_MAPS } else { SHAPES_OF_LISTS }
}

/// The smallest legal inputs, then each shape at a tiny size, and then random small ones.
pub fn small_plans(format: &Format, seed: u64) -> impl Iterator<Item = Plan> {
    let mut random = Random::new(seed);
    let mut fixed = Vec::new();
    for shape in [Shape::Lowest, Shape::Narrow, Shape::Highest, Shape::Uniform] {
        fixed.push((shape, i64::MIN));
    }
    fixed.extend([(Shape::Narrow, 1), (Shape::Lowest, 2), (Shape::Highest, 2), (Shape::Equal, 3)]);
    fixed.extend(shapes(format).map(|shape| (shape, 4)));
    let mut fixed = fixed.into_iter();

    std::iter::from_fn(move || {
        let (shape, side) = match fixed.next() {
            Some((shape, side)) => (shape, Some(side)),
            None if random.chance(60) => (Shape::Narrow, None),
            None => (shapes(format)[random.below(SHAPES_OF_LISTS.len())], None),
        };
        let seed = random.below(usize::MAX) as u64;
        let plan = format.plan(seed, shape, |dial| small_value(format, dial, side, &mut random));
        Some(Plan { is_varied: true, ..plan })
    })
}

fn small_value(
    format: &Format,
    dial: &Dial,
    side: Option<i64>,
    random: &mut Random,
) -> Option<i64> {
    let mut up_to = |most: usize| Some(random.within(1..=most) as i64);
    match (dial.role, side) {
        (Role::Cases, Some(_)) => Some(1),
        (Role::Cases, None) => up_to(SMALL_CASES),
        // A size of 0 would be taken for the line that ends the input.
        (Role::Count | Role::Length, Some(side)) if format.ending.is_some() => Some(side.max(1)),
        (Role::Count | Role::Length, Some(side)) => Some(side),
        (Role::Count | Role::Length, None) => up_to(SMALL_SIDE),
        (Role::Number, _) if format.has_sizes() => None,
        // Here an extreme value is a large input.
        (Role::Number, Some(side)) if format.ending.is_some() => Some(side.max(1)),
        (Role::Number, Some(side)) => Some(side),
        (Role::Number, None) => up_to(SMALL_NUMBER),
    }
}

/// An input that is as large as can be had in some way.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summit {
    /// The dials as they were asked for, and what came of that.
    plan: Plan,
    pub drawn: Drawn,
    /// The upper bounds that the validator has stated on the way.
    pub bounds: Vec<u64>,
}

/// The input with all its dials at their bounds. Where that is not legal or is too long, one for each
/// of the first sizes, with the others as high as they can be.
pub fn summits(
    engine: &Engine,
    format: &Format,
    seed: u64,
    runner: &mut Runner,
) -> Result<Vec<Summit>> {
    let mut climb = Climb { engine, format, seed, cases: 1, shapes: Vec::new(), runner };
    climb.choose_shapes()?;
    let numbers = format.dials.iter().positions(|dial| dial.role == Role::Number).collect_vec();
    let highs = [numbers.len(), numbers.len().min(1), 0].into_iter().dedup();
    let has_cases = format.dials.iter().any(|dial| dial.role == Role::Cases);
    let cases: &[i64] = if has_cases && !format.has_sizes() { &[SOME_CASES, 1] } else { &[1] };
    // The first numbers may not all be high at once, nor in several cases, so ever fewer are.
    for (high, &cases) in highs.cartesian_product(cases) {
        climb.cases = cases;
        let value = |at, _: &Dial| if numbers[high..].contains(&at) { None } else { HIGHEST };
        if let Some(summit) = climb.reach(MOST_BYTES, CLIMBED_SHAPES, value)? {
            return Ok(vec![summit]);
        }
    }
    let mut summits = Vec::new();
    for high in format.dials.iter().positions(|dial| dial.role.is_size()).take(2) {
        summits.extend(climb.highest_cap(Some(high))?);
    }
    if summits.is_empty() {
        summits.extend(climb.highest_cap(None)?);
    }
    Ok(summits)
}

struct Climb<'a> {
    engine: &'a Engine,
    format: &'a Format,
    seed: u64,
    cases: i64,
    /// Those that work on a small input come first, as a large failure costs more.
    shapes: Vec<Shape>,
    runner: &'a mut Runner,
}

impl Climb<'_> {
    fn choose_shapes(&mut self) -> Result<()> {
        const SIDE: i64 = 12;
        let mut failing = Vec::new();
        for shape in shapes(self.format).into_iter().chain([Shape::Narrow]).dedup() {
            let plan = self.plan(shape, |_, _| Some(SIDE));
            match self.engine.draw(self.format, &plan, MOST_BYTES_OF_CHOICE, self.runner)? {
                Some(_) => self.shapes.push(shape),
                None => failing.push(shape),
            }
        }
        // A bound on the answer is most often met by small values.
        self.shapes.sort_by_key(|&shape| {
            (shape != Shape::Uniform, shape != Shape::Narrow || self.format.is_like_a_map)
        });
        if self.shapes.is_empty() {
            self.shapes = failing;
        }
        Ok(())
    }

    fn plan(&self, shape: Shape, value: impl Fn(usize, &Dial) -> Option<i64>) -> Plan {
        let cases = self.cases;
        let dials = self.format.dials.iter().enumerate();
        let dials = dials
            .map(|(at, dial)| if dial.role == Role::Cases { Some(cases) } else { value(at, dial) });
        Plan { seed: self.seed, shape, dials: dials.collect(), is_varied: false }
    }

    fn reach(
        &mut self,
        most_bytes: usize,
        shapes: usize,
        value: impl Fn(usize, &Dial) -> Option<i64>,
    ) -> Result<Option<Summit>> {
        for &shape in self.shapes.iter().take(shapes) {
            let plan = self.plan(shape, &value);
            let fitted =
                match self.engine.try_to_draw(self.format, &plan, most_bytes, self.runner)? {
                    Ok(fitted) => fitted,
                    // No other shape would be much shorter.
                    Err(failure) if failure.is_too_long => break,
                    Err(_) => continue,
                };
            let stated = fitted.report.sites.iter().filter(|site| !site.is_unbounded());
            let bounds = stated.filter_map(|site| u64::try_from(site.high).ok()).sorted().dedup();
            let drawn = self.format.describe(&plan, Stage::Largest, &fitted.report);
            return Ok(Some(Summit { plan, drawn, bounds: bounds.collect() }));
        }
        Ok(None)
    }

    /// Keeps one dial at its bound, and seeks by halving the highest round cap for the others.
    fn highest_cap(&mut self, high: Option<usize>) -> Result<Option<Summit>> {
        let caps = (0..=7).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10_i64.pow(power)));
        let mut caps = &caps.collect_vec()[..];
        let mut best = None;
        while !caps.is_empty() {
            let middle = caps.len() / 2;
            let value = |at, _: &Dial| if Some(at) == high { HIGHEST } else { Some(caps[middle]) };
            match self.reach(MOST_BYTES_OF_CHOICE, 2, value)? {
                Some(summit) => {
                    best = Some(summit);
                    caps = &caps[middle + 1..];
                }
                None => caps = &caps[..middle],
            }
        }
        Ok(best)
    }
}

/// The plans of the large inputs, in groups.
#[derive(Default)]
pub struct LargestPlans {
    /// Middling sizes, which find a fault sooner and at a size that can be shrunk.
    pub ladder: Vec<Plan>,
    /// Of these, a slow language gets only the first few that can be drawn.
    pub shapes: Vec<Plan>,
    /// Some dials high and others low.
    pub combinations: Vec<Plan>,
    pub many_cases: Option<(Plan, Stage)>,
}

impl LargestPlans {
    pub const MOST_BYTES: usize = MOST_BYTES;
}

pub fn largest_plans(format: &Format, summits: &[Summit]) -> LargestPlans {
    let mut plans = LargestPlans::default();
    let Some((first, others)) = summits.split_first() else { return plans };
    let side = first.drawn.size.side as f64;
    for (share, shape) in
        [(1.0 / 3.0, Shape::Narrow), (0.5, first.plan.shape), (2.0 / 3.0, Shape::Narrow)]
    {
        let rung = side.powf(share).max(SMALL_SIDE as f64 / share) as u64;
        if 2 * rung <= side as u64 {
            plans.ladder.push(Plan { shape, ..scaled(format, &first.drawn, rung) });
        }
    }

    let all_shapes = [first.plan.shape].into_iter().chain(shapes(format)).unique();
    for (index, shape) in all_shapes.enumerate() {
        let mut plan =
            Plan { shape, seed: first.plan.seed.wrapping_add(index as u64), ..first.plan.clone() };
        for (value, dial) in plan.dials.iter_mut().zip(&format.dials) {
            if dial.role == Role::Number && index > 0 && *value == HIGHEST {
                *value = None;
            }
        }
        plans.shapes.push(plan);
    }
    // The first has all its numbers high, so a second one lets them be anything.
    if format.dials.iter().any(|dial| dial.role == Role::Number) {
        let free = Plan { shape: first.plan.shape, ..plans.shapes[1].clone() };
        plans.shapes.insert(2, free);
    }

    plans.combinations.extend(others.iter().map(|summit| summit.plan.clone()));
    let dials = format.dials.iter().positions(|dial| dial.role != Role::Cases).collect_vec();
    for &low in dials.iter().take(COMBINED_DIALS).filter(|_| dials.len() > 1) {
        let mut plan = first.plan.clone();
        plan.dials[low] = if format.ending.is_some() { Some(1) } else { LOWEST };
        plans.combinations.push(plan);
    }
    plans.many_cases = many_cases(format, &first.plan);
    plans
}

fn many_cases(format: &Format, first: &Plan) -> Option<(Plan, Stage)> {
    let cases = format.dials.iter().find(|dial| dial.role == Role::Cases)?;
    let is_credible = cases.most <= Some(MOST_CREDIBLE_CASES);
    let plan = format.plan(first.seed, first.shape, |dial| match dial.role {
        Role::Cases => HIGHEST,
        Role::Count | Role::Length => Some(SMALL_SIDE as i64),
        Role::Number if is_credible => None,
        Role::Number => Some(SMALL_NUMBER as i64),
    });
    let stage = if is_credible { Stage::Ladder } else { Stage::DoubtfulCases };
    Some((Plan { is_varied: true, ..plan }, stage))
}

pub fn in_other_shapes(format: &Format, plan: &Plan) -> Vec<Plan> {
    let others = shapes(format).into_iter().filter(|&shape| shape != plan.shape);
    others.map(|shape| Plan { shape, ..plan.clone() }).collect()
}

/// The plan of an input like `drawn` whose main dial is `side`. The others keep their proportion.
pub fn scaled(format: &Format, drawn: &Drawn, side: u64) -> Plan {
    let share = side as f64 / drawn.size.side.max(1) as f64;
    let main = format.main_dial(&drawn.plan.dials);
    let mut plan = drawn.plan.clone();
    for (at, (value, dial)) in plan.dials.iter_mut().zip(&format.dials).enumerate() {
        // A word of twenty letters does not grow with the number of words.
        let is_fixed = matches!(dial.role, Role::Cases | Role::Length);
        if Some(at) == main {
            *value = Some(side as i64);
        } else if !is_fixed {
            *value = value.map(|value| (value as f64 * share).ceil() as i64);
        }
    }
    plan
}
