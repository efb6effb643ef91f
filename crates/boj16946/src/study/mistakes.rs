//! Wrong solvers, each with one mistake from published solutions.

use std::collections::VecDeque;

use gridcore::locale::Locale;
use gridcore::study::{Cells, Mistake, Prediction, cells_of};
use gridcore::{Flood, Grid, Position, Regions};

use super::map_of;
use crate::messages::MESSAGES;
use crate::reference;

/// The largest map on which a model searches once for every wall.
const MAX_CELLS_SEARCHED_PER_WALL: usize = 600;
/// A count that a learner's program would take too long to reach.
const TOO_MANY_VISITS: u64 = 100_000;

pub fn all(locale: Locale) -> Vec<Mistake> {
    let advice = |id| MESSAGES.text(locale, id, &[]);
    vec![
        Mistake {
            id: "no-modulo",
            advice: advice("no-modulo"),
            example: cells_of("0000000001"),
            models: vec![Box::new(no_modulo)],
        },
        Mistake {
            id: "region-counted-twice",
            advice: advice("region-counted-twice"),
            example: cells_of("00/01"),
            models: vec![Box::new(region_counted_twice)],
        },
        Mistake {
            id: "answer-overwrites-map",
            advice: advice("answer-overwrites-map"),
            example: cells_of("00000000101"),
            models: vec![Box::new(overwrites_wall_by_wall), Box::new(overwrites_region_by_region)],
        },
        Mistake {
            id: "visited-on-pop",
            advice: advice("visited-on-pop"),
            example: cells_of("000/001"),
            models: vec![Box::new(visited_on_pop_per_region), Box::new(visited_on_pop_per_wall)],
        },
    ]
}

fn no_modulo(cells: &Cells) -> Prediction {
    prints(&reference::solve(&map_of(cells)))
}

fn region_counted_twice(cells: &Cells) -> Prediction {
    let regions = Regions::label(cells.size(), |at| cells[at] == 0);
    prints_at_walls(cells, |wall| {
        let beside = cells.size().neighbours(wall).filter_map(|at| regions.at(at));
        Some(1 + beside.map(|region| regions.cells(region) as u64).sum::<u64>())
    })
}

fn overwrites_wall_by_wall(cells: &Cells) -> Prediction {
    if cells.size().cells() > MAX_CELLS_SEARCHED_PER_WALL {
        return Prediction::Unknown;
    }
    let mut map = cells.clone();
    for wall in cells.positions_of(1) {
        let flood = Flood::spread(map.size(), [wall], |at| map[at] == 0);
        map[wall] = (map.size().positions().filter(|&at| flood.reaches(at)).count() % 10) as u8;
    }
    prints(&map)
}

fn overwrites_region_by_region(cells: &Cells) -> Prediction {
    let size = cells.size();
    if size.cells() > MAX_CELLS_SEARCHED_PER_WALL {
        return Prediction::Unknown;
    }
    let (mut map, mut seen) = (cells.clone(), Grid::filled(size, false));
    for start in size.positions() {
        if map[start] != 0 || seen[start] {
            continue;
        }
        let flood = Flood::spread(size, [start], |at| map[at] == 0 && !seen[at]);
        let region = size.positions().filter(|&at| flood.reaches(at)).count();
        for at in size.positions() {
            seen[at] |= flood.reaches(at);
            if map[at] != 0 && size.neighbours(at).any(|next| flood.reaches(next)) {
                map[at] = ((usize::from(map[at]) + region) % 10) as u8;
            }
        }
    }
    prints(&map)
}

fn visited_on_pop_per_region(cells: &Cells) -> Prediction {
    let regions = Regions::label(cells.size(), |at| cells[at] == 0);
    let mut sizes = Vec::new();
    for at in cells.size().positions() {
        if regions.at(at).is_some_and(|region| region.index() == sizes.len()) {
            sizes.push(pops(cells, at));
        }
    }
    if sizes.contains(&None) {
        return Prediction::Unknown;
    }
    prints_at_walls(cells, |wall| {
        let mut beside: Vec<_> =
            cells.size().neighbours(wall).filter_map(|at| regions.at(at)).collect();
        beside.sort();
        beside.dedup();
        beside.iter().try_fold(1, |sum, region| Some(sum + sizes[region.index()]?))
    })
}

fn visited_on_pop_per_wall(cells: &Cells) -> Prediction {
    prints_at_walls(cells, |wall| pops(cells, wall))
}

/// How often a search from `start` that marks cells as they leave the queue takes one from it.
fn pops(cells: &Cells, start: Position) -> Option<u64> {
    let small_enough = cells.size().cells() <= MAX_CELLS_SEARCHED_PER_WALL;
    let total = small_enough.then(|| times_queued(cells, start).cells().iter().sum());
    total.filter(|&total| total < TOO_MANY_VISITS)
}

/// Such a search queues a cell once for each shortest path to it.
fn times_queued(cells: &Cells, start: Position) -> Grid<u64> {
    let mut times = Grid::filled(cells.size(), 0);
    let mut popped = Grid::filled(cells.size(), false);
    let mut queue = VecDeque::from([start]);
    times[start] = 1;
    while let Some(at) = queue.pop_front() {
        popped[at] = true;
        for next in cells.size().neighbours(at).filter(|&next| cells[next] == 0 && !popped[next]) {
            if times[next] == 0 {
                queue.push_back(next);
            }
            times[next] = TOO_MANY_VISITS.min(times[next] + times[at]);
        }
    }
    times
}

/// `count` mod 10 at each wall, unless it is unknown at any.
fn prints_at_walls(cells: &Cells, count: impl Fn(Position) -> Option<u64>) -> Prediction {
    let mut digits = Grid::filled(cells.size(), 0);
    for wall in cells.positions_of(1) {
        let Some(count) = count(wall) else {
            return Prediction::Unknown;
        };
        digits[wall] = count % 10;
    }
    prints(&digits)
}

fn prints<T: ToString>(numbers: &Grid<T>) -> Prediction {
    let line = |row: &[T]| row.iter().map(T::to_string).collect::<String>() + "\n";
    Prediction::Prints(numbers.rows().map(line).collect())
}
