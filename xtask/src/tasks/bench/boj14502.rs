//! The races of 14502, and their targets.

use anyhow::Result;
use gridcore::Size;

use super::{Bench, Figure, Race, Target};
use gridcore::study::Recipe;

const FAMILIES: [&str; 13] = [
    "rand50", "rand41", "maze", "loops", "snake1", "rand30", "rooms", "snake2", "snake3", "rand10",
    "middle", "edge", "corner",
];
const OPEN_FAMILY: &str = "corner";

pub fn run(bench: &mut Bench) -> Result<()> {
    let ours = bench.solver();
    let in_process = bench.in_process();
    let bitboard = bench.cpp_peer("bitboard", "bitboard_14502.cpp")?;
    let bitboard_in_process = bitboard.clone().map(|peer| peer.timing_itself(&["--time"]));
    let textbook = bench.python_peer("textbook", "textbook_14502.py", "sys")?;
    let milp = bench.python_peer("MILP", "milp_14502.py", "highspy")?;

    let side = *bench.problem.sides().end();
    let judge_sized =
        [OPEN_FAMILY, "rand30", "rooms"].map(|family| Recipe::new(family, side, side));
    let race = Race::new("Judge-sized labs, whole process", judge_sized.to_vec(), &ours)
        .with(&bench.file_copy()?)
        .with(&bitboard)
        .with(&textbook)
        .with(&bench.against());
    let whole = bench.race(race)?;

    let race = Race::new("Judge-sized labs, in process", judge_sized.to_vec(), &in_process);
    let inside = bench.race(race.with(&bitboard_in_process))?;

    let race = Race::new("Labs for integer programming", labs(32, &["10"]), &ours);
    let middling = bench.race(race.with(&milp))?;

    let viruses = ["2", "10", "1pct"];
    let on_a_tenth = ours.at_size(Size::new(316, 316));
    let race = Race::new("A million cells", labs(1000, &viruses), &ours);
    let million = bench.race(race.with(&on_a_tenth))?;

    let hard = ["pillars", "corridors"].map(|family| Recipe::new(family, 1000, 1000));
    let designed =
        bench.race(Race::new("A million cells, hard by design", hard.to_vec(), &ours))?;

    let four_walls = ours.with_args("4 walls", &["--walls", "4"]);
    let on_a_quarter = four_walls.at_size(Size::new(500, 500));
    let race = Race::new("Four walls", [labs(1000, &["2"]), hard.to_vec()].concat(), &four_walls);
    let four = bench.race(race.with(&on_a_quarter))?;
    let mut corridors = four.leads(&on_a_quarter, Some(&four_walls));
    corridors.retain(|figure| figure.input == hard[1]);

    let open_only = |mut figures: Vec<Figure>| {
        figures.retain(|figure| figure.input == judge_sized[0]);
        figures
    };
    let python = open_only(textbook.map_or(Vec::new(), |peer| whole.seconds(&peer)));
    let share_of_python = |seconds: Vec<Figure>| -> Vec<Figure> {
        python.iter().flat_map(|python| seconds.iter().map(|ours| ours.over(python))).collect()
    };
    let growth = million.leads(&on_a_tenth, Some(&ours));
    bench.report_targets(&[
        Target::each_at_least(
            "open 8x8 in process, lead over bitboard",
            30.0,
            open_only(inside.leads(&in_process, bitboard_in_process.as_ref())),
        ),
        Target::each_at_most(
            "1000x1000, time over textbook's on an open 8x8",
            0.25,
            share_of_python([million.seconds(&ours), designed.seconds(&ours)].concat()),
        ),
        Target::each_at_most(
            "the same with 4 walls",
            0.75,
            share_of_python(four.seconds(&four_walls)),
        ),
        Target::each_at_most(
            "corridors with 4 walls, time for four times the cells",
            6.0,
            corridors,
        ),
        Target::each_at_most(
            "1000x1000, memory in MB",
            150.0,
            [million.megabytes(&ours), designed.megabytes(&ours)].concat(),
        ),
        Target::each_at_most("1000x1000, time over that for 316x316", 15.0, growth),
        Target::each_at_least(
            "32x32, lead over MILP where it finishes",
            50.0,
            middling.leads(&ours, milp.as_ref()),
        ),
    ])
}

fn labs(side: usize, viruses: &[&str]) -> Vec<Recipe> {
    let of_family = |family| {
        viruses.iter().map(move |&viruses| Recipe::new(family, side, side).with("viruses", viruses))
    };
    FAMILIES.into_iter().flat_map(of_family).collect()
}
