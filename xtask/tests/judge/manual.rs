//! The reports that the manual shows.

#![cfg(target_os = "linux")]

use std::fs;

use crate::common::learner::{gridjudge, learner};
use crate::common::{Scratch, root, run};

#[test]
#[ignore = "needs g++"]
fn the_manual_shows_real_reports() {
    for (page, locale) in [("README.md", "en"), ("xtask/GUIDE.ko.md", "ko")] {
        let scratch = Scratch::new();
        scratch.write("main.cpp", learner("boj16946/main.cpp").with(" % 10", "").source);
        let report =
            run(gridjudge(&["16946", "main.cpp"], &scratch).env("GRIDCORE_LOCALE", locale))
                .exits(1)
                .stdout;
        let report = report.replace(scratch.path("cache").to_str().unwrap(), "~/.cache");
        let text = fs::read_to_string(root().join(page)).unwrap();
        assert!(text.contains(&format!("```text\n{report}```")), "{page} should show:\n{report}");
    }
}
