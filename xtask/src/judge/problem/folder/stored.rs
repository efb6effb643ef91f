//! The tests that a folder holds as files, in the layouts of testcase.ac and of other tools.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use regex::regex;

use crate::files;
use crate::judge::languages;
use crate::judge::source::Source;
use crate::judge::text::{Text, Tidy};

/// Where online-judge-tools, atcoder-cli and Kattis keep tests.
const FOLDERS: [&str; 7] = ["", "test", "tests", "data", "data/sample", "data/secret", "samples"];
/// A longer file was written by a program, and so is not in an editor's encoding.
const MAX_DECODED_BYTES: u64 = 4 << 20;

pub struct StoredTest {
    /// Its path within the problem's folder.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Default)]
pub struct Stored {
    /// The samples come first.
    pub tests: Vec<StoredTest>,
    pub unused: Vec<PathBuf>,
}

pub fn find(folder: &Path) -> Result<Stored> {
    let mut stored = Stored::default();
    for inner in FOLDERS.iter().map(Path::new).filter(|inner| folder.join(inner).is_dir()) {
        let mut paths = files::entries(&folder.join(inner))?;
        paths.retain(|path| path.is_file() && is_data(path));
        for path in &paths {
            let name = files::file_name(path);
            let answer = answer_of(path);
            if is_an_input(&name) || answer.is_some() && is_a_numbered_input(&name) {
                let name = inner.join(name).display().to_string();
                stored.tests.push(StoredTest { name, input: path.clone(), answer });
            }
        }
        let is_used = |path: &PathBuf| {
            let of_a_generator = files::file_name(path).starts_with("singlegen");
            of_a_generator
                || stored
                    .tests
                    .iter()
                    .any(|test| test.input == *path || test.answer.as_ref() == Some(path))
        };
        paths.retain(|path| looks_like_a_test(&files::file_name(path)) && !is_used(path));
        stored.unused.extend(paths);
    }
    stored.tests.sort_by_key(|test| !test.name.contains("sample"));
    Ok(stored)
}

/// The file with the answer to an input, or to what a single generator prints.
pub fn answer_of(path: &Path) -> Option<PathBuf> {
    let name = files::file_name(path);
    let mut names = vec![
        name.replacen(".in", ".out", 1),
        name.replacen(".in", ".ans", 1),
        format!("{name}.out"),
    ];
    if let Some(rest) = name.strip_prefix("input") {
        names.extend([format!("output{rest}"), format!("answer{rest}")]);
    } else if let Some(rest) = name.strip_prefix("in") {
        names.extend([format!("ans{rest}"), format!("out{rest}")]);
    }
    names.retain(|other| *other != name);
    names.into_iter().map(|other| path.with_file_name(other)).find(|answer| answer.is_file())
}

/// The same for an input of the user's own. Their `output.txt` and `a.out` are no answers.
pub fn answer_beside(path: &Path) -> Option<PathBuf> {
    let answers = ["out", "ans"].map(|extension| path.with_extension(extension));
    answers.into_iter().find(|answer| answer != path && answer.is_file() && is_data(answer))
}

/// A text file however it was saved, with a line end after its last line.
pub fn read(path: &Path, tidy: Tidy) -> Result<Text> {
    let file = files::open(path)?;
    if file.metadata()?.len() > MAX_DECODED_BYTES {
        return Text::tidied(file, tidy);
    }
    let text = Source::read(path)?.text;
    let last_line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    Text::tidied(text.as_bytes().chain(last_line_end.as_bytes()), tidy)
}

/// Whether it is no source, no program and no editor's backup.
fn is_data(path: &Path) -> bool {
    let name = files::file_name(path);
    let is_left_over =
        regex!(r"(?i)(?:~|\.(?:bak|orig|swp|tmp|exe|class|pyc|o|h|hpp))$").is_match(&name);
    let is_compiled = name == "a.out" && !path.with_extension("in").exists();
    languages::of_source(path).is_none() && !is_left_over && !is_compiled
}

fn is_an_input(name: &str) -> bool {
    let has_the_word = regex!(r"\.in(?:put)?(?:[\d._-]|$)").is_match(name);
    (has_the_word || name.starts_with("testcase")) && !regex!(r"\.(?:out|ans)").is_match(name)
}

/// Without a number, `input.txt` and `output.txt` are what a learner's own program reads and writes.
fn is_a_numbered_input(name: &str) -> bool {
    regex!(r"^in(?:put)?[_-]?\d+(?:\.txt)?$").is_match(name)
}

fn looks_like_a_test(name: &str) -> bool {
    let by_its_start = regex!(
        r"(?i)^(?:in|input|out|output|ans|answer|sample|example|test|예제)(?:[\d_ -].*)?\.txt$"
    );
    let by_its_end = regex!(r"(?i)\.(?:in|out|ans)(?:\.txt)?$");
    by_its_start.is_match(name) || by_its_end.is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_are_told_from_what_only_looks_like_one() {
        let folder = files::temporary_folder().unwrap();
        let names = "1.in 1.ans in2.txt ans2.txt input3.txt output3.txt test/sample-1.in test/sample-1.out \
            testcase_4.txt 5.in.txt 5.out.txt main.int.c 1.in~ a.out notes.info input.txt output.txt 6.IN 7.out";
        for name in names.split_whitespace() {
            files::write(&folder.path().join(name), "").unwrap();
        }
        let stored = find(folder.path()).unwrap();
        let described = |test: &StoredTest| {
            let answer = test.answer.as_deref().map(files::file_name).unwrap_or_default();
            format!("{}:{answer}", files::file_name(&test.input))
        };
        assert_eq!(
            itertools::join(stored.tests.iter().map(described), " "),
            "sample-1.in:sample-1.out 1.in:1.ans 5.in.txt:5.out.txt in2.txt:ans2.txt input3.txt:output3.txt testcase_4.txt:"
        );
        let unused = Vec::from_iter(stored.unused.iter().map(|path| files::file_name(path)));
        assert_eq!(unused, ["6.IN", "7.out", "input.txt", "output.txt"]);
    }
}
