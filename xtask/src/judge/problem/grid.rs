//! The cases of a grid problem. They follow from the problem and the seed alone.

use anyhow::Result;
use gridcore::study::{self, Cells, Limits, Random, orientations};
use gridcore::{Grid, Position, Size};
use itertools::Itertools;

use super::case::{Case, Origin, normalised};
use super::source::Problem;
use crate::process::Pool;

/// A problem may have few small cases that differ, or few that are legal.
const MAX_DRAWS: usize = 4000;
const FRESH_CASES: usize = 64;

/// Each phase has a random stream of its own, so that how far one got does not change the next.
#[derive(Clone, Copy)]
pub enum Phase {
    TestSet,
    Naming,
    Shrinking,
    Legalising,
    Repair,
}

#[derive(Clone)]
pub struct GridProblem {
    pub study: &'static dyn study::Problem,
    pub seed: u64,
    /// The user's own cases, and the fixtures.
    pub stored: Vec<Case>,
}

impl GridProblem {
    pub fn case(&self, origin: Origin, cells: &Cells) -> Case {
        let answer = normalised(self.study.answer(cells)).into();
        Case { origin, input: self.study.text(cells).into(), answer }
    }

    /// A case that the judge makes for a question of its own.
    pub fn made(&self, cells: Cells) -> Case {
        self.case(Origin::Small(0), &cells)
    }

    pub fn cells(&self, case: &Case) -> Cells {
        self.study.format().read(case.input.as_bytes()).expect("we have written it")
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
        self.is_legal(&cells).then_some(cells)
    }

    /// `pattern`, cut or repeated to fill `size`.
    pub fn tiled(&self, pattern: &Cells, size: Size) -> Option<Cells> {
        let Size { rows, cols } = pattern.size();
        self.legal(Grid::from_fn(size, |at| pattern[Position::new(at.row % rows, at.col % cols)]))
    }
}

impl Problem for GridProblem {
    fn name(&self) -> String {
        self.study.name().to_owned()
    }

    fn limits(&self) -> Limits {
        self.study.limits()
    }

    fn first_cases(&self, count: usize, _: &Pool) -> Result<Vec<Case>> {
        let small = self.small(Phase::TestSet).take(count).enumerate();
        let small = small.map(|(index, cells)| self.case(Origin::Small(index), &cells));
        let aimed = Vec::from_iter(self.study.aimed_cases().iter().flat_map(orientations));
        let aimed =
            aimed.iter().filter(|it| self.is_legal(it)).map(|it| self.case(Origin::Aimed, it));
        Ok(self.stored.iter().cloned().chain(small).chain(aimed).collect())
    }

    fn large_cases(&self, pool: &Pool) -> Result<Vec<Case>> {
        let cases = pool.map(self.study.recipes(), |_, mut recipe| {
            recipe.seed.get_or_insert(self.seed);
            let cells = self.study.generate(&recipe)?;
            Ok(self.is_legal(&cells).then(|| self.case(Origin::Recipe(recipe), &cells)))
        })?;
        Ok(cases.into_iter().flatten().collect())
    }

    /// The failing input turned, with a few rows or columns of other cells added, and a few changed.
    fn fresh_cases(&self, failure: Option<&Case>, _: &Pool) -> Result<Vec<Case>> {
        let (failure, mut random) = (failure.map(|it| self.cells(it)), self.random(Phase::Repair));
        let turned = failure.as_ref().map(orientations);
        let relative = |other: Cells| {
            let Some(turned) = turned.as_ref().filter(|_| random.chance(70)) else {
                return Some(other);
            };
            let base = &turned[if random.chance(50) { 0 } else { random.below(turned.len()) }];
            let [top, left, bottom, right] = [(); 4].map(|()| random.below(5).saturating_sub(2));
            let (Size { rows, cols }, changes) = (base.size(), random.below(3));

            self.legal(Grid::from_fn(Size::new(top + rows + bottom, left + cols + right), |at| {
                let inside = Position::new(at.row.wrapping_sub(top), at.col.wrapping_sub(left));
                match base.size().contains(inside) && random.below(rows * cols) >= changes {
                    true => base[inside],
                    false => other.cells()[random.below(other.size().cells())],
                }
            }))
        };
        let fresh = self.small(Phase::Repair).filter_map(relative).take(FRESH_CASES);
        Ok(fresh.map(|it| self.made(it)).collect())
    }
}
