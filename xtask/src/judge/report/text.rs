//! The report for people, in the parts in which it is printed.

use gridcore::Position;
use gridcore::locale::Locale;
use gridcore::picture::Screen;
use itertools::Itertools;

use super::{excerpt, words};
use crate::console::{self, printable};
use crate::judge::finding::{Finding, Hint};
use crate::judge::judgement::Judgement;
use crate::judge::session::Session;
use crate::judge::verdict::{Counterexample, Trial, Verdict};
use crate::messages::say;

/// A larger input cannot be followed by hand, and is not shown.
const MAX_SHOWN_LINES: usize = 16;
const MAX_SHOWN_COLUMNS: usize = 48;
const MAX_DRAWN_CELLS: usize = 100;
const COMPILER_LINES: usize = 40;

pub struct Text<'a> {
    pub session: &'a Session,
    pub judgement: &'a Judgement,
    pub screen: Screen,
}

impl Text<'_> {
    /// The verdict, the counterexample, and the findings that came with them. `repeat` is the command
    /// that tries the counterexample again.
    pub fn opening(&self, repeat: Option<String>) -> String {
        let Judgement { compile_error, counterexample, findings, .. } = self.judgement;
        let mut sections = match (compile_error, counterexample) {
            (Some(message), _) => vec![
                words::verdict(Verdict::CompileError),
                console::head(&printable(message), COMPILER_LINES, 200),
            ],
            (_, Some(example)) => self.rejected(example),
            _ => vec![self.accepted()],
        };
        sections.extend(findings.iter().map(|finding| self.finding(finding)));
        let saved = counterexample.as_ref().and_then(|it| it.saved.as_ref()).zip(repeat);
        if let Some((path, command)) = saved {
            sections.push(printable(&say!("saved", path = path.display(), command)));
        }
        sections.iter().map(|section| section.trim_end()).join("\n\n")
    }

    pub fn finding(&self, finding: &Finding) -> String {
        let text = words::finding(finding, self.judgement);
        let text = printable(&match finding {
            Finding::Mistake { id, .. } => say!("label-mistake", id) + "\n" + &text,
            Finding::SlowMethod(method) => say!("label-slow-method", id = method.id) + "\n" + &text,
            Finding::Warning(_) => say!("label-warning", text),
            Finding::Hint(_) => say!("label-hint", text),
            _ => text,
        });
        let (lines, context) = (finding.lines(), finding.crash().map_or(0, |_| 1));
        match &self.judgement.source {
            Some(source) if !lines.is_empty() => {
                text + "\n" + &excerpt::of_source(source, &lines, context)
            }
            _ => text,
        }
    }

    /// The verdict and the places again, as the opening may have scrolled away.
    pub fn closing(&self) -> Option<String> {
        let (judgement, places) = (self.judgement, self.judgement.places());
        let mut lines = vec![say!("closing", verdict = words::verdict(judgement.verdict()))];
        lines.extend(judgement.mistake().map(|id| say!("label-mistake", id)));
        lines.extend(judgement.slow_method().map(|it| say!("label-slow-method", id = it.id)));
        let place = words::in_source(&places, judgement);
        lines.extend((!places.is_empty()).then(|| say!("look-at", place)));
        (!judgement.is_accepted() || lines.len() > 1).then(|| printable(&lines.join("\n")))
    }

    fn accepted(&self) -> String {
        let Judgement { record, limits, .. } = self.judgement;
        say!(
            "accepted",
            count = record.trials.len(),
            time = console::time(record.worst_time().unwrap_or_default()),
            time_limit = console::time(limits.time),
            memory = console::memory(record.worst_bytes().unwrap_or_default()),
            memory_limit = console::memory(limits.memory_bytes),
        )
    }

    fn rejected(&self, example: &Counterexample) -> Vec<String> {
        let (trial, input) = (&example.trial, &example.trial.case.input);
        let is_shown = input.lines().count() <= MAX_SHOWN_LINES
            && input.lines().all(|it| it.len() <= MAX_SHOWN_COLUMNS);
        let mut sections = vec![self.headline(example)];
        sections.push(match is_shown {
            true => section("heading-input", printable(input)),
            false => say!("input-too-large", size = self.size(trial)),
        });
        if trial.verdict == Verdict::WrongAnswer {
            sections.extend(self.outputs(trial, if is_shown { MAX_SHOWN_LINES } else { 1 }));
        }
        if !example.stderr.trim().is_empty() {
            sections.push(section("heading-stderr", excerpt::both_ends(&example.stderr)));
        }
        let picture = self.picture(trial).filter(|_| is_shown);
        sections.extend(picture.map(|it| section("heading-why", it)));
        sections
    }

    /// So many lines of the right output, and of the program's.
    fn outputs(&self, trial: &Trial, lines: usize) -> [String; 2] {
        let has_checker = self.session.problem.has_checker();
        let heading = if has_checker { "heading-one-answer" } else { "heading-expected" };
        let at = trial.first_difference().filter(|_| !has_checker);
        let mark = at.map(|at| say!("first-difference", line = at.row + 1, column = at.col + 1));
        let at = at.unwrap_or(Position::new(0, 0));
        [
            section(heading, excerpt::of_output(&trial.case.answer, lines, at, None)),
            section("heading-actual", excerpt::of_output(&trial.actual, lines, at, mark)),
        ]
    }

    fn size(&self, trial: &Trial) -> String {
        let of_grid =
            self.session.grid.as_ref().map(|grid| grid.cells(&trial.case).size().to_string());
        of_grid.unwrap_or_else(|| say!("bytes", count = trial.case.input.len()))
    }

    /// Why the answer is right, unless the failure is not about the answer.
    fn picture(&self, trial: &Trial) -> Option<String> {
        let is_about_the_answer = |finding: &Finding| match finding {
            Finding::Hint(hint) => {
                matches!(hint, Hint::Varies | Hint::SometimesRight | Hint::NeverChanges { .. })
            }
            _ => true,
        };
        let is_wanted = trial.verdict == Verdict::WrongAnswer
            && trial.stderr.is_empty()
            && self.judgement.findings.iter().all(is_about_the_answer);
        let grid = self.session.grid.as_ref().filter(|_| is_wanted)?;
        let cells =
            Some(grid.cells(&trial.case)).filter(|it| it.size().cells() <= MAX_DRAWN_CELLS)?;
        grid.study.explain(&cells, trial.first_difference(), self.screen, Locale::current())
    }

    fn headline(&self, example: &Counterexample) -> String {
        let (trial, Judgement { record, limits, .. }) = (&example.trial, self.judgement);
        let first = record.failure().expect("it was rejected");
        let detail = match trial.verdict {
            Verdict::TimeLimit => format!(" ({})", console::time(limits.time)),
            Verdict::MemoryLimit => format!(" ({})", console::memory(limits.memory_bytes)),
            Verdict::RuntimeError => format!(" ({})", trial.end),
            _ => String::new(),
        };
        let (verdict, origin) =
            (words::verdict(trial.verdict) + &detail, words::origin(&first.case.origin));
        let mut lines = vec![say!("failed", verdict, case = record.trials.len(), origin)];
        let (from, to) = (self.size(first), self.size(trial));
        lines.extend((from != to).then(|| match self.session.grid {
            Some(_) => say!("shrunk", from, to),
            None => say!("smaller-case", origin = words::origin(&trial.case.origin)),
        }));
        lines.extend(example.is_cut_short.then(|| say!("shrinking-cut-short")));
        printable(&lines.join("\n"))
    }
}

fn section(heading: &str, body: String) -> String {
    format!("{}\n{body}", say!(heading))
}
