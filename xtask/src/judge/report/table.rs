//! A group's judgements, as a table that lines up in a terminal and pastes as Markdown.

use std::fmt;
use std::path::Path;

use itertools::{Itertools, chain};

use super::words;
use crate::console::{self, printable};
use crate::judge::finding::Finding;
use crate::judge::judgement::Judgement;
use crate::judge::languages::Pace;
use crate::judge::problem::Origin;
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
    pub accepted: usize,
    warnings: Vec<String>,
    /// The lines below the tally: what was passed over, and where the reports are.
    pub notes: Vec<String>,
}

impl Table {
    pub fn add(&mut self, file: &Path, judgement: &Judgement) {
        let file = file.display().to_string();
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
        self.accepted += usize::from(judgement.is_accepted());
        let [time, memory] = usage(judgement).unwrap_or_default();
        let language = judgement.language.title.to_owned();
        let verdict = words::verdict(judgement.verdict());
        self.rows.push([file, language, verdict, time, memory, cause(judgement)]);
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

/// Only the cases that every language gets compare, and a rejected program has not met them all.
fn usage(judgement: &Judgement) -> Option<[String; 2]> {
    let trials = judgement.record.trials.iter().filter(|_| judgement.is_accepted());
    let trials = trials.filter(|it| it.case.index() < Some(Pace::JVM.small_cases));
    let slowest = trials.clone().max_by_key(|it| it.usage.cpu_time)?;
    let mut time = console::time(slowest.usage.cpu_time);
    if let Origin::Recipe(recipe) = &slowest.case.origin {
        time += &format!(" ({})", words::recipe(recipe));
    }
    Some([time, console::memory(trials.map(|it| it.usage.peak_bytes).max()?)])
}

/// In a few words: the best of what is known, and its lines.
fn cause(judgement: &Judgement) -> String {
    let Judgement { findings, counterexample, .. } = judgement;
    let crash = findings.iter().find_map(|it| it.crash()?.message.split(':').next()).map(brief);
    let hint = findings.iter().find(|it| matches!(it, Finding::Hint(_)));
    let hint = hint.map(|it| brief(&words::finding(it, judgement)));
    let fixes = judgement.patch().map(|it| it.fixes.iter().map(words::fix).join(", "));
    let method = judgement.slow_method().map(|it| it.id.to_owned());
    let failure = counterexample.as_ref().map(|it| &*it.trial);
    let known = match failure.is_some_and(|it| it.is_wrong()) {
        true => judgement.mistake().map(str::to_owned).or(crash).or(fixes).or(hint),
        false => method.or(fixes).or(hint).or(first_error(judgement).map(brief)),
    };
    let seen = failure.map(|it| say!("fails-on", origin = words::origin(&it.case.origin)));
    let places = Some(words::places(&judgement.places())).filter(|it| !it.is_empty());
    chain(known.or(seen), places).join(", ")
}

fn first_error(judgement: &Judgement) -> Option<&str> {
    let lines = judgement.compile_error.as_ref()?.lines();
    let line = lines.find_or_first(|it| it.to_lowercase().contains("error"))?;
    Some(line.trim_start_matches(&judgement.source.as_ref()?.name()).trim_start_matches(':'))
}

fn brief(text: &str) -> String {
    let sentence = text.split(". ").next().unwrap_or_default();
    console::head(sentence, 1, 60).trim_end().trim_end_matches('.').to_owned()
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings = HEADINGS.map(|id| say!(id)).to_vec();
        let rows = self.rows.iter().map(|row| row.iter().map(|cell| literal(cell)).collect());
        writeln!(f, "{}", console::table(chain([headings], rows).collect()))?;
        if !self.warnings.is_empty() {
            writeln!(f, "- {}\n", self.warnings.iter().map(|it| literal(it)).join("\n- "))?;
        }
        f.write_str(&self.tally())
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
