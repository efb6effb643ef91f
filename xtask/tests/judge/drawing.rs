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

/// A folder with this body for its validator, these examples, and a solution that prints N.
fn folder_with(validator: &str, examples: &[&str]) -> Folder {
    let folder = Folder::empty("rules");
    let headers = "#include \"testlib.h\"\nusing namespace std;";
    folder.write(
        "validator.cpp",
        format!("{headers}\nint main() {{\n{validator}\ninf.readEof(); }}"),
    );
    folder.write("correct.c", printing("n"));
    for (number, example) in examples.iter().enumerate() {
        folder.write(&format!("{number}.in"), example);
    }
    folder
}

/// The inputs on which the solution itself is judged, which must have reached the largest.
fn up_to_the_largest(folder: &Folder) -> Vec<String> {
    let (judgement, inputs) = folder.spy_on(&printing("n"), &[]);
    assert!(judgement.is("accepted") && judgement.tested == "largest", "{judgement:#?}");
    inputs
}

#[test]
#[ignore = "needs g++"]
fn letters_that_are_read_one_by_one_are_drawn_and_shrunk() {
    let validator = r#"int n = inf.readInt(1, 50, "N"), items = 1;
        inf.readEoln();
        ensure(inf.readChar() == '[');
        for (char last = ',', next; (next = inf.readChar()) != ']' || last == ','; last = next) {
            ensure(isdigit(next) || next == ',' && last != ',');
            items += next == ',';
        }
        ensure(items == n);
        inf.readEoln();"#;
    let folder = folder_with(validator, &["9\n[5,6,7,8,9,5,6,7,8]\n", "1\n[4]\n"]);
    let (judgement, inputs) = folder.spy_on(&printing("n < 3 ? n : 0"), &[]);
    let is_legal = |input: &&String| {
        let count =
            regex!(r"^(\d+)\n\[\d+(,\d+)*\]\n$").captures(input).map(|found| found[1].to_owned());
        count == Some(input.split(',').count().to_string())
    };
    assert_eq!(inputs.iter().find(|input| !is_legal(input)), None);
    assert!(
        judgement.input_text.starts_with("3\n") && !judgement.says("testlib"),
        "{judgement:#?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_length_at_which_letters_broke_a_rule_is_not_called_the_limit() {
    let validator = r#"string text = inf.readLine("[^]+", "S");
        ensure(text.size() <= 5000 && count(text.begin(), text.end(), '!') < 9);"#;
    let folder = folder_with(validator, &["1 a\n", "2 b!\n", "3 cc\n", "4 d\n"]);
    let judgement = folder.judge("correct.c", &["--quick"]);
    assert!(
        judgement.tested != "largest" && judgement.coverage[0].limit.is_none(),
        "{judgement:#?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn lists_of_neighbours_come_as_a_star_and_as_a_path() {
    let validator = r#"int n = inf.readInt(2, 99, "N");
        inf.readEoln();
        set<pair<int, int>> edges;
        for (int from = 1; from <= n; from++) {
            for (int to; (to = inf.readInt(0, n, "to")) != 0; inf.readSpace()) ensure(edges.emplace(from, to).second);
            inf.readEoln();
        }
        for (auto [from, to] : edges) ensure(from != to && edges.count({to, from}));
        ensure((int) edges.size() == 2 * (n - 1));"#;
    let inputs = up_to_the_largest(&folder_with(validator, &["3\n2 0\n1 3 0\n2 0\n"]));
    let widest =
        |input: &String| input.lines().map(|line| line.matches(' ').count()).max().unwrap();
    let degrees = inputs.iter().filter(|input| input.starts_with("99\n")).map(widest).collect_vec();
    assert!(degrees.contains(&98) && degrees.contains(&2), "{degrees:?}");
}

#[test]
#[ignore = "needs g++"]
fn rare_cells_keep_off_the_border_and_are_as_many_as_a_number_asks() {
    let validator = r#"int n = inf.readInt(5, 30, "N");
        inf.readSpace();
        int m = inf.readInt(1, 6, "M"), starts = 0;
        inf.readEoln();
        for (int row = 0; row < n; row++) {
            vector<int> cells = inf.readInts(n, 0, 2, "cell");
            inf.readEoln();
            for (int column = 0; column < n; column++) {
                ensure(row % (n - 1) && column % (n - 1) || cells[column] == 1);
                starts += cells[column] == 2;
            }
        }
        ensure(m <= starts);
        ensure(starts <= 6);"#;
    let example = "5 1\n1 1 1 1 1\n1 0 0 2 1\n1 0 1 0 1\n1 2 0 0 1\n1 1 1 1 1\n";
    let inputs = up_to_the_largest(&folder_with(validator, &[example]));
    let largest = inputs.iter().find_map(|input| input.strip_prefix("30 6\n")).unwrap();
    assert!(largest.matches('2').count() == 6 && largest.lines().all(|row| row.starts_with('1')));
}

#[test]
#[ignore = "needs g++"]
fn a_validator_that_never_ends_after_a_refusal_is_stopped_at_it() {
    let validator = r#"int n = inf.readInt(1, 60, "N");
        inf.readEoln();
        vector<int> values = inf.readInts(n, 1, 999, "value");
        inf.readEoln();
        ensure(is_sorted(values.begin(), values.end()));
        for (volatile bool spins = !is_sorted(values.begin(), values.end()); spins;) {}"#;
    let inputs = up_to_the_largest(&folder_with(validator, &["2\n4 7\n"]));
    let is_sorted = |input: &String| {
        input.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap()).is_sorted()
    };
    assert!(inputs.iter().all(is_sorted));
}

#[test]
#[ignore = "needs g++"]
fn examples_are_not_copied_where_drawn_values_fit() {
    let validator = r#"inf.readInt(1, 9, "N");
        do inf.readSpace(); while (inf.curChar() == ' ');
        string part = inf.readToken("[a-z]{1,50}", "A");
        inf.readSpace();
        string whole = inf.readToken("[a-z]{1,50}", "B");
        inf.readEoln();
        ensure(part.size() <= whole.size());"#;
    let inputs = up_to_the_largest(&folder_with(validator, &["1  ab abc\n", "2 c de\n"]));
    assert!(inputs.iter().any(|input| regex!(r"^9 [a-z]{50} [a-z]{50}\n$").is_match(input)));
}

#[test]
#[ignore = "needs g++"]
fn a_kind_of_query_with_a_rule_of_its_own_is_still_drawn() {
    let validator = r#"int n = inf.readInt(1, 1000, "N");
        inf.readEoln();
        while (n--) {
            if (inf.readInt(1, 2, "kind") == 1) {
                inf.readSpace();
                int dy = inf.readInt(-1, 1, "dy");
                inf.readSpace();
                int dx = inf.readInt(-1, 1, "dx");
                ensure(abs(dy) + abs(dx) == 1);
            }
            inf.readEoln();
        }"#;
    let inputs = up_to_the_largest(&folder_with(validator, &[]));
    let has_both_kinds =
        |input: &&String| input.matches("\n1 ").count() > 1 && input.contains("\n2\n");
    assert!(inputs.iter().filter(has_both_kinds).count() >= 3, "{inputs:#?}");
}

#[test]
#[ignore = "needs g++"]
fn a_long_input_shrinks_in_one_size_where_the_failure_needs_the_other() {
    let validator = r#"int n = inf.readInt(1, 100, "N");
        inf.readEoln();
        int m = inf.readInt(1, 100000, "M");
        inf.readEoln();
        inf.readInts(n, 1, 9, "A");
        inf.readEoln();
        inf.readInts(m, 1, 9, "B");
        inf.readEoln();"#;
    let wrong = c("int n, m; scanf(\"%d %d\", &n, &m); printf(\"%d\", n > 90 && m > 5 ? 0 : n);");
    let (judgement, _) = folder_with(validator, &[]).spy_on(&wrong, &[]);
    assert!(judgement.input_text.starts_with("91\n6\n"), "{}", judgement.input_text.len());
}
