//! Which inputs are drawn: the smallest, small ones with extreme values, middling ones, and the largest.

use gridcore::study::Random;
use itertools::Itertools;

use super::largest::Largest;
use super::protocol::Shape;
use super::schema::{Drawn, HIGHEST, InputSchema, LOWEST, Parameter, Plan, Role, SizeClass};
use super::shapes::shapes;

/// The largest parameter and the most cases of a small input.
const SMALL_SIDE: usize = 7;
const SMALL_CASES: usize = 3;
/// The largest of the first numbers, where those are all that an input has.
const SMALL_NUMBER: usize = 20;
/// So many parameters are each made their lowest, while the others stay high.
const LOWERED_PARAMETERS: usize = 3;

/// The smallest legal inputs, then each shape at a tiny size, and then random small ones.
pub fn small_plans(schema: &InputSchema, seed: u64) -> impl Iterator<Item = Plan> {
    let mut random = Random::new(seed);
    let mut fixed = Vec::new();
    for shape in [Shape::Lowest, Shape::Narrow, Shape::Highest, Shape::Uniform] {
        fixed.push((shape, i64::MIN));
    }
    fixed.extend([(Shape::Narrow, 1), (Shape::Lowest, 2), (Shape::Highest, 2), (Shape::Equal, 3)]);
    fixed.extend(shapes(schema).map(|shape| (shape, 4)));
    let mut fixed = fixed.into_iter();

    std::iter::from_fn(move || {
        let (shape, side) = match fixed.next() {
            Some((shape, side)) => (shape, Some(side)),
            None if random.chance(60) => (Shape::Narrow, None),
            None => (shapes(schema)[random.below(shapes(schema).len())], None),
        };
        let seed = random.below(usize::MAX) as u64;
        let plan =
            schema.plan(seed, shape, |parameter| small_value(schema, parameter, side, &mut random));
        Some(Plan { is_varied: true, ..plan })
    })
}

fn small_value(
    schema: &InputSchema,
    parameter: &Parameter,
    side: Option<i64>,
    random: &mut Random,
) -> Option<i64> {
    let mut up_to = |most: usize| Some(random.within(1..=most) as i64);
    match (parameter.role, side) {
        (Role::Cases, Some(_)) => Some(1),
        (Role::Cases, None) => up_to(SMALL_CASES),
        // A size of 0 would be taken for the line that ends the input.
        (Role::Count | Role::Length, Some(side)) if schema.ending.is_some() => Some(side.max(1)),
        (Role::Count | Role::Length, Some(side)) => Some(side),
        (Role::Count | Role::Length, None) => up_to(SMALL_SIDE),
        (Role::Number, _) if schema.has_sizes() => None,
        // Here an extreme value is a large input.
        (Role::Number, Some(side)) if schema.ending.is_some() => Some(side.max(1)),
        (Role::Number, Some(side)) => Some(side),
        (Role::Number, None) => up_to(SMALL_NUMBER),
    }
}

/// Sizes between the small inputs and the largest.
pub fn middle_plans(schema: &InputSchema, largest: &Largest) -> Vec<Plan> {
    let mut plans = Vec::new();
    let Some(fullest) = largest.fullest() else { return plans };
    let side = fullest.drawn.size.side as f64;
    let steps = [(1.0 / 3.0, Shape::Narrow), (0.5, fullest.plan.shape), (2.0 / 3.0, Shape::Narrow)];
    for (power, shape) in steps {
        let middle = side.powf(power).max(SMALL_SIDE as f64 / power) as u64;
        if 2 * middle <= side as u64 {
            plans.push(Plan { shape, ..scaled(schema, &fullest.drawn, middle) });
        }
    }
    plans
}

/// The fullest input in each shape. Only the first has all its first numbers high.
pub fn largest_plans(schema: &InputSchema, largest: &Largest) -> Vec<Plan> {
    let Some(fullest) = largest.fullest().map(|input| &input.plan) else { return Vec::new() };
    let mut with_free_numbers = fullest.clone();
    for (value, parameter) in with_free_numbers.parameters.iter_mut().zip(&schema.parameters) {
        if parameter.role == Role::Number && *value == HIGHEST {
            *value = None;
        }
    }
    let mut plans = vec![fullest.clone()];
    for (index, plan) in (1..).zip(in_other_shapes(schema, &with_free_numbers)) {
        plans.push(Plan { seed: plan.seed.wrapping_add(index), ..plan });
    }
    if with_free_numbers != *fullest {
        plans.insert(2, with_free_numbers);
    }
    plans
}

/// Inputs with some parameters high and others low. The one with many cases comes last.
pub fn corner_plans(schema: &InputSchema, largest: &Largest) -> Vec<(Plan, SizeClass)> {
    let mut plans = Vec::new();
    let Some((fullest, others)) = largest.0.split_first() else { return plans };
    let parameters = schema.parameters.iter().positions(|it| it.role != Role::Cases).collect_vec();
    for &low in parameters.iter().take(LOWERED_PARAMETERS).filter(|_| parameters.len() > 1) {
        let mut plan = fullest.plan.clone();
        plan.parameters[low] = if schema.ending.is_some() { Some(1) } else { LOWEST };
        plans.push((plan, SizeClass::Middle));
    }
    plans.extend(others.iter().map(|input| (input.plan.clone(), input.drawn.class)));
    plans
}

pub fn in_other_shapes(schema: &InputSchema, plan: &Plan) -> Vec<Plan> {
    let others = shapes(schema).into_iter().filter(|&shape| shape != plan.shape);
    others.map(|shape| Plan { shape, ..plan.clone() }).collect()
}

/// The plan of an input like `drawn` whose main parameter is `side`. The others keep their proportion.
pub fn scaled(schema: &InputSchema, drawn: &Drawn, side: u64) -> Plan {
    let share = side as f64 / drawn.size.side.max(1) as f64;
    let main = schema.main_parameter(&drawn.plan.parameters);
    let mut plan = drawn.plan.clone();
    for (at, (value, parameter)) in plan.parameters.iter_mut().zip(&schema.parameters).enumerate() {
        // A word of twenty letters does not grow with the number of words.
        let is_fixed = matches!(parameter.role, Role::Cases | Role::Length);
        if Some(at) == main {
            *value = Some(side as i64);
        } else if !is_fixed {
            *value = value.map(|value| (value as f64 * share).ceil() as i64);
        }
    }
    plan
}

/// A plan for each size, in which only that one is cut to this share.
pub fn with_one_size_scaled(schema: &InputSchema, plan: &Plan, share: f64) -> Vec<Plan> {
    let sizes = schema.parameters.iter().positions(|parameter| parameter.role.is_size());
    let with_lower = |at: usize| {
        let mut plan = plan.clone();
        plan.parameters[at] = Some((plan.parameters[at]? as f64 * share).ceil() as i64);
        Some(plan)
    };
    sizes.filter_map(with_lower).collect()
}
