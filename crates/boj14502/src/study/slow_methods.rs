//! The slow methods of published solutions, and how often their statements run.

use gridcore::study::{Cells, Count, SlowMethod, Waste, cells_of, late_visits};
use gridcore::{Flood, Position};

use super::bitboard::{Board, Boards, triples};
use super::{EMPTY, VIRUS};
use crate::messages::MESSAGES;

/// The second virus is walled in, so that one search for all and one for each count the same.
const LABS: [&str; 4] =
    ["2001/0001/0001/0112", "2001/0001/0011/1112", "0201/0001/0001/1112", "0000/0201/0001/0112"];

pub fn all() -> Vec<SlowMethod> {
    let method = |id, message, waste, count: Count, needed: Count| SlowMethod {
        id,
        waste,
        cases: LABS.map(cells_of).into(),
        counts: vec![count],
        needed,
        costliest: None,
        messages: &MESSAGES,
        message,
    };
    vec![
        method("every-order", "slow-every-order", Waste::EveryOrder, |it| 6 * choices(it), choices),
        method("visited-on-pop", "slow-visited-on-pop", Waste::MarksLate, pops, visits),
    ]
}

/// The spread of the virus for each choice of three walls.
fn floods(lab: &Cells) -> impl Iterator<Item = Flood> {
    let is_open =
        |walls: Board, at: Position| lab[at] == EMPTY && (walls >> (8 * at.row + at.col)) & 1 == 0;
    let choices = triples(Boards::of(lab).empty, |a, b| a < b);
    choices.map(move |walls| {
        Flood::spread(lab.size(), lab.positions_of(VIRUS), |at| is_open(walls, at))
    })
}

fn choices(lab: &Cells) -> u64 {
    floods(lab).count() as u64
}

fn visits(lab: &Cells) -> u64 {
    floods(lab)
        .map(|it| lab.size().positions().filter(|&at| it.steps(at).is_some()).count() as u64)
        .sum()
}

fn pops(lab: &Cells) -> u64 {
    floods(lab).map(|flood| late_visits(&flood, lab.size())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marking_late_shows_on_every_lab() {
        let labs = LABS.map(cells_of);
        assert_eq!(labs.each_ref().map(choices), [84, 35, 56, 120]);
        assert!(labs.iter().all(|lab| pops(lab) > visits(lab)));
    }
}
