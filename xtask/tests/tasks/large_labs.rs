//! The large labs for which no other method gives an answer are held to what any best placement obeys.

use std::fs;

use crate::common::root;
use boj14502::{Lab, Study, fast};
use gridcore::study::{Cells, Problem, Recipe, orientations};

#[test]
fn unconfirmed_placements_have_the_properties_of_best_ones() {
    let mut checked = 0;
    for path in
        fs::read_dir(root().join("fixtures/boj14502")).unwrap().map(|entry| entry.unwrap().path())
    {
        let name = path.file_name().unwrap().to_str().unwrap();
        let is_unconfirmed = !path.with_extension("out").exists();
        // The name spells out the recipe.
        let words: Vec<&str> = name.trim_end_matches(".toml").split('-').collect();
        if let (["large", shape, side, "viruses", viruses, "walls", walls], true) =
            (&words[..], is_unconfirmed)
        {
            let side = side.parse().unwrap();
            let cells = (&Study as &dyn Problem)
                .generate(&Recipe::new(shape, side, side).with("viruses", viruses));
            check(&cells.unwrap(), walls.parse().unwrap(), name);
            checked += 1;
        }
    }
    assert!(checked > 0);
}

fn check(cells: &Cells, walls: usize, name: &str) {
    let solve = |cells: &Cells, walls| fast::solve(&Lab::from_digits(cells), walls).unwrap();
    let best = solve(cells, walls);
    assert_eq!(Lab::from_digits(cells).outbreak(&best.walls).safe_cells(), best.safe, "{name}");

    // Another orientation has other anchors, in another order.
    let [.., turned] = orientations(cells);
    assert_eq!(solve(&turned, walls).safe, best.safe, "{name}");

    // With any one of its walls standing, the best of the rest is neither better nor worse.
    for &wall in &best.walls {
        let mut built = cells.clone();
        built[wall] = 1;
        assert_eq!(solve(&built, walls - 1).safe, best.safe, "{name} with {wall}");
    }
}
