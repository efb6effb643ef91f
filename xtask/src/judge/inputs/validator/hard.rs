//! Large is not always hard. So each site gets a shape of its own, and hill climbing finds the shapes
//! that make the right answer large, or the right solution work or recurse. The search is on small
//! inputs, which are cheap, and its best plans are then drawn at full size. What is hard for one method
//! may be easy for another, so the same search can climb on the work of the learner's program.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use itertools::Itertools;

use super::engine::{Engine, Fitted};
use super::largest::LargestInput;
use super::protocol::{Rule, Shape, Site};
use super::schema::{HIGHEST, InputSchema, Plan, Role, SiteChoice};
use super::shapes::shapes;
use crate::judge::text::Text;
use crate::process::Runner;

/// The first parameter of a small input. Each later one is larger by so much, as edges outnumber vertices.
const SIDE: i64 = 14;
const SIDE_STEP: i64 = 9;
const MOST_BYTES: usize = 64 << 10;
const MOST_TRIALS: usize = 150;
/// Some solutions work as hard on a small input as on a large one. Counted work ends the search for
/// them, at the same trial on every machine.
const MOST_STATEMENTS: u64 = 100_000_000;
const ROUNDS: usize = 2;

/// Where a validator does not say how the edges run, they may run in each of these ways.
const GRAPHS: [Rule; 4] = [Rule::Chain, Rule::Star, Rule::Cycle, Rule::TwoChains];

/// How hard an input is for a program.
#[derive(Clone, Copy, Default)]
pub struct Hardness {
    /// The largest number in the answer.
    pub answer: u64,
    pub statements: u64,
    /// How deep its calls go.
    pub depth: u64,
}

type Objective = fn(Hardness) -> u64;
const OBJECTIVES: [Objective; 3] = [|it| it.answer, |it| it.statements, |it| it.depth];

/// It gives nothing if the program fails on the input.
pub type Measure<'a> = &'a dyn Fn(&Text, &mut Runner) -> Result<Option<Hardness>>;

/// What an input is like, at any size.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Design {
    levels: Vec<Level>,
    sites: BTreeMap<String, SiteChoice>,
}

/// What is asked of a parameter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Level {
    Full,
    /// As many edges as a tree has.
    OneBelowTheFirst,
    /// It follows its site's shape.
    Free,
}

#[derive(Clone)]
enum Move {
    Shape(String, Shape),
    Graph(String, Rule, Level),
    Level(usize, Level),
}

struct HardSearch<'a> {
    engine: &'a Engine,
    schema: &'a InputSchema,
    fullest: &'a LargestInput,
    measure: Measure<'a>,
    most_trials: usize,
    tried: HashMap<Design, Option<Hardness>>,
    runner: &'a mut Runner,
}

/// The hardest plan by each measure, and then each kind of graph that the validator allows.
pub fn find_hard_plans(
    engine: &Engine,
    schema: &InputSchema,
    fullest: &LargestInput,
    measure: Measure,
    runner: &mut Runner,
) -> Result<Vec<Plan>> {
    let tried = HashMap::new();
    let mut search =
        HardSearch { engine, schema, fullest, measure, most_trials: MOST_TRIALS, tried, runner };
    let start = Design::of(&fullest.plan);
    let moves = search.moves_from(&start)?;

    let mut designs: Vec<Design> =
        OBJECTIVES.into_iter().map(|by| search.climb(&start, &moves, by)).try_collect()?;
    for rule in GRAPHS {
        let of_this_rule =
            moves.iter().filter(|it| matches!(it, Move::Graph(_, other, _) if *other == rule));
        for design in of_this_rule.map(|it| it.applied_to(&designs[0], schema)).collect_vec() {
            if search.hardness(&design)?.is_some() {
                designs.push(design);
                break;
            }
        }
    }
    let new = designs.into_iter().filter(|design| *design != start).unique();
    Ok(new.map(|design| search.full_plan(&design)).collect())
}

/// The plan that makes a program work the most, unless that is the fullest one's own.
pub fn find_costliest_plan(
    engine: &Engine,
    schema: &InputSchema,
    fullest: &LargestInput,
    (measure, most_trials): (Measure, usize),
    runner: &mut Runner,
) -> Result<Option<Plan>> {
    let tried = HashMap::new();
    let most_trials = most_trials.min(MOST_TRIALS);
    let mut search = HardSearch { engine, schema, fullest, measure, most_trials, tried, runner };
    let start = Design::of(&fullest.plan);
    let moves = search.moves_from(&start)?;
    let best = search.climb(&start, &moves, |it| it.statements)?;
    Ok((best != start).then(|| search.full_plan(&best)))
}

impl Design {
    fn of(plan: &Plan) -> Self {
        let level = |value: &Option<i64>| if value.is_some() { Level::Full } else { Level::Free };
        Self { levels: plan.parameters.iter().map(level).collect(), sites: plan.sites.clone() }
    }
}

impl HardSearch<'_> {
    fn climb(&mut self, start: &Design, moves: &[Move], by: Objective) -> Result<Design> {
        let mut best = start.clone();
        for step in std::iter::repeat_n(moves, ROUNDS).flatten() {
            let next = step.applied_to(&best, self.schema);
            let [now, then] = [self.hardness(&best)?, self.hardness(&next)?];
            if then.map(by) > now.map(by) {
                best = next;
            }
        }
        Ok(best)
    }

    fn hardness(&mut self, design: &Design) -> Result<Option<Hardness>> {
        let statements: u64 = self.tried.values().flatten().map(|it| it.statements).sum();
        let is_over = self.tried.len() >= self.most_trials || statements >= MOST_STATEMENTS;
        if is_over || self.tried.contains_key(design) {
            return Ok(self.tried.get(design).copied().flatten());
        }
        let hardness = match self.engine.draw(
            self.schema,
            &self.small_plan(design),
            MOST_BYTES,
            self.runner,
        )? {
            Some(fitted) => (self.measure)(&fitted.input, self.runner)?,
            None => None,
        };
        self.tried.insert(design.clone(), hardness);
        Ok(hardness)
    }

    /// Graphs come first, as their weights matter only once their edges are in place.
    fn moves_from(&mut self, start: &Design) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        let sketch = self.engine.probe(self.schema, &self.small_plan(start), None, self.runner)?;
        let Some(Fitted { transcript, .. }) = sketch else { return Ok(moves) };
        for (from, to) in transcript.sites.iter().tuple_windows() {
            let ends = |site: &Site| (site.is_text, site.low, site.high, site.reads);
            if ends(from) == ends(to) && !from.is_text && from.reads > 2 && from.high <= 2 * SIDE {
                let levels = [Level::Full, Level::OneBelowTheFirst];
                let graphs = GRAPHS.into_iter().cartesian_product(levels);
                moves
                    .extend(graphs.map(|(rule, level)| Move::Graph(from.key.clone(), rule, level)));
            }
        }
        for site in transcript.sites.iter().rev() {
            let shapes = match self.schema.index_of(&site.key) {
                Some(at) if self.schema.parameters[at].role == Role::Number => {
                    moves.extend([Level::Full, Level::Free].map(|level| Move::Level(at, level)));
                    vec![Shape::Lowest, Shape::Uniform]
                }
                Some(_) if !site.is_text => continue,
                _ => shapes(self.schema).to_vec(),
            };
            moves.extend(shapes.into_iter().map(|shape| Move::Shape(site.key.clone(), shape)));
        }
        Ok(moves)
    }

    fn small_plan(&self, design: &Design) -> Plan {
        let mut sides = (0..).map(|at| SIDE + at * SIDE_STEP);
        let parameters = self.schema.parameters.iter();
        let full = parameters.map(|it| if it.role == Role::Cases { Some(1) } else { sides.next() });
        self.plan(design, full.collect(), Some(SIDE))
    }

    fn full_plan(&self, design: &Design) -> Plan {
        let full = self.fullest.plan.parameters.iter().map(|value| value.or(HIGHEST));
        let first =
            first_parameter(self.schema).and_then(|at| self.fullest.drawn.plan.parameters[at]);
        self.plan(design, full.collect(), first)
    }

    fn plan(&self, design: &Design, full: Vec<Option<i64>>, first: Option<i64>) -> Plan {
        let value = |(level, full): (&Level, Option<i64>)| match level {
            Level::Full => full,
            Level::OneBelowTheFirst => first.map(|first| first - 1),
            Level::Free => None,
        };
        let parameters = design.levels.iter().zip(full).map(value).collect();
        Plan { parameters, sites: design.sites.clone(), ..self.fullest.plan.clone() }
    }
}

impl Move {
    fn applied_to(&self, design: &Design, schema: &InputSchema) -> Design {
        let mut design = design.clone();
        match self {
            Self::Shape(site, shape) => {
                design.sites.entry(site.clone()).or_default().shape = Some(*shape)
            }
            Self::Level(at, level) => design.levels[*at] = *level,
            Self::Graph(site, rule, level) => {
                design.sites.entry(site.clone()).or_default().rule = Some(*rule);
                let counts = schema.parameters.iter().positions(|it| it.role == Role::Count);
                for at in counts.filter(|&at| Some(at) != first_parameter(schema)) {
                    design.levels[at] = *level;
                }
            }
        }
        design
    }
}

fn first_parameter(schema: &InputSchema) -> Option<usize> {
    schema.parameters.iter().position(|parameter| parameter.role != Role::Cases)
}
