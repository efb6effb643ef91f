//! Which of a folder's cases are in which tier.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::answers::Solver;
use super::drawn::Sampler;
use super::given::{self, Stream};
use super::variations::DrawnVariations;
use super::{own, validation, vetting};
use crate::judge::finding::Gap;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::inputs::maker::{Batch, InputFields, InputMaker, Sizes, Tier, Variations};
use crate::judge::languages::Pace;
use crate::judge::problem::{Folder, Problem};
use crate::judge::text::Text;
use crate::process::{Pool, Runner};

const DRAWN_SMALL_CASES: usize = 48;
const MOST_GENERATED_CASES: usize = 192;
const FRESH_CASES: usize = 24;
const CASES_FOR_PATCHES: usize = 480;
const FIRST_SHAPES: usize = 2;

pub struct FolderInputs {
    solver: Solver,
    seed: u64,
    own_input: Option<PathBuf>,
    /// It is made when it is first needed. Without one, a gap may say why.
    drawn: OnceLock<Result<DrawnVariations, Option<Gap>>>,
}

impl FolderInputs {
    pub fn new(folder: Arc<Folder>, seed: u64, own_input: Option<PathBuf>) -> Self {
        Self { solver: Solver::new(folder), seed, own_input, drawn: OnceLock::new() }
    }

    fn folder(&self) -> &Folder {
        &self.solver.folder
    }

    fn drawn(&self, pool: &Pool) -> Result<&Result<DrawnVariations, Option<Gap>>> {
        if let Some(drawn) = self.drawn.get() {
            return Ok(drawn);
        }
        let drawn = match validation::drawable_validator(self.folder()) {
            Some(validator) => {
                let sampler = Sampler::open(&self.solver, validator, self.seed, pool)?;
                sampler.map(DrawnVariations).map_err(Some)
            }
            None => Err(None),
        };
        Ok(self.drawn.get_or_init(|| drawn))
    }

    /// The cases that `draw` gives, or why none can be drawn.
    fn draw(&self, pool: &Pool, draw: impl FnOnce(&Sampler) -> Result<Batch>) -> Result<Batch> {
        match self.drawn(pool)? {
            Ok(DrawnVariations(sampler)) => draw(sampler),
            Err(gap) => Ok(Batch { cases: Vec::new(), gaps: Vec::from_iter(gap.clone()) }),
        }
    }

    fn generated(&self, stream: Stream, count: usize, pool: &Pool) -> Result<Batch> {
        Ok(given::generated(&self.solver, stream.seed(self.seed), count, pool)?.shortest_first())
    }

    /// What the folder lacks, as its files show.
    fn gap(&self) -> Option<Gap> {
        let Folder { layout, options, missing_language, .. } = self.folder();
        let makes_inputs = !layout.generators.is_empty()
            || !layout.single_generators.is_empty()
            || layout.validator.is_some();
        if options.is_samples_only || layout.metadata.output_only && missing_language.is_none() {
            None
        } else if let Some(language) = missing_language {
            let install = language.install.for_this_system().to_owned();
            Some(Gap::NoCompiler { title: language.title.to_owned(), install })
        } else if !makes_inputs {
            Some(Gap::NoGenerator)
        } else {
            layout.solutions.is_empty().then_some(Gap::NoSolution)
        }
    }

    fn own_cases(&self, pool: &Pool) -> Result<Batch> {
        let batches =
            pool.map(&self.own_input, |runner, file| own::case(&self.solver, file, runner))?;
        let mut batch = Batch::from_iter(batches);
        batch.gaps.extend(self.gap());
        Ok(batch)
    }

    fn first_small_cases(&self, pool: &Pool) -> Result<Batch> {
        let generated = self.generated(Stream::TestSuite, Tier::FIRST_COUNT, pool)?;
        pool.alone(|runner| self.folder().check_stored_answers(runner))?;
        Ok(Batch::from_iter([given::unanswered(&self.solver, pool)?, generated]))
    }

    /// The folder's own need no vetting, so they come before the largest of ours.
    fn first_large_cases(&self, pool: &Pool) -> Result<Batch> {
        Ok(Batch::from_iter([
            self.draw(pool, |sampler| sampler.middle(pool))?,
            given::single(&self.solver, pool)?,
            self.draw(pool, |sampler| sampler.largest(FIRST_SHAPES, pool))?,
        ]))
    }

    fn large_cases(&self, pace: Pace, pool: &Pool) -> Result<Batch> {
        Ok(Batch::from_iter([
            self.draw(pool, |sampler| sampler.largest(pace.largest_cases, pool))?,
            self.draw(pool, |sampler| sampler.hard(pool))?,
            self.draw(pool, |sampler| sampler.corners(pool))?,
        ]))
    }

    /// Only native programs make so many in a second or two.
    fn cases_for_patches(&self, pool: &Pool) -> Result<Batch> {
        let makers = given::programs_for_small_cases(self.folder());
        if makers.iter().any(|(part, _)| part.language.pace != Pace::NATIVE) {
            return Ok(Batch::default());
        }
        let mut batch = self.generated(Stream::Fresh, CASES_FOR_PATCHES, pool)?;
        batch.cases.retain(Case::is_small);
        Ok(batch)
    }
}

impl InputMaker for FolderInputs {
    fn get_ready(&self, runner: &mut Runner) {
        let folder = self.folder();
        let key = folder.key().and("is ready");
        if folder.options.is_samples_only || folder.cache.find(&key).is_some() {
            return;
        }
        for (part, purpose) in given::programs_for_small_cases(folder) {
            if folder.programs.try_to_build(part, purpose, runner).is_err() {
                return;
            }
        }
        let validator = validation::drawable_validator(folder);
        if validator.is_none_or(|part| validation::engine(folder, part, runner).is_ok()) {
            folder.cache.store(&key, &true);
        }
    }

    fn batch(&self, tier: Tier, pace: Pace, pool: &Pool) -> Result<Batch> {
        match tier {
            Tier::Own => self.own_cases(pool),
            Tier::Stored => given::stored(self.folder()),
            _ if self.folder().options.is_samples_only => Ok(Batch::default()),
            Tier::FirstSmall => self.first_small_cases(pool),
            Tier::Edge => {
                self.draw(pool, |sampler| sampler.small(Stream::TestSuite, DRAWN_SMALL_CASES, pool))
            }
            Tier::MoreSmall => {
                self.generated(Stream::TestSuite, pace.small_cases.min(MOST_GENERATED_CASES), pool)
            }
            Tier::FirstLarge => self.first_large_cases(pool),
            Tier::Large => self.large_cases(pace, pool),
            Tier::ForPatches => self.cases_for_patches(pool),
        }
    }

    fn measure(&self, cases: &[Case], pool: &Pool) -> Result<Option<Sizes>> {
        if self.folder().layout.metadata.output_only {
            let of_inputs = cases.iter().map(|case| (case.input.digest(), Vec::new())).collect();
            return Ok(Some(Sizes { limits: Vec::new(), of_inputs, fullest: Some(Vec::new()) }));
        }
        match self.drawn.get() {
            Some(Ok(DrawnVariations(sampler))) => sampler.measure(cases, pool).map(Some),
            _ => Ok(None),
        }
    }

    fn fresh_cases(&self, _: Option<&Case>, pool: &Pool) -> Result<Vec<Case>> {
        if self.folder().options.is_samples_only || !self.folder().has_solution() {
            return Ok(Vec::new());
        }
        let mut cases = self.generated(Stream::Fresh, FRESH_CASES, pool)?.cases;
        if cases.iter().all(Case::is_fixed) {
            cases =
                self.draw(pool, |sampler| sampler.small(Stream::Fresh, FRESH_CASES, pool))?.cases;
        }
        Ok(cases)
    }

    fn outline(&self, pool: &Pool) -> Result<Option<InputFields>> {
        match self.drawn(pool)? {
            Ok(DrawnVariations(sampler)) => sampler.outline(pool),
            Err(_) => Ok(None),
        }
    }

    fn is_sound(&self, case: &Case, pool: &Pool) -> Result<bool> {
        let is_generated = matches!(case.origin, Origin::Generator { .. });
        let text = case.input.as_str().unwrap_or_default();
        if (is_generated || case.is_ours()) && text.lines().any(str::is_empty) {
            if let Ok(DrawnVariations(sampler)) = self.drawn(pool)? {
                if pool.alone(|runner| vetting::skips_an_empty_text(sampler, case, runner))? {
                    return Ok(false);
                }
            }
        }
        // A solution that prints nothing here, and something for every input of the folder's own, has
        // most likely not foreseen this one.
        let is_silent = |case: &Case| case.answer.as_ref().is_some_and(Text::is_empty);
        if case.is_ours() && is_silent(case) && self.folder().layout.solutions.len() == 1 {
            let own = self.generated(Stream::TestSuite, Tier::FIRST_COUNT, pool)?.cases;
            if !own.iter().chain(&given::stored(self.folder())?.cases).any(is_silent) {
                return Ok(false);
            }
        }
        if case.is_ours() { vetting::is_fair(self.folder(), case, pool) } else { Ok(true) }
    }

    fn has_a_clean_answer(&self, case: &Case, runner: &mut Runner) -> Result<bool> {
        Ok(!case.is_ours() || vetting::has_a_clean_answer(self.folder(), case, runner)?)
    }

    fn variations(&self, pool: &Pool) -> Result<Option<&dyn Variations>> {
        if self.folder().options.is_samples_only {
            return Ok(None);
        }
        Ok(self.drawn(pool)?.as_ref().ok().map(|drawn| drawn as &dyn Variations))
    }
}
