//! Makes legal grids, and cases of them.

use gridcore::study::{self, Cells, Random};
use gridcore::{Grid, Position};
use itertools::Itertools;

use crate::judge::finding::Size;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::problem::GridProblem;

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

#[derive(Clone, Copy)]
pub struct GridCases {
    pub study: &'static dyn study::Problem,
    pub seed: u64,
}

impl GridCases {
    pub fn case(&self, origin: Origin, cells: &Cells) -> Case {
        let input = self.study.text(cells).into();
        let answer = Some(self.study.answer(cells).into());
        Case { origin, input, answer, size: Some(size_of(cells.size())) }
    }

    /// A case that the judge makes for a question of its own.
    pub fn made(&self, cells: &Cells) -> Case {
        self.case(Origin::Made, cells)
    }

    pub fn cells(&self, case: &Case) -> Cells {
        GridProblem(self.study).cells(&case.input)
    }

    pub fn random(&self, phase: Phase) -> Random {
        Random::new(self.seed ^ ((phase as u64) << 56))
    }

    pub fn is_legal(&self, cells: &Cells) -> bool {
        self.study.check_legal(cells).is_ok()
    }

    /// Small legal inputs, all different.
    pub fn small(&self, phase: Phase) -> impl Iterator<Item = Cells> + Send {
        let (grid, mut random) = (*self, self.random(phase));
        let drawn = (0..MAX_DRAWS).map(move |index| grid.study.small_case(index, &mut random));
        drawn.filter(move |cells| grid.is_legal(cells)).unique()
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
}

pub fn size_of(size: gridcore::Size) -> Size {
    let side = size.rows.max(size.cols) as u64;
    Size { label: size.to_string(), name: "N".to_owned(), side, values: size.cells() as u64 }
}
