//! A test case: an input text and its answer.

use std::path::PathBuf;

use gridcore::study::Recipe;
use serde::{Deserialize, Serialize};

use super::validator::{Drawn, Stage};
use crate::judge::finding::Tested;
use crate::judge::text::Text;

/// A longer input may take a slow build of a right program a long time.
const MAX_SMALL_BYTES: usize = 4096;
const MAX_TINY_BYTES: usize = 400;
const MIN_TINY_CASES: usize = 8;

#[derive(Clone)]
pub struct Case {
    pub origin: Origin,
    pub input: Text,
    /// Without one, the case tests only time, memory and crashes.
    pub answer: Option<Text>,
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
        self.input.len() <= MAX_TINY_BYTES && self.is_small()
    }

    pub fn is_small(&self) -> bool {
        let is_meant_to_be_large = match &self.origin {
            Origin::Recipe(_) | Origin::Single(_) => true,
            Origin::Drawn(drawn) => drawn.stage != Stage::Small,
            _ => false,
        };
        self.input.len() <= MAX_SMALL_BYTES && !is_meant_to_be_large
    }

    /// Whether it is as large as the problem allows.
    pub fn is_largest(&self) -> bool {
        match &self.origin {
            Origin::Recipe(_) | Origin::Single(_) | Origin::NoInput => true,
            Origin::Drawn(drawn) => drawn.is_at_limit,
            _ => false,
        }
    }

    /// Whether the judge has made it, and not the problem's author.
    pub fn is_ours(&self) -> bool {
        matches!(self.origin, Origin::Drawn(_) | Origin::Made)
    }

    /// What a pass on it shows.
    pub fn tests(&self) -> Tested {
        match &self.origin {
            _ if self.answer.is_none() => Tested::Fixed,
            Origin::User { .. } | Origin::Fixture(_) | Origin::File(_) => Tested::Fixed,
            _ if self.is_largest() => Tested::Largest,
            _ => Tested::Small,
        }
    }

    /// The answer, if there is one and it is short.
    pub fn short_answer(&self) -> Option<&str> {
        self.answer.as_ref()?.as_str()
    }
}

/// The tiny ones, the shortest first; or else the few shortest.
pub fn tiniest(mut cases: Vec<Case>) -> Vec<Case> {
    cases.sort_by_key(|case| case.input.len());
    let tiny = cases.partition_point(|case| case.input.len() <= MAX_TINY_BYTES);
    cases.truncate(tiny.max(MIN_TINY_CASES));
    cases
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    User {
        file: PathBuf,
        line: usize,
    },
    Fixture(String),
    Aimed,
    /// The generated small case with this index.
    Small(usize),
    #[serde(skip)]
    Recipe(Recipe),
    /// A file of a problem's folder: an input, or a program that always prints the same small one.
    File(String),
    /// A program of the folder that prints one large input.
    Single(String),
    Generator {
        file: String,
        seed: u32,
        index: usize,
    },
    /// It is made from the limits that the problem's validator states.
    Drawn(Box<Drawn>),
    /// The judge has made it from another case, or for a question of its own.
    Made,
    /// The one case of a problem that has no input.
    NoInput,
}
