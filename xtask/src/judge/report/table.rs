//! A group's judgements, as a table that lines up in a terminal and pastes as Markdown.

use std::fmt;
use std::path::Path;

use gridcore::locale::Locale;
use unicode_width::UnicodeWidthStr;

use super::excerpt::printable;
use super::words::Words;
use crate::console;
use crate::judge::finding::Finding;
use crate::judge::judgement::Judgement;
use crate::judge::messages::say;
use crate::judge::options::Origin;
use crate::judge::trial::Verdict;

const HEADINGS: [&str; 7] = [
    "column-file",
    "column-language",
    "column-verdict",
    "column-time",
    "column-memory",
    "column-length",
    "column-cause",
];

pub struct Table {
    locale: Locale,
    rows: Vec<[String; HEADINGS.len()]>,
    accepted: usize,
    /// The files that are no source.
    passed_over: usize,
    lacks_sanitizers: bool,
}

impl Table {
    pub fn new(passed_over: usize, locale: Locale) -> Self {
        Self { locale, rows: Vec::new(), accepted: 0, passed_over, lacks_sanitizers: false }
    }

    pub fn add(&mut self, file: &Path, judgement: &Judgement) {
        let (words, is_accepted) = (Words(self.locale), judgement.verdict() == Verdict::Accepted);
        // A rejected program has not met all the cases, so its figures would not compare.
        let runs = || judgement.record.runs.iter().filter(|run| is_accepted && run.is_common());
        let time = runs().max_by_key(|run| run.time()).map(|run| {
            let case = match &run.origin {
                Origin::Recipe(recipe) => recipe.to_string(),
                other => words.origin(other),
            };
            format!("{} ({case})", console::time(run.time()))
        });
        let memory = runs().map(|run| run.trial.usage.peak_bytes).max().map(console::memory);
        let length = judgement.source.as_ref().map(|source| format!("{} B", source.text.len()));

        let mut lines = judgement.lines();
        lines.truncate(judgement.mend().map_or(2, |mend| mend.lines.len()));
        let mut causes = Vec::from_iter(judgement.mistake().map(str::to_owned));
        causes.extend((!lines.is_empty()).then(|| words.lines(&lines)));
        let has_warning =
            |it: &Finding| matches!(it, Finding::Warning(_) | Finding::UndefinedBehaviour(_));
        causes.extend(
            judgement.findings.iter().any(has_warning).then(|| say!(self.locale, "has-warning")),
        );

        self.accepted += usize::from(is_accepted);
        self.lacks_sanitizers |= judgement.findings.contains(&Finding::NoSanitizers);
        let [time, memory, length] = [time, memory, length].map(Option::unwrap_or_default);
        let (language, verdict) =
            (judgement.language.title.to_owned(), words.verdict(judgement.verdict()));
        self.rows.push([
            file.display().to_string(),
            language,
            verdict,
            time,
            memory,
            length,
            causes.join(", "),
        ]);
    }

    pub fn add_error(&mut self, file: &Path, language: &str, error: &str) {
        let (file, verdict) = (file.display().to_string(), say!(self.locale, "not-judged"));
        self.rows.push([&file, language, &verdict, "", "", "", error].map(str::to_owned));
    }

    /// The lines below the table.
    pub fn tally(&self) -> String {
        let mut lines =
            vec![say!(self.locale, "tally", accepted = self.accepted, count = self.rows.len())];
        let count = self.passed_over;
        lines.extend((count > 0).then(|| say!(self.locale, "passed-over", count = count)));
        lines.extend(self.lacks_sanitizers.then(|| say!(self.locale, "no-sanitizers")));
        lines.join(" ")
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![HEADINGS.map(|id| say!(self.locale, id))];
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
