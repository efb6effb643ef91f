//! The workspace's own fixtures, and the pictures in its README.

use std::fs;

use crate::common::{root, run, xtask};

#[test]
fn every_fixture_passes() {
    run(&mut xtask(&["verify"])).exits(0).says(" passed, 0 failed");
}

#[test]
fn the_readme_shows_real_pictures() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for snapshot in ["boj16946/cell", "boj14502/sample-2-explain"] {
        let text =
            fs::read_to_string(root().join(format!("xtask/snapshots/{snapshot}.snap"))).unwrap();
        let picture = text.split_once("== stdout\n").unwrap().1.split_once("== end").unwrap().0;
        assert!(
            readme.contains(&format!("```text\n{picture}```")),
            "README.md should show:\n{picture}"
        );
    }
}
