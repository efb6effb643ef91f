//! Chooses the parts of a large grid to show.

use std::ops::Range;

use crate::{Position, Size};

/// The fewest rows that make a window worth reading.
const MIN_ROWS: usize = 3;

/// A rectangle of a grid that is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
}

impl Window {
    /// The cells in the window, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Position { row, col }))
    }

    pub(super) fn whole(size: Size) -> Self {
        Self { rows: 0..size.rows, cols: 0..size.cols }
    }

    fn of_cell(at: Position) -> Self {
        Self { rows: at.row..at.row + 1, cols: at.col..at.col + 1 }
    }

    fn stretched_to(&self, at: Position) -> Self {
        let stretch = |span: &Range<usize>, to: usize| span.start.min(to)..span.end.max(to + 1);
        Self { rows: stretch(&self.rows, at.row), cols: stretch(&self.cols, at.col) }
    }

    /// A window of size `room` with the same middle, moved to lie inside `grid`.
    fn grown_to(&self, room: Size, grid: Size) -> Self {
        let grow = |span: &Range<usize>, room: usize, all: usize| {
            let length = room.min(all);
            let start = ((span.start + span.end).saturating_sub(length) / 2).min(all - length);
            start..start + length
        };
        Self {
            rows: grow(&self.rows, room.rows, grid.rows),
            cols: grow(&self.cols, room.cols, grid.cols),
        }
    }
}

/// As few windows as show every cell of `focus`. They share the rows of `room`, and each one after
/// the first takes `heading_rows` more of them.
pub(super) fn choose(
    grid: Size,
    focus: &[Position],
    room: Size,
    heading_rows: usize,
) -> Vec<Window> {
    let mut count = 1;
    loop {
        let rows = room.rows.saturating_sub((count - 1) * heading_rows) / count;
        let each = Size::new(rows.max(MIN_ROWS), room.cols.max(1));
        let groups = group(focus, each);
        if groups.len() <= count {
            return groups.iter().map(|group| group.grown_to(each, grid)).collect();
        }
        count += 1;
    }
}

/// Boxes no larger than `room` around all of `focus`, or around the top left if there is none.
fn group(focus: &[Position], room: Size) -> Vec<Window> {
    let mut groups: Vec<Window> = Vec::new();
    for &at in focus {
        let fits = |group: Window| group.rows.len() <= room.rows && group.cols.len() <= room.cols;
        match groups.iter_mut().find(|group| fits(group.stretched_to(at))) {
            Some(group) => *group = group.stretched_to(at),
            None => groups.push(Window::of_cell(at)),
        }
    }
    if groups.is_empty() {
        groups.push(Window::of_cell(Position::new(0, 0)));
    }
    groups
}
