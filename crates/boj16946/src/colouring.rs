//! A colour for each region, so that two regions that touch the same wall never share one.
//!
//! Join two regions if they touch the same wall. At most four meet there, so that graph can be
//! drawn with each edge crossed at most once, and any part of such a graph has a region with at most
//! seven neighbours. Taking those out one by one, and colouring them in reverse, needs eight colours.

use std::cmp::Reverse;

use gridcore::picture::Paint;
use gridcore::{Region, Regions, Size};

/// The largest region has colour 0 to itself. These are the rest.
const SHARED: usize = Paint::GROUPS - 1;
/// The first few of them differ the most, so the others are kept for where these run out.
const PREFERRED: usize = 5;

/// By the regions' indices.
pub fn colours(size: Size, regions: &Regions) -> Vec<usize> {
    let neighbours = neighbours(size, regions);
    let mut left: Vec<usize> = neighbours.iter().map(Vec::len).collect();
    let mut order: Vec<usize> = (0..left.len()).filter(|&region| left[region] < SHARED).collect();
    let mut next = 0;
    while let Some(&region) = order.get(next) {
        for &other in &neighbours[region] {
            left[other] -= 1;
            if left[other] + 1 == SHARED {
                order.push(other);
            }
        }
        next += 1;
    }

    let mut colours = vec![0; left.len()];
    for &region in order.iter().rev() {
        let preferred = (0..PREFERRED).map(|n| 1 + (region + n) % PREFERRED);
        let is_free =
            |&colour: &usize| neighbours[region].iter().all(|&other| colours[other] != colour);
        colours[region] = preferred
            .chain(PREFERRED + 1..=SHARED)
            .find(is_free)
            .expect("it had few neighbours left");
    }
    let all = size.positions().filter_map(|at| regions.at(at));
    if let Some(largest) = all.min_by_key(|&region| Reverse(regions.cells(region))) {
        colours[largest.index()] = 0;
    }
    colours
}

fn neighbours(size: Size, regions: &Regions) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); regions.count()];
    for wall in size.positions().filter(|&at| regions.at(at).is_none()) {
        let beside = || size.neighbours(wall).filter_map(|at| regions.at(at)).map(Region::index);
        for region in beside() {
            neighbours[region].extend(beside().filter(|&other| other != region));
        }
    }
    for list in &mut neighbours {
        list.sort_unstable();
        list.dedup();
    }
    neighbours
}
