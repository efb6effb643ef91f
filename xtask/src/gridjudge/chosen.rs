//! The problem that a command line names.

use std::path::PathBuf;

use gridcore::study;

use super::library;
use crate::{files, problems};

pub enum Chosen {
    BuiltIn(&'static dyn study::Problem),
    Folder(PathBuf),
    /// A folder in the user's copy of the problems.
    Numbered {
        number: u32,
        path: PathBuf,
    },
    /// `--run` can do without a problem, and then knows no answer.
    Unknown,
}

impl Chosen {
    /// Its number, or its folder's name.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(study) => study.name().trim_start_matches("boj").to_owned(),
            Self::Folder(path) => files::file_name(&path.canonicalize().unwrap_or_default()),
            Self::Numbered { number, .. } => number.to_string(),
            Self::Unknown => "run".to_owned(),
        }
    }

    pub fn of_number(number: u32) -> Option<Self> {
        if let Ok(study) = problems::parse(&number.to_string()) {
            return Some(Self::BuiltIn(study));
        }
        Some(Self::Numbered { number, path: library::folder_of(number)? })
    }
}
