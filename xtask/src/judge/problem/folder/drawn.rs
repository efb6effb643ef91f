//! The cases that are drawn from a folder's validator, and what else that validator offers.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::given::Stream;
use super::layout::Part;
use super::{Folder, needs, stored};
use crate::console;
use crate::judge::cache::Key;
use crate::judge::finding::{Feature, Size, Warning};
use crate::judge::languages::Purpose;
use crate::judge::problem::case::{Case, Origin};
use crate::judge::problem::kept;
use crate::judge::problem::offer::{Candidate, Scale, Tier};
use crate::judge::problem::validator::{
    self, Drawn, Engine, Format, LargestPlans, Plan, Stage, Summit, Table,
};
use crate::judge::source::Source;
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::{Pool, Runner};

const MOST_SMALL_BYTES: usize = 1 << 20;
/// Some small plans cannot be met, so this many times more are tried.
const PLANS_PER_CASE: usize = 2;
/// No further shape is drawn after so much input.
const MOST_LARGEST_BYTES: usize = 32 << 20;
/// A failing input of ours is first drawn again with these shares of its side.
const SMALLER_SIDES: [f64; 6] = [0.001, 0.01, 0.1, 0.3, 0.5, 0.75];

#[derive(Serialize, Deserialize)]
pub enum Surveyed {
    Known(Arc<Format>),
    /// With the compiler's message.
    UnknownCall(String),
    Failed,
}

impl Folder {
    /// The validator, if it is one that our header can stand behind.
    pub(super) fn drawable_validator(&self) -> Option<&Part> {
        let validator = self.layout.validator.as_ref()?;
        let is_cpp = validator.language.name == "cpp";
        let source = Source::read(&validator.path).ok()?;
        if is_cpp && needs::includes_testlib(&source) { Some(validator) } else { None }
    }

    pub(super) fn engine(&self, runner: &mut Runner) -> Result<Engine> {
        let validator = self.layout.validator.as_ref().expect("only a validator gives a format");
        Ok(Engine(self.programs.get(validator, Purpose::Drawing, runner)?))
    }

    /// What the validator has shown of the input, if it could be run backwards.
    pub(super) fn format(&self, pool: &Pool) -> Result<Option<Arc<Format>>> {
        if let Some(format) = self.format.get() {
            return Ok(format.clone());
        }
        let Some(validator) = self.drawable_validator() else { return Ok(None) };
        let format = match self
            .cache
            .remember(&self.drawn_key("survey"), || self.survey(validator, pool))?
        {
            Surveyed::Known(format) => Some(format),
            Surveyed::UnknownCall(message) => {
                self.note_gap(Warning::UnknownCall { message });
                None
            }
            Surveyed::Failed => {
                self.note_gap(Warning::NothingDrawn);
                None
            }
        };
        Ok(self.format.get_or_init(|| format).clone())
    }

    fn survey(&self, validator: &Part, pool: &Pool) -> Result<Surveyed> {
        let mut examples = Vec::new();
        for test in &self.layout.tests {
            examples.push(stored::read(&test.input, Tidy::LineEnds)?);
        }
        let generated = self.generated(Stream::TestSet, Tier::FIRST_COUNT, pool)?;
        examples.extend(generated.into_iter().map(|case| case.input));

        let _bar = console::progress_bar(1, say!("stage-drawing"));
        self.alone_off_the_clock(pool, |runner| {
            let engine = match self.programs.try_to_build(validator, Purpose::Drawing, runner)? {
                Ok(program) => Engine(program),
                Err(message) => {
                    let error = message.lines().find_or_first(|line| line.contains("error"));
                    return Ok(Surveyed::UnknownCall(console::excerpt(error.unwrap_or_default())));
                }
            };
            let format = validator::survey(&engine, &examples, runner)?;
            Ok(format.map_or(Surveyed::Failed, |format| Surveyed::Known(Arc::new(format))))
        })
    }

    fn drawn_key(&self, label: &str) -> Key {
        self.key.clone().and("drawn").and(label).and_value(&self.options.seed)
    }

    fn alone_off_the_clock<R>(
        &self,
        pool: &Pool,
        work: impl FnOnce(&mut Runner) -> Result<R>,
    ) -> Result<R> {
        pool.alone(|runner| runner.off_the_clock(work))
    }

    /// An input without its answer.
    fn draw(
        &self,
        format: &Format,
        plan: &Plan,
        stage: Stage,
        runner: &mut Runner,
    ) -> Result<Option<(Text, Drawn)>> {
        let most_bytes =
            if stage == Stage::Small { MOST_SMALL_BYTES } else { LargestPlans::MOST_BYTES };
        let fitted = self.engine(runner)?.draw(format, plan, most_bytes, runner)?;
        Ok(fitted.map(|fitted| (fitted.input, format.describe(plan, stage, &fitted.report))))
    }

    fn draw_case(
        &self,
        format: &Format,
        plan: &Plan,
        stage: Stage,
        runner: &mut Runner,
    ) -> Result<Option<Case>> {
        match self.draw(format, plan, stage, runner)? {
            Some((input, drawn)) => {
                self.answered_if_sound(Origin::Drawn(Box::new(drawn)), input, runner)
            }
            None => Ok(None),
        }
    }

    /// About `count` small cases, the shortest first.
    pub(super) fn drawn_small(
        &self,
        stream: Stream,
        count: usize,
        pool: &Pool,
    ) -> Result<Vec<Case>> {
        let Some(format) = self.format(pool)? else { return Ok(Vec::new()) };
        let key = self.drawn_key("small").and_value(&(stream, count));
        kept::remember(&self.cache, &key, || {
            let bar = console::progress_bar(count, say!("stage-drawing"));
            let seed = self.options.seed ^ ((stream as u64) << 56);
            let plans =
                validator::small_plans(&format, seed).take(PLANS_PER_CASE * count).collect_vec();
            let draw = |runner: &mut Runner, plan: &Plan| {
                runner.off_the_clock(|runner| self.draw_case(&format, plan, Stage::Small, runner))
            };
            let drawn = pool.map_while(&plans, draw, |case| {
                bar.inc(u64::from(case.is_some()));
                bar.position() < count as u64
            })?;
            let cases = drawn.into_iter().flatten().unique_by(|case| case.input.digest());
            Ok(cases.sorted_by_key(|case| case.input.len()).collect())
        })
    }

    pub(super) fn summits(&self, format: &Format, pool: &Pool) -> Result<Vec<Summit>> {
        self.cache.remember(&self.drawn_key("summits"), || {
            let _bar = console::progress_bar(1, say!("stage-drawing"));
            self.alone_off_the_clock(pool, |runner| {
                validator::summits(&self.engine(runner)?, format, self.options.seed, runner)
            })
        })
    }

    fn largest_plans(&self, pool: &Pool) -> Result<LargestPlans> {
        let Some(format) = self.format(pool)? else { return Ok(LargestPlans::default()) };
        Ok(validator::largest_plans(&format, &self.summits(&format, pool)?))
    }

    pub(super) fn drawn_ladder(&self, pool: &Pool) -> Result<Vec<Case>> {
        self.draw_up_to(usize::MAX, &self.largest_plans(pool)?.ladder, Stage::Ladder, pool)
    }

    pub(super) fn drawn_largest(&self, shapes: usize, pool: &Pool) -> Result<Vec<Case>> {
        self.draw_up_to(shapes, &self.largest_plans(pool)?.shapes, Stage::Largest, pool)
    }

    /// Inputs with one size high and another low, and with as many cases as can be.
    pub(super) fn drawn_combinations(&self, pool: &Pool) -> Result<Vec<Case>> {
        let plans = self.largest_plans(pool)?;
        let mut cases = self.draw_up_to(usize::MAX, &plans.combinations, Stage::Ladder, pool)?;
        if let Some((plan, stage)) = plans.many_cases {
            cases.extend(self.draw_up_to(1, &[plan], stage, pool)?);
        }
        Ok(cases)
    }

    /// Follows the plans until it has `count` different inputs.
    fn draw_up_to(
        &self,
        count: usize,
        plans: &[Plan],
        stage: Stage,
        pool: &Pool,
    ) -> Result<Vec<Case>> {
        let Some(format) = self.format(pool)? else { return Ok(Vec::new()) };
        let _bar = console::progress_bar(1, say!("stage-drawing"));
        let draw = |runner: &mut Runner, plan: &Plan| self.kept_case(&format, plan, stage, runner);
        let mut inputs = HashSet::new();
        let mut bytes = 0;
        let drawn = pool.map_while(plans, draw, |case| {
            if let Some(case) = case {
                inputs.insert(case.input.digest());
                bytes += case.input.len();
            }
            inputs.len() < count && bytes < MOST_LARGEST_BYTES
        })?;
        Ok(drawn.into_iter().flatten().collect())
    }

    /// Each large case is kept alone, as languages get different numbers of them.
    fn kept_case(
        &self,
        format: &Format,
        plan: &Plan,
        stage: Stage,
        runner: &mut Runner,
    ) -> Result<Option<Case>> {
        let key = self.drawn_key("large").and_value(&(plan, stage));
        let draw = || {
            let case =
                runner.off_the_clock(|runner| self.draw_case(format, plan, stage, runner))?;
            Ok(Vec::from_iter(case))
        };
        Ok(kept::remember(&self.cache, &key, draw)?.pop())
    }

    /// The largest input that is like this case: itself if it is ours and large, or else the first.
    fn model_for(&self, like: &Case, format: &Format, pool: &Pool) -> Result<Option<Drawn>> {
        let summit = self.summits(format, pool)?.into_iter().next().map(|summit| summit.drawn);
        let Origin::Drawn(drawn) = &like.origin else { return Ok(summit) };
        Ok(match summit {
            Some(summit)
                if summit.size.name == drawn.size.name && summit.size.side > drawn.size.side =>
            {
                let plan = Plan { shape: drawn.plan.shape, ..summit.plan };
                Some(Drawn { plan, ..summit })
            }
            _ => Some(Drawn::clone(drawn)),
        })
    }

    pub(super) fn drawn_scale(&self, like: &Case, pool: &Pool) -> Result<Option<Scale>> {
        let Some(format) = self.format(pool)? else { return Ok(None) };
        let model = self.model_for(like, &format, pool)?.filter(|model| model.size.side > 1);
        let is_stand_in = !matches!(like.origin, Origin::Drawn(_));
        Ok(model.map(|model| Scale { least_side: 1, largest: model.size, is_stand_in }))
    }

    pub(super) fn drawn_at(
        &self,
        like: &Case,
        side: u64,
        pool: &Pool,
    ) -> Result<Option<(Case, Size)>> {
        let Some(format) = self.format(pool)? else { return Ok(None) };
        let Some(model) = self.model_for(like, &format, pool)? else { return Ok(None) };
        let plan = validator::scaled(&format, &model, side);
        pool.alone(|runner| self.draw_rung(&format, &plan, runner))
    }

    pub(super) fn drawn_in_other_shapes(&self, like: &Case, pool: &Pool) -> Result<Vec<Case>> {
        let Some(format) = self.format(pool)? else { return Ok(Vec::new()) };
        let Origin::Drawn(drawn) = &like.origin else { return Ok(Vec::new()) };
        let plans = validator::in_other_shapes(&format, &drawn.plan);
        let rungs = pool.map(&plans, |runner, plan| self.draw_rung(&format, plan, runner))?;
        Ok(rungs.into_iter().flatten().map(|(case, _)| case).collect())
    }

    /// A case for timing, which needs no answer.
    fn draw_rung(
        &self,
        format: &Format,
        plan: &Plan,
        runner: &mut Runner,
    ) -> Result<Option<(Case, Size)>> {
        let drawn = self.draw(format, plan, Stage::Ladder, runner)?;
        Ok(drawn.map(|(input, drawn)| {
            let size = drawn.size.clone();
            (Case { origin: Origin::Drawn(Box::new(drawn)), input, answer: None }, size)
        }))
    }

    fn table_of(
        &self,
        format: &Format,
        input: &Text,
        runner: &mut Runner,
    ) -> Result<Option<Table>> {
        let Some(text) = input.as_str() else { return Ok(None) };
        let fitted = self.engine(runner)?.fit(format, text, runner)?;
        let legal = fitted.filter(|fitted| fitted.report.is_legal() && fitted.report.is_whole);
        Ok(legal.and_then(|fitted| Table::of(format, &fitted.report)))
    }

    pub(super) fn drawn_features(
        &self,
        case: &Case,
        runner: &mut Runner,
    ) -> Result<Option<Vec<Feature>>> {
        let Some(Some(format)) = self.format.get() else { return Ok(None) };
        Ok(self.table_of(format, &case.input, runner)?.map(|table| validator::features(&table)))
    }

    pub(super) fn smaller_inputs(
        &self,
        case: &Case,
        pass: usize,
        pool: &Pool,
    ) -> Result<Option<Vec<Candidate<'_>>>> {
        let Some(format) = self.format(pool)? else { return Ok(None) };
        let Some(pass) = pass.checked_sub(1) else { return Ok(Some(self.redrawn(format, case))) };
        let Some(table) = pool.alone(|runner| self.table_of(&format, &case.input, runner))? else {
            return Ok(None);
        };
        let Some(edits) = validator::edits(&table, pass) else { return Ok(None) };
        let table = Arc::new(table);
        let mut candidates: Vec<Candidate> = Vec::new();
        for edit in edits {
            let format = format.clone();
            let table = table.clone();
            candidates.push(Box::new(move |runner| {
                match edit.legal_version(&table, &self.engine(runner)?, &format, runner)? {
                    Some(input) => self.answered_if_sound(Origin::Made, input, runner),
                    None => Ok(None),
                }
            }));
        }
        Ok(Some(candidates))
    }

    fn redrawn(&self, format: Arc<Format>, case: &Case) -> Vec<Candidate<'_>> {
        let mut candidates: Vec<Candidate> = Vec::new();
        let Origin::Drawn(drawn) = &case.origin else { return candidates };
        let to_beat = case.input.len();
        let sides = SMALLER_SIDES.map(|share| (drawn.size.side as f64 * share) as u64);
        for side in sides.into_iter().filter(|&side| side > 0).dedup() {
            let format = format.clone();
            let plan = validator::scaled(&format, drawn, side);
            candidates.push(Box::new(move |runner| {
                let case = self.draw_case(&format, &plan, Stage::Ladder, runner)?;
                Ok(case.filter(|case| case.input.len() < to_beat))
            }));
        }
        candidates
    }
}
