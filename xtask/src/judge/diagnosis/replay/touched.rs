//! The part of a long sequence that a run has touched. `int board[1001][1001]` is shown as that alone.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::events::{SHORT_ROW, Value};
use super::model::Step;

/// All that a sequence has ever held.
#[derive(Default)]
struct History {
    lengths: BTreeSet<usize>,
    values: BTreeMap<usize, Vec<Value>>,
    read: HashSet<usize>,
}

/// For each long sequence that keeps its length, the indices to show.
pub fn touched_parts(steps: &[Step]) -> BTreeMap<usize, Vec<usize>> {
    let mut histories = HashMap::<usize, History>::new();
    for step in steps {
        for splice in step.splices.iter().filter(|splice| splice.kind.is_sequence()) {
            let history = histories.entry(splice.container).or_default();
            history.lengths.insert(splice.length);
            for cell in &splice.cells {
                history.values.entry(cell.index().unwrap_or(0)).or_default().push(cell.shown());
            }
        }
        for (container, key) in step.reads.iter().filter_map(|read| read.address.as_ref()) {
            if let (Some(history), Ok(index)) = (histories.get_mut(container), key.parse()) {
                history.read.insert(index);
            }
        }
    }
    let mut parts = BTreeMap::new();
    for (&number, history) in &histories {
        if history.lengths.iter().filter(|&&length| length > 0).count() == 1
            && history.lengths.last() > Some(&SHORT_ROW)
        {
            let touched = history.touched(&histories, 0);
            // Those before a touched one are shown too, as far as they follow each other.
            let in_a_row =
                history.values.keys().enumerate().take_while(|(at, index)| at == *index).count();
            let last = touched.iter().copied().rfind(|&index| index < in_a_row).unwrap_or(0);
            parts.insert(number, Vec::from_iter(BTreeSet::from_iter((0..=last).chain(touched))));
        }
    }
    parts
}

impl History {
    /// The indices that were read, or have held something else than the last cell ever has.
    fn touched(&self, all: &HashMap<usize, Self>, depth: usize) -> Vec<usize> {
        const MOST_DIMENSIONS: usize = 4;
        let fillers = self.values.values().last();
        let stands_out = |value: &Value| match value {
            Value::Text(_) => !fillers.is_some_and(|fillers| fillers.contains(value)),
            Value::Container(number) => all.get(number).is_none_or(|part| {
                depth == MOST_DIMENSIONS
                    || part.lengths.len() > 1
                    || !part.touched(all, depth + 1).is_empty()
            }),
        };
        let is_touched = |(index, values): &(&usize, &Vec<Value>)| {
            self.read.contains(index) || values.iter().any(stands_out)
        };
        self.values.iter().filter(is_touched).map(|(&index, _)| index).collect()
    }
}
