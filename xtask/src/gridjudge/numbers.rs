//! Tells a source's problem from its path, as learners name their files and folders.

use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use regex::regex;

use crate::files;

/// Smaller numbers in a path are weeks and days.
const PROBLEM_NUMBERS: Range<u32> = 1000..40_000;
const YEARS: Range<u32> = 2015..2036;

#[derive(Debug, PartialEq)]
pub enum Told {
    Problem(u32),
    /// Any of these may be its problem, or none.
    Ambiguous(Vec<u32>),
    OtherJudge,
    Nothing,
}

impl Told {
    /// Whether the path shows that the source is not for this problem.
    pub fn excludes(&self, problem: u32) -> bool {
        match self {
            Self::Problem(number) => *number != problem,
            Self::Ambiguous(numbers) => !numbers.contains(&problem),
            Self::OtherJudge => true,
            Self::Nothing => false,
        }
    }
}

/// What a number in a path seems to be.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// It follows a name of BOJ.
    Marked,
    /// It stands where BaekjoonHub puts the number, for other judges too.
    OfTheHub,
    Plain,
    /// It follows a letter that may stand for another judge.
    Doubtful,
    /// A date, a year, or the end of a range of problems.
    NoProblem,
}

/// The name of `root` counts too, as a learner may stand in the folder of one problem.
pub fn tell(path: &Path, root: &Path) -> Told {
    let root = absolute(root);
    tell_below(path, root.parent().unwrap_or(&root))
}

/// Only the part of the path below `top` counts.
pub fn tell_below(path: &Path, top: &Path) -> Told {
    let top = absolute(top);
    let path = absolute(path.parent().unwrap_or(path)).join(path.file_name().unwrap_or_default());
    let parts = path.ancestors().take_while(|part| *part != top);

    let mut found = Vec::new();
    let mut is_foreign = false;
    for part in parts {
        let name = files::file_name(part);
        let is_among_problems = part == path || has_problem_beside(part);
        found.extend(read(&name, is_among_problems));
        is_foreign |= names_another_judge(&name);
    }
    decide(&found, is_foreign)
}

fn absolute(folder: &Path) -> PathBuf {
    Path::new(".").join(folder).canonicalize().unwrap_or(folder.to_owned())
}

/// The number of a problem whose folder has this name.
pub fn in_name(name: &str) -> Option<u32> {
    read(name, true).first().map(|(number, _)| *number)
}

fn decide(found: &[(u32, Reading)], is_foreign: bool) -> Told {
    let read_as = |wanted: Reading| {
        let fitting = found.iter().filter(|(_, reading)| *reading == wanted);
        fitting.map(|(number, _)| *number).unique().collect_vec()
    };
    let mut numbers = read_as(Reading::Marked);
    if numbers.is_empty() && is_foreign {
        return Told::OtherJudge;
    }
    for weaker in [Reading::OfTheHub, Reading::Plain] {
        if numbers.is_empty() {
            numbers = read_as(weaker);
        }
    }
    let doubtful = read_as(Reading::Doubtful);
    match numbers[..] {
        [number] => Told::Problem(number),
        [] if doubtful.is_empty() => Told::Nothing,
        [] => Told::Ambiguous(doubtful),
        _ => Told::Ambiguous(numbers),
    }
}

/// The numbers in one name. `1015` is a date, unless it stands among problems.
fn read(name: &str, is_among_problems: bool) -> Vec<(u32, Reading)> {
    let mut found = Vec::new();
    for digits in regex!("[0-9]+").find_iter(name) {
        let Ok(number) = digits.as_str().parse() else { continue };
        if digits.as_str().starts_with('0')
            || !PROBLEM_NUMBERS.contains(&number)
            || name.starts_with('.')
        {
            continue;
        }
        let before = &name[..digits.start()];
        let after = &name[digits.end()..];
        let follows_boj =
            regex!(r"(?i)(^|[^a-z])(boj|bj|b|baekjoon|백준)[ _#.\[(-]*$").is_match(before);
        let is_of_the_hub = before.is_empty() && regex!(r"^\.\s\S").is_match(after);
        let is_in_a_date =
            YEARS.contains(&number) && regex!(r"^(년|[._-][0-9]{1,2}[._-][0-9])").is_match(after);

        let reading = if follows_boj {
            Reading::Marked
        } else if is_of_the_hub {
            Reading::OfTheHub
        } else if is_in_a_date || !is_among_problems && may_be_no_problem(number) {
            Reading::NoProblem
        } else if regex!(r"(?i)(^|[^a-z])(p|s|pg|d[1-6]|solution)[_-]?$").is_match(before) {
            Reading::Doubtful
        } else {
            Reading::Plain
        };
        found.push((number, reading));
    }
    found
}

fn may_be_no_problem(number: u32) -> bool {
    let is_date = (10..=12).contains(&(number / 100)) && (1..=31).contains(&(number % 100));
    let ends_a_range = matches!(number % 1000, 0 | 999);
    is_date || ends_a_range || YEARS.contains(&number)
}

fn has_problem_beside(folder: &Path) -> bool {
    let Some(parent) = folder.parent() else { return false };
    if read(&files::file_name(folder), true).is_empty() {
        return false;
    }
    let is_a_problem = |path: &Path| {
        read(&files::file_name(path), false).iter().any(|(_, reading)| *reading == Reading::Plain)
    };
    files::entries(parent)
        .unwrap_or_default()
        .iter()
        .any(|path| path.is_dir() && is_a_problem(path))
}

fn names_another_judge(name: &str) -> bool {
    let judges = regex!(
        r"(?i)(^|[^a-z])(swea|sw ?expert|programmers|pgs|prg|leetcode|codetree|codeup|codeforces|atcoder|jungol|softeer|goorm)([^a-z]|$)|프로그래머스|정올|코드트리|소프티어"
    );
    judges.is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(paths: &[&str]) -> Told {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("repository");
        for path in paths {
            files::write(&root.join(path), "").unwrap();
        }
        tell(&root.join(paths[0]), &root)
    }

    #[test]
    fn the_usual_names_tell_their_problem() {
        for path in [
            "백준/Gold/1753.\u{2005}최단경로/최단경로.py",
            "2023_10/1020/BOJ_1753_최단경로.java",
            "week12/b1753.py",
            "2024/1015/1753_최단경로.cpp",
            "1753/Main.java",
            "1000-1999/1753.py",
            "2023-10-15_1753.py",
            "boj1753_2048.py",
        ] {
            assert_eq!(told(&[path]), Told::Problem(1753), "{path}");
        }
    }

    #[test]
    fn a_date_is_a_problem_only_among_problems() {
        assert_eq!(told(&["1015/main.py", "1022/main.py"]), Told::Nothing);
        assert_eq!(told(&["2024/week3/20241015.py"]), Told::Nothing);
        assert_eq!(told(&["1015/main.py", "7576/main.py"]), Told::Problem(1015));
    }

    #[test]
    fn nothing_is_guessed() {
        assert_eq!(told(&["1753_7576.py"]), Told::Ambiguous(vec![1753, 7576]));
        assert_eq!(told(&["P17677.py"]), Told::Ambiguous(vec![17677]));
        assert_eq!(told(&["SWEA/D3/1208. Flatten/Flatten.py"]), Told::OtherJudge);
        assert_eq!(told(&["swea_2382.py"]), Told::OtherJudge);
    }
}
