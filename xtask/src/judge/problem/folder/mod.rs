//! The cases of a problem that is a folder, with a right solution, generators and a validator.
//! Whatever the folder lacks is a gap in the test, which the report names.

mod answers;
mod checker;
mod drawn;
mod given;
mod layout;
mod needs;
mod opening;
mod programs;
mod stored;
mod vetting;

use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::Result;
use gridcore::study::Limits;
use itertools::Itertools;

use super::case::{Case, Origin};
use super::compare::{Comparison, compare};
use super::offer::{Candidate, Coverage, Facts, Problem, Scale, Tier};
use super::validator::Format;
use crate::files;
use crate::judge::cache::{Cache, Key};
use crate::judge::finding::{Feature, Size, Tested, Warning};
use crate::judge::languages::{Pace, Purpose};
use crate::judge::text::Text;
use crate::process::{Pool, Runner, locked};
use checker::Checker;
use given::Stream;
use layout::Layout;
pub use layout::looks_like_a_problem;
pub use programs::BrokenFolder;
use programs::Programs;

/// Where a folder states no limits.
const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(2), megabytes: 512 };
const DRAWN_SMALL_CASES: usize = 48;
const MOST_GENERATED_CASES: usize = 192;
const FRESH_CASES: usize = 24;
const CASES_FOR_PATCHES: usize = 480;
const FIRST_SHAPES: usize = 2;

#[derive(Clone, Default)]
pub struct FolderOptions {
    pub seed: u64,
    pub input: Option<PathBuf>,
    /// A right solution of the user's own. It may be a brute force.
    pub correct: Option<PathBuf>,
    pub is_samples_only: bool,
    pub tolerance: Option<f64>,
}

pub struct Folder {
    layout: Layout,
    options: FolderOptions,
    programs: Programs,
    checker: Option<Checker>,
    cache: Arc<Cache>,
    /// Of all that goes into a case, but for the seed.
    key: Key,
    format: OnceLock<Option<Arc<Format>>>,
    gaps: Mutex<Vec<Warning>>,
    /// What the large cases test, once they have been made.
    large_cases_test: Mutex<Option<Tested>>,
    /// How often a brute force has been too slow, and on how long an input at last.
    time_outs: AtomicUsize,
    last_time_out_bytes: AtomicUsize,
}

impl Folder {
    fn note_gap(&self, gap: Warning) {
        let mut gaps = locked(&self.gaps);
        if !gaps.contains(&gap) {
            gaps.push(gap);
        }
    }

    /// By the checker if there is one, and otherwise with every space.
    fn compare_strictly(
        &self,
        input: &Text,
        output: &Text,
        answer: &Text,
        runner: &mut Runner,
    ) -> Result<Comparison> {
        match &self.checker {
            Some(checker) if output != answer => {
                checker.check(&self.programs, [input, output, answer], runner)
            }
            _ => compare(answer, output, self.options.tolerance),
        }
    }

    fn first_small_cases(&self, pool: &Pool) -> Result<Vec<Case>> {
        let generated = self.generated(Stream::TestSet, Tier::FIRST_COUNT, pool)?;
        pool.alone(|runner| self.check_stored_answers(runner))?;
        let mut cases = self.unanswered_cases(pool)?;
        cases.extend(shortest_first(generated));
        Ok(cases)
    }

    /// The folder's own need no vetting, so they come before the largest of ours.
    fn first_large_cases(&self, pool: &Pool) -> Result<Vec<Case>> {
        let mut cases = self.drawn_ladder(pool)?;
        cases.extend(self.single_cases(pool)?);
        cases.extend(self.drawn_largest(FIRST_SHAPES, pool)?);
        Ok(cases)
    }

    fn large_cases(&self, pace: Pace, pool: &Pool) -> Result<Vec<Case>> {
        let mut cases = self.first_large_cases(pool)?;
        cases.extend(self.drawn_largest(pace.largest_cases, pool)?);
        cases.extend(self.drawn_combinations(pool)?);

        let has_a_format = self.format.get().is_some_and(Option::is_some);
        if has_a_format && !cases.iter().any(Case::is_largest) {
            self.note_gap(Warning::NothingDrawn);
        }
        *locked(&self.large_cases_test) =
            Some(cases.iter().map(Case::tests).max().unwrap_or_default());
        Ok(cases)
    }

    /// Only native programs make so many in a second or two.
    fn cases_for_patches(&self, pool: &Pool) -> Result<Vec<Case>> {
        let mut makers = self.layout.generators.iter().chain(self.solution());
        if makers.any(|part| part.language.pace != Pace::NATIVE) {
            return Ok(Vec::new());
        }
        let cases = self.generated(Stream::Fresh, CASES_FOR_PATCHES, pool)?;
        Ok(shortest_first(cases).filter(Case::is_small).collect())
    }

    fn can_draw(&self) -> bool {
        match self.format.get() {
            Some(format) => format.is_some(),
            None => self.drawable_validator().is_some(),
        }
    }

    /// What the cases that have not been made yet are expected to test.
    fn tested(&self, gaps: &[Warning]) -> Tested {
        let has_stored_single = self
            .layout
            .single_generators
            .iter()
            .any(|part| stored::answer_of(&part.path).is_some());
        if self.options.is_samples_only || self.solution().is_none() && !has_stored_single {
            return Tested::Fixed;
        }
        let fixed_generators =
            gaps.iter().filter(|gap| matches!(gap, Warning::OneInput { .. })).count();
        let has_small = self.layout.generators.len() > fixed_generators || self.can_draw();
        let small = if has_small { Tested::Small } else { Tested::Fixed };
        let may_have_largest = !self.layout.single_generators.is_empty() || self.can_draw();
        match *locked(&self.large_cases_test) {
            _ if self.layout.metadata.output_only => Tested::Largest,
            Some(large) => small.max(large),
            None if may_have_largest => Tested::Largest,
            None => small,
        }
    }
}

/// So the first that fails is the smallest.
fn shortest_first(cases: Vec<Case>) -> impl Iterator<Item = Case> {
    cases.into_iter().sorted_by_key(|case| case.input.len())
}

impl Problem for Folder {
    fn name(&self) -> String {
        files::file_name(&self.layout.folder.canonicalize().unwrap_or_default())
    }

    fn key(&self) -> Key {
        self.key.clone()
    }

    fn limits(&self) -> Limits {
        let metadata = &self.layout.metadata;
        let stated = |limit: Option<u32>| limit.filter(|&limit| limit > 0).map(u64::from);
        Limits {
            time: stated(metadata.time_limit_ms).map_or(USUAL_LIMITS.time, Duration::from_millis),
            megabytes: stated(metadata.memory_limit_mb).unwrap_or(USUAL_LIMITS.megabytes),
        }
    }

    fn get_ready(&self, runner: &mut Runner) {
        let key = self.key.clone().and("is ready");
        if self.options.is_samples_only || self.cache.find(&key).is_some() {
            return;
        }
        let mut parts = self.programs_for_small_cases();
        parts.extend(self.drawable_validator().map(|part| (part, Purpose::Drawing)));
        for (part, purpose) in parts {
            if self.programs.try_to_build(part, purpose, runner).is_err() {
                return;
            }
        }
        self.cache.store(&key, &true);
    }

    fn cases(&self, tier: Tier, pace: Pace, pool: &Pool) -> Result<Vec<Case>> {
        match tier {
            Tier::Own => pool.map(&self.options.input, |runner, file| self.own_case(file, runner)),
            Tier::Stored => self.stored_cases(),
            _ if self.options.is_samples_only => Ok(Vec::new()),
            Tier::FirstSmall => self.first_small_cases(pool),
            Tier::Edge => self.drawn_small(Stream::TestSet, DRAWN_SMALL_CASES, pool),
            Tier::MoreSmall => {
                let count = pace.small_cases.min(MOST_GENERATED_CASES);
                Ok(shortest_first(self.generated(Stream::TestSet, count, pool)?).collect())
            }
            Tier::FirstLarge => self.first_large_cases(pool),
            Tier::Large => self.large_cases(pace, pool),
            Tier::ForPatches => self.cases_for_patches(pool),
        }
    }

    fn fresh_cases(&self, _: Option<&Case>, pool: &Pool) -> Result<Vec<Case>> {
        let mut cases = self.generated(Stream::Fresh, FRESH_CASES, pool)?;
        if cases.is_empty() {
            cases = self.drawn_small(Stream::Fresh, FRESH_CASES, pool)?;
        }
        Ok(cases)
    }

    fn compare(&self, case: &Case, output: &Text, runner: &mut Runner) -> Result<Comparison> {
        let Some(answer) = &case.answer else { return Ok(Comparison::Unchecked) };
        let comparison = match self.compare_strictly(&case.input, output, answer, runner) {
            // A checker that fails on an input of ours may only assume what the validator forgot.
            Err(error)
                if error.is::<BrokenFolder>() && case.is_ours() && self.has_given_inputs() =>
            {
                return Ok(Comparison::Unchecked);
            }
            comparison => comparison?,
        };
        if comparison.is_only_spacing() && !self.check_stored_answers(runner)? {
            return Ok(Comparison::OtherLayout);
        }
        Ok(comparison)
    }

    fn is_sound(&self, case: &Case, pool: &Pool) -> Result<bool> {
        let is_generated = matches!(case.origin, Origin::Generator { .. });
        if (is_generated || case.is_ours()) && self.skips_an_empty_text(case, pool)? {
            return Ok(false);
        }
        if case.is_ours() { self.vet(case, pool) } else { Ok(true) }
    }

    fn coverage(&self) -> Coverage {
        let mut gaps = locked(&self.gaps).clone();
        let tested = self.tested(&gaps);
        if gaps.is_empty() && tested == Tested::Fixed && !self.options.is_samples_only {
            let has_inputs = self.has_other_inputs() && self.solution().is_none();
            gaps.push(if has_inputs { Warning::NoSolution } else { Warning::WeakTest });
        }
        Coverage { tested, gaps }
    }

    fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    fn size_of(&self, case: &Case) -> Option<Size> {
        match &case.origin {
            Origin::Drawn(drawn) if !drawn.size.label.is_empty() => Some(drawn.size.clone()),
            _ => None,
        }
    }

    fn scale(&self, like: &Case, pool: &Pool) -> Result<Option<Scale>> {
        if self.options.is_samples_only { Ok(None) } else { self.drawn_scale(like, pool) }
    }

    fn resized(&self, like: &Case, side: u64, pool: &Pool) -> Result<Option<(Case, Size)>> {
        self.drawn_at(like, side, pool)
    }

    fn reshaped(&self, like: &Case, pool: &Pool) -> Result<Vec<Case>> {
        self.drawn_in_other_shapes(like, pool)
    }

    fn smaller(&self, case: &Case, pass: usize, pool: &Pool) -> Result<Option<Vec<Candidate<'_>>>> {
        let has_no_answers = self.solution().is_none() && case.answer.is_some();
        if self.options.is_samples_only || has_no_answers {
            return Ok(None);
        }
        self.smaller_inputs(case, pass, pool)
    }

    fn features(&self, case: &Case, runner: &mut Runner) -> Result<Option<Vec<Feature>>> {
        self.drawn_features(case, runner)
    }

    fn facts(&self, pool: &Pool) -> Result<Facts> {
        let Some(format) = self.format(pool)? else { return Ok(Facts::default()) };
        let summits = self.summits(&format, pool)?;
        let bounds = summits.into_iter().flat_map(|summit| summit.bounds).sorted().dedup();
        Ok(Facts { modulus: None, bounds: bounds.collect() })
    }
}
