//! Hands programs to `gridjudge` as a learner would. Each wrong one is a right one with a fault put in.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex::Regex;
use serde::Deserialize;

use super::{Ran, Scratch, root, run};

/// `gridjudge`, in a folder with no clone.
pub fn gridjudge(arguments: &[&str], scratch: &Scratch) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
    command.args(arguments).current_dir(scratch.path(""));
    command.env("XDG_CACHE_HOME", scratch.path("cache")).env("GRIDCORE_LOCALE", "en");
    command.env("GRIDJUDGE_PROBLEMS", scratch.path("problems"));
    share_builds(scratch);
    // Cargo's folders are on it, and every run would start by searching them for the C library.
    command.env_remove("LD_LIBRARY_PATH");
    fs::create_dir_all(scratch.path("tmp")).unwrap();
    command.env("TMPDIR", scratch.path("tmp"));
    // Rust links with it, so it is there.
    if cfg!(unix) && std::env::var_os("CC").is_none() {
        command.env("CC", "cc");
    }
    command
}

/// What one test has built serves the others too, unless a test has made its own `cache`.
fn share_builds(scratch: &Scratch) {
    #[cfg(unix)]
    if !scratch.path("cache").exists() {
        let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join("kept");
        fs::create_dir_all(&shared).unwrap();
        fs::create_dir_all(scratch.path("cache/gridjudge")).unwrap();
        std::os::unix::fs::symlink(shared, scratch.path("cache/gridjudge/kept")).unwrap();
    }
    #[cfg(not(unix))]
    let _ = scratch;
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Judgement {
    pub verdict: Option<String>,
    pub input: Option<PathBuf>,
    pub mistake: Option<String>,
    pub notes: Vec<String>,
    pub cases: usize,
    pub source: Option<String>,
    pub time_ms: Option<u64>,
    pub memory_mb: Option<f64>,
    pub lines: Vec<usize>,
    pub mended: Option<PathBuf>,
    pub slow_method: Option<String>,
    pub patch: Option<String>,
    pub problem: String,
    pub tested: String,
    pub coverage: Vec<Coverage>,
    pub replay: Option<PathBuf>,
    pub growth: Option<String>,
    /// What `input` and `mended` held, as their folder is gone by now.
    #[serde(skip)]
    pub input_text: String,
    #[serde(skip)]
    pub mended_text: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coverage {
    pub name: String,
    pub reached: Option<i64>,
    pub limit: Option<i64>,
}

#[derive(Clone)]
pub struct Learner {
    pub problem: String,
    pub file: String,
    pub source: String,
    flags: Vec<&'static str>,
    variables: Vec<(&'static str, &'static str)>,
    neighbours: Vec<&'static str>,
}

/// The textbook solution `<problem>/<file>`, or the program of that name in `tests/programs`.
pub fn learner(path: &str) -> Learner {
    let (problem, file) = path.split_once('/').unwrap();
    let places =
        [format!("crates/{problem}/solutions/{file}"), format!("xtask/tests/programs/{path}")];
    let source = places.iter().find_map(|place| fs::read_to_string(root().join(place)).ok());
    let folder = root().join("xtask/tests/programs").join(problem);
    let problem = if problem.starts_with("boj") { problem } else { folder.to_str().unwrap() };
    Learner::new(problem, file, &source.expect(path))
}

impl Learner {
    pub fn new(problem: &str, file: &str, source: &str) -> Self {
        let (problem, file, source) = (problem.to_owned(), format!("my {file}"), source.to_owned());
        Self {
            problem,
            file,
            source,
            flags: Vec::new(),
            variables: Vec::new(),
            neighbours: Vec::new(),
        }
    }

    /// The same with `wrong` wherever `right` stands.
    #[track_caller]
    pub fn with(mut self, right: &str, wrong: &str) -> Self {
        assert!(self.source.contains(right), "no {right:?} in {}", self.file);
        self.source = self.source.replace(right, wrong);
        self
    }

    pub fn flags(mut self, flags: &[&'static str]) -> Self {
        self.flags.extend(flags);
        self
    }

    pub fn quick(self) -> Self {
        self.flags(&["--quick"])
    }

    pub fn env(mut self, name: &'static str, value: &'static str) -> Self {
        self.variables.push((name, value));
        self
    }

    /// Puts an empty file beside the source.
    pub fn beside(mut self, file: &'static str) -> Self {
        self.neighbours.push(file);
        self
    }

    /// The number of the one line that holds `text`.
    #[track_caller]
    pub fn line(&self, text: &str) -> usize {
        let lines: Vec<usize> = (1..)
            .zip(self.source.lines())
            .filter(|(_, it)| it.contains(text))
            .map(|(at, _)| at)
            .collect();
        assert_eq!(lines.len(), 1, "{text:?} is on {lines:?}");
        lines[0]
    }

    pub fn run(&self, flags: &[&str], scratch: &Scratch) -> Ran {
        // As an old Korean editor on Windows would save it, if it can.
        let source = self.source.replace('\n', "\r\n");
        let (bytes, _, is_lossy) = encoding_rs::EUC_KR.encode(&source);
        let (bytes, file) =
            (if is_lossy { source.as_bytes() } else { &bytes }, format!("내 풀이/{}", self.file));
        scratch.write(&file, bytes);
        self.neighbours.iter().for_each(|name| scratch.write(&format!("내 풀이/{name}"), ""));
        let mut command = gridjudge(&[&self.problem, &file], scratch);
        let ran = run(command.args(flags).args(&self.flags).envs(self.variables.clone()));
        assert_eq!(fs::read(scratch.path(&file)).unwrap(), bytes);
        assert_eq!(
            fs::read_dir(scratch.path("내 풀이")).unwrap().count(),
            1 + self.neighbours.len()
        );
        assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
        ran
    }

    pub fn judge(&self) -> Judgement {
        let scratch = Scratch::new();
        Judgement::of(self.run(&["--json"], &scratch))
    }

    /// Asserts the verdict, that no mistake is named, and that there is a note for each of `notes`,
    /// in order, and no other.
    #[track_caller]
    pub fn gets(&self, verdict: &str, notes: &[&str]) -> Judgement {
        let judgement = self.judge();
        let has_the_notes = judgement.notes.len() == notes.len()
            && judgement
                .notes
                .iter()
                .zip(notes)
                .all(|(note, part)| !part.is_empty() && note.contains(part));
        assert!(
            judgement.is(verdict) && judgement.mistake.is_none() && has_the_notes,
            "{judgement:#?}"
        );
        judgement
    }

    /// Asserts a patch that is accepted, of the lines that hold these texts and of no other.
    #[track_caller]
    pub fn is_patched_at(&self, texts: &[&str]) -> Judgement {
        let judgement = self.judge();
        let wanted = BTreeSet::from_iter(texts.iter().map(|text| self.line(text)));
        let is_the_patch = |note: &&String| note.starts_with("With this changed, it passes all");
        let note = judgement.notes.iter().find(is_the_patch).map_or("", String::as_str);
        let line = Regex::new(r"line (\d+)").unwrap();
        let patched =
            BTreeSet::from_iter(line.captures_iter(note).map(|found| found[1].parse().unwrap()));
        assert!(
            judgement.patch.as_deref() == Some("accepted") && patched == wanted,
            "lines {wanted:?} in {judgement:#?}"
        );
        judgement
    }

    #[track_caller]
    pub fn gets_named(self, mistake: &str, most_cells: usize) -> Judgement {
        let judgement = self.quick().judge();
        assert!(
            judgement.mistake.as_deref() == Some(mistake) && judgement.notes.len() == 1,
            "{judgement:#?}"
        );
        judgement.has_at_most(most_cells);
        judgement
    }
}

impl Judgement {
    /// Reads what a run with `--json` has printed, and the files that it names.
    pub fn of(ran: Ran) -> Self {
        let mut judgement: Self = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        ran.exits(if judgement.is("accepted") { 0 } else { 1 });
        let read = |path: Option<&Path>| {
            let bytes = path.map(|path| fs::read(path).unwrap()).unwrap_or_default();
            String::from_utf8(bytes.clone())
                .unwrap_or_else(|_| encoding_rs::EUC_KR.decode(&bytes).0.into_owned())
        };
        judgement.input_text = read(judgement.input.as_deref());
        judgement.mended_text = read(judgement.mended.as_deref()).replace("\r\n", "\n");
        judgement
    }

    pub fn is(&self, verdict: &str) -> bool {
        self.verdict.as_deref() == Some(verdict)
    }

    pub fn says(&self, text: &str) -> bool {
        self.notes.iter().any(|note| note.contains(text))
    }

    #[track_caller]
    pub fn has_at_most(&self, cells: usize) {
        let sides = self
            .input_text
            .lines()
            .next()
            .unwrap()
            .split(' ')
            .map(|side| side.parse::<usize>().unwrap());
        assert!(sides.product::<usize>() <= cells, "{}", self.input_text);
    }
}
