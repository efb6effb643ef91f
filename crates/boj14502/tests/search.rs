//! Holds the fast search to brute force and, on labs too large for that, to its own symmetries.
//! `PROPTEST_CASES` sets how many labs are tried.

use boj14502::{Cell, Lab, Placement, SolveError, fast, reference};
use gridcore::{Grid, Position, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Random labs, with up to `viruses` anywhere. A lattice of pillars or of room walls under the
/// noise brings corridors, dead ends, sealed rooms and walls that two rooms share.
fn labs(sizes: impl Strategy<Value = Size>, viruses: usize) -> impl Strategy<Value = Lab> {
    (sizes, 0.0..0.55, 0..4).prop_flat_map(move |(size, density, lattice)| {
        let noise = prop::collection::vec(prop::bool::weighted(density), size.cells());
        let viruses = prop::collection::vec(0..size.cells(), 0..=viruses);
        (noise, viruses).prop_map(move |(noise, viruses)| {
            Lab::new(Grid::from_fn(size, |Position { row, col }| {
                let index = row * size.cols + col;
                let is_wall = match lattice {
                    0 => (row % 2 == 1 && col % 2 == 1) || ((row + col) % 2 == 1 && noise[index]),
                    1 => (row % 3 == 2 || col % 3 == 2) && !noise[index],
                    _ => noise[index],
                };
                match (viruses.contains(&index), is_wall) {
                    (true, _) => Cell::Virus,
                    (_, true) => Cell::Wall,
                    _ => Cell::Empty,
                }
            }))
        })
    })
}

fn sizes(longest_side: usize) -> impl Strategy<Value = Size> {
    (1..=longest_side, 1..=longest_side).prop_map(|(rows, cols)| Size::new(rows, cols))
}

/// Fewer walls leave brute force time for larger labs.
fn small_cases() -> impl Strategy<Value = (Lab, usize)> {
    (0..=5_usize).prop_flat_map(|walls| (labs(sizes([12, 16, 11, 8, 6, 5][walls]), 5), Just(walls)))
}

/// Solves, and checks that the walls are legal and give the count under a plain flood.
fn solve_and_flood(lab: &Lab, walls: usize) -> Result<Placement, SolveError> {
    let best = fast::solve(lab, walls)?;
    assert_eq!(best.walls.len(), walls);
    assert!(best.walls.is_sorted_by(|a, b| a < b), "{:?}", best.walls);
    assert_eq!(lab.outbreak(&best.walls).safe_cells(), best.safe);
    Ok(best)
}

fn count(result: Result<Placement, SolveError>) -> Result<usize, SolveError> {
    result.map(|best| best.safe)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(14502),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_brute_force((lab, walls) in small_cases()) {
        prop_assert_eq!(count(solve_and_flood(&lab, walls)), count(reference::solve(&lab, walls)));
    }

    #[test]
    fn agrees_with_brute_force_on_many_walls(lab in labs(sizes(4), 3), walls in 6..=14_usize) {
        prop_assert_eq!(count(solve_and_flood(&lab, walls)), count(reference::solve(&lab, walls)));
    }

    #[test]
    fn flipping_and_transposing_keep_the_count(lab in labs(sizes(30), 12), walls in 0..=6_usize) {
        let (grid, size) = (lab.grid(), lab.grid().size());
        let expected = count(solve_and_flood(&lab, walls));
        let images = [
            Grid::from_fn(size, |at| grid[Position::new(size.rows - 1 - at.row, at.col)]),
            Grid::from_fn(size, |at| grid[Position::new(at.row, size.cols - 1 - at.col)]),
            Grid::from_fn(Size::new(size.cols, size.rows), |at| grid[Position::new(at.col, at.row)]),
        ];
        for image in images {
            prop_assert_eq!(count(solve_and_flood(&Lab::new(image), walls)), expected);
        }
    }
}

#[test]
fn hand_worked_labs() {
    let cases = [
        ("no virus", "2 3\n000\n000", 2, 4),
        ("a sealed room costs nothing", "1 6\n201000", 1, 3),
        ("a spare wall goes on an infected cell", "3 5\n20100\n00100\n21100", 1, 6),
        ("a spare wall must go on a safe cell", "1 5\n20000", 3, 1),
        ("two rooms share a wall", "3 5\n11211\n00000\n11011", 1, 5),
        ("a wall guards a pocket in a corridor", "3 7\n2000002\n1110111\n1100011", 1, 4),
    ];
    for (name, text, walls, safe) in cases {
        let lab = Lab::read(text.as_bytes()).unwrap();
        assert_eq!(count(solve_and_flood(&lab, walls)), Ok(safe), "{name}");
        assert_eq!(count(reference::solve(&lab, walls)), Ok(safe), "{name}");
    }
}

#[test]
fn refuses_what_is_past_the_limits() {
    let open = |side| Lab::new(Grid::filled(Size::new(side, side), Cell::Empty));
    assert_eq!(fast::solve(&open(1), 2), Err(SolveError::TooFewEmptyCells { walls: 2, empty: 1 }));
    assert_eq!(fast::solve(&open(101), 6), Err(SolveError::TooManyCells { limit: 10_000 }));
    assert_eq!(reference::check(&open(14), 3), Ok(()));
    assert!(matches!(reference::check(&open(15), 3), Err(SolveError::TooManyPlacements { .. })));
}

#[test]
fn progress_only_rises() {
    let lab = Grid::from_fn(Size::new(60, 60), |at| {
        if at.row + at.col == 0 { Cell::Virus } else { Cell::Empty }
    });
    let mut reports = Vec::new();
    fast::solve_with_progress(&Lab::new(lab), 4, |done| reports.push(done)).unwrap();
    assert!(reports.len() > 1 && reports.is_sorted(), "{reports:?}");
    assert!(reports.iter().all(|done| (0.0..=1.0).contains(done)));
}
