//! Runs a batch of mutants on a few cases, and tells what happened to each.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, iproduct};

use super::mutant::Mutant;
use super::operators::Tier;
use crate::files;
use crate::judge::languages::{Batch, Builder, Idioms, Purpose};
use crate::judge::problem::{Case, Problem, normalised};
use crate::judge::source::Source;
use crate::judge::syntax::{Change, Tree};
use crate::judge::verdict::Trial;
use crate::process::{CommandLine, End, Limits, Runner};

/// The first cases, by which progress is measured. Only a mutant that passes them meets the rest.
pub const WATCHED: usize = 10;
/// Each round runs the mutants that are left on the cases up to this one.
const ROUNDS: [usize; 5] = [1, 3, WATCHED, 2 * WATCHED, usize::MAX];
/// How many mutants go on to the next round though they have failed a case.
const MAX_IMPERFECT: usize = 16;
/// A run may take this long, and so many times as long as the unedited program took.
const LEAST_TIME: Duration = Duration::from_millis(20);
const TIME_PER_BYTE: Duration = Duration::from_micros(5);
const SLOWDOWN: u32 = 8;
/// A crash cuts a run short, and so says little of its time. Few mutants get to the later rounds.
const EXTRA_TIME: [u64; 5] = [0, 100, 300, 2000, 2000];

/// What a mutant did on one case, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ran {
    Passed,
    /// So many characters of its output differ.
    Wrong(usize),
    Crashed,
    OutOfTime,
    DidNotBuild,
    NotTried,
}

/// A mutant's result on each case.
#[derive(Clone, PartialEq)]
pub struct Results(pub Vec<Ran>);

impl Results {
    pub fn is_plausible(&self) -> bool {
        self.0.iter().all(|&it| it == Ran::Passed)
    }

    /// The failures among the first cases, and how far off they are. Less is better.
    pub fn badness(&self, cases: usize) -> [usize; 2] {
        let failures = self.0.iter().take(cases).filter(|&&it| it != Ran::Passed);
        let distance = |ran: &Ran| if let Ran::Wrong(distance) = ran { *distance } else { 1 << 24 };
        [failures.clone().count(), failures.map(distance).sum()]
    }
}

#[derive(Clone)]
pub struct ScreenCase {
    pub case: Case,
    /// The time that the user's program took on it, or zero if it was not seen to end.
    time: Duration,
    was_passed: bool,
}

impl ScreenCase {
    pub fn new(case: Case) -> Self {
        Self { case, time: Duration::ZERO, was_passed: false }
    }

    pub fn of_trial(trial: &Trial, start_up: Duration) -> Self {
        let time = if trial.has_ended() { trial.usage.cpu_time } else { Duration::ZERO };
        let time = time.saturating_sub(start_up);
        Self { case: trial.case.clone(), time, was_passed: trial.passed() }
    }
}

pub struct Screen<'a> {
    pub problem: &'a dyn Problem,
    pub builder: Builder,
    pub idioms: &'static Idioms,
    pub source: &'a Source,
    pub tree: &'a Tree,
    /// The likeliest to refute a mutant comes first.
    pub cases: &'a [ScreenCase],
    /// The unedited source fails the first case, unless the tier is of a slow method.
    pub tier: Tier,
}

/// One mutant on one case.
struct Run {
    mutant: usize,
    case: usize,
    limit: Duration,
}

impl Screen<'_> {
    /// The results of the unedited source, and then those of each mutant.
    pub fn run(
        &self,
        mutants: &[Mutant],
        budget: Duration,
        runner: &mut Runner,
    ) -> Result<Vec<Results>> {
        let folder = files::temporary_folder()?;
        let changes: Vec<&[Change]> =
            [&[][..]].into_iter().chain(mutants.iter().map(|it| &*it.changes)).collect();
        let (Self { source, tree, .. }, steps) = (self, self.builder.language.steps);
        let batch = Batch { steps, source, tree, mutants: &changes };
        let site = &mut self.builder.site(folder.path(), Purpose::Screening, runner);
        let commands = (self.idioms.screener.build)(&batch, site)?;
        for (index, it) in self.cases.iter().enumerate() {
            files::write(&folder.path().join(format!("{index}.in")), &*it.case.input)?;
        }
        let at_first =
            |command: &Option<_>| if command.is_some() { Ran::NotTried } else { Ran::DidNotBuild };
        let results =
            commands.iter().map(|it| Results(vec![at_first(it); self.cases.len()])).collect();
        let needs = Vec::from_iter(self.cases.iter().map(|it| it.time));
        let mut table =
            Table { screen: self, folder: folder.path(), commands, results, needs, budget, runner };

        let mut left =
            Vec::from_iter((1..changes.len()).filter(|&it| table.commands[it].is_some()));
        // A case that did not end may need as long as any that did. The likely mutants are few.
        let is_unknown = self.tier == Tier::Likely && self.cases[0].time.is_zero();
        let longest = self.cases.iter().map(|it| it.time).max().filter(|_| is_unknown);
        let mut done = 0;
        for (end, extra) in ROUNDS.into_iter().zip(EXTRA_TIME.map(Duration::from_millis)) {
            let cases = done..end.min(self.cases.len());
            if end <= WATCHED && table.commands[0].is_some() {
                table.run(&[0], cases.clone(), 5 * LEAST_TIME)?;
            }
            table.run(&left, cases.clone(), extra.max(longest.unwrap_or_default()))?;
            done = cases.end;
            left = self.survivors(left, &table.results, done);
        }
        Ok(table.results)
    }

    /// A screen in which the source does not behave as it really does can refute nothing. What it
    /// really passes is known only if it is the user's own.
    pub fn is_faithful(&self, unedited: &Results, is_users_own: bool) -> bool {
        let watched = self.cases.iter().zip(&unedited.0).take(WATCHED);
        let mut should_pass = watched.filter(|(case, _)| is_users_own && case.was_passed);
        let agrees = should_pass.clone().count() < 2 || should_pass.any(|it| *it.1 == Ran::Passed);
        self.tier.is_method() || agrees && !matches!(unedited.0[0], Ran::Passed | Ran::DidNotBuild)
    }

    /// Those that have passed all so far, and while progress is measured, the best of the others.
    fn survivors(&self, mut left: Vec<usize>, results: &[Results], done: usize) -> Vec<usize> {
        let badness = |mutant: usize| results[mutant].badness(done);
        let to_beat = results[0].0[0].min(Ran::Crashed);
        left.retain(|&it| self.tier.is_method() || results[it].0[0] < to_beat);
        left.sort_by_key(|&it| badness(it));
        let passing = left.iter().filter(|&&it| badness(it)[0] == 0).count();
        left.retain(|&it| !results[it].0.contains(&Ran::OutOfTime));
        left.truncate(passing + if done < WATCHED { MAX_IMPERFECT } else { 0 });
        left
    }
}

/// A batch that has been built, and its results so far.
struct Table<'a> {
    screen: &'a Screen<'a>,
    folder: &'a Path,
    commands: Vec<Option<CommandLine>>,
    results: Vec<Results>,
    /// What the unedited source needs for each case.
    needs: Vec<Duration>,
    budget: Duration,
    runner: &'a mut Runner,
}

impl Table<'_> {
    fn run(&mut self, mutants: &[usize], cases: Range<usize>, extra: Duration) -> Result<()> {
        let run = |(mutant, case): (usize, usize)| {
            let bytes = self.screen.cases[case].case.input.len() as u32;
            // The screen's build is not optimised, so the real program's time is only a hint.
            let slowdown = if mutant == 0 { 4 * SLOWDOWN } else { SLOWDOWN };
            let limit = LEAST_TIME + extra + TIME_PER_BYTE * bytes + self.needs[case] * slowdown;
            Run { mutant, case, limit }
        };
        let runs = iproduct!(mutants.iter().copied(), cases).map(run).collect_vec();
        let mut rest = &runs[..];
        while !rest.is_empty() && self.runner.spent() < self.budget {
            let command = self.commands[rest[0].mutant].clone().expect("it was built");
            let command = command.in_folder(self.folder).confined(true);
            let done = match self.screen.idioms.screener.has_driver {
                true => self.drive(&command, rest)?,
                false => self.run_one(&command, &rest[0])?,
            };
            // A mutant that hangs on one case would hang on the next.
            let hangs =
                |run: &&Run| self.results[run.mutant].0.contains(&Ran::OutOfTime) && run.mutant > 0;
            rest = &rest[done + rest[done..].iter().take_while(hangs).count()..];
        }
        Ok(())
    }

    fn run_one(&mut self, command: &CommandLine, run: &Run) -> Result<usize> {
        let input = self.folder.join(format!("{}.in", run.case));
        let limits = Limits { time: run.limit, ..self.screen.builder.limits };
        let outcome = self.runner.run(command, Some(&input), limits)?;
        let ran = match outcome.end {
            End::Exited(0) => self.compared(run, &outcome.stdout)?,
            End::OutOfTime => Ran::OutOfTime,
            _ => Ran::Crashed,
        };
        self.note(run, ran, outcome.usage.cpu_time);
        Ok(1)
    }

    /// Gives the runs to the driver, and returns how many it got through.
    fn drive(&mut self, command: &CommandLine, runs: &[Run]) -> Result<usize> {
        let line = |it: &Run| format!("{} {} {}\n", it.mutant, it.case, it.limit.as_millis());
        let time = self.budget.saturating_sub(self.runner.spent());
        let limits = Limits { time, memory_bytes: 2 << 30, ..self.screen.builder.limits };
        let outcome = self.runner.feed(command, &runs.iter().map(line).join(""), limits)?;
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        let whole_lines = stdout.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let lines = whole_lines.take(runs.len()).collect_vec();
        for (run, line) in runs.iter().zip(&lines) {
            let [status, millis, output] =
                [0, 1, 2].map(|at| line.splitn(3, ' ').nth(at).unwrap_or(""));
            let ran = match status {
                "ended" => self.compared(run, output.replace('\u{1F}', "\n").as_bytes())?,
                "slow" => Ran::OutOfTime,
                "unbuilt" => Ran::DidNotBuild,
                _ => Ran::Crashed,
            };
            self.note(run, ran, Duration::from_millis(millis.parse().unwrap_or(0)));
        }
        // The next run has brought the driver itself down.
        let has_died = outcome.end != End::OutOfTime && (!outcome.succeeded() || lines.is_empty());
        let culprit = runs.get(lines.len()).filter(|_| has_died);
        if let Some(run) = culprit {
            self.note(run, Ran::Crashed, Duration::ZERO);
        }
        Ok(lines.len() + usize::from(culprit.is_some()))
    }

    fn compared(&mut self, run: &Run, output: &[u8]) -> Result<Ran> {
        let (case, output) = (&self.screen.cases[run.case].case, normalised(output));
        let is_right = self.screen.problem.accepts(case, &output, self.runner)?;
        Ok(if is_right { Ran::Passed } else { Ran::Wrong(distance(&output, &case.answer)) })
    }

    fn note(&mut self, run: &Run, ran: Ran, time: Duration) {
        self.results[run.mutant].0[run.case] = ran;
        if run.mutant == 0 {
            self.needs[run.case] = if ran < Ran::OutOfTime { time } else { Duration::ZERO };
        }
    }
}

/// The characters that differ, line by line from the end, as prints for debugging come first.
fn distance(output: &str, answer: &str) -> usize {
    let pairs =
        output.lines().rev().zip(answer.lines().rev()).flat_map(|(a, b)| a.bytes().zip(b.bytes()));
    output.len().max(answer.len())
        - pairs.filter(|(a, b)| a == b).count()
        - answer.lines().count().min(output.lines().count())
}
