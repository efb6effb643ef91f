//! The cases that are drawn from a folder's validator.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use super::answers::Solver;
use super::given::{self, Stream};
use super::hardness::{self, Gauge};
use super::validation;
use crate::console;
use crate::judge::cache::Key;
use crate::judge::finding::Gap;
use crate::judge::inputs::cached;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::inputs::maker::{Batch, InputFields, SizeLimit, Sizes, Tier};
use crate::judge::inputs::validator::{self, Engine, InputSchema, Largest, Plan, SizeClass};
use crate::judge::languages::{Monitor, Pace};
use crate::judge::problem::Problem;
use crate::judge::problem::folder::{Part, stored};
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::{Pool, Runner};

const MOST_SMALL_BYTES: usize = 1 << 20;
/// Some small plans cannot be met, so this many times more are tried.
const PLANS_PER_CASE: usize = 2;
/// No further shape is drawn after so much input.
const MOST_LARGEST_BYTES: usize = 32 << 20;

/// Draws cases from a validator that can be run backwards.
pub struct Sampler {
    pub solver: Solver,
    pub engine: Engine,
    pub schema: InputSchema,
    seed: u64,
    /// Of all that goes into a drawn case, but for its plan.
    key: Key,
}

impl Sampler {
    pub fn open(solver: &Solver, part: &Part, seed: u64, pool: &Pool) -> Result<Result<Self, Gap>> {
        let folder = &solver.folder;
        let key = folder.key().and("drawn").and_value(&seed);
        let _bar = console::progress_bar(1, say!("stage-drawing"));
        let engine = match pool.alone(|runner| validation::engine(folder, part, runner))? {
            Ok(engine) => engine,
            Err(gap) => return Ok(Err(gap)),
        };

        let schema_key = key.clone().and("schema");
        let mut schema = folder.cache.load(&schema_key);
        if schema.is_none() {
            schema = infer_schema(solver, &engine, seed, pool)?;
        }
        let Some(schema) = schema else {
            return Ok(Err(Gap::ValidatorFailed { file: part.name() }));
        };
        if folder.cache.find(&schema_key).is_none() {
            folder.cache.store(&schema_key, &schema);
        }
        Ok(Ok(Self { solver: solver.clone(), engine, schema, seed, key }))
    }

    /// An input without its answer.
    pub fn draw(&self, plan: &Plan, class: SizeClass, runner: &mut Runner) -> Result<Option<Case>> {
        let most_bytes =
            if class == SizeClass::Small { MOST_SMALL_BYTES } else { validator::MOST_BYTES };
        let Some(fitted) = self.engine.draw(&self.schema, plan, most_bytes, runner)? else {
            return Ok(None);
        };
        let drawn = self.schema.describe(plan, class, &fitted.transcript);
        let size = Some(drawn.size.clone()).filter(|size| !size.label.is_empty());
        Ok(Some(Case {
            origin: Origin::Drawn(Box::new(drawn)),
            input: fitted.input,
            answer: None,
            size,
        }))
    }

    pub fn draw_case(&self, plan: &Plan, class: SizeClass, runner: &mut Runner) -> Result<Batch> {
        match self.draw(plan, class, runner)? {
            Some(case) => self.solver.answer(case, runner),
            None => Ok(Batch::default()),
        }
    }

    /// About `count` small cases, the shortest first.
    pub fn small(&self, stream: Stream, count: usize, pool: &Pool) -> Result<Batch> {
        let seed = stream.seed(self.seed);
        let key = self.key.clone().and("small").and_value(&(seed, count));
        cached::remember(&self.solver.folder.cache, &key, || {
            let bar = console::progress_bar(count, say!("stage-drawing"));
            let plans = validator::small_plans(&self.schema, seed)
                .take(PLANS_PER_CASE * count)
                .collect_vec();
            let draw = |runner: &mut Runner, plan: &Plan| {
                runner.off_the_clock(|runner| self.draw_case(plan, SizeClass::Small, runner))
            };
            let drawn = pool.map_while(&plans, draw, |batch| {
                bar.inc(batch.cases.len() as u64);
                bar.position() < count as u64
            })?;
            let drawn = Batch::from_iter(drawn);
            let spaced = pool.alone(|runner| {
                runner.off_the_clock(|runner| self.with_edge_spaces(&drawn.cases, runner))
            })?;
            let Batch { cases, gaps } = Batch::from_iter([drawn, spaced]);
            let cases = cases.into_iter().unique_by(Case::id).collect();
            Ok(Batch { cases, gaps }.shortest_first())
        })
    }

    fn with_edge_spaces(&self, cases: &[Case], runner: &mut Runner) -> Result<Batch> {
        let texts = cases.iter().filter_map(|case| case.input.as_str());
        let Some(model) =
            texts.filter(|text| text.contains(char::is_alphabetic)).min_by_key(|text| text.len())
        else {
            return Ok(Batch::default());
        };
        let inputs = validator::with_edge_spaces(&self.engine, &self.schema, model, runner)?;
        inputs
            .into_iter()
            .map(|input| self.solver.answer(Case::new(Origin::Made, input, None), runner))
            .collect()
    }

    /// The search for them is made once, and cached.
    pub fn largest_inputs(&self, pool: &Pool) -> Result<Largest> {
        self.solver.folder.cache.remember(&self.key.clone().and("largest"), || {
            let _bar = console::progress_bar(1, say!("stage-drawing"));
            pool.alone(|runner| {
                runner.off_the_clock(|runner| {
                    validator::find_largest(&self.engine, &self.schema, self.seed, runner)
                })
            })
        })
    }

    /// Middling sizes, which find a fault sooner and at a size that can be shrunk.
    pub fn middle(&self, pool: &Pool) -> Result<Batch> {
        let plans = validator::middle_plans(&self.schema, &self.largest_inputs(pool)?);
        self.draw_up_to(plans.len(), &plans, SizeClass::Middle, pool)
    }

    /// The fullest input, in so many shapes.
    pub fn largest(&self, shapes: usize, pool: &Pool) -> Result<Batch> {
        let plans = validator::largest_plans(&self.schema, &self.largest_inputs(pool)?);
        if plans.is_empty() {
            return Ok(Batch::of_gap(Gap::NothingDrawn));
        }
        self.draw_up_to(shapes, &plans, SizeClass::Largest, pool)
    }

    pub fn outline(&self, pool: &Pool) -> Result<Option<InputFields>> {
        let largest = self.largest_inputs(pool)?;
        let Some(fullest) = largest.fullest() else { return Ok(None) };

        let sizes = self.schema.sizes.iter().map(|size| size.name.clone());
        let largest = sizes.zip(fullest.drawn.sizes.iter().copied()).collect();
        Ok(Some(InputFields { fields: fullest.fields.clone(), largest }))
    }

    /// The fullest input, in the shapes that a search has found to be hard.
    pub fn hard(&self, pool: &Pool) -> Result<Batch> {
        let largest = self.largest_inputs(pool)?;
        let search = |runner: &mut Runner| {
            // Where the input is only a few numbers, it has no shapes.
            let fullest = largest.fullest().filter(|_| self.schema.has_sizes());
            let Some(fullest) = fullest else { return Ok(Vec::new()) };
            let Some(gauge) = Gauge::new(&self.solver, runner)? else { return Ok(Vec::new()) };
            let measure = |input: &Text, runner: &mut Runner| gauge.measure(input, runner);
            validator::find_hard_plans(&self.engine, &self.schema, fullest, &measure, runner)
        };
        let plans = self.solver.folder.cache.remember(&self.key.clone().and("hard"), || {
            let _bar = console::progress_bar(1, say!("stage-drawing"));
            pool.alone(|runner| runner.off_the_clock(search))
        })?;
        self.draw_up_to(plans.len(), &plans, SizeClass::Largest, pool)
    }

    /// The fullest input, in the shapes that give one program the most work.
    pub fn costliest(&self, monitor: &Monitor, pace: Pace, pool: &Pool) -> Result<Batch> {
        let largest = self.largest_inputs(pool)?;
        let Some(fullest) = largest.fullest() else { return Ok(Batch::default()) };
        let _bar = console::progress_bar(1, say!("stage-drawing"));
        let measure = |input: &Text, runner: &mut Runner| hardness::work_of(monitor, input, runner);
        let plan = pool.alone(|runner| {
            let trials = (&measure as _, pace.small_cases / 2);
            validator::find_costliest_plan(&self.engine, &self.schema, fullest, trials, runner)
        })?;
        self.draw_up_to(1, plan.as_slice(), SizeClass::Largest, pool)
    }

    /// Inputs with some sizes high and others low.
    pub fn corners(&self, pool: &Pool) -> Result<Batch> {
        let plans = validator::corner_plans(&self.schema, &self.largest_inputs(pool)?);
        let draw = |runner: &mut Runner, (plan, class)| self.cached_case(&plan, class, runner);
        Ok(Batch::from_iter(pool.map(plans, draw)?))
    }

    /// Follows the plans until it has `count` different inputs.
    fn draw_up_to(
        &self,
        count: usize,
        plans: &[Plan],
        class: SizeClass,
        pool: &Pool,
    ) -> Result<Batch> {
        let _bar = console::progress_bar(1, say!("stage-drawing"));
        let draw = |runner: &mut Runner, plan: &Plan| self.cached_case(plan, class, runner);
        let mut inputs = HashSet::new();
        let mut bytes = 0;
        let drawn = pool.map_while(plans, draw, |batch| {
            for case in &batch.cases {
                inputs.insert(case.input.digest());
                bytes += case.input.len();
            }
            inputs.len() < count && bytes < MOST_LARGEST_BYTES
        })?;
        Ok(Batch::from_iter(drawn))
    }

    /// Each large case is cached alone, as languages get different numbers of them.
    fn cached_case(&self, plan: &Plan, class: SizeClass, runner: &mut Runner) -> Result<Batch> {
        let key = self.key.clone().and("large").and_value(&(plan, class));
        let draw = || runner.off_the_clock(|runner| self.draw_case(plan, class, runner));
        cached::remember(&self.solver.folder.cache, &key, draw)
    }

    /// The inputs that were not drawn are read through the validator.
    pub fn measure(&self, cases: &[Case], pool: &Pool) -> Result<Sizes> {
        let is_drawn_large =
            |case: &Case| matches!(case.origin, Origin::Drawn(_)) && !case.is_small();
        let largest = match cases.iter().any(is_drawn_large) {
            true => self.largest_inputs(pool)?,
            false => Largest::default(),
        };
        let mut sizes = Sizes::default();
        for (at, size) in self.schema.sizes.iter().enumerate() {
            let limit =
                size.limit.map(|limit| largest.limit(at).map_or(limit, |wider| wider.max(limit)));
            let attainable = largest.attainable(at, &self.schema);
            sizes.limits.push(SizeLimit { name: size.name.clone(), limit, attainable });
        }
        sizes.fullest = largest.fullest().map(|input| input.drawn.sizes.clone());

        let digests = cases.iter().map(|case| case.input.digest()).collect_vec();
        let key = self.key.clone().and("sizes").and_value(&digests);
        let values: Vec<Option<Vec<i64>>> = self.solver.folder.cache.remember(&key, || {
            pool.map(cases, |runner, case| {
                runner.off_the_clock(|runner| self.sizes_of(case, runner))
            })
        })?;
        for (digest, values) in digests.into_iter().zip(values) {
            sizes.of_inputs.extend(values.map(|values| (digest, values)));
        }
        Ok(sizes)
    }

    fn sizes_of(&self, case: &Case, runner: &mut Runner) -> Result<Option<Vec<i64>>> {
        if let Origin::Drawn(drawn) = &case.origin {
            return Ok(Some(drawn.sizes.clone()));
        }
        let fitted = self.engine.fit(&self.schema, &case.input.whole()?, runner)?;
        let legal =
            fitted.filter(|fitted| fitted.transcript.is_legal() && fitted.transcript.is_whole);
        Ok(legal.map(|fitted| self.schema.sizes_in(&fitted.transcript)))
    }
}

/// The folder's own small inputs show what the validator leaves open.
fn infer_schema(
    solver: &Solver,
    engine: &Engine,
    seed: u64,
    pool: &Pool,
) -> Result<Option<InputSchema>> {
    let mut examples = Vec::new();
    for test in &solver.folder.layout.tests {
        examples.push(stored::read(&test.input, Tidy::LineEnds)?);
    }
    let generated =
        given::generated(solver, Stream::TestSuite.seed(seed), Tier::FIRST_COUNT, pool)?;
    examples.extend(generated.cases.into_iter().map(|case| case.input));
    pool.alone(|runner| {
        runner.off_the_clock(|runner| validator::infer_schema(engine, &examples, runner))
    })
}
