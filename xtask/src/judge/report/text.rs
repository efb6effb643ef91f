//! The report for people, in the parts in which it is printed.

use gridcore::Position;
use gridcore::picture::Screen;

use super::excerpt::{self, printable};
use super::words::Words;
use crate::console;
use crate::judge::finding::{Finding, Hint};
use crate::judge::judgement::{Counterexample, Judgement, Outcome};
use crate::judge::messages::say;
use crate::judge::options::Options;
use crate::judge::trial::{Trial, Verdict};

/// A longer input is not printed.
const MAX_PASTED_BYTES: usize = 4000;
const MAX_PASTED_ROWS: usize = 50;
const COMPILER_LINES: usize = 40;

pub struct Text<'a> {
    pub options: &'a Options,
    pub judgement: &'a Judgement,
}

impl Text<'_> {
    fn words(&self) -> Words {
        Words(self.options.locale)
    }

    /// The verdict, the counterexample, and the findings that came with them. `repeat` is the command
    /// that tries the counterexample again.
    pub fn opening(&self, repeat: Option<&str>) -> String {
        let (locale, judgement) = (self.options.locale, self.judgement);
        let mut sections = match &judgement.outcome {
            Outcome::Accepted => vec![self.accepted()],
            Outcome::CompileError(message) => {
                let message = console::head(&printable(message), COMPILER_LINES, 200);
                vec![self.words().verdict(Verdict::CompileError), message]
            }
            Outcome::Rejected(example) => self.rejected(example),
        };
        sections.extend(judgement.findings.iter().map(|finding| self.finding(finding)));
        if let (Some(example), Some(command)) = (judgement.counterexample(), repeat) {
            sections.push(printable(&say!(
                locale,
                "saved",
                path = example.saved.display(),
                command = command
            )));
        }
        Vec::from_iter(sections.iter().map(|section| section.trim_end())).join("\n\n")
    }

    pub fn finding(&self, finding: &Finding) -> String {
        let (locale, words) = (self.options.locale, self.words().finding(finding, self.judgement));
        let mut text = printable(&match finding {
            Finding::Mistake { id, .. } => say!(locale, "label-mistake", id = id) + "\n" + &words,
            Finding::Warning(_) => say!(locale, "label-warning", text = words),
            Finding::Hint(_) => say!(locale, "label-hint", text = words),
            _ => words,
        });
        let (lines, context) = match finding {
            Finding::Crash(_) | Finding::UndefinedBehaviour(_) => (finding.lines(), 2),
            _ => (finding.lines(), 0),
        };
        if let (Some(source), false) = (&self.judgement.source, lines.is_empty()) {
            text = text + "\n" + &excerpt::of_source(source, &lines, context);
        }
        text
    }

    /// The verdict and the lines again, as the opening may have scrolled away.
    pub fn closing(&self) -> Option<String> {
        let (locale, judgement) = (self.options.locale, self.judgement);
        let mut lines = judgement.lines();
        if judgement.verdict() == Verdict::Accepted && lines.is_empty() {
            return None;
        }
        // Beside a mend, the other lines show only effects.
        lines.truncate(judgement.mend().map_or(3, |mend| mend.lines.len()));
        let verdict = self.words().verdict(judgement.verdict());
        let mut text = vec![say!(locale, "closing", verdict = verdict)];
        text.extend(judgement.mistake().map(|id| say!(locale, "label-mistake", id = id)));
        let place = (!lines.is_empty()).then(|| self.words().place(&lines, judgement));
        text.extend(place.map(|place| say!(locale, "look-at", place = place)));
        Some(printable(&text.join("\n")))
    }

    fn accepted(&self) -> String {
        let Judgement { record, limits, .. } = self.judgement;
        say!(
            self.options.locale,
            "accepted",
            count = record.runs.len(),
            time = console::time(record.worst_time().unwrap_or_default()),
            time_limit = console::time(limits.time),
            memory = console::memory(record.worst_bytes().unwrap_or_default()),
            memory_limit = console::memory(limits.memory_bytes),
        )
    }

    fn rejected(&self, example: &Counterexample) -> Vec<String> {
        let (locale, trial) = (self.options.locale, &example.trial);
        let section = |id, body: &str| format!("{}\n{body}", say!(locale, id));
        let (input, size) = (self.options.problem.text(&trial.cells), trial.cells.size());
        let mut sections = vec![self.headline(example)];
        sections.push(match input.len() {
            ..=MAX_PASTED_BYTES if size.rows <= MAX_PASTED_ROWS => section("heading-input", &input),
            _ => say!(locale, "input-too-large", size = size),
        });
        if trial.verdict == Verdict::WrongAnswer {
            let at = trial.first_difference().unwrap_or(Position::new(0, 0));
            let mark = say!(locale, "first-difference", line = at.row + 1, column = at.col + 1);
            sections
                .push(section("heading-expected", &excerpt::of_output(&trial.expected, at, None)));
            sections.push(section(
                "heading-actual",
                &excerpt::of_output(&trial.actual, at, Some(&mark)),
            ));
        }
        if !example.stderr.trim().is_empty() {
            sections.push(section("heading-stderr", &excerpt::both_ends(&example.stderr)));
        }
        sections.extend(self.picture(trial).map(|picture| section("heading-why", &picture)));
        sections
    }

    /// Why the answer is right, unless the failure is not about the answer.
    fn picture(&self, trial: &Trial) -> Option<String> {
        let is_about_the_answer = |finding: &Finding| match finding {
            Finding::Hint(hint) => matches!(hint, Hint::Varies { .. } | Hint::NeverChanges { .. }),
            _ => true,
        };
        if trial.verdict != Verdict::WrongAnswer
            || !self.judgement.findings.iter().all(is_about_the_answer)
        {
            return None;
        }
        let screen =
            if trial.cells.size().cells() > 100 { Screen::plain(80, 30) } else { Screen::stdout() };
        self.options.problem.explain(
            &trial.cells,
            trial.first_difference(),
            screen,
            self.options.locale,
        )
    }

    fn headline(&self, example: &Counterexample) -> String {
        let (locale, words, trial) = (self.options.locale, self.words(), &example.trial);
        let Judgement { record, limits, .. } = self.judgement;
        let first = record.failure().expect("it was rejected");
        let detail = match trial.verdict {
            Verdict::TimeLimit => Some(console::time(limits.time)),
            Verdict::MemoryLimit => Some(console::memory(limits.memory_bytes)),
            Verdict::RuntimeError => Some(words.end(trial.end)),
            _ => None,
        };
        let detail = detail.map(|detail| format!(" ({detail})")).unwrap_or_default();
        let (verdict, origin) =
            (words.verdict(trial.verdict) + &detail, words.origin(&first.origin));
        let mut lines = vec![say!(
            locale,
            "failed",
            verdict = verdict,
            case = record.runs.len(),
            origin = origin
        )];
        let (from, to) = (first.trial.cells.size(), trial.cells.size());
        lines.extend((from != to).then(|| say!(locale, "shrunk", from = from, to = to)));
        lines.extend(example.is_cut_short.then(|| say!(locale, "shrinking-cut-short")));
        printable(&lines.join("\n"))
    }
}
