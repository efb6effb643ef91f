//! Properties of what the judge makes from a validator, for several seeds: every input that it draws
//! or shrinks is legal. A check that is written here, apart from the validator, says what is legal.

#![cfg(unix)]

use std::collections::BTreeSet;

use itertools::Itertools;
use regex::regex;

use crate::common::folder::{Folder, c};

const SEEDS: [&str; 2] = ["1", "20"];

/// A tree, distinct values, and words that follow a pattern.
const VALIDATOR: &str = r#"#include <set>
#include "testlib.h"
int main() {
    int n = inf.readInt(2, 300, "N");
    inf.readEoln();
    std::vector<int> values = inf.readInts(n, -500, 500, "value");
    inf.readEoln();
    ensure((int) std::set<int>(values.begin(), values.end()).size() == n);
    std::vector<int> group(n + 1);
    for (int at = 1; at <= n; at++) group[at] = at;
    for (int edge = 1; edge < n; edge++) {
        int from = group[inf.readInt(1, n, "from")];
        inf.readSpace();
        int to = group[inf.readInt(1, n, "to")];
        inf.readEoln();
        ensure(from != to);
        for (int& own : group) own = own == from ? to : own;
    }
    inf.readLine("[A-C][a-z]{1,40}-?[0-9]{0,2}", "name");
    inf.readLine("yes|no|[xy]{3}", "word");
    inf.readEof();
}"#;

fn is_legal(input: &str) -> bool {
    let lines = input.strip_suffix('\n').unwrap().split('\n').collect_vec();
    let numbers =
        |line: &str| line.split(' ').map(|word| word.parse::<i64>().unwrap()).collect_vec();
    let [count, values, edges @ .., name, word] = &lines[..] else { return false };
    let count: usize = count.parse().unwrap();
    let values = numbers(values);
    let edges = edges.iter().map(|line| numbers(line)).collect_vec();
    let mut reached = BTreeSet::from([1]);
    for _ in 0..count {
        for edge in &edges {
            if edge.iter().any(|end| reached.contains(end)) {
                reached.extend(edge);
            }
        }
    }
    (2..=300).contains(&count)
        && values.len() == count
        && values.iter().all_unique()
        && values.iter().all(|value| value.abs() <= 500)
        && edges.len() == count - 1
        && edges.iter().all(|edge| edge.len() == 2)
        && reached == BTreeSet::from_iter(1..=count as i64)
        && regex!("^[A-C][a-z]{1,40}-?[0-9]{0,2}$").is_match(name)
        && regex!("^(yes|no|[xy]{3})$").is_match(word)
}

/// A program that prints N, or this expression of it.
fn printing(expression: &str) -> String {
    c(&format!("int n; scanf(\"%d\", &n); printf(\"%d\\n\", {expression});"))
}

fn folder() -> Folder {
    let folder = Folder::empty("trees");
    folder.write("validator.cpp", VALIDATOR);
    folder.write("correct.c", printing("n"));
    folder.write("1.in", "4\n5 -2 7 0\n1 2\n2 3\n2 4\nBob-12\nyes\n");
    folder
}

#[test]
#[ignore = "needs g++"]
fn what_is_drawn_is_legal_and_reaches_every_part_of_a_pattern() {
    for seed in SEEDS {
        let (judgement, inputs) = folder().spy_on(&printing("n"), &["--seed", seed]);
        assert!(judgement.is("accepted") && inputs.len() > 10, "{judgement:#?}");
        assert_eq!(inputs.iter().find(|input| !is_legal(input)), None);
        for part in
            [r"^2\n", r"^300\n", r"-\d\d\n[a-z]", r"[a-z]\n[a-z]", r"\nno\n", r"\n[xy]{3}\n"]
        {
            let part = regex::Regex::new(part).unwrap();
            assert!(inputs.iter().any(|input| part.is_match(input)), "{seed}: {part}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn what_is_shrunk_is_legal_and_smaller_and_still_fails() {
    for seed in SEEDS {
        let (judgement, inputs) = folder().spy_on(&printing("n < 23 ? n : 0"), &["--seed", seed]);
        assert_eq!(inputs.iter().find(|input| !is_legal(input)), None);
        let count = |input: &&String| input.lines().next().unwrap().parse::<usize>().unwrap();
        let failing = inputs.iter().filter(|input| count(input) >= 23).map(String::len);
        let (shortest, longest) = failing.minmax().into_option().unwrap();
        let shrunk = &judgement.input_text;
        assert!(count(&shrunk) >= 23 && shrunk.len() == shortest && shortest < longest, "{shrunk}");
    }
}
