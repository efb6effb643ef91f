//! A problem's folder that a test can change, with programs beside it and one cache for all runs.

use std::fs;

use super::learner::{Judgement, gridjudge};
use super::{Ran, Scratch, root, run};

/// Added to a C program, it keeps a copy of each input in the folder that `INPUTS` names. The judge
/// stops a run that it no longer needs, so a copy gets its ending only when it is whole.
const SPY: &str = r#"
#include <stdlib.h>
__attribute__((constructor)) static void keep_the_input(void) {
    char path[4096], whole[4100];
    snprintf(path, sizeof path, "%s/XXXXXX", getenv("INPUTS"));
    FILE *copy = fdopen(mkstemp(path), "w");
    for (int byte; (byte = getchar()) != EOF;) putc(byte, copy);
    fclose(copy);
    snprintf(whole, sizeof whole, "%s.in", path);
    rename(path, whole);
    freopen(whole, "r", stdin);
}"#;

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

    /// Judges a C source with `--quick`, and also gives every input that it was run on.
    pub fn spy_on(&self, source: &str, flags: &[&str]) -> (Judgement, Vec<String>) {
        let inputs = tempfile::tempdir().unwrap();
        self.scratch.write("spy.c", format!("{source}{SPY}"));
        let mut command = gridjudge(&[self.name, "spy.c", "--quick", "--json"], &self.scratch);
        let judgement = Judgement::of(run(command.args(flags).env("INPUTS", inputs.path())));
        let files = fs::read_dir(&inputs).unwrap().map(|entry| entry.unwrap().path());
        let whole = files.filter(|file| file.extension().is_some());
        (judgement, whole.map(|file| fs::read_to_string(file).unwrap()).collect())
    }
}

/// `rises`, with the validator that the manual shows.
pub fn rises_with_validator() -> Folder {
    let manual = fs::read_to_string(root().join("xtask/JUDGE.md")).unwrap();
    let validator = manual.split("```cpp\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(validator.lines().count() <= 10);
    let folder = Folder::copy_of("rises");
    folder.write("validator.cpp", validator);
    folder
}

/// A C program with this body for `main`.
pub fn c(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) {{ {body} }}"
    )
}
