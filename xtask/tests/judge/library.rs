//! `--get-problems` gets and updates the problems, and loses nothing of the user's.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::common::learner::learner;
use crate::common::{Ran, Scratch, run};
use crate::repository::{add_problems, judge};

const SAMPLE: &str = "testcase/boj/7001/sample.in";

fn git(arguments: &str, folder: &str, scratch: &Scratch) -> Ran {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
    run(git.args(arguments.split(' ')).current_dir(scratch.path(folder))).exits(0)
}

fn publish(number: u32, scratch: &Scratch) {
    add_problems(scratch, "origin", &[number]);
    for arguments in ["init -q", "add .", "commit -qm problems"] {
        git(arguments, "origin", scratch);
    }
}

fn get(scratch: &Scratch) -> String {
    format!("--get-problems file://{}", scratch.path("origin").display())
}

/// A copy that has 7001, of an origin that has 7002 by now.
fn outdated_copy() -> Scratch {
    let scratch = Scratch::new();
    publish(7001, &scratch);
    judge(&get(&scratch), &scratch).exits(0).says("1 problems are in");
    publish(7002, &scratch);
    scratch
}

#[test]
#[ignore = "needs git"]
fn the_problems_are_got_and_updated() {
    let empty = Scratch::new();
    empty.write("a.c", "");
    judge("7001 a.c", &empty).exits(2).says("gridjudge --get-problems");

    let scratch = outdated_copy();
    scratch.write("a.c", learner("rises/correct.c").source);
    judge("7001 a.c --samples", &scratch).exits(0);
    let missing = judge("7002 a.c", &scratch).exits(2).says("there is no folder for 7002");
    assert!(!missing.stderr.contains("--get-problems"));

    judge("--get-problems", &scratch).exits(0).says("2 problems are in");
    judge(&format!("{}-gone", get(&scratch)), &scratch).exits(1).says("left as it was");
    judge("7002 a.c --samples", &scratch).exits(0);
}

#[test]
#[ignore = "needs git"]
fn what_git_does_not_show_is_kept_and_blocks_nothing() {
    let scratch = outdated_copy();
    git("config status.showUntrackedFiles no", "problems", &scratch);
    scratch.write("problems/stray.txt", "stray");
    git(&format!("update-index --assume-unchanged {SAMPLE}"), "problems", &scratch);
    scratch.write(&format!("problems/{SAMPLE}"), "edited");
    scratch.write("problems/tagged.txt", "tagged");
    let tag_a_commit = ["add tagged.txt", "commit -qm mine", "tag mine", "reset -q HEAD~"];
    for arguments in tag_a_commit {
        git(arguments, "problems", &scratch);
    }
    fs::rename(scratch.path("problems"), scratch.path("elsewhere")).unwrap();
    symlink("elsewhere", scratch.path("problems")).unwrap();

    judge("--get-problems", &scratch).exits(0).says("2 problems are in");
    assert!(scratch.path("problems").is_symlink());
    assert_eq!(scratch.read("problems/stray.txt"), "stray");
    assert_eq!(scratch.read(&format!("problems/{SAMPLE}")), "edited");
    assert_eq!(git("show mine:tagged.txt", "problems", &scratch).stdout, "tagged");
}

#[test]
#[ignore = "needs git"]
fn a_file_in_the_way_stops_the_update() {
    let scratch = outdated_copy();
    let mine = "problems/testcase/boj/7002/sample.in";
    scratch.write(mine, "mine");
    scratch.write("problems/.git/info/exclude", "7002");
    judge("--get-problems", &scratch).exits(1).says("nothing was updated");
    assert_eq!(scratch.read(mine), "mine");
    assert!(scratch.path(&format!("problems/{SAMPLE}")).exists());
}

#[test]
#[ignore = "needs git"]
fn a_shallow_clone_with_our_marker_is_updated() {
    let scratch = Scratch::new();
    publish(7000, &scratch);
    publish(7001, &scratch);
    let url = format!("file://{}", scratch.path("origin").display());
    git(&format!("clone -q --depth 1 {url} problems"), "", &scratch);
    scratch.write("problems/.git/gridjudge-url", url);
    publish(7002, &scratch);
    judge("--get-problems", &scratch).exits(0).says("3 problems are in");
}

#[test]
fn a_folder_that_is_not_ours_is_never_replaced() {
    let scratch = Scratch::new();
    scratch.write("problems/notes.txt", "mine");
    judge("--get-problems file:///nowhere", &scratch)
        .exits(1)
        .says("was not made by --get-problems");
    assert_eq!(scratch.read("problems/notes.txt"), "mine");
}
