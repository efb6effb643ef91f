//! The cases of a grid problem. They follow from the problem and the seed alone.

mod kin;
mod smaller;

use std::sync::OnceLock;

use anyhow::Result;
use gridcore::study::{self, Cells, Limits, Random, orientations};
use gridcore::{Grid, Position};
use itertools::Itertools;

use super::case::{Case, Origin};
use super::compare::{Comparison, Difference, compare};
use super::offer::{Candidate, Coverage, Facts, Problem, Scale, Tier};
use crate::judge::cache::Key;
use crate::judge::finding::{Feature, Size, Tested};
use crate::judge::languages::Pace;
use crate::judge::text::Text;
use crate::process::{Pool, Runner};
pub use smaller::Axis;

/// A problem may have few small cases that differ, or few that are legal.
const MAX_DRAWS: usize = 4000;

/// Each phase has a random stream of its own, so that how far one got does not change the next.
#[derive(Clone, Copy)]
pub enum Phase {
    TestSet,
    Naming,
    Shrinking,
    Legalising,
    Repair,
}

pub struct GridProblem {
    pub study: &'static dyn study::Problem,
    seed: u64,
    pub own: Vec<Case>,
    pub fixtures: Vec<Case>,
    /// Whether the fixtures are the whole test set.
    pub is_samples_only: bool,
    large: OnceLock<Vec<Case>>,
}

impl GridProblem {
    pub fn new(study: &'static dyn study::Problem, seed: u64) -> Self {
        let large = OnceLock::new();
        Self { study, seed, own: Vec::new(), fixtures: Vec::new(), is_samples_only: false, large }
    }

    pub fn case(&self, origin: Origin, cells: &Cells) -> Case {
        let answer = Text::from(self.study.answer(cells));
        Case { origin, input: self.study.text(cells).into(), answer: Some(answer) }
    }

    /// A case that the judge makes for a question of its own.
    pub fn made(&self, cells: &Cells) -> Case {
        self.case(Origin::Made, cells)
    }

    /// Every case of a grid is in memory.
    pub fn cells(&self, case: &Case) -> Cells {
        let text = case.input.as_str().unwrap_or_default();
        self.study.format().read(text.as_bytes()).expect("we have written it")
    }

    pub fn random(&self, phase: Phase) -> Random {
        Random::new(self.seed ^ ((phase as u64) << 56))
    }

    fn is_legal(&self, cells: &Cells) -> bool {
        self.study.check_legal(cells).is_ok()
    }

    /// Small legal inputs, all different.
    pub fn small(&self, phase: Phase) -> impl Iterator<Item = Cells> + Send {
        let mut random = self.random(phase);
        let drawn = (0..MAX_DRAWS).map(move |index| self.study.small_case(index, &mut random));
        drawn.filter(|cells| self.is_legal(cells)).unique()
    }

    /// `cells`, changed a little if need be, unless that does not make them legal.
    pub fn legal(&self, mut cells: Cells) -> Option<Cells> {
        self.study.repair(&mut cells, &mut self.random(Phase::Legalising));
        if self.is_legal(&cells) { Some(cells) } else { None }
    }

    /// `pattern`, cut or repeated to fill `size`.
    pub fn tiled(&self, pattern: &Cells, size: gridcore::Size) -> Option<Cells> {
        let gridcore::Size { rows, cols } = pattern.size();
        self.legal(Grid::from_fn(size, |at| pattern[Position::new(at.row % rows, at.col % cols)]))
    }

    /// The generated small cases with these indices, the tiny ones first.
    fn generated(&self, from: usize, to: usize) -> Vec<Case> {
        let numbered = self.small(Phase::TestSet).enumerate().take(to).skip(from);
        let cases = numbered.map(|(index, cells)| self.case(Origin::Small(index), &cells));
        cases.sorted_by_key(|case| !case.is_tiny()).collect()
    }

    fn aimed(&self) -> Vec<Case> {
        let turned = self.study.aimed_cases().iter().flat_map(orientations).collect_vec();
        let legal = turned.iter().filter(|cells| self.is_legal(cells));
        legal.map(|cells| self.case(Origin::Aimed, cells)).collect()
    }

    fn large(&self, pool: &Pool) -> Result<Vec<Case>> {
        if let Some(cases) = self.large.get() {
            return Ok(cases.clone());
        }
        let cases = pool.map(self.study.recipes(), |_, mut recipe| {
            recipe.seed.get_or_insert(self.seed);
            let cells = self.study.generate(&recipe)?;
            if !self.is_legal(&cells) {
                return Ok(None);
            }
            Ok(Some(self.case(Origin::Recipe(recipe), &cells)))
        })?;
        Ok(self.large.get_or_init(|| cases.into_iter().flatten().collect()).clone())
    }
}

fn size_of(size: gridcore::Size) -> Size {
    let side = size.rows.max(size.cols) as u64;
    Size { label: size.to_string(), name: "N".to_owned(), side, values: size.cells() as u64 }
}

impl Problem for GridProblem {
    fn name(&self) -> String {
        self.study.name().to_owned()
    }

    fn key(&self) -> Key {
        Key::new(self.study.name()).and_this_judge()
    }

    fn limits(&self) -> Limits {
        self.study.limits()
    }

    fn cases(&self, tier: Tier, pace: Pace, pool: &Pool) -> Result<Vec<Case>> {
        Ok(match tier {
            Tier::Own => self.own.clone(),
            Tier::Stored => self.fixtures.clone(),
            _ if self.is_samples_only => Vec::new(),
            Tier::FirstSmall => self.generated(0, Tier::FIRST_COUNT),
            Tier::Edge => self.aimed(),
            Tier::MoreSmall => self.generated(Tier::FIRST_COUNT, pace.small_cases),
            // They are all made in a moment.
            Tier::FirstLarge => self.large(pool)?,
            Tier::Large => Vec::new(),
            // The fresh cases are kin to the failure, and do this work with fewer runs.
            Tier::ForPatches => Vec::new(),
        })
    }

    fn fresh_cases(&self, failure: Option<&Case>, _: &Pool) -> Result<Vec<Case>> {
        let failure = failure.map(|case| self.cells(case));
        Ok(kin::of(self, failure.as_ref()).iter().map(|cells| self.made(cells)).collect())
    }

    /// The rows of a grid's answer are its lines, so their breaks count too.
    fn compare(&self, case: &Case, output: &Text, _: &mut Runner) -> Result<Comparison> {
        let Some(answer) = &case.answer else { return Ok(Comparison::Unchecked) };
        Ok(match compare(answer, output, None)? {
            Comparison::OtherLayout => Comparison::Differs(Difference::Spacing),
            comparison => comparison,
        })
    }

    fn coverage(&self) -> Coverage {
        let tested = if self.is_samples_only { Tested::Fixed } else { Tested::Largest };
        Coverage { tested, gaps: Vec::new() }
    }

    fn size_of(&self, case: &Case) -> Option<Size> {
        Some(size_of(self.cells(case).size()))
    }

    fn scale(&self, _: &Case, _: &Pool) -> Result<Option<Scale>> {
        let (least, most) = self.study.sides().into_inner();
        let largest = size_of(gridcore::Size::new(most, most));
        Ok(Some(Scale { least_side: least as u64, largest, is_stand_in: false }))
    }

    fn resized(&self, like: &Case, side: u64, _: &Pool) -> Result<Option<(Case, Size)>> {
        let size = gridcore::Size::new(side as usize, side as usize);
        let cells = match like.origin.clone() {
            Origin::Recipe(mut recipe) => {
                recipe.size = Some(size);
                self.study.generate(&recipe).ok().and_then(|cells| self.legal(cells))
            }
            _ => self.tiled(&self.cells(like), size),
        };
        Ok(cells.map(|cells| (self.made(&cells), size_of(size))))
    }

    fn smaller(&self, case: &Case, pass: usize, _: &Pool) -> Result<Option<Vec<Candidate<'_>>>> {
        Ok(smaller::candidates(self, self.cells(case), pass))
    }

    fn features(&self, case: &Case, _: &mut Runner) -> Result<Option<Vec<Feature>>> {
        let gridcore::Size { rows, cols } = self.cells(case).size();
        let mut features = vec![
            Feature::Equals { name: "N".to_owned(), value: rows as i64 },
            Feature::Equals { name: "M".to_owned(), value: cols as i64 },
        ];
        if rows != cols {
            features.push(Feature::Differ { first: "N".to_owned(), second: "M".to_owned() });
        }
        Ok(Some(features))
    }

    fn facts(&self, _: &Pool) -> Result<Facts> {
        let side = *self.study.sides().end() as u64;
        Ok(Facts { modulus: self.study.modulus(), bounds: vec![side, side * side] })
    }

    fn as_grid(&self) -> Option<&GridProblem> {
        Some(self)
    }
}
