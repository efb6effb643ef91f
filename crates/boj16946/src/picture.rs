//! What the cells of a map mean in a picture.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use gridcore::locale::Locale;
use gridcore::picture::{Key, Paint, Picture, Window};
use gridcore::{Direction, Position, Region, Size};

use crate::explanation::{Term, region_name};
use crate::messages::MESSAGES;
use crate::{Explanation, WallSum, colouring};

/// With more regions in view than this, the legend lists only the largest few.
const MAX_REGIONS_LISTED_IN_FULL: usize = 26;
const LARGEST_REGIONS_LISTED: usize = 4;

impl Explanation {
    /// The picture of all regions or, given a wall's sum, of those that the wall joins.
    pub fn picture(&self, chosen: Option<WallSum>) -> impl Picture + '_ {
        self.picture_in(Locale::En, chosen)
    }

    /// The same, in this language.
    pub fn picture_in(&self, locale: Locale, chosen: Option<WallSum>) -> impl Picture + '_ {
        let colours = colouring::colours(self.size, &self.regions);
        MapPicture { explanation: self, chosen, colours, locale }
    }
}

struct MapPicture<'a> {
    explanation: &'a Explanation,
    chosen: Option<WallSum>,
    /// By region.
    colours: Vec<usize>,
    locale: Locale,
}

impl MapPicture<'_> {
    fn is_chosen(&self, at: Position) -> bool {
        self.chosen.as_ref().is_some_and(|sum| sum.wall() == at)
    }

    fn say(&self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        MESSAGES.text(self.locale, id, values)
    }

    fn region_paint(&self, region: Region) -> Paint {
        let is_shown = self.chosen.as_ref().is_none_or(|sum| sum.regions().any(|it| it == region));
        if is_shown { Paint::Group(self.colours[region.index()]) } else { Paint::Muted }
    }

    fn region_key(&self, region: Region, first_cell: Option<Position>) -> Key {
        let cells = self.say("cells", &[("count", &self.explanation.regions.cells(region))]);
        let meaning = match first_cell {
            Some(cell) => self.say("key-region-at", &[("cells", &cells), ("cell", &cell)]),
            None => self.say("key-region", &[("cells", &cells)]),
        };
        Key::new(self.region_paint(region), region_name(region), meaning)
    }

    fn spelled_out(&self, sum: &WallSum) -> String {
        let side = |side: &Direction| match side {
            Direction::Up => self.say("side-up", &[]),
            Direction::Left => self.say("side-left", &[]),
            Direction::Right => self.say("side-right", &[]),
            Direction::Down => self.say("side-down", &[]),
        };
        let mut terms =
            vec![if sum.terms.is_empty() { self.say("sum-alone", &[]) } else { "1".to_owned() }];
        for Term { region, cells, sides } in &sum.terms {
            let sides = match &Vec::from_iter(sides.iter().map(side))[..] {
                [others @ .., last] if !others.is_empty() => {
                    self.say("sum-sides", &[("others", &others.join(", ")), ("last", last)])
                }
                only => only.concat(),
            };
            terms.push(self.say(
                "sum-term",
                &[("cells", cells), ("region", &region_name(*region)), ("sides", &sides)],
            ));
        }
        let (terms, total) = (terms.join(" + "), sum.total());
        self.say("sum", &[("terms", &terms), ("total", &total), ("digit", &(total % 10))])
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
        let key = |region: &Region| self.region_key(*region, Some(first_cells[region]));
        let mut keys: Vec<Key> = listed.iter().map(key).collect();
        if listed.len() < first_cells.len() {
            let others = first_cells.len() - listed.len();
            keys.push(Key::new(
                Paint::Muted,
                "...",
                self.say("key-more-regions", &[("count", &others)]),
            ));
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
        let mut keys = vec![Key::new(Paint::Solid, "n", self.say("key-wall", &[]))];
        match &self.chosen {
            None => keys.extend(self.keys_of_shown_regions(shown)),
            Some(sum) => {
                keys.push(Key::new(Paint::Highlight, "[n]", self.say("key-chosen", &[])));
                keys.extend(sum.regions().map(|region| self.region_key(region, None)));
                keys.push(Key::new(Paint::Muted, ".", self.say("key-untouched", &[])));
            }
        }
        keys
    }

    fn caption(&self) -> Vec<String> {
        match &self.chosen {
            Some(sum) => {
                vec![self.say("caption-wall", &[("cell", &sum.wall())]), self.spelled_out(sum)]
            }
            None => vec![
                self.say("caption-regions", &[("count", &self.explanation.regions.count())]),
                self.say("caption-rule", &[]),
            ],
        }
    }

    fn locale(&self) -> Locale {
        self.locale
    }

    fn focus(&self) -> Vec<Position> {
        self.chosen.iter().map(WallSum::wall).collect()
    }
}
