//! What the cells of a map mean in a picture.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridcore::picture::{Key, Paint, Picture, Window};
use gridcore::{Position, Region, Size, counted};

use crate::explanation::region_name;
use crate::{Explanation, WallSum};

/// With more regions in view than this, the legend lists only the largest few.
const MAX_REGIONS_LISTED_IN_FULL: usize = 26;
const LARGEST_REGIONS_LISTED: usize = 4;

impl Explanation {
    /// The picture of all regions or, given a wall's sum, of those that the wall joins.
    pub fn picture(&self, chosen: Option<WallSum>) -> impl Picture + '_ {
        let colours = if chosen.is_none() { self.colour_regions() } else { Vec::new() };
        MapPicture { explanation: self, chosen, colours }
    }

    /// A colour for each region: the largest has one to itself, and two regions that touch the
    /// same wall differ wherever the palette allows.
    fn colour_regions(&self) -> Vec<usize> {
        let mut earlier_neighbours = vec![Vec::new(); self.regions.count()];
        for wall in self.size.positions().filter(|&at| self.regions.at(at).is_none()) {
            let beside = || self.size.neighbours(wall).filter_map(|at| self.regions.at(at));
            for region in beside() {
                earlier_neighbours[region.index()].extend(beside().filter(|&other| other < region));
            }
        }
        let all = self.size.positions().filter_map(|at| self.regions.at(at));
        let largest = all.min_by_key(|&region| Reverse(self.regions.cells(region)));

        let mut colours: Vec<usize> = Vec::with_capacity(self.regions.count());
        for (index, neighbours) in earlier_neighbours.iter().enumerate() {
            let nth = |n: usize| 1 + (index + n) % (Paint::GROUPS - 1);
            let is_free = |&colour: &usize| neighbours.iter().all(|n| colours[n.index()] != colour);
            let colour = (0..Paint::GROUPS).map(nth).find(is_free).unwrap_or(nth(0));
            colours.push(if largest.map(Region::index) == Some(index) { 0 } else { colour });
        }
        colours
    }
}

struct MapPicture<'a> {
    explanation: &'a Explanation,
    chosen: Option<WallSum>,
    /// By region, when no wall is chosen.
    colours: Vec<usize>,
}

impl MapPicture<'_> {
    fn is_chosen(&self, at: Position) -> bool {
        self.chosen.as_ref().is_some_and(|sum| sum.wall() == at)
    }

    fn region_paint(&self, region: Region) -> Paint {
        match &self.chosen {
            None => Paint::Group(self.colours[region.index()]),
            Some(sum) => sum.regions().position(|r| r == region).map_or(Paint::Muted, Paint::Group),
        }
    }

    fn region_key(&self, region: Region, place: &str) -> Key {
        let cells = counted(self.explanation.regions.cells(region), "cell");
        Key::new(
            self.region_paint(region),
            region_name(region),
            format!("region of {cells}{place}"),
        )
    }

    fn keys_of_shown_regions(&self, shown: &[Window]) -> Vec<Key> {
        let regions = &self.explanation.regions;
        let mut first_cells = BTreeMap::new();
        for at in shown.iter().flat_map(Window::positions) {
            if let Some(region) = regions.at(at) {
                first_cells.entry(region).or_insert(at);
            }
        }
        let mut listed: Vec<Region> = first_cells.keys().copied().collect();
        if regions.count() > MAX_REGIONS_LISTED_IN_FULL {
            listed.sort_by_key(|&region| Reverse(regions.cells(region)));
            listed.truncate(LARGEST_REGIONS_LISTED);
        }
        let key =
            |region: &Region| self.region_key(*region, &format!(", at {}", first_cells[region]));
        let mut keys: Vec<Key> = listed.iter().map(key).collect();
        if listed.len() < first_cells.len() {
            let others = counted(first_cells.len() - listed.len(), "more region");
            keys.push(Key::new(Paint::Muted, "...", format!("{others} in view, none larger")));
        }
        keys
    }
}

impl Picture for MapPicture<'_> {
    fn size(&self) -> Size {
        self.explanation.size
    }

    fn paint(&self, at: Position) -> Paint {
        match self.explanation.regions.at(at) {
            Some(region) => self.region_paint(region),
            None if self.is_chosen(at) => Paint::Highlight,
            None => Paint::Solid,
        }
    }

    fn label(&self, at: Position) -> String {
        let count = || self.explanation.sum(at).map_or(0, |sum| sum.total());
        match self.explanation.regions.at(at) {
            Some(region) if self.region_paint(region) == Paint::Muted => ".".to_owned(),
            Some(region) => region_name(region),
            None if self.is_chosen(at) => format!("[{}]", count()),
            None => count().to_string(),
        }
    }

    fn legend(&self, shown: &[Window]) -> Vec<Key> {
        let mut keys = vec![Key::new(Paint::Solid, "n", "wall: its count, before the mod")];
        match &self.chosen {
            None => keys.extend(self.keys_of_shown_regions(shown)),
            Some(sum) => {
                keys.push(Key::new(Paint::Highlight, "[n]", "the chosen wall"));
                keys.extend(sum.regions().map(|region| self.region_key(region, "")));
                keys.push(Key::new(Paint::Muted, ".", "open, in a region that it does not touch"));
            }
        }
        keys
    }

    fn caption(&self) -> Vec<String> {
        match &self.chosen {
            Some(sum) => {
                vec![format!("Breaking the wall at {} reaches", sum.wall()), sum.to_string()]
            }
            None => vec![
                format!(
                    "The map has {}.",
                    counted(self.explanation.regions.count(), "open region")
                ),
                "A wall counts itself and each region beside it, once.".to_owned(),
            ],
        }
    }

    fn focus(&self) -> Vec<Position> {
        self.chosen.iter().map(WallSum::wall).collect()
    }
}
