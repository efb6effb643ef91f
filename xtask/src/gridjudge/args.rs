//! The judge's flags, and the command that repeats a run.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridcore::locale::Locale;
use gridcore::study::Recipe;

use super::chosen::Chosen;
use crate::judge::{Language, Settings, Submission, languages};
use crate::messages::{self, say};

const MOST_SECONDS: f64 = 3600.0;

#[derive(clap::Args)]
#[command(
    after_help = "Your program, and those of a problem's folder, run with your own rights, in no sandbox."
)]
pub struct Args {
    /// A problem's number or folder; or a source or a repository, whose paths tell the problems
    #[arg(required_unless_present = "get_problems")]
    pub problem: Option<PathBuf>,

    /// A source file in C, C++, Rust, Java, Kotlin, Python or JavaScript; or several, or a folder
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    pub sources: Vec<PathBuf>,

    /// Or a command that is ready to run
    #[arg(last = true)]
    pub command: Vec<OsString>,

    /// Stop after the verdict and the counterexample, without looking for the line
    #[arg(long)]
    pub quick: bool,

    /// Run only the stored tests, such as the samples
    #[arg(long)]
    pub samples: bool,

    /// A right solution, for a problem's folder that has none. It may be a brute force
    #[arg(long, value_name = "FILE")]
    pub correct: Option<PathBuf>,

    /// Let numbers differ from the answer's by so much, absolutely or relatively
    #[arg(long, value_name = "X", value_parser = parse_tolerance)]
    pub tolerance: Option<f64>,

    /// Download or update the problems' folders with git [default: testcase.ac's]
    #[arg(long, value_name = "GIT_URL", conflicts_with = "problem")]
    pub get_problems: Option<Option<String>>,

    /// The language, where the file's name does not tell: pypy, for one
    #[arg(long, value_name = "NAME", value_parser = parse_language)]
    pub lang: Option<&'static Language>,

    /// The language of the report [default: the system's]
    #[arg(long, value_enum)]
    pub locale: Option<Locale>,

    /// Try the cases in this file first
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,

    /// Run this one input and nothing else, and show both outputs. With -, paste the input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "samples"])]
    pub run: Option<PathBuf>,

    /// Print the replay step by step. With --run, replay that input
    #[arg(long)]
    pub steps: bool,

    /// Print each program's judgement as one line of JSON
    #[arg(long)]
    pub json: bool,

    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = Recipe::DEFAULT_SEED)]
    pub seed: u64,

    /// In place of the problem's time and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,

    /// In place of the problem's memory and the language's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_limit: Option<u64>,

    /// The longest that the search for a patch may take [default: 9 to 30, by language]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub search_time: Option<Duration>,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("expected-seconds"))
}

fn parse_tolerance(text: &str) -> Result<f64, String> {
    let tolerance = text.parse().ok().filter(|tolerance| (0.0..1.0).contains(tolerance));
    tolerance.ok_or_else(|| say!("expected-tolerance"))
}

fn parse_language(name: &str) -> Result<&'static Language, String> {
    let names = languages::ALL.map(|language| language.name);
    languages::named(name).ok_or_else(|| say!("expected-language", names = names.join(", ")))
}

impl Args {
    pub(super) fn has_own_input(&self) -> bool {
        self.run.is_some() || self.input.is_some()
    }

    pub(super) fn settings(&self) -> Settings {
        Settings {
            time_limit: self.time_limit,
            megabytes: self.memory_limit,
            search_time: self.search_time,
            is_quick: self.quick,
            is_samples_only: self.samples,
            is_one_input: self.run.is_some(),
            shows_steps: self.steps,
        }
    }

    /// The command that judges the same program again, on `saved` first.
    pub(super) fn repeat_command(
        &self,
        called_as: &str,
        problem: &Chosen,
        submission: &Submission,
        saved: &Path,
    ) -> String {
        let mut words = vec![called_as.to_owned()];
        words.extend(problem.argument().map(|word| quoted(&word)));
        if let Submission::Source(path) = submission {
            words.push(quoted(path.as_os_str()));
        }
        words.push(format!("--input {}", quoted(saved.as_os_str())));
        words.extend(self.flags());
        if self.locale.is_some() {
            let locale = messages::language_code();
            words.push(format!("--locale {locale}"));
        }
        if !self.command.is_empty() {
            words.push("--".to_owned());
            words.extend(self.command.iter().map(|word| quoted(word)));
        }
        words.join(" ")
    }

    /// The flags that bear on a judgement, but for `--input`.
    pub(super) fn flags(&self) -> Vec<String> {
        let seconds = |time: Duration| time.as_secs_f64().to_string();
        let with_values = [
            (
                "--seed",
                Some(self.seed)
                    .filter(|&seed| seed != Recipe::DEFAULT_SEED)
                    .map(|seed| seed.to_string()),
            ),
            ("--lang", self.lang.map(|language| language.name.to_owned())),
            ("--time-limit", self.time_limit.map(seconds)),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
            ("--search-time", self.search_time.map(seconds)),
            ("--correct", self.correct.as_ref().map(|path| quoted(path.as_os_str()))),
            ("--tolerance", self.tolerance.map(|tolerance| tolerance.to_string())),
        ];
        let mut flags = Vec::new();
        for (flag, value) in with_values {
            if let Some(value) = value {
                flags.push(format!("{flag} {value}"));
            }
        }
        for (flag, is_given) in
            [("--quick", self.quick), ("--samples", self.samples), ("--steps", self.steps)]
        {
            if is_given {
                flags.push(flag.to_owned());
            }
        }
        flags
    }
}

/// Single quotes mean the same to a POSIX shell and to PowerShell, but for a quote inside.
pub(super) fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:=+".contains(c) || cfg!(windows) && c == '\\';
    // PowerShell splits a bare flag at its first dot or colon.
    let would_split = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_plain) && !would_split {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_a_shell_would_split_is_quoted() {
        let words = ["-cp", "내풀이.py", "my a.py", "-Dfile.encoding=UTF-8", "-XX:+Foo", "$x", ""];
        assert_eq!(
            words.map(|word| super::quoted(word.as_ref())).join(" "),
            "-cp 내풀이.py 'my a.py' '-Dfile.encoding=UTF-8' '-XX:+Foo' '$x' ''"
        );
    }
}
