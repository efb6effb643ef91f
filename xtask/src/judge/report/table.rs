//! A group's judgements, as a table that lines up in a terminal and pastes as Markdown.

use std::fmt;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::words;
use crate::console::{self, printable};
use crate::judge::finding::Finding;
use crate::judge::judgement::Judgement;
use crate::judge::languages::Pace;
use crate::judge::problem::Origin;
use crate::judge::verdict::Verdict;
use crate::messages::say;

const HEADINGS: [&str; 6] = [
    "column-file",
    "column-language",
    "column-verdict",
    "column-time",
    "column-memory",
    "column-cause",
];

#[derive(Default)]
pub struct Table {
    rows: Vec<[String; HEADINGS.len()]>,
    accepted: usize,
    warnings: Vec<String>,
    /// The lines below the tally: what was passed over, and where the reports are.
    pub notes: Vec<String>,
}

impl Table {
    pub fn add(&mut self, file: &Path, judgement: &Judgement) {
        let (file, is_accepted) =
            (file.display().to_string(), judgement.verdict() == Verdict::Accepted);
        // Only the cases that every language gets compare, and a rejected program has not met them all.
        let trials = judgement
            .record
            .trials
            .iter()
            .filter(|it| is_accepted && it.case.index() < Some(Pace::JVM.small_cases));
        let time =
            trials.clone().max_by_key(|it| it.usage.cpu_time).map(|it| match &it.case.origin {
                Origin::Recipe(recipe) => {
                    format!("{} ({})", console::time(it.usage.cpu_time), words::recipe(recipe))
                }
                _ => console::time(it.usage.cpu_time),
            });
        let memory = trials.map(|it| it.usage.peak_bytes).max().map(console::memory);
        for finding in &judgement.findings {
            let text = words::finding(finding, judgement).replace('\n', " ");
            match finding {
                Finding::Warning(_) | Finding::UndefinedBehaviour(_) => {
                    self.warnings.push(format!("{file}: {text}"))
                }
                Finding::NoSanitizers if !self.notes.contains(&text) => self.notes.push(text),
                _ => {}
            }
        }
        self.accepted += usize::from(is_accepted);
        let (language, verdict) =
            (judgement.language.title.to_owned(), words::verdict(judgement.verdict()));
        self.rows.push([
            file,
            language,
            verdict,
            time.unwrap_or_default(),
            memory.unwrap_or_default(),
            cause(judgement),
        ]);
    }

    pub fn add_error(&mut self, file: &Path, language: &str, error: &str) {
        let (file, error) = (file.display().to_string(), error.lines().next().unwrap_or_default());
        self.rows.push([&file, language, &say!("not-judged"), "", "", error].map(str::to_owned));
    }

    pub fn tally(&self) -> String {
        let tally = say!("tally", accepted = self.accepted, count = self.rows.len());
        printable(&[&[tally], &self.notes[..]].concat().join("\n"))
    }
}

/// In a few words: the best of what is known, and its lines.
fn cause(judgement: &Judgement) -> String {
    let first_of =
        |words: &dyn Fn(&Finding) -> Option<String>| judgement.findings.iter().find_map(words);
    let sentence = |text: String| {
        console::head(text.split(". ").next().unwrap_or_default(), 1, 60)
            .trim_end()
            .trim_end_matches('.')
            .to_owned()
    };
    let crash = first_of(&|it| Some(sentence(it.crash()?.message.split(':').next()?.to_owned())));
    let hint = first_of(&|it| {
        matches!(it, Finding::Hint(_)).then(|| sentence(words::finding(it, judgement)))
    });
    let fixes =
        judgement.patch().map(|it| Vec::from_iter(it.fixes.iter().map(words::fix)).join(", "));
    let method = judgement.slow_method().map(|it| it.id.to_owned());
    let compile_error = judgement.compile_error.as_ref().and_then(|text| {
        let line =
            text.lines().find(|it| it.to_lowercase().contains("error")).or(text.lines().next())?;
        Some(sentence(
            line.trim_start_matches(&judgement.source.as_ref()?.name())
                .trim_start_matches(':')
                .to_owned(),
        ))
    });
    let failure = judgement.counterexample.as_ref().map(|it| &*it.trial);
    let known = match failure {
        Some(it) if it.is_wrong() => {
            judgement.mistake().map(str::to_owned).or(crash).or(fixes).or(hint)
        }
        _ => method.or(fixes).or(hint).or(compile_error),
    };
    let seen = failure.map(|it| say!("fails-on", origin = words::origin(&it.case.origin)));
    let places = Some(judgement.places()).filter(|it| !it.is_empty()).map(|it| words::places(&it));
    Vec::from_iter(known.or(seen).into_iter().chain(places)).join(", ")
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![HEADINGS.map(|id| say!(id))];
        lines.extend(self.rows.iter().map(|row| row.each_ref().map(|cell| literal(cell))));
        let width =
            |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
        let widths: [usize; HEADINGS.len()] = std::array::from_fn(width);
        lines.insert(1, widths.map(|width| "-".repeat(width)));
        for line in lines {
            for (cell, width) in line.iter().zip(widths) {
                write!(f, "| {cell}{} ", " ".repeat(width - cell.width()))?;
            }
            writeln!(f, "|")?;
        }
        for (index, warning) in self.warnings.iter().enumerate() {
            writeln!(f, "{}- {}", if index == 0 { "\n" } else { "" }, literal(warning))?;
        }
        write!(f, "\n{}", self.tally())
    }
}

/// Text that Markdown shows as it is, within one cell.
fn literal(text: &str) -> String {
    let chars: Vec<char> = printable(text).replace(['\n', '\t'], " ").chars().collect();
    let is_in_word =
        |at: Option<usize>| at.and_then(|at| chars.get(at)).is_some_and(|c| c.is_alphanumeric());
    let escaped = |(at, &c): (usize, &char)| {
        // An underscore inside a word marks nothing.
        let is_mark = "\\`*[]<>|&~$".contains(c)
            || c == '_' && !(is_in_word(at.checked_sub(1)) && is_in_word(Some(at + 1)));
        is_mark.then_some('\\').into_iter().chain([c])
    };
    chars.iter().enumerate().flat_map(escaped).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_name_stays_text() {
        assert_eq!(super::literal("my_a|<b>_*\n\x1b.py"), r"my_a\|\<b\>\_\* \\u{1b}.py");
    }
}
