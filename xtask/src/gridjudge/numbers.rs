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
enum Meaning {
    /// It follows a name of BOJ.
    Marked,
    /// It stands where BaekjoonHub puts the number, for other judges too.
    OfTheHub,
    Plain,
    /// It follows a word that may be a member's name, or a judge's.
    AfterAWord,
    /// It has a letter or two beside it, as in `lc1001` and `1753A`.
    Doubtful,
    /// A date, a year, or the end of a range of problems.
    NoProblem,
}

/// Which judges a file's or a folder's name speaks of.
#[derive(Clone, Copy, PartialEq)]
enum Judges {
    Boj,
    Other,
    Both,
}

/// The name of `root` counts too, as a learner may stand in the folder of one problem.
pub fn tell(path: &Path, root: &Path) -> Told {
    let root = absolute(root);
    tell_below(path, root.parent().unwrap_or(&root))
}

/// Only the numbers below `top` count. The nearest name of a judge counts wherever it stands.
pub fn tell_below(path: &Path, top: &Path) -> Told {
    let top = absolute(top);
    let path = absolute(path.parent().unwrap_or(path)).join(path.file_name().unwrap_or_default());
    let mut found = Vec::new();
    for part in path.ancestors().take_while(|part| *part != top) {
        found.extend(read(&files::file_name(part), || part == path || has_problem_beside(part)));
    }
    let judges = path.ancestors().find_map(|part| judges_in(&files::file_name(part)));
    decide(&found, judges)
}

fn absolute(folder: &Path) -> PathBuf {
    Path::new(".").join(folder).canonicalize().unwrap_or(folder.to_owned())
}

/// The number of a problem whose folder has this name.
pub fn in_name(name: &str) -> Option<u32> {
    read(name, || true).first().map(|(number, _)| *number)
}

fn decide(found: &[(u32, Meaning)], judges: Option<Judges>) -> Told {
    let numbers_with = |wanted: &[Meaning]| {
        let fitting = found.iter().filter(|(_, meaning)| wanted.contains(meaning));
        fitting.map(|(number, _)| *number).unique().collect_vec()
    };
    let trusted: &[Meaning] = match judges {
        Some(Judges::Boj) => {
            &[Meaning::Marked, Meaning::OfTheHub, Meaning::Plain, Meaning::AfterAWord]
        }
        None => &[Meaning::Marked, Meaning::OfTheHub, Meaning::Plain],
        Some(Judges::Other | Judges::Both) => &[Meaning::Marked],
    };
    for &meaning in trusted {
        match numbers_with(&[meaning])[..] {
            [] => {}
            [number] => return Told::Problem(number),
            ref several => return Told::Ambiguous(several.to_vec()),
        }
    }
    let others =
        numbers_with(&[Meaning::OfTheHub, Meaning::Plain, Meaning::AfterAWord, Meaning::Doubtful]);
    if judges == Some(Judges::Other) {
        Told::OtherJudge
    } else if others.is_empty() {
        Told::Nothing
    } else {
        Told::Ambiguous(others)
    }
}

/// The numbers in one name. `1015` is a date, unless it stands among problems.
fn read(name: &str, is_among_problems: impl Fn() -> bool) -> Vec<(u32, Meaning)> {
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
        let meaning = if follows_boj {
            Meaning::Marked
        } else if is_of_the_hub {
            Meaning::OfTheHub
        } else if is_in_a_date || may_be_no_problem(number) && !is_among_problems() {
            Meaning::NoProblem
        } else {
            by_its_neighbours(before, after)
        };
        found.push((number, meaning));
    }
    found
}

/// A title follows a number, and a judge's name comes before it. So a word in front is a doubt,
/// unless it is known to name no judge.
fn by_its_neighbours(before: &str, after: &str) -> Meaning {
    if regex!(r"^[A-Za-z][0-9]?($|[^A-Za-z])").is_match(after) {
        return Meaning::Doubtful;
    }
    let Some(found) = regex!(r"([A-Za-z]+)[0-9]?[ _#.\[(-]*$").captures(before) else {
        return Meaning::Plain;
    };
    let names_no_judge = regex!(
        r"(?i)^(main|problem|prob|question|q|no|num|ex|week|day|bronze|silver|gold|platinum|g)$"
    );
    match &found[1] {
        word if names_no_judge.is_match(word) => Meaning::Plain,
        word if word.len() <= 2 => Meaning::Doubtful,
        _ => Meaning::AfterAWord,
    }
}

fn may_be_no_problem(number: u32) -> bool {
    let is_date = (10..=12).contains(&(number / 100)) && (1..=31).contains(&(number % 100));
    let ends_a_range = matches!(number % 1000, 0 | 999);
    is_date || ends_a_range || YEARS.contains(&number)
}

fn has_problem_beside(folder: &Path) -> bool {
    let Some(parent) = folder.parent() else { return false };
    let is_a_problem = |path: &PathBuf| {
        let numbers = read(&files::file_name(path), || false);
        numbers.iter().any(|(_, meaning)| *meaning == Meaning::Plain) && path.is_dir()
    };
    files::entries(parent).unwrap_or_default().iter().any(is_a_problem)
}

/// A hidden folder is a tool's, and its name may be random.
fn judges_in(name: &str) -> Option<Judges> {
    if name.starts_with('.') {
        return None;
    }
    let boj = regex!(r"(?i)(^|[^a-z])(boj|baekjoon|acmicpc)|백준");
    let others = regex!(
        r"(?i)(^|[^a-z])(swea|pgs|prg|cf|usaco|cses|uva|spoj)([^a-z]|$)|sw.?expert|programmers|leet.?code|code.?(tree|up|forces|chef)|atcoder|jungol|softeer|goorm|hacker.?rank|euler|algospot|kattis|프로그래머스|정올|코드트리|코드업|소프티어|구름"
    );
    match (boj.is_match(name), others.is_match(name)) {
        (true, true) => Some(Judges::Both),
        (true, false) => Some(Judges::Boj),
        (false, true) => Some(Judges::Other),
        (false, false) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the first path tells, when the folder `named` is judged.
    fn told_from(named: &str, paths: &[&str]) -> Told {
        let folder = tempfile::Builder::new().prefix(".").tempdir().unwrap();
        let root = folder.path().join("repository");
        for path in paths {
            files::write(&root.join(path), "").unwrap();
        }
        tell(&root.join(paths[0]), &root.join(named))
    }

    fn told(paths: &[&str]) -> Told {
        told_from("", paths)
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
            "Main_1753.java",
            "1753_dijkstra.py",
            "boj/minsu_1753.py",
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
        for path in
            ["P1001.py", "1001A.py", "lc1001.py", "SW_1001.py", "boj/JO_1001.py", "timus1001.c"]
        {
            assert_eq!(told(&[path]), Told::Ambiguous(vec![1001]), "{path}");
        }
        for path in [
            "SWEA/D3/1208. Flatten/Flatten.py",
            "swea_2382.py",
            "CF/1753A.py",
            "hackerrank/1001.py",
            "euler/1001.py",
            "goormlevel/1001/a.py",
        ] {
            assert_eq!(told(&[path]), Told::OtherJudge, "{path}");
        }
    }

    #[test]
    fn the_nearest_name_of_a_judge_decides_wherever_the_judge_starts() {
        assert_eq!(told_from("SWEA/D3", &["SWEA/D3/1208. Flatten/a.py"]), Told::OtherJudge);
        assert_eq!(
            told_from("프로그래머스/1", &["프로그래머스/1/12901. 날짜/a.py"]),
            Told::OtherJudge
        );
        assert_eq!(told(&["Baekjoon-Programmers/백준/1753. 길/a.py"]), Told::Problem(1753));
        assert_eq!(told(&["Baekjoon-Programmers/1753.py"]), Told::Ambiguous(vec![1753]));
        assert_eq!(told(&["baekjoon/programmers/12901.py"]), Told::OtherJudge);
    }
}
