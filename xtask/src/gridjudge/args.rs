//! The judge's flags, and the command that repeats a run.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridcore::locale::Locale;
use gridcore::study::{Problem, Recipe};

use crate::judge::{Language, Submission, languages};
use crate::messages::say;
use crate::problems;

#[derive(Clone)]
pub enum Chosen {
    BuiltIn(&'static dyn Problem),
    Folder(PathBuf),
}

#[derive(clap::Args)]
#[command(
    after_help = "Your program, and those of a problem's folder, run with your own rights, in no sandbox."
)]
pub struct Args {
    /// 16946, 14502, or a folder with a right solution and a generator
    #[arg(value_parser = parse_problem)]
    pub problem: Chosen,

    /// A source file in C, C++, Rust, Java, Kotlin, Python or JavaScript; or several, or a folder
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub sources: Vec<PathBuf>,

    /// Or a command that is ready to run
    #[arg(last = true)]
    pub command: Vec<OsString>,

    /// Stop after the verdict and the counterexample, without looking for the line
    #[arg(long)]
    pub quick: bool,

    /// The language, where the file's name does not tell: pypy, for one
    #[arg(long, value_name = "NAME", value_parser = parse_language)]
    pub lang: Option<&'static Language>,

    /// The language of the report [default: the system's]
    #[arg(long, value_enum)]
    pub locale: Option<Locale>,

    /// Try the cases in this file first
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,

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

    /// About how long to search for a patch [default: 15 to 60, by the language]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub search_time: Option<Duration>,
}

fn parse_problem(text: &str) -> Result<Chosen, String> {
    let folder = Path::new(text).is_dir().then(|| Chosen::Folder(text.into()));
    let chosen = problems::parse(text).ok().map(Chosen::BuiltIn).or(folder);
    chosen.ok_or_else(|| say!("expected-problem", known = problems::names()))
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 3600.0);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("expected-seconds"))
}

fn parse_language(name: &str) -> Result<&'static Language, String> {
    let names = languages::ALL.map(|language| language.name);
    languages::named(name).ok_or_else(|| say!("expected-language", names = names.join(", ")))
}

impl Args {
    /// The command that judges the same program again, on `saved` first.
    pub fn repeat_command(&self, called_as: &str, submission: &Submission, saved: &Path) -> String {
        let mut words = vec![called_as.to_owned()];
        words.push(match &self.problem {
            Chosen::BuiltIn(problem) => problem.name().to_owned(),
            Chosen::Folder(path) => quoted(path.as_os_str()),
        });
        if let Submission::Source(path) = submission {
            words.push(quoted(path.as_os_str()));
        }
        words.push(format!("--input {}", quoted(saved.as_os_str())));
        words.extend((self.seed != Recipe::DEFAULT_SEED).then(|| format!("--seed {}", self.seed)));
        words.extend(self.lang.map(|language| format!("--lang {}", language.name)));
        let locale = self.locale.as_ref().and_then(clap::ValueEnum::to_possible_value);
        words.extend(locale.map(|locale| format!("--locale {}", locale.get_name())));
        words.extend(self.quick.then(|| "--quick".to_owned()));
        words.extend(self.time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
        words.extend(self.memory_limit.map(|limit| format!("--memory-limit {limit}")));
        words.extend(self.search_time.map(|time| format!("--search-time {}", time.as_secs_f64())));
        words.extend((!self.command.is_empty()).then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| quoted(word)));
        words.join(" ")
    }
}

/// Single quotes mean the same to a POSIX shell and to PowerShell, but for a quote inside.
fn quoted(word: &OsStr) -> String {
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
