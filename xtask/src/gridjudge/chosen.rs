//! The problem that a command line names.

use std::ffi::OsString;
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
    /// The user's own input can do without a problem. Its answer is then the one beside it, if any.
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

    /// What names it on a command line.
    pub fn argument(&self) -> Option<OsString> {
        match self {
            Self::BuiltIn(study) => Some(study.name().into()),
            Self::Folder(path) => Some(path.into()),
            Self::Numbered { number, .. } => Some(number.to_string().into()),
            Self::Unknown => None,
        }
    }

    pub fn of_number(number: u32) -> Option<Self> {
        if let Ok(study) = problems::parse(&number.to_string()) {
            return Some(Self::BuiltIn(study));
        }
        Some(Self::Numbered { number, path: library::folder_of(number)? })
    }
}
