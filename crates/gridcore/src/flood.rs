//! Breadth-first search from any number of cells.

use std::collections::VecDeque;

use crate::{Grid, Position, Size};

const UNREACHED: u32 = u32::MAX;

/// The cells that a breadth-first search reaches, and how far away each one is.
///
/// ```
/// use gridcore::{Flood, Position, Size};
///
/// let wall = Position::new(0, 1);
/// let flood = Flood::spread(Size::new(2, 3), [Position::new(0, 0)], |at| at != wall);
/// assert_eq!(flood.steps(Position::new(0, 2)), Some(4));
/// assert!(!flood.reaches(wall));
/// ```
#[derive(Clone, Debug)]
pub struct Flood {
    steps: Grid<u32>,
}

impl Flood {
    /// Spreads from `sources`, which are reached in any case, into the cells that are `open`.
    ///
    /// # Panics
    ///
    /// If a source is outside the grid.
    ///
    /// # Complexity
    ///
    /// Linear in the number of cells.
    pub fn spread(
        size: Size,
        sources: impl IntoIterator<Item = Position>,
        open: impl Fn(Position) -> bool,
    ) -> Self {
        let mut steps = Grid::filled(size, UNREACHED);
        let mut queue: VecDeque<Position> = sources.into_iter().collect();
        for &source in &queue {
            steps[source] = 0;
        }
        while let Some(at) = queue.pop_front() {
            for next in size.neighbours(at) {
                if steps[next] == UNREACHED && open(next) {
                    steps[next] = steps[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self { steps }
    }

    /// Whether the flood got to `at`.
    #[inline]
    pub fn reaches(&self, at: Position) -> bool {
        self.steps[at] != UNREACHED
    }

    /// The fewest steps from a source to `at`, if the flood got there.
    pub fn steps(&self, at: Position) -> Option<usize> {
        self.reaches(at).then(|| self.steps[at] as usize)
    }
}
