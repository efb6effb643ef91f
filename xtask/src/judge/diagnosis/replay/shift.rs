//! An item keeps its writer when it moves along a queue or a list. This tells where it came from.

use super::events::Contents;
use super::memory::{Cell, Container};

/// So many items have come in at an index, or have left there if it is negative.
#[derive(Clone, Copy)]
pub struct Shift {
    pub from: usize,
    by: isize,
}

pub enum Ancestor<'a> {
    Cell(&'a Cell),
    New,
    OutOfView,
}

impl Shift {
    /// Where the item that now has this key was before.
    pub fn ancestor_of<'a>(self, key: &str, old: &'a Container) -> Ancestor<'a> {
        let Some(index) = key.parse::<usize>().ok().filter(|_| old.kind.is_sequence()) else {
            let absent =
                if old.cells.len() < old.length { Ancestor::OutOfView } else { Ancestor::New };
            return old.cell(key).map_or(absent, Ancestor::Cell);
        };
        let before = match index.checked_add_signed(-self.by) {
            _ if index < self.from => index,
            Some(before) if before >= self.from => before,
            _ => return Ancestor::New,
        };
        match old.cells.binary_search_by_key(&Some(before), Cell::index) {
            Ok(at) => Ancestor::Cell(&old.cells[at]),
            Err(_) if before < old.length => Ancestor::OutOfView,
            Err(_) => Ancestor::New,
        }
    }

    fn explains(self, old: &Container, new: &Contents) -> bool {
        new.items.iter().all(|(key, value)| match self.ancestor_of(key, old) {
            Ancestor::Cell(cell) => cell.value == *value,
            Ancestor::New | Ancestor::OutOfView => true,
        })
    }
}

/// How a sequence has changed its length. If its items are equal, either end may fit.
pub fn likely_shifts(old: &Container, new: &Contents, is_at_the_end: bool) -> Vec<Shift> {
    let by = new.length as isize - old.length as isize;
    let shorter = old.length.min(new.length);
    let [front, back] = [Shift { from: 0, by }, Shift { from: shorter, by }];
    if by == 0
        || shorter == 0
        || !old.kind.is_sequence()
        || is_at_the_end && back.explains(old, new)
    {
        return vec![back];
    }
    let mut fitting =
        Vec::from_iter([front, back].into_iter().filter(|shift| shift.explains(old, new)));
    if fitting.is_empty() {
        let same =
            old.cells.iter().zip(&new.items).take_while(|(cell, (_, value))| cell.value == *value);
        fitting.push(Shift { from: same.count(), by });
    }
    fitting
}
