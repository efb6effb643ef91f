//! Holds both back ends to the reference solver. `PROPTEST_CASES` sets how many maps are tried.

use gridcore::{BitGrid, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Engine, Parts, solve_on};
use crate::{Explanation, Map, reference, write_counts};

fn assert_all_agree(map: &Map) {
    assert_all_agree_in_parts(map, &[]);
}

fn assert_all_agree_in_parts(map: &Map, rows_per_part: &[usize]) {
    let counts = reference::solve(map);
    assert_eq!(Explanation::new(map).counts(), counts);
    let mut expected = Vec::new();
    write_counts(&counts, &mut expected).unwrap();
    let rows = map.size().rows;
    let cut =
        |&rows_per_part: &usize| Parts { rows, rows_per_part, threads: 1 + rows_per_part % 3 };
    for parts in rows_per_part.iter().map(cut).chain([Parts::of(map.size())]) {
        for engine in [Engine::PORTABLE].into_iter().chain(Engine::vector()) {
            let mut actual = Vec::new();
            solve_on(engine, parts, map).unwrap().write_to(&mut actual).unwrap();
            assert!(
                actual == expected,
                "{engine:?} in {parts:?}:\n{}",
                String::from_utf8_lossy(&actual)
            );
        }
    }
}

/// Random cells, stretched so that runs cross words and rows repeat, and perhaps chequered so
/// that words are as full of runs as they can be.
fn maps() -> impl Strategy<Value = Map> {
    let cols = prop_oneof![1..20_usize, 62..67_usize, 126..131_usize, 1..300_usize];
    let stretch = || prop_oneof![4 => Just(1_usize), 1 => 2..6_usize, 1 => 6..90_usize];
    let density = prop_oneof![0.0..1.0, 0.0..0.03, 0.97..1.0];
    (1..24_usize, cols, stretch(), stretch(), density, 0..8).prop_flat_map(
        |(rows, cols, tall, wide, density, pattern)| {
            let noise = prop::collection::vec(prop::bool::weighted(density), rows * cols);
            noise.prop_map(move |noise| {
                Map::from_walls(BitGrid::from_fn(Size::new(rows, cols), |at| {
                    let (row, col) = (at.row / tall, at.col / wide);
                    let base = match pattern {
                        0 => (row + col) % 2 == 1,
                        1 => col % 2 == 1,
                        _ => false,
                    };
                    base ^ noise[row * cols + col]
                }))
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(16946),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn back_ends_agree_with_the_reference(map in maps(), rows_per_part in 3..12_usize) {
        assert_all_agree_in_parts(&map, &[2, rows_per_part]);
    }
}

#[test]
fn every_map_of_twelve_cells() {
    for rows in [1, 2, 3, 4, 6, 12] {
        let size = Size::new(rows, 12 / rows);
        for walls in 0..1 << 12 {
            let is_wall =
                |at: gridcore::Position| (walls >> (at.row * size.cols + at.col)) & 1 == 1;
            assert_all_agree(&Map::from_walls(BitGrid::from_fn(size, is_wall)));
        }
    }
}

#[test]
fn words_with_the_most_runs() {
    for (period, offset) in [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2)] {
        let is_wall = |at: gridcore::Position| at.row % 3 == 2 || at.col % period == offset;
        assert_all_agree(&Map::from_walls(BitGrid::from_fn(Size::new(7, 257), is_wall)));
    }
}

#[test]
fn maps_without_cells() {
    for size in [Size::new(0, 0), Size::new(0, 5)] {
        assert_all_agree(&Map::from_walls(BitGrid::from_fn(size, |_| true)));
    }
}

#[test]
fn an_error_stops_the_threads() {
    let map = Map::from_walls(BitGrid::from_fn(Size::new(200, 3), |at| at.row % 3 == at.col));
    let answer =
        solve_on(Engine::PORTABLE, Parts { rows: 200, rows_per_part: 4, threads: 2 }, &map);
    assert_eq!(answer.unwrap().try_for_each_row(|_| Err("full")), Err("full"));
}
