//! Which grids a program is tested on, and the other versions of one.

use std::sync::OnceLock;

use anyhow::Result;
use gridcore::study::orientations;
use itertools::Itertools;

use super::cases::{GridCases, Phase, size_of};
use super::{neighbours, smaller};
use crate::judge::finding::Feature;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::inputs::maker::{
    Batch, Candidate, Facts, InputMaker, Scale, SizeLimit, Sizes, Tier, Variations,
};
use crate::judge::languages::Pace;
use crate::process::{Pool, Runner};

pub struct GridInputs {
    grid: GridCases,
    own: Vec<Case>,
    fixtures: Vec<Case>,
    is_samples_only: bool,
    large: OnceLock<Vec<Case>>,
}

impl GridInputs {
    pub fn new(
        grid: GridCases,
        own: Vec<Case>,
        fixtures: Vec<Case>,
        is_samples_only: bool,
    ) -> Self {
        Self { grid, own, fixtures, is_samples_only, large: OnceLock::new() }
    }

    /// The generated small cases with these indices, the tiny ones first.
    fn generated(&self, from: usize, to: usize) -> Vec<Case> {
        let numbered = self.grid.small(Phase::TestSet).enumerate().take(to).skip(from);
        let cases = numbered.map(|(index, cells)| self.grid.case(Origin::Small(index), &cells));
        cases.sorted_by_key(|case| !case.is_tiny()).collect()
    }

    fn aimed(&self) -> Vec<Case> {
        let turned = self.grid.study.aimed_cases().iter().flat_map(orientations).collect_vec();
        let legal = turned.iter().filter(|cells| self.grid.is_legal(cells));
        legal.map(|cells| self.grid.case(Origin::Aimed, cells)).collect()
    }

    fn large(&self, pool: &Pool) -> Result<Vec<Case>> {
        if let Some(cases) = self.large.get() {
            return Ok(cases.clone());
        }
        let grid = self.grid;
        let cases = pool.map(grid.study.recipes(), |_, mut recipe| {
            recipe.seed.get_or_insert(grid.seed);
            let cells = grid.study.generate(&recipe)?;
            Ok(grid.is_legal(&cells).then(|| grid.case(Origin::Recipe(recipe), &cells)))
        })?;
        Ok(self.large.get_or_init(|| cases.into_iter().flatten().collect()).clone())
    }

    fn longest_side(&self) -> usize {
        *self.grid.study.sides().end()
    }
}

impl InputMaker for GridInputs {
    fn batch(&self, tier: Tier, pace: Pace, pool: &Pool) -> Result<Batch> {
        Ok(Batch::of(match tier {
            Tier::Own => self.own.clone(),
            Tier::Stored => self.fixtures.clone(),
            _ if self.is_samples_only => Vec::new(),
            Tier::FirstSmall => self.generated(0, Tier::FIRST_COUNT),
            Tier::Edge => self.aimed(),
            Tier::MoreSmall => self.generated(Tier::FIRST_COUNT, pace.small_cases),
            // They are all made in a moment.
            Tier::FirstLarge => self.large(pool)?,
            Tier::Large => Vec::new(),
            // The fresh cases are like the failure, and do this work with fewer runs.
            Tier::ForPatches => Vec::new(),
        }))
    }

    fn measure(&self, cases: &[Case], _: &Pool) -> Result<Option<Sizes>> {
        let side = self.longest_side() as i64;
        let limit =
            |name: &str| SizeLimit { name: name.to_owned(), limit: Some(side), attainable: None };
        let mut sizes = Sizes {
            limits: vec![limit("N"), limit("M")],
            fullest: Some(vec![side, side]),
            ..Sizes::default()
        };
        for case in cases {
            let first_line = case.input.lines()?.next().unwrap_or_default();
            let sides = first_line.split(' ').filter_map(|side| side.parse().ok());
            sizes.of_inputs.insert(case.input.digest(), sides.collect());
        }
        Ok(Some(sizes))
    }

    fn fresh_cases(&self, failure: Option<&Case>, _: &Pool) -> Result<Vec<Case>> {
        if self.is_samples_only {
            return Ok(Vec::new());
        }
        let failure = failure.map(|case| self.grid.cells(case));
        let grids = neighbours::of(&self.grid, failure.as_ref());
        Ok(grids.iter().map(|cells| self.grid.made(cells)).collect())
    }

    fn variations(&self, _: &Pool) -> Result<Option<&dyn Variations>> {
        Ok(Some(self))
    }
}

impl Variations for GridInputs {
    fn smaller(&self, case: &Case, pass: usize, _: &Pool) -> Result<Option<Vec<Candidate<'_>>>> {
        Ok(smaller::candidates(&self.grid, self.grid.cells(case), pass))
    }

    fn scale(&self, _: &Case, _: &Pool) -> Result<Option<Scale>> {
        let (least, most) = self.grid.study.sides().into_inner();
        let largest = size_of(gridcore::Size::new(most, most));
        Ok(Some(Scale { least_side: least as u64, largest, is_stand_in: false }))
    }

    fn resized(&self, like: &Case, side: u64, _: &Pool) -> Result<Option<Case>> {
        let grid = self.grid;
        let size = gridcore::Size::new(side as usize, side as usize);
        let cells = match like.origin.clone() {
            Origin::Recipe(mut recipe) => {
                recipe.size = Some(size);
                grid.study.generate(&recipe).ok().and_then(|cells| grid.legal(cells))
            }
            _ => grid.tiled(&grid.cells(like), size),
        };
        Ok(cells.map(|cells| grid.made(&cells)))
    }

    fn features(&self, case: &Case, _: &mut Runner) -> Result<Option<Vec<Feature>>> {
        let gridcore::Size { rows, cols } = self.grid.cells(case).size();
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
        let side = self.longest_side() as u64;
        Ok(Facts { modulus: self.grid.study.modulus(), bounds: vec![side, side * side] })
    }
}
