//! The slow methods of published solutions, and how often their statements run.

use gridcore::study::{Cells, Count, Recipe, SlowMethod, Waste, cells_of, late_visits};
use gridcore::{Flood, Regions};

use super::map_of;
use crate::messages::MESSAGES;
use crate::reference;

/// A second mistake must not change the counts. So these are square, their regions are straight and
/// touch a wall on one side only, and no wall's count ends in 0.
const CORRIDORS: [&str; 4] = [
    "00010/11111/01000/11111/00100",
    "001000/111111/000101/111111/111111/010011",
    "0100/1111/0001/1111",
    "1000100/1111111/0010101/1111111/0001011/1111111/1101000",
];
/// Here a cell can be reached by several shortest paths.
const ROOMS: [&str; 3] = ["0001/0001/0001/1110", "001/001/110", "00010/00010/11111/00110/00110"];

pub fn all() -> Vec<SlowMethod> {
    let method = |id, message, waste, counts: &[Count], needed| SlowMethod {
        id,
        waste,
        cases: if waste == Waste::MarksLate { &ROOMS[..] } else { &CORRIDORS }
            .iter()
            .map(|it| cells_of(it))
            .collect(),
        counts: counts.to_vec(),
        needed,
        // It has the most walls and the most regions.
        costliest: (waste == Waste::FillsArray).then(|| Recipe::new("checkerboard", 500, 500)),
        messages: &MESSAGES,
        message,
    };
    // A statement runs for each cell that is visited, or queued, or for each of its four sides.
    let searches: [Count; 3] = [visits, |it| visits(it) - walls(it), |it| 4 * visits(it)];
    // An array is made at once, or row by row, or element by element.
    let per_wall: [Count; 7] = [
        walls,
        cells,
        |it| walls(it) * rows(it),
        |it| walls(it) * cells(it),
        |it| walls(it) * regions(it),
        |it| walls(it) * (regions(it) + 1),
        |it| walls(it) * (regions(it) + 2),
    ];
    let per_region: [Count; 3] =
        [regions, |it| regions(it) * rows(it), |it| regions(it) * cells(it)];
    vec![
        method("search-per-wall", "slow-search-per-wall", Waste::RepeatsSearch, &searches, walls),
        method("visited-on-pop", "slow-visited-on-pop", Waste::MarksLate, &[pops], |it| {
            cells(it) - walls(it)
        }),
        method("array-per-wall", "slow-array-per-wall", Waste::FillsArray, &per_wall, walls),
        method(
            "array-per-region",
            "slow-array-per-region",
            Waste::FillsArray,
            &per_region,
            regions,
        ),
    ]
}

fn rows(map: &Cells) -> u64 {
    map.size().rows as u64
}

fn cells(map: &Cells) -> u64 {
    map.size().cells() as u64
}

fn walls(map: &Cells) -> u64 {
    map.count(1) as u64
}

fn regions(map: &Cells) -> u64 {
    Regions::label(map.size(), |at| map[at] == 0).count() as u64
}

/// The sum of all walls' counts.
fn visits(map: &Cells) -> u64 {
    reference::solve(&map_of(map)).cells().iter().map(|&count| u64::from(count)).sum()
}

/// Each region is searched from its first cell.
fn pops(map: &Cells) -> u64 {
    let mut floods: Vec<Flood> = Vec::new();
    for start in map.positions_of(0) {
        if floods.iter().all(|flood| flood.steps(start).is_none()) {
            floods.push(Flood::spread(map.size(), [start], |at| map[at] == 0));
        }
    }
    floods.iter().map(|flood| late_visits(flood, map.size())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_are_those_worked_out_by_hand() {
        // Pascal's triangle in a room of 3x3 adds up to 19, and one cell stands alone.
        assert_eq!(pops(&cells_of(ROOMS[0])), 20);
        let map = cells_of(CORRIDORS[2]);
        assert_eq!(
            [walls(&map), regions(&map), visits(&map)],
            [10, 3, 4 + 5 + 4 + 6 + 3 + 4 + 4 + 4 + 4 + 1]
        );
        let counts = CORRIDORS.map(|it| reference::solve(&map_of(&cells_of(it))));
        assert!(counts.iter().flat_map(|it| it.cells()).all(|&count| count < 10));
    }
}
