//! A copy of the program that counts how often each statement runs, and tells every few
//! milliseconds which line is running. One rewrite serves all languages.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use itertools::iproduct;

use crate::judge::languages::{Builder, Idioms, Program, Purpose};
use crate::judge::problem::Case;
use crate::judge::source::Source;
use crate::judge::syntax::{Change, Kind, Node, Tree, changed};
use crate::process::{End, Limits, Outcome, Pool, Runner};

/// The monitors have room for so many.
const MAX_STATEMENTS: usize = 10_000;
/// A recursion fills less than this too soon to be sampled.
const MIN_MEMORY_BYTES: u64 = 1 << 30;

pub struct Monitor {
    pub tree: Tree,
    program: Program,
}

pub struct Sample {
    /// Of the innermost frame in the source.
    pub line: usize,
    pub depth: usize,
}

impl Monitor {
    /// Gives none if the language has no monitor, or the copy does not build.
    pub fn build(builder: Builder, source: &Source, runner: &mut Runner) -> Result<Option<Self>> {
        let Some(idioms) = builder.language.idioms else { return Ok(None) };
        let tree = Tree::parse(&idioms.grammar, &source.text);
        let copy = source.with_text(instrumented(&tree, idioms));
        let built = builder.build(&copy, Purpose::Monitoring, runner)?;
        Ok(built.ok().map(|program| Self { tree, program }))
    }

    pub fn statements(&self) -> Vec<Node<'_>> {
        statements(&self.tree)
    }

    pub fn patience(&self) -> Duration {
        self.program.builder.language.pace.patience
    }

    fn run(&self, case: &Case, time: Duration, runner: &mut Runner) -> Result<Outcome> {
        let limits = self.program.builder.limits;
        let memory_bytes = limits.memory_bytes.max(MIN_MEMORY_BYTES);
        runner.feed(&self.program.command, &case.input, Limits { time, memory_bytes, ..limits })
    }

    /// For each case, how often each statement ran; or nothing if some run left no counts.
    pub fn count(&self, cases: &[Case], pool: &Pool) -> Result<Option<Vec<Vec<u64>>>> {
        let run = |runner: &mut _, case| {
            let outcome = self.run(case, 2 * self.patience(), runner)?;
            let mut counts = vec![0; MAX_STATEMENTS];
            for [at, count] in reported(&outcome, "gridjudge-count ") {
                counts[at % MAX_STATEMENTS] = count as u64;
            }
            let is_whole = matches!(outcome.end, End::Exited(_)) && counts.iter().any(|&it| it > 0);
            Ok(is_whole.then_some(counts))
        };
        Ok(pool.map_while(cases, run, Option::is_some)?.into_iter().collect())
    }

    /// Runs one case alone, for at most `time`.
    pub fn sample(&self, case: &Case, time: Duration, pool: &Pool) -> Result<Vec<Sample>> {
        let outcome = pool.alone(|runner| self.run(case, time, runner))?;
        let lines = 1..=self.tree.text.lines().count();
        let heads = loop_heads(&self.tree);
        let samples = reported(&outcome, "gridjudge-sample ")
            .map(|[line, depth]| Sample { line: heads.get(&line).copied().unwrap_or(line), depth });
        Ok(samples.filter(|sample| lines.contains(&sample.line)).collect())
    }
}

/// The first line of each loop, by that of its closing brace, where Java puts the jump back.
fn loop_heads(tree: &Tree) -> HashMap<usize, usize> {
    let head = |it: Node| {
        let (below, last) = it.text().lines().enumerate().last()?;
        (last.trim() == "}").then(|| (it.line() + below, it.line()))
    };
    tree.root().all(Kind::Loop).filter_map(head).collect()
}

/// The two numbers after each `label` on standard error.
fn reported<'a>(outcome: &'a Outcome, label: &'a str) -> impl Iterator<Item = [usize; 2]> {
    outcome.stderr.lines().filter_map(move |line| {
        let (first, second) = line.split_once(label)?.1.split_once(' ')?;
        Some([first.parse().ok()?, second.parse().ok()?])
    })
}

/// What the compiler works out, a Python class's own body, and what we could not parse get no mark.
fn statements(tree: &Tree) -> Vec<Node<'_>> {
    let takes_a_mark = |&node: &Node| {
        let is_in_class = node.outwards().nth(2).is_some_and(|it| it.rule() == "class_definition");

        !is_in_class && !is_constexpr(node) && !node.earlier().last().is_some_and(Node::has_error)
    };
    let statements = tree.root().within().filter(|it| it.is_statement());
    statements.filter(takes_a_mark).take(MAX_STATEMENTS).collect()
}

fn is_constexpr(node: Node) -> bool {
    let functions = node.outwards().filter(|it| it.is(Kind::Function));
    functions.flat_map(Node::children).any(|it| it.text() == "constexpr")
}

/// With braces, every line keeps its number.
fn instrumented(tree: &Tree, idioms: &Idioms) -> String {
    let (mut openings, mut closings) = (Vec::new(), Vec::new());
    let bodies = tree.root().all(Kind::Function).filter_map(|it| it.field("body"));
    let is_plain = |&it: &Node| it.is(Kind::Block) && it.text().ends_with('}') && !is_constexpr(it);
    for (body, [enter, leave]) in iproduct!(bodies.filter(is_plain), idioms.marks.around_body) {
        openings.push(Change::insert(body.start() + 1, enter));
        openings.push(Change::insert(body.end() - 1, leave));
    }
    for (index, node) in statements(tree).into_iter().enumerate() {
        let mark = idioms.marks.statement.replace("INDEX", &index.to_string());
        let mark = mark.replace("LINE", &node.line().to_string());
        match (tree.grammar.has_braces, node.is_in(Kind::Block)) {
            (false, _) => openings.push(node.before(&mark)),
            (true, true) => openings.push(Change::insert(node.start(), mark)),
            (true, false) => {
                openings.push(Change::insert(node.start(), format!("{{{mark}")));
                closings.push(Change::insert(node.end(), "}"));
            }
        }
    }
    changed(&tree.text, closings.iter().chain(&openings))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::languages::named;

    #[test]
    fn a_closing_brace_stands_for_its_loop_and_a_statement_for_itself() {
        let text = "class A { void f() {\nwhile (a) {\n  for (;;)\n    g();\n}\n} }";
        let tree = Tree::parse(&named("java").unwrap().idioms.unwrap().grammar, text);
        assert_eq!(loop_heads(&tree), HashMap::from([(5, 2)]));
    }

    #[test]
    fn each_statement_gets_a_mark() {
        let marked = |language, text| {
            let idioms = named(language).unwrap().idioms.unwrap();
            instrumented(&Tree::parse(&idioms.grammar, text), idioms).replace("gridjudge", "g")
        };
        assert_eq!(
            marked("python", "import a\nif a: b\nclass C:\n  x = 1"),
            "import a\ng_line = g_at(0, 2)\nif a: g_line = g_at(1, 2); b\nclass C:\n  x = 1"
        );
        assert_eq!(
            marked("cpp", "#define rep(i) for (;;)\nvoid f() {rep(i)\nx;}"),
            "#define rep(i) for (;;)\nvoid f() {GRIDJUDGE_ENTER;g_counts[0]++, g_line = 2;rep(i)\n{g_counts[1]++, g_line = 3;x;}}"
        );
    }
}
