//! What the public tests cannot reach: the threads on small labs, and the picture in the docs.

use gridcore::{Grid, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{pack, parts, reduce, solve};
use crate::{Lab, reference};

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(14502),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// `tests/search.rs` holds one part to brute force. With many, most clusters cross a seam.
    #[test]
    fn any_number_of_parts_saves_the_same(
        digits in (0..40_u32).prop_flat_map(|walls| {
            prop::collection::vec(prop_oneof![60 => Just(0_u8), walls + 1 => Just(1), 1 => Just(2)], 18 * 18)
        }),
        count in 2..12_u32,
        walls in 0..=5_usize,
    ) {
        let lab = Lab::from_digits(&Grid::from_fn(Size::new(18, 18), |at| digits[at.row * 18 + at.col]));
        let graph = reduce::graph_of(&lab);
        let saved = |count| pack::best(&graph, parts::clusters_in(count, &graph, walls, &mut |_| {}), walls).saved;
        prop_assert_eq!(saved(count), saved(1));
    }
}

#[test]
fn the_picture_in_the_docs_is_a_best_placement() {
    let lines =
        include_str!("mod.rs").lines().skip_while(|line| !line.ends_with("```text")).skip(1);
    let rows = lines.take_while(|line| !line.ends_with("```"));
    let signs: Vec<Vec<char>> = rows.map(|line| line[4..17].chars().step_by(2).collect()).collect();
    let picture = Grid::from_fn(Size::new(signs.len(), 7), |at| signs[at.row][at.col]);
    let lab = Lab::from_digits(&picture.map(|sign| match sign {
        '#' => 1,
        'V' => 2,
        _ => 0,
    }));
    let walls = Vec::from_iter(picture.positions_of('W'));
    assert_eq!((picture.count('a'), picture.count('b')), (4, 6));
    assert_eq!(
        (lab.outbreak(&walls).safe_cells(), reference::solve(&lab, 3).unwrap().safe),
        (10, 10)
    );
    assert_eq!(solve(&lab, 3).unwrap().walls, walls);
}
