//! A copy of the program that counts how often each statement runs, and tells every few
//! milliseconds which line is running.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::build::{Builder, Program};
use super::context::Purpose;
use super::idioms::Idioms;
use super::instrument::{Instrumenter, body_of, takes_a_mark, test_of};
use crate::judge::source::Source;
use crate::judge::syntax::{Kind, Node, Tree, changed};
use crate::judge::text::{Text, Tidy};
use crate::process::{CommandLine, End, Limits, Pool, Runner};

/// The monitors have room for so many.
const MAX_STATEMENTS: usize = 10_000;
/// A recursion fills less than this too soon to be sampled.
const MIN_MEMORY_BYTES: u64 = 1 << 30;
/// For a run that the program itself ends in well under a second.
const BRIEF_TIME: Duration = Duration::from_secs(3);

pub struct Monitor {
    tree: Tree,
    pub idioms: &'static Idioms,
    program: Program,
}

pub struct Sample {
    /// Of the innermost frame in the source.
    pub line: usize,
    pub depth: usize,
    /// Beyond what an interpreter started with. It is 0 where the system does not tell.
    pub peak_kilobytes: usize,
}

/// What one whole run has done.
#[derive(Default)]
pub struct Work {
    /// How often each statement ran.
    pub counts: Vec<u64>,
    /// The most calls that were open at once. Only C and C++ tell.
    pub depth: u64,
}

/// What a monitor has said in one run.
struct Said {
    has_ended: bool,
    stderr: String,
}

impl Monitor {
    /// Gives none if the language has no monitor, or the copy does not build.
    pub fn build(builder: &Builder, source: &Source, runner: &mut Runner) -> Result<Option<Self>> {
        Self::build_with(builder, source, instrumented, runner)
    }

    fn build_with(
        builder: &Builder,
        source: &Source,
        rewrite: impl FnOnce(&Tree, &Idioms) -> String,
        runner: &mut Runner,
    ) -> Result<Option<Self>> {
        let Some(idioms) = builder.language.idioms else { return Ok(None) };
        let tree = Tree::parse(&idioms.grammar, &source.text);
        let built = builder.build(
            &source.with_text(rewrite(&tree, idioms)),
            Purpose::Monitoring,
            runner,
        )?;
        Ok(built.ok().map(|program| Self { tree, idioms, program }))
    }

    /// Keeps the copy to its folder, as an edited source must be.
    pub fn confined(mut self) -> Self {
        self.program.command = self.program.command.confined(true);
        self
    }

    /// The values of some variables, each time that a statement is reached on one case.
    pub fn states_at(
        builder: &Builder,
        source: &Source,
        (statement, names): (Node, &[&str]),
        input: &Text,
        runner: &mut Runner,
    ) -> Result<Vec<String>> {
        let with_report = |tree: &Tree, idioms: &Idioms| {
            let report = idioms.marks.state.replace("{}", &names.join(", "));
            changed(&tree.text, [&statement.before(&report)])
        };
        let Some(copy) = Self::build_with(builder, source, with_report, runner)? else {
            return Ok(Vec::new());
        };
        let said = copy.run(input, BRIEF_TIME, runner)?;
        let states = said.after("gridjudge-state ").filter(|_| said.has_ended);
        Ok(states.map(str::to_owned).collect())
    }

    pub fn statements(&self) -> Vec<Node<'_>> {
        statements(&self.tree)
    }

    pub fn patience(&self) -> Duration {
        self.program.builder.language.pace.patience
    }

    fn limits(&self, time: Duration) -> Limits {
        let limits = self.program.builder.process_limits();
        Limits { time, memory_bytes: limits.memory_bytes.max(MIN_MEMORY_BYTES), ..limits }
    }

    fn run(&self, input: &Text, time: Duration, runner: &mut Runner) -> Result<Said> {
        self.run_as(&self.program.command, input, time, runner)
    }

    fn run_as(
        &self,
        command: &CommandLine,
        input: &Text,
        time: Duration,
        runner: &mut Runner,
    ) -> Result<Said> {
        let outcome = input.feed_to(command, self.limits(time), Tidy::LineEnds, runner)?;
        Ok(Said { has_ended: matches!(outcome.end, End::Exited(_)), stderr: outcome.stderr })
    }

    /// For each case, how often each statement ran; or nothing if some run left no counts.
    pub fn count<'a>(
        &self,
        inputs: impl Iterator<Item = &'a Text> + Send,
        pool: &Pool,
    ) -> Result<Option<Vec<Vec<u64>>>> {
        let run =
            |runner: &mut Runner, input| Ok(self.work_on(input, runner)?.map(|work| work.counts));
        Ok(pool.map_while(inputs, run, Option::is_some)?.into_iter().collect())
    }

    pub fn work_on(&self, input: &Text, runner: &mut Runner) -> Result<Option<Work>> {
        let said = self.run(input, (2 * self.patience()).max(BRIEF_TIME / 2), runner)?;
        let mut counts = vec![0; MAX_STATEMENTS];
        for [at, count] in said.numbers("gridjudge-count ") {
            counts[at % MAX_STATEMENTS] = count as u64;
        }
        let is_whole = said.has_ended && counts.iter().any(|&count| count > 0);
        let depth = said.numbers("gridjudge-deepest ").next().map_or(0, |[depth]| depth as u64);
        Ok(is_whole.then_some(Work { counts, depth }))
    }

    /// Runs one case alone, for at most `time`.
    pub fn sample(&self, input: &Text, time: Duration, pool: &Pool) -> Result<Vec<Sample>> {
        let said = pool.alone(|runner| self.run(input, time, runner))?;
        Ok(self.samples_in(&said))
    }

    /// The same, with memory refused before the run would be stopped, so that a statement that takes
    /// it all must end. What is only reserved, as for a deep stack, is refused too.
    pub fn sample_capped(&self, input: &Text, time: Duration, pool: &Pool) -> Result<Vec<Sample>> {
        let most_bytes = self.limits(time).memory_bytes / 10 * 9;
        let command = self.program.command.clone().env("GRIDJUDGE_MOST_BYTES", most_bytes);
        let said = pool.alone(|runner| self.run_as(&command, input, time, runner))?;
        Ok(self.samples_in(&said))
    }

    fn samples_in(&self, said: &Said) -> Vec<Sample> {
        let lines = 1..=self.tree.text.lines().count();
        let heads = loop_heads(&self.tree);
        let mut samples = Vec::new();
        for [line, depth, peak_kilobytes] in said.numbers("gridjudge-sample ") {
            if lines.contains(&line) {
                samples.push(Sample {
                    line: heads.get(&line).copied().unwrap_or(line),
                    depth,
                    peak_kilobytes,
                });
            }
        }
        samples
    }

    pub fn sample_briefly(&self, input: &Text, pool: &Pool) -> Result<Vec<Sample>> {
        self.sample(input, BRIEF_TIME, pool)
    }
}

impl Said {
    /// What follows each `label`.
    fn after<'a>(&'a self, label: &'a str) -> impl Iterator<Item = &'a str> {
        self.stderr.lines().filter_map(move |line| Some(line.split_once(label)?.1))
    }

    fn numbers<'a, const COUNT: usize>(
        &'a self,
        label: &'a str,
    ) -> impl Iterator<Item = [usize; COUNT]> {
        let parse =
            |text: &str| text.split(' ').filter_map(|word| word.parse().ok()).collect_array();
        self.after(label).filter_map(parse)
    }
}

/// The first line of each loop, by that of its closing brace, where Java puts the jump back.
fn loop_heads(tree: &Tree) -> HashMap<usize, usize> {
    let mut heads = HashMap::new();
    for node in tree.root().all(Kind::Loop) {
        let lines = node.text().lines().collect_vec();
        if lines.last().is_some_and(|last| last.trim() == "}") {
            heads.insert(node.line() + lines.len() - 1, node.line());
        }
    }
    heads
}

fn statements(tree: &Tree) -> Vec<Node<'_>> {
    tree.root()
        .within()
        .filter(|&node| node.is_statement() && takes_a_mark(node))
        .take(MAX_STATEMENTS)
        .collect()
}

fn instrumented(tree: &Tree, idioms: &Idioms) -> String {
    let mut instrumenter = Instrumenter::new(tree);
    if let Some([enter, leave]) = idioms.marks.around_body {
        for body in tree.root().all(Kind::Function).filter_map(body_of) {
            instrumenter.inside_braces(body, enter, leave);
        }
    }
    for (index, statement) in statements(tree).into_iter().enumerate() {
        let filled = |mark: &str| {
            mark.replace("INDEX", &index.to_string()).replace("LINE", &statement.line().to_string())
        };
        instrumenter.before(statement, &filled(idioms.marks.statement));
        if let (Some([opening, closing]), Some(test)) =
            (idioms.marks.around_test, costly_test_of(statement))
        {
            instrumenter.around(test, &filled(opening), closing);
        }
    }
    instrumenter.text()
}

/// A loop's test runs again after its body, so its time would be put on the body's last line. Only a
/// test that calls or searches can take much.
fn costly_test_of(statement: Node) -> Option<Node> {
    let is_a_loop = statement.is(Kind::Loop) && statement.rule() != "if_statement";
    let test = test_of(statement).filter(|_| is_a_loop)?;
    let may_be_costly = test.all(Kind::Call).next().is_some() || test.text().contains(" in ");
    may_be_costly.then_some(test)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::languages::named;

    fn marked(language: &str, text: &str) -> String {
        let idioms = named(language).unwrap().idioms.unwrap();
        instrumented(&Tree::parse(&idioms.grammar, text), idioms).replace("gridjudge", "g")
    }

    #[test]
    fn a_closing_brace_stands_for_its_loop_and_a_statement_for_itself() {
        let text = "class A { void f() {\nwhile (a) {\n  for (;;)\n    g();\n}\n} }";
        let tree = Tree::parse(&named("java").unwrap().idioms.unwrap().grammar, text);
        assert_eq!(loop_heads(&tree), HashMap::from([(5, 2)]));
    }

    #[test]
    fn each_statement_gets_a_mark() {
        assert_eq!(
            marked("python", "import a\nif a: b\nclass C:\n  x = 1"),
            "import a\ng_at(0, 2)\nif a: g_at(1, 2); b\nclass C:\n  x = 1"
        );
        assert_eq!(
            marked("cpp", "#define rep(i) for (;;)\nvoid f() {rep(i)\nx;}"),
            "#define rep(i) for (;;)\nvoid f() {GRIDJUDGE_ENTER;g_counts[0]++, g_line = 2;rep(i)\n{g_counts[1]++, g_line = 3;x;}}"
        );
    }

    #[test]
    fn a_loops_test_takes_its_own_time() {
        assert_eq!(
            marked("python", "while a in b:\n  c"),
            "g_at(0, 1)\nwhile g_at(-1, 1) and (a in b):\n  g_at(1, 2)\n  c"
        );
        assert!(
            marked("c", "void f() { for (; i < strlen(s);) {} }")
                .contains("(g_line = 1, i < strlen(s))")
        );
    }
}
