//! `gen`, and the benchmark's check of the answers.

use crate::common::{run, xtask};

fn generated(arguments: &str) -> String {
    run(xtask(&["gen"]).args(arguments.split(' '))).exits(0).stdout
}

#[test]
fn shapes_look_like_their_names() {
    assert_eq!(generated("16946 --shape comb --size 3x5"), "3 5\n01010\n01010\n00000\n");
    assert_eq!(generated("16946 --shape serpentine --size 5x3"), "5 3\n000\n110\n000\n011\n000\n");
    assert_eq!(
        generated("boj16946 --shape spiral --size 5x5"),
        "5 5\n00000\n11110\n00010\n01110\n00000\n"
    );
    assert_eq!(generated("16946 --density 100 --size 1x2"), "1 2\n11\n");
    assert_eq!(generated("14502 --shape corner --size 3x4"), "3 4\n2 0 0 0\n0 0 0 0\n0 0 0 2\n");
}

#[test]
fn the_seed_decides() {
    for problem in ["16946 --size 9x9", "14502"] {
        assert_eq!(generated(problem), generated(&format!("{problem} --seed 1")));
        assert_ne!(generated(problem), generated(&format!("{problem} --seed 2")));
    }
}

#[test]
fn every_lab_of_the_judges_sizes_is_legal() {
    for shape in [
        "rand50", "corner", "edge", "middle", "maze", "loops", "rooms", "snake1", "snake2",
        "snake3",
    ] {
        for size in ["3x3", "3x8", "8x3", "5x7"] {
            let text = generated(&format!("14502 --shape {shape} --size {size}"));
            assert_eq!(
                boj14502::Lab::read(text.as_bytes()).unwrap().check_judge_promises(),
                Ok(()),
                "{text}"
            );
        }
    }
}

#[test]
fn impossible_recipes_are_wrong_usage() {
    let cases = [
        ("16946 --shape rooms", "has no shape 'rooms'"),
        ("16946 --viruses 2", "no viruses"),
        ("16946 --size 0x5", "at least 1"),
        ("16946 --size 99999999999x99999999999", "too large"),
        ("16946 --shape maze --density 5", "only with the shape random"),
        ("14502 --density 101", "from 0 to 100"),
        ("14502 --viruses 62", "no room for 62 viruses"),
        ("1000", "the known problems are boj16946, boj14502"),
    ];
    for (arguments, message) in cases {
        run(xtask(&["gen"]).args(arguments.split(' '))).exits(2).says(message);
    }
}

#[test]
#[ignore = "needs a release build, and cat"]
fn bench_stops_at_a_wrong_answer() {
    run(&mut xtask(&["bench", "16946", "--against", "cat"]))
        .exits(1)
        .says("the answers of against and boj16946 differ");
}
