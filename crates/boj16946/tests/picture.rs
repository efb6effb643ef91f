//! The colours of the regions.
#![cfg(feature = "cli")]

use boj16946::{Explanation, Map};
use gridcore::picture::{Paint, Picture};
use gridcore::{BitGrid, Regions, Size};
use proptest::prelude::*;

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(32) })]

    /// A noisy checkerboard has the most regions at each wall.
    #[test]
    fn regions_at_one_wall_differ_and_keep_their_colours(
        noise in (0.0..0.4).prop_flat_map(|share| prop::collection::vec(prop::bool::weighted(share), 400)),
    ) {
        let size = Size::new(20, 20);
        let map = Map::from_walls(BitGrid::from_fn(size, |at| ((at.row + at.col) % 2 == 1) ^ noise[at.row * 20 + at.col]));
        let (explanation, regions) = (Explanation::new(&map), Regions::label(size, |at| map.is_open(at)));
        let whole = explanation.picture(None);
        for wall in size.positions().filter(|&at| !map.is_open(at)) {
            let chosen = explanation.picture(explanation.sum(wall).ok());
            let beside: Vec<_> = size.neighbours(wall).filter(|&at| map.is_open(at)).collect();
            for &a in &beside {
                prop_assert!(matches!(whole.paint(a), Paint::Group(colour) if colour < Paint::GROUPS));
                prop_assert_eq!(whole.paint(a), chosen.paint(a));
                for &b in &beside {
                    prop_assert_eq!(whole.paint(a) == whole.paint(b), regions.at(a) == regions.at(b));
                }
            }
        }
    }
}
