//! A test case: an input text and its answer.

use std::path::PathBuf;
use std::sync::Arc;

use gridcore::study::Recipe;
use serde::{Deserialize, Serialize};

/// A longer input may take a slow build of a right program a long time.
const MAX_SMALL_BYTES: usize = 4096;
const MAX_TINY_BYTES: usize = 400;
const MIN_TINY_CASES: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub origin: Origin,
    pub input: Arc<str>,
    pub answer: Arc<str>,
}

impl Case {
    /// Its place among the generated cases, of which a slower language gets fewer.
    pub fn index(&self) -> Option<usize> {
        match self.origin {
            Origin::Small(index) | Origin::Generator { index, .. } => Some(index),
            _ => None,
        }
    }

    /// Even a slow method solves it at once.
    pub fn is_tiny(&self) -> bool {
        self.input.len() <= MAX_TINY_BYTES
    }

    pub fn is_small(&self) -> bool {
        self.input.len() <= MAX_SMALL_BYTES && !matches!(self.origin, Origin::Recipe(_))
    }
}

/// The tiny ones, the shortest first; or else the few shortest.
pub fn tiniest(mut cases: Vec<Case>) -> Vec<Case> {
    cases.sort_by_key(|case| case.input.len());
    cases.truncate(cases.partition_point(Case::is_tiny).max(MIN_TINY_CASES));
    cases
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    User {
        file: PathBuf,
        line: usize,
    },
    Fixture(String),
    Aimed,
    /// The generated small case with this index, or one that the judge has made from another.
    Small(usize),
    #[serde(skip)]
    Recipe(Recipe),
    /// A file of a problem's folder: an input, or a program that prints one.
    File(String),
    Generator {
        file: String,
        seed: u32,
        index: usize,
    },
}

/// The output without whitespace at the ends of its lines, or blank lines at its end.
pub fn normalised(output: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(output.as_ref());
    text.trim_ascii_end().lines().flat_map(|line| [line.trim_ascii_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::normalised;

    #[test]
    fn only_trailing_whitespace_is_ignored() {
        assert_eq!(normalised(b"10 \r\n01\t\r\n\r\n \n"), "10\n01\n");
        assert_eq!(normalised(b"10\n01"), "10\n01\n");
        assert_eq!(normalised(b"\n 1 0\n\n01\n"), "\n 1 0\n\n01\n");
        assert_eq!(normalised(b" \n"), "");
    }
}
