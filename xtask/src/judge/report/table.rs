//! A group's judgements, as a table that lines up in a terminal and pastes as Markdown.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;

use super::row::Row;
use crate::console::{self, printable};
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
    pub rows: Vec<Row>,
    /// Whose each file is. With these, the table has a column for each member.
    pub members: BTreeMap<String, String>,
    /// The lines below the tally: what was passed over, and where the reports are.
    pub notes: Vec<String>,
}

impl Table {
    pub fn tally(&self) -> String {
        let accepted = self.rows.iter().filter(|row| row.is_accepted).count();
        let weak = self.rows.iter().filter(|row| row.is_weak_pass).count();
        let mut lines = vec![match weak {
            0 => say!("tally", accepted, count = self.rows.len()),
            _ => say!("tally-weak", accepted, count = self.rows.len(), weak),
        }];
        lines.extend(self.notes.iter().cloned());
        printable(&lines.join("\n"))
    }

    fn problems(&self) -> Vec<&String> {
        self.rows.iter().map(|row| &row.problem).unique().collect()
    }

    fn by_file(&self) -> Vec<Vec<String>> {
        let mut lines = vec![HEADINGS.map(|id| say!(id)).to_vec()];
        for row in &self.rows {
            let cells =
                [&row.file, &row.language, &row.verdict, &row.time, &row.memory, &row.cause];
            lines.push(cells.map(|cell| literal(cell)).to_vec());
        }
        if self.problems().len() > 1 {
            lines[0].insert(0, say!("column-problem"));
            for (line, row) in lines[1..].iter_mut().zip(&self.rows) {
                line.insert(0, literal(&row.problem));
            }
        }
        lines
    }

    fn by_member(&self) -> Vec<Vec<String>> {
        let members = self.members.values().sorted().dedup().collect_vec();
        let mut headings = vec![say!("column-problem")];
        headings.extend(members.iter().map(|member| literal(member)));
        let mut lines = vec![headings];
        for problem in self.problems() {
            let mut line = vec![literal(problem)];
            for &member in &members {
                let is_here = |row: &&Row| {
                    row.problem == *problem && self.members.get(&row.file) == Some(member)
                };
                line.push(literal(
                    &self.rows.iter().filter(is_here).map(verdict_and_cause).join("; "),
                ));
            }
            lines.push(line);
        }
        lines
    }

    /// One that holds for whole problems stands once, with their names.
    fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut problems_of: BTreeMap<&String, Vec<&String>> = BTreeMap::new();
        for row in &self.rows {
            warnings.extend(row.warnings.iter().map(|text| format!("{}: {text}", row.file)));
            for text in &row.shared_warnings {
                problems_of.entry(text).or_default().push(&row.problem);
            }
        }
        for (text, problems) in problems_of {
            warnings.push(format!("{}: {text}", problems.iter().unique().join(", ")));
        }
        warnings
    }
}

fn verdict_and_cause(row: &Row) -> String {
    if row.cause.is_empty() {
        row.verdict.clone()
    } else {
        format!("{}: {}", row.verdict, row.cause)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = if self.members.is_empty() { self.by_file() } else { self.by_member() };
        writeln!(f, "{}", console::table(lines))?;
        let warnings = self.warnings();
        if !warnings.is_empty() {
            writeln!(f, "- {}\n", warnings.iter().map(|text| literal(text)).join("\n- "))?;
        }
        f.write_str(&self.tally())
    }
}

/// Text that Markdown shows as it is, within one cell.
fn literal(text: &str) -> String {
    let letters = printable(text).replace(['\n', '\t'], " ").chars().collect_vec();
    let is_in_word = |at: usize| letters.get(at).is_some_and(|letter| letter.is_alphanumeric());
    let mut shown = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        // An underscore inside a word marks nothing.
        let is_inside = at > 0 && is_in_word(at - 1) && is_in_word(at + 1);
        if "\\`*[]<>|&~$".contains(letter) || letter == '_' && !is_inside {
            shown.push('\\');
        }
        shown.push(letter);
    }
    shown
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_name_stays_text() {
        assert_eq!(super::literal("my_a|<b>_*\n\x1b.py"), r"my_a\|\<b\>\_\* \\u{1b}.py");
    }
}
