//! Tells whose each source is, in a study group's repository.
//!
//! Groups put the name in a folder or in the file's name. Either way, a member's name is the word
//! that sets one source apart from the others for its problem, and does so for problem after problem.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use itertools::Itertools;

/// A word is a name if it stands in a single source for this share of the problems that have it.
const LEAST_SHARE_ALONE: f64 = 0.7;

#[derive(Default)]
struct Tally {
    /// The problems with several sources in which it stands, and those where it stands in one only.
    problems: usize,
    alone: usize,
}

/// Each file's member, given the files of each problem. It is empty unless most files have one, and
/// some two members have solved the same problems.
pub fn of_files(problems: &[Vec<&Path>]) -> BTreeMap<String, String> {
    let mut tallies: HashMap<String, Tally> = HashMap::new();
    for paths in problems.iter().filter(|paths| paths.len() > 1) {
        for (word, count) in paths.iter().flat_map(|path| words(path)).counts() {
            let tally = tallies.entry(word).or_default();
            tally.problems += 1;
            tally.alone += usize::from(count == 1);
        }
    }
    tallies.retain(|_, tally| tally.alone as f64 >= LEAST_SHARE_ALONE * tally.problems as f64);

    let mut members = BTreeMap::new();
    let mut nameless = Vec::new();
    for path in problems.iter().flatten() {
        let names = words(path).into_iter().filter(|word| tallies.contains_key(word));
        // Of equals, the first in the path wins.
        match names.rev().max_by_key(|word| tallies[word].alone) {
            Some(name) => drop(members.insert(path.display().to_string(), name)),
            None => nameless.push(path.display().to_string()),
        }
    }
    let regulars = members.values().unique().filter(|name| tallies[*name].alone > 1).count();
    if regulars < 2 || nameless.len() > members.len() {
        return BTreeMap::new();
    }
    members.extend(nameless.into_iter().map(|path| (path, "?".to_owned())));
    members
}

fn words(path: &Path) -> Vec<String> {
    let text = path.with_extension("").to_string_lossy().into_owned();
    let pieces = text.split(|letter: char| !letter.is_alphanumeric());
    let words = pieces.filter(|piece| {
        !piece.is_empty() && !piece.ends_with(|last: char| last.is_ascii_digit())
            || is_handle(piece)
    });
    words.unique().map(str::to_owned).collect()
}

/// Such as `minsu99`, and not `b1753`.
fn is_handle(piece: &str) -> bool {
    piece.chars().filter(|letter| letter.is_alphabetic()).count() > 3
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members(problems: &[&[&str]]) -> Vec<String> {
        let problems =
            problems.iter().map(|paths| paths.iter().map(Path::new).collect()).collect_vec();
        of_files(&problems).into_values().collect()
    }

    #[test]
    fn a_name_is_found_in_a_folder_or_in_the_file() {
        let in_folders: [&[&str]; 2] = [
            &["w1/jia/1753.py", "w1/minsu/BOJ_1753_최단경로.java"],
            &["w2/jia/7576.py", "w2/minsu/BOJ_7576.java"],
        ];
        assert_eq!(members(&in_folders), ["jia", "minsu", "jia", "minsu"]);
        let in_files: [&[&str]; 2] = [
            &["bfs/B7576_민수.py", "bfs/B7576_지아.py"],
            &["dp/B1149_민수.py", "dp/B1149_지아.py"],
        ];
        assert_eq!(members(&in_files), ["민수", "지아", "민수", "지아"]);
    }

    #[test]
    fn one_learner_has_no_members() {
        let hub: [&[&str]; 2] = [
            &["1753. 최단경로/최단경로.py", "1753. 최단경로/최단경로.cc"],
            &["7576. 토마토/토마토.py"],
        ];
        assert!(members(&hub).is_empty());
    }
}
