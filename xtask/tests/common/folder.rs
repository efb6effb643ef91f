//! A problem's folder that a test can change, with programs beside it and one cache for all runs.

use std::fs;

use super::learner::{Judgement, gridjudge};
use super::{Ran, Scratch, root, run};

pub struct Folder {
    pub scratch: Scratch,
    name: &'static str,
}

impl Folder {
    /// A copy of the folder with this name in `tests/programs`.
    pub fn copy_of(name: &'static str) -> Self {
        let folder = Self::empty(name);
        super::copy(&root().join("xtask/tests/programs").join(name), &folder.scratch.path(name));
        folder
    }

    pub fn empty(name: &'static str) -> Self {
        let scratch = Scratch::new();
        fs::create_dir(scratch.path(name)).unwrap();
        Self { scratch, name }
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        self.scratch.write(&format!("{}/{file}", self.name), contents);
    }

    pub fn read(&self, file: &str) -> String {
        self.scratch.read(&format!("{}/{file}", self.name))
    }

    pub fn remove(&self, file: &str) {
        fs::remove_file(self.scratch.path(self.name).join(file)).unwrap();
    }

    /// Judges the program with this name in the folder.
    pub fn run(&self, program: &str, flags: &[&str]) -> Ran {
        let program = format!("{}/{program}", self.name);
        run(gridjudge(&[self.name, &program], &self.scratch).args(flags))
    }

    pub fn judge(&self, program: &str, flags: &[&str]) -> Judgement {
        Judgement::of(self.run(program, &[flags, &["--json"]].concat()))
    }
}

/// A C program with this body for `main`.
pub fn c(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) {{ {body} }}"
    )
}
