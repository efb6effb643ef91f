//! Other versions of an input, which a folder's validator keeps legal.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::drawn::Sampler;
use crate::judge::finding::Feature;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::inputs::maker::{Candidate, Facts, Scale, Variations};
use crate::judge::inputs::validator::{self, Drawn, InputTable, Plan, SizeClass};
use crate::judge::languages::{Monitor, Pace};
use crate::process::{Pool, Runner};

/// A failing input of ours is first drawn again with these shares of its side.
const SMALLER_SIDES: [f64; 6] = [0.001, 0.01, 0.1, 0.3, 0.5, 0.75];

pub struct DrawnVariations(pub Sampler);

impl DrawnVariations {
    /// The largest input that is like this case: itself if it is ours and large, or else the fullest.
    fn model_for(&self, like: &Case, pool: &Pool) -> Result<Option<Drawn>> {
        let fullest = self.0.largest_inputs(pool)?.fullest().map(|input| input.drawn.clone());
        let Origin::Drawn(drawn) = &like.origin else { return Ok(fullest) };
        Ok(match fullest {
            Some(fullest)
                if fullest.size.name == drawn.size.name && fullest.size.side > drawn.size.side =>
            {
                let plan = Plan { shape: drawn.plan.shape, ..fullest.plan };
                Some(Drawn { plan, ..fullest })
            }
            _ => Some(Drawn::clone(drawn)),
        })
    }

    fn table_of(&self, case: &Case, runner: &mut Runner) -> Result<Option<InputTable>> {
        let Sampler { engine, schema, .. } = &self.0;
        let Some(text) = case.input.as_str() else { return Ok(None) };
        let fitted = engine.fit(schema, text, runner)?;
        let legal =
            fitted.filter(|fitted| fitted.transcript.is_legal() && fitted.transcript.is_whole);
        Ok(legal.and_then(|fitted| InputTable::of(schema, &fitted.transcript)))
    }

    fn redrawn(&self, case: &Case) -> Vec<Candidate<'_>> {
        let mut candidates: Vec<Candidate> = Vec::new();
        let Origin::Drawn(drawn) = &case.origin else { return candidates };
        let to_beat = case.input.len();
        let sides = SMALLER_SIDES.map(|share| (drawn.size.side as f64 * share) as u64);
        let schema = &self.0.schema;
        let sides = sides.into_iter().filter(|&side| side > 0).dedup();
        let mut plans = sides.map(|side| validator::scaled(schema, drawn, side)).collect_vec();
        // A failure may need many vertices and few edges, and an input this long is not edited.
        if to_beat > validator::MOST_EDITED_BYTES {
            for share in SMALLER_SIDES {
                plans.extend(validator::with_one_size_scaled(schema, &drawn.plan, share));
            }
        }
        for plan in plans {
            candidates.push(Box::new(move |runner| {
                let case = self.0.draw_case(&plan, SizeClass::Middle, runner)?.cases.pop();
                Ok(case.filter(|case| case.input.len() < to_beat))
            }));
        }
        candidates
    }
}

impl Variations for DrawnVariations {
    fn smaller(&self, case: &Case, pass: usize, pool: &Pool) -> Result<Option<Vec<Candidate<'_>>>> {
        let Sampler { engine, schema, solver, .. } = &self.0;
        if !solver.folder.has_solution() && case.answer.is_some() {
            return Ok(None);
        }
        let Some(pass) = pass.checked_sub(1) else { return Ok(Some(self.redrawn(case))) };
        let Some(table) = pool.alone(|runner| self.table_of(case, runner))? else {
            return Ok(None);
        };
        let Some(reductions) = validator::reductions(&table, pass) else { return Ok(None) };
        let table = Arc::new(table);
        let mut candidates: Vec<Candidate> = Vec::new();
        for reduction in reductions {
            let table = table.clone();
            candidates.push(Box::new(move |runner| {
                let Some(input) = reduction.legal_version(&table, engine, schema, runner)? else {
                    return Ok(None);
                };
                Ok(solver.answer(Case::new(Origin::Made, input, None), runner)?.cases.pop())
            }));
        }
        Ok(Some(candidates))
    }

    fn scale(&self, like: &Case, pool: &Pool) -> Result<Option<Scale>> {
        let model = self.model_for(like, pool)?.filter(|model| model.size.side > 1);
        let is_stand_in = !matches!(like.origin, Origin::Drawn(_));
        Ok(model.map(|model| Scale { least_side: 1, largest: model.size, is_stand_in }))
    }

    fn resized(&self, like: &Case, side: u64, pool: &Pool) -> Result<Option<Case>> {
        let Some(model) = self.model_for(like, pool)? else { return Ok(None) };
        let plan = validator::scaled(&self.0.schema, &model, side);
        pool.alone(|runner| self.0.draw(&plan, SizeClass::Middle, runner))
    }

    fn reshaped(&self, like: &Case, pool: &Pool) -> Result<Vec<Case>> {
        let Origin::Drawn(drawn) = &like.origin else { return Ok(Vec::new()) };
        let plans = validator::in_other_shapes(&self.0.schema, &drawn.plan);
        let cases =
            pool.map(&plans, |runner, plan| self.0.draw(plan, SizeClass::Middle, runner))?;
        Ok(cases.into_iter().flatten().collect())
    }

    fn has_shapes(&self) -> bool {
        self.0.schema.has_sizes()
    }

    fn costliest(&self, monitor: &Monitor, pace: Pace, pool: &Pool) -> Result<Vec<Case>> {
        Ok(self.0.costliest(monitor, pace, pool)?.cases)
    }

    fn features(&self, case: &Case, runner: &mut Runner) -> Result<Option<Vec<Feature>>> {
        Ok(self.table_of(case, runner)?.map(|table| validator::features(&table)))
    }

    fn facts(&self, pool: &Pool) -> Result<Facts> {
        Ok(Facts { modulus: None, bounds: self.0.largest_inputs(pool)?.bounds() })
    }
}
