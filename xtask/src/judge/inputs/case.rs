//! A test case: an input text and its answer.

use std::path::PathBuf;

use anyhow::Result;
use gridcore::study::Recipe;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::validator::{Drawn, SizeClass};
use crate::judge::finding::Size;
use crate::judge::problem::{BrokenFolder, Comparison, Expected, Problem};
use crate::judge::text::{Digest, Text};
use crate::process::Runner;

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
    /// Its first numbers, if they are known from how it was made.
    pub size: Option<Size>,
}

/// Two cases with one input are the same test only if they have the same answer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CaseId(Digest, Option<Digest>);

impl Case {
    pub fn new(origin: Origin, input: Text, answer: Option<Text>) -> Self {
        Self { origin, input, answer, size: None }
    }

    pub fn id(&self) -> CaseId {
        CaseId(self.input.digest(), self.answer.as_ref().map(Text::digest))
    }

    pub fn compare(
        &self,
        output: &Text,
        problem: &dyn Problem,
        runner: &mut Runner,
    ) -> Result<Comparison> {
        let Some(answer) = &self.answer else { return Ok(Comparison::Unchecked) };
        match problem.compare(Expected { input: &self.input, answer }, output, runner) {
            // A checker that fails on an input of ours may only assume what the validator forgot.
            Err(error) if error.is::<BrokenFolder>() && self.is_ours() => {
                Ok(Comparison::CheckerFailed(error.to_string()))
            }
            comparison => comparison,
        }
    }

    /// The name of its file when it is saved. The digest in it shows later that the file is unchanged.
    pub fn file_name(input: &Text, problem: &str) -> String {
        let digest = input.digest()[..4].iter().map(|byte| format!("{byte:02x}")).join("");
        format!("{problem}-{digest}.in")
    }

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
            Origin::Drawn(drawn) => drawn.class != SizeClass::Small,
            _ => false,
        };
        self.input.len() <= MAX_SMALL_BYTES && !is_meant_to_be_large
    }

    /// Whether it may have more cases than the statement promises.
    pub fn has_unsure_count(&self) -> bool {
        matches!(&self.origin, Origin::Drawn(drawn) if drawn.class == SizeClass::UnsureCases)
    }

    /// Whether the judge has made it, and not the problem's author.
    pub fn is_ours(&self) -> bool {
        matches!(self.origin, Origin::Drawn(_) | Origin::Made)
    }

    /// Whether it is the same for every seed: a file, and not the work of a generator.
    pub fn is_fixed(&self) -> bool {
        matches!(self.origin, Origin::User { .. } | Origin::Fixture(_) | Origin::File(_))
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
