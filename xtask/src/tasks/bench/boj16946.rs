//! The races of 16946, and their targets.

use anyhow::Result;

use super::{Bench, Entrant, Race, Table, Target};
use gridcore::study::Recipe;

const SHAPES: [&str; 13] = [
    "rand10",
    "rand30",
    "rand41",
    "rand50",
    "rand70",
    "rand90",
    "open",
    "wall",
    "checkerboard",
    "serpentine",
    "comb",
    "spiral",
    "maze",
];
const LARGE_SIDE: usize = 10_000;
const LARGE_SHAPES: [&str; 4] = ["rand41", "rand70", "maze", "open"];
const OPENCV_SHAPES: [&str; 4] = ["rand10", "rand30", "rand41", "rand50"];

pub fn run(bench: &mut Bench) -> Result<()> {
    let ours = bench.solver();
    let judge_side = *bench.problem.sides().end();
    let portable = ours.with_env("portable", "GRIDCORE_PORTABLE", "1");
    let copy = bench.file_copy()?;
    let union_find = bench.cpp_peer("union-find", "union_find_16946.cpp")?;
    let opencv =
        bench.python_peer("OpenCV", "opencv_16946.py", "cv2")?.map(|peer| peer.timing_itself(&[]));
    let squares =
        |shapes: &[&str], side| shapes.iter().map(|shape| Recipe::new(shape, side, side)).collect();

    let race = Race::new("Judge-sized maps", squares(&SHAPES, judge_side), &ours)
        .with(&portable)
        .with(&bench.in_process())
        .with(&copy)
        .with(&union_find)
        .with(&opencv)
        .with(&bench.against());
    let judge_sized = bench.race(race)?;

    let race = Race::new("Large maps", squares(&LARGE_SHAPES, LARGE_SIDE), &ours);
    let large = bench.race(race.with(&copy).with(&union_find))?;

    let lead = |table: &Table, entrant: &Entrant| table.leads(entrant, union_find.as_ref());
    let mut over_opencv = judge_sized.leads(&ours, opencv.as_ref());
    let opencv_inputs: Vec<Recipe> = squares(&OPENCV_SHAPES, judge_side);
    over_opencv.retain(|figure| opencv_inputs.contains(&figure.input));
    bench.report_targets(&[
        Target::each_at_least("1000x1000, lead over union-find", 3.0, lead(&judge_sized, &ours)),
        Target::mean_at_least(
            "1000x1000, geometric mean of that lead",
            4.0,
            &lead(&judge_sized, &ours),
        ),
        Target::each_at_most("1000x1000, memory in MB", 4.0, judge_sized.megabytes(&ours)),
        Target::each_at_least("10000x10000, lead over union-find", 6.0, lead(&large, &ours)),
        Target::each_at_most("10000x10000, memory in MB", 80.0, large.megabytes(&ours)),
        Target::each_at_least(
            "portable back end, lead over union-find",
            1.5,
            lead(&judge_sized, &portable),
        ),
        Target::each_at_least("10 to 50% walls, lead over OpenCV's labelling", 1.0, over_opencv),
    ])
}
