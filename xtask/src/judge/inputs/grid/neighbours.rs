//! Fresh small grids that are like a failing one. They catch a patch that only dodges that one.

use gridcore::study::{Cells, Random, orientations};
use gridcore::{Grid, Position, Size};

use super::cases::{GridCases, Phase};

const COUNT: usize = 64;
/// The share of them that are neighbours of the failing one, and of those the share that are not turned.
const NEIGHBOUR_PERCENT: usize = 70;
const UPRIGHT_PERCENT: usize = 50;
/// At most so many rows or columns are added on a side, and about so many cells are changed.
const MAX_MARGIN: usize = 2;
const MAX_CHANGES: usize = 2;

pub fn of(grid: &GridCases, failure: Option<&Cells>) -> Vec<Cells> {
    let mut random = grid.random(Phase::Repair);
    let turned = failure.map(orientations);
    let mut fresh = Vec::new();
    for other in grid.small(Phase::Repair) {
        match &turned {
            Some(turned) if random.chance(NEIGHBOUR_PERCENT) => {
                let is_upright = random.chance(UPRIGHT_PERCENT);
                let base = &turned[if is_upright { 0 } else { random.below(turned.len()) }];
                fresh.extend(grid.legal(varied(base, &other, &mut random)));
            }
            _ => fresh.push(other),
        }
        if fresh.len() == COUNT {
            break;
        }
    }
    fresh
}

/// `base` with a margin, and with a few cells changed. The new cells are taken from `other`.
fn varied(base: &Cells, other: &Cells, random: &mut Random) -> Cells {
    // Most sides get no margin.
    let mut margin = || random.below(2 * MAX_MARGIN + 1).saturating_sub(MAX_MARGIN);
    let [top, left, bottom, right] = [margin(), margin(), margin(), margin()];
    let Size { rows, cols } = base.size();
    let changes = random.below(MAX_CHANGES + 1);
    Grid::from_fn(Size::new(top + rows + bottom, left + cols + right), |at| {
        let inside = Position::new(at.row.wrapping_sub(top), at.col.wrapping_sub(left));
        if base.size().contains(inside) && random.below(rows * cols) >= changes {
            base[inside]
        } else {
            other.cells()[random.below(other.size().cells())]
        }
    })
}
