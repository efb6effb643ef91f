//! Names a slow method by counting: some statement runs exactly as often as the method needs, on
//! every one of a few tiny inputs. Timings could not tell methods apart.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::messages::Translated;
use anyhow::Result;
use gridcore::study::{self, Count, Waste};
use itertools::Itertools;
use regex::Regex;

use super::call_path::{calls_on, path_to};
use crate::judge::finding::SlowMethod;
use crate::judge::languages::Pace;
use crate::judge::languages::{Monitor, Sample};
use crate::judge::syntax::{Kind, Node};
use crate::judge::verdict::Attempt;

/// An array is blamed only if it has a third of at least so many samples.
const MIN_SAMPLES: usize = 20;

/// A statement that makes or clears an array that is not tiny, or sets one element to a constant.
static FILLS: LazyLock<Regex> = LazyLock::new(|| {
    let size = r"\s*(?:[^\d\s)\]]|\d\d)";
    let ways = r"\b(?:memset|fill|fill_n|calloc|deepcopy|clone|copy)\(|\] *= *(?:0|-1|[Ff]alse);?$";
    let sized = r"new \w+\[|\[(?:0|-1|False)(?:\] *\*| for \w+ in range\()|(?:resize|assign|Array(?:\.from)?|vector<.*> *\w+)\(|^(?:bool|int|char) \w+\[";
    Regex::new(&format!("{ways}|(?:{sized}){size}")).unwrap()
});

/// Turns a line of the monitored source into one of the user's own.
type LineMap<'a> = &'a dyn Fn(usize) -> usize;

/// Only the grids know slow methods by name.
pub fn are_known(attempt: &Attempt) -> bool {
    attempt.session.grid.is_some()
}

pub fn name(
    attempt: &Attempt,
    monitor: Option<&Monitor>,
    users_line: LineMap,
) -> Result<Option<SlowMethod>> {
    let (Some(monitor), Some(grid)) = (monitor, attempt.session.grid) else {
        return Ok(None);
    };
    let statements = monitor.statements();
    // Several methods share their cases, and their costliest input.
    let mut known_counts = HashMap::new();
    let mut samples = None;
    for method in grid.study.slow_methods() {
        if !known_counts.contains_key(&method.cases) {
            let cases = method.cases.iter().map(|cells| grid.made(cells)).collect_vec();
            known_counts.insert(
                method.cases.clone(),
                monitor.count(cases.iter().map(|case| &case.input), attempt.pool())?,
            );
        }
        let Some(counts) = &known_counts[&method.cases] else { continue };
        let counted = Counted { method: &method, statements: &statements, counts };
        let mut candidates = counted.candidates();
        if let Some(recipe) = method.costliest.as_ref().filter(|_| !candidates.is_empty()) {
            if samples.is_none() {
                let time = 3 * monitor.patience().min(Pace::SCRIPT.patience);
                let case = grid.made(&grid.study.generate(recipe)?);
                samples = Some(monitor.sample(&case.input, time, attempt.pool())?);
            }
            candidates.retain(|&statement| {
                takes_a_third(statement, samples.as_deref().unwrap_or_default())
            });
        }
        if let Some(&statement) = candidates.first() {
            return Ok(Some(counted.described(statement, users_line)));
        }
    }
    Ok(None)
}

fn takes_a_third(statement: Node, samples: &[Sample]) -> bool {
    // A slow runtime spends the first samples on what comes before the waste.
    let samples = &samples[samples.len() / 2..];
    let own = samples.iter().filter(|sample| sample.line == statement.line());
    3 * own.count() >= samples.len().max(MIN_SAMPLES)
}

/// The counts of a program on one method's cases.
struct Counted<'a> {
    method: &'a study::SlowMethod,
    statements: &'a [Node<'a>],
    counts: &'a [Vec<u64>],
}

impl<'a> Counted<'a> {
    /// The statements that run exactly so often on every case.
    fn running(&self, count: Count) -> Vec<Node<'a>> {
        let wanted = Vec::from_iter(self.method.cases.iter().map(count));
        let mut found = Vec::new();
        for (at, &statement) in self.statements.iter().enumerate() {
            if self.counts.iter().map(|of_case| &of_case[at]).eq(&wanted) {
                found.push(statement);
            }
        }
        found
    }

    /// On the first case.
    fn count_of(&self, statement: Node) -> u64 {
        let at = self.statements.iter().position(|&other| other == statement);
        at.map_or(0, |at| self.counts[0][at])
    }

    fn candidates(&self) -> Vec<Node<'a>> {
        let mut found =
            self.method.counts.iter().flat_map(|&count| self.running(count)).collect_vec();
        match self.method.waste {
            Waste::FillsArray => found.retain(|&statement| fills_an_array(statement)),
            Waste::MarksLate => found.retain(|&statement| sets_an_element(statement)),
            // A program that does anything once for each choice may only have a loop of six in it.
            Waste::EveryOrder if !self.running(self.method.needed).is_empty() => found.clear(),
            _ => {}
        }
        found
    }

    /// The last place on the path that runs so often.
    fn outermost(&self, path: &[Node], count: Count) -> Option<usize> {
        let running = self.running(count);
        path.iter().rposition(|statement| running.contains(statement))
    }

    /// The statement to look at, and the loop that goes with it if there is one.
    fn to_look_at(&self, statement: Node<'a>) -> (Node<'a>, Option<Node<'a>>) {
        let path = path_to(statement, |caller| self.count_of(caller));
        match self.method.waste {
            // The search starts where something runs once for each, or else at its call.
            Waste::RepeatsSearch => {
                let start = self.outermost(&path, self.method.needed).or(calls_on(&path).next());
                (path[start.unwrap_or(0)], None)
            }
            Waste::EveryOrder => {
                let mut counts = self.method.counts.iter();
                let trial = counts.find_map(|&count| self.outermost(&path, count)).unwrap_or(0);
                (path[trial], choosing_loop(&path[trial..]))
            }
            _ => (statement, None),
        }
    }

    fn described(&self, statement: Node<'a>, users_line: LineMap) -> SlowMethod {
        let method = self.method;
        let (shown, its_loop) = self.to_look_at(statement);
        let line = users_line(shown.line());
        let loop_line = users_line(its_loop.unwrap_or(shown).line());
        let cells = &method.cases[0];
        let values: [(&str, &dyn Display); 6] = [
            ("line", &line),
            ("loop", &loop_line),
            ("inner", &users_line(statement.line())),
            ("size", &cells.size()),
            ("count", &self.count_of(statement)),
            ("needed", &(method.needed)(cells)),
        ];
        SlowMethod {
            id: method.id,
            waste: method.waste,
            lines: [line, loop_line].into_iter().dedup().collect(),
            counted_line: shown.line(),
            advice: Translated::new(|locale| method.messages.text(locale, method.message, &values)),
        }
    }
}

fn fills_an_array(statement: Node) -> bool {
    (statement.is(Kind::Action) || statement.is(Kind::Declaration))
        && FILLS.is_match(statement.text())
}

fn sets_an_element(statement: Node) -> bool {
    statement.is(Kind::Action) && statement.targets().any(|target| target.is(Kind::Subscript))
}

/// The outermost loop of a recursion on the path to a trial, or else the nearest loop around it.
fn choosing_loop<'a>(path: &[Node<'a>]) -> Option<Node<'a>> {
    for (at, &statement) in path.iter().enumerate() {
        if let Some(function) = statement.enclosing(Kind::Function) {
            let recurs = |node: &Node| node.all(Kind::Call).any(|call| call.calls(function));
            if let Some(recursion) = function.all(Kind::Loop).find(recurs) {
                return Some(recursion);
            }
        }
        if at > 0 && statement.is(Kind::Loop) {
            return Some(statement);
        }
    }
    None
}
