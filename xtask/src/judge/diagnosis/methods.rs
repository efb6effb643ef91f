//! Names a slow method by counting: some statement runs exactly as often as the method needs, on
//! every one of a few tiny inputs. Timings could not tell methods apart.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::Result;
use gridcore::locale::Locale;
use gridcore::study::{self, Count, Waste};
use itertools::Itertools;
use regex::Regex;

use super::monitor::{Monitor, Sample};
use crate::judge::finding::SlowMethod;
use crate::judge::languages::Pace;
use crate::judge::session::Session;
use crate::judge::syntax::{Kind, Node};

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

pub fn name(
    monitor: Option<&Monitor>,
    session: &Session,
    users_line: LineMap,
) -> Result<Option<SlowMethod>> {
    let Some((monitor, grid)) = monitor.zip(session.grid.as_ref()) else { return Ok(None) };
    let (statements, mut known, mut samples) = (monitor.statements(), HashMap::new(), None);
    for method in grid.study.slow_methods() {
        if !known.contains_key(&method.cases) {
            let cases = method.cases.iter().map(|it| grid.made(it.clone())).collect_vec();
            known.insert(method.cases.clone(), monitor.count(&cases, &session.pool)?);
        }
        let Some(counts) = &known[&method.cases] else { continue };
        let counted = Counted { method: &method, statements: &statements, counts };
        let mut candidates = counted.candidates();
        if let (Some(recipe), false) = (&method.costliest, candidates.is_empty()) {
            if samples.is_none() {
                let time = 3 * monitor.patience().min(Pace::SCRIPT.patience);
                let case = grid.made(grid.study.generate(recipe)?);
                samples = Some(monitor.sample(&case, time, &session.pool)?);
            }
            candidates.retain(|&it| takes_a_third(it, samples.as_deref().unwrap_or_default()));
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
        let matches = |at: &usize| self.counts.iter().map(|it| it[*at]).eq(wanted.iter().copied());
        (0..self.statements.len()).filter(matches).map(|at| self.statements[at]).collect()
    }

    fn count_of(&self, statement: Node) -> u64 {
        self.statements.iter().position(|&it| it == statement).map_or(0, |at| self.counts[0][at])
    }

    fn candidates(&self) -> Vec<Node<'a>> {
        let is_simple = |it: &Node| it.is(Kind::Action) || it.is(Kind::Declaration);
        let marks =
            |it: &Node| it.is(Kind::Action) && it.targets().any(|it| it.is(Kind::Subscript));
        let mut found = self.method.counts.iter().flat_map(|&it| self.running(it)).collect_vec();
        match self.method.waste {
            Waste::FillsArray => found.retain(|it| is_simple(it) && FILLS.is_match(it.text())),
            Waste::MarksLate => found.retain(marks),
            // A program that does anything once for each choice may only have a loop of six in it.
            Waste::EveryOrder if !self.running(self.method.needed).is_empty() => found.clear(),
            _ => {}
        }
        found
    }

    /// The statement, those around it, the call that leads there, and so on outwards.
    fn way_to(&self, statement: Node<'a>) -> Vec<Node<'a>> {
        let mut way = vec![statement];
        while let Some(next) = self.leading_to(way[way.len() - 1]).filter(|it| !way.contains(it)) {
            way.push(next);
        }
        way
    }

    fn leading_to(&self, statement: Node<'a>) -> Option<Node<'a>> {
        let function = statement.enclosing(Kind::Function);
        let around = statement.parent().and_then(Node::statement);
        around.filter(|it| it.enclosing(Kind::Function) == function).or_else(|| {
            let (function, calls) = (function?, statement.tree.root().all(Kind::Call));
            let calls_it =
                |call: &Node| function.function_name() == call.callee().rsplit('.').next();
            let calls = calls.filter(|&it| !function.holds(it)).filter(calls_it);
            calls.filter_map(Node::statement).max_by_key(|&it| self.count_of(it))
        })
    }

    fn described(&self, statement: Node<'a>, users_line: LineMap) -> SlowMethod {
        let (method, way) = (self.method, self.way_to(statement));
        let outermost = |count: Count| {
            let running = self.running(count);
            way.iter().rposition(|it| running.contains(it))
        };
        let shown = match method.waste {
            // The search starts where something runs once for each, or else at its call.
            Waste::RepeatsSearch => {
                let call = way.windows(2).position(|pair| !pair[1].holds(pair[0])).map(|at| at + 1);
                vec![way[outermost(method.needed).or(call).unwrap_or(0)]]
            }
            Waste::EveryOrder => {
                let trial = method.counts.iter().find_map(|&count| outermost(count)).unwrap_or(0);
                [way[trial]].into_iter().chain(choosing_loop(&way[trial..])).collect()
            }
            _ => vec![statement],
        };
        let [line, other, inner] =
            [shown[0], shown[shown.len() - 1], statement].map(|it| users_line(it.line()));
        let cells = &method.cases[0];
        let values: [(&str, &dyn std::fmt::Display); 6] = [
            ("line", &line),
            ("loop", &other),
            ("inner", &inner),
            ("size", &cells.size()),
            ("count", &self.count_of(statement)),
            ("needed", &(method.needed)(cells)),
        ];
        let advice = method.messages.text(Locale::current(), method.message, &values);
        let (lines, counted_line) = ([line, other].into_iter().dedup().collect(), shown[0].line());
        SlowMethod { id: method.id, waste: method.waste, lines, counted_line, advice }
    }
}

/// The outermost loop of a recursion on the way to a trial, or else the nearest loop around it.
fn choosing_loop<'a>(way: &[Node<'a>]) -> Option<Node<'a>> {
    way.iter().enumerate().find_map(|(at, &node)| {
        let function = node.enclosing(Kind::Function);
        let name = function.and_then(Node::function_name);
        let recurs = |it: &Node| it.all(Kind::Call).any(|call| Some(call.callee()) == name);
        let recursion = function.and_then(|it| it.all(Kind::Loop).find(recurs));
        recursion.or(Some(node).filter(|it| at > 0 && it.is(Kind::Loop)))
    })
}
