//! Generated inputs. They follow from the problem and the seed alone.

use std::collections::HashSet;

use gridcore::study::{Cells, Problem, Random, orientations};
use gridcore::{Grid, Position, Size};

use super::options::Options;

/// Each phase has a random stream of its own, so that how far one got does not change the next.
#[derive(Clone, Copy)]
pub enum Phase {
    TestSet,
    Naming,
    Shrinking,
    Repair,
    Mending,
}

/// A problem may have few small cases that differ, or few that are legal.
const MAX_DRAWS: usize = 4000;

impl Options {
    pub(super) fn random(&self, phase: Phase) -> Random {
        Random::new(self.seed ^ ((phase as u64) << 56))
    }

    /// Small legal inputs, all different.
    pub(super) fn small_cases(&self, phase: Phase) -> impl Iterator<Item = Cells> + Send + use<> {
        let (problem, mut random, mut seen) = (self.problem, self.random(phase), HashSet::new());
        let drawn = (0..MAX_DRAWS).map(move |index| problem.small_case(index, &mut random));
        drawn.filter(move |cells| is_legal(problem, cells) && seen.insert(cells.clone()))
    }

    /// `cells`, changed a little if need be, unless that does not make them legal.
    pub(super) fn legal(&self, mut cells: Cells) -> Option<Cells> {
        self.problem.repair(&mut cells, &mut self.random(Phase::Repair));
        is_legal(self.problem, &cells).then_some(cells)
    }

    /// Inputs like `cells`: turned, with a few rows or columns of other cells added, and a few changed.
    pub(super) fn relatives(&self, cells: &Cells, count: usize) -> Vec<Cells> {
        let (turned, mut random) = (orientations(cells), self.random(Phase::Mending));
        let relative = |other: Cells| {
            let base = &turned[if random.chance(50) { 0 } else { random.below(turned.len()) }];
            let [top, left, bottom, right] = [(); 4].map(|()| random.below(5).saturating_sub(2));
            let Size { rows, cols } = base.size();
            let changes = random.below(3);
            self.legal(Grid::from_fn(Size::new(top + rows + bottom, left + cols + right), |at| {
                let inside = Position::new(at.row.wrapping_sub(top), at.col.wrapping_sub(left));
                let is_kept = base.size().contains(inside) && random.below(rows * cols) >= changes;
                if is_kept {
                    base[inside]
                } else {
                    other.cells()[random.below(other.size().cells())]
                }
            }))
        };
        self.small_cases(Phase::Mending).filter_map(relative).take(count).collect()
    }

    /// `pattern`, cut or repeated to fill `size`.
    pub(super) fn tiled(&self, pattern: &Cells, size: Size) -> Option<Cells> {
        let Size { rows, cols } = pattern.size();
        self.legal(Grid::from_fn(size, |at| pattern[Position::new(at.row % rows, at.col % cols)]))
    }
}

fn is_legal(problem: &dyn Problem, cells: &Cells) -> bool {
    problem.check_legal(cells).is_ok()
}
