//! Runs a batch of mutants on a few cases, and tells what happened to each.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::iproduct;

use super::mutant::Edit;
use super::operators::Priority;
use super::runner::{MutantRuns, Ran, Screening, WATCHED};
use crate::files;
use crate::judge::languages::driver::{self, DriverReply, DriverRequest};
use crate::judge::languages::{Builder, Idioms, MILLIS, MutantBatch, OUT_OF_TIME, Purpose};
use crate::judge::problem::{BrokenFolder, Comparison, Problem};
use crate::judge::syntax::Change;
use crate::judge::text::{Text, Tidy};
use crate::process::{CommandLine, End, Limits, Runner};

/// Each round runs the mutants that are left on the cases up to `end`.
struct Round {
    end: usize,
    /// A crash cuts a run short, and so says little of its time. Few mutants get to the later rounds.
    extra_millis: u64,
}

const ROUNDS: [Round; 5] = [
    Round { end: 1, extra_millis: 0 },
    Round { end: 3, extra_millis: 100 },
    Round { end: WATCHED, extra_millis: 300 },
    Round { end: 2 * WATCHED, extra_millis: 2000 },
    Round { end: usize::MAX, extra_millis: 2000 },
];
/// Where each run is a process, so many mutants go through the rounds together.
const MUTANTS_PER_HEAT: usize = 48;
/// Of so many mutants, one may go on to the next round though it has failed a case; and a few always.
const MUTANTS_PER_IMPERFECT: usize = 24;
const LEAST_IMPERFECT: usize = 4;
/// A run may take this long, and so many times as long as the unedited program took.
const LEAST_TIME: Duration = Duration::from_millis(20);
const TIME_PER_KILOBYTE: Duration = Duration::from_millis(1);
const SLOWDOWN: u32 = 8;
/// More time than this on a small case goes into work that any input needs, such as a sieve. The right
/// edit changes that little.
const USUAL_TIME: Duration = Duration::from_millis(10);
const SLOWDOWN_OF_FIXED_WORK: u32 = 2;
/// A driver stops each run by itself, and the budget stops the driver.
const DRIVER_TIME: Duration = Duration::from_secs(60);
/// The unedited text is the first mutant of each batch.
const UNEDITED: usize = 0;

pub struct Screen<'a> {
    pub problem: &'a dyn Problem,
    pub builder: &'a Builder,
    pub idioms: &'static Idioms,
    pub screening: &'a Screening<'a>,
}

/// One mutant on one case.
struct MutantRun {
    mutant: usize,
    case: usize,
    limit: Duration,
}

/// A batch that has been built, and its results so far.
struct ScreenedBatch<'a> {
    screen: &'a Screen<'a>,
    folder: &'a Path,
    commands: Vec<Option<CommandLine>>,
    results: Vec<MutantRuns>,
    /// What the unedited source needs for each case, where it was seen to end.
    needs: Vec<Option<Duration>>,
    runner: &'a mut Runner,
}

impl Screen<'_> {
    /// The results of the unedited source, and then those of the edits, until some are plausible.
    pub fn run(&self, edits: &[Edit], runner: &mut Runner) -> Result<Vec<MutantRuns>> {
        let folder = files::temporary_folder()?;
        let Screening { source, tree, cases, .. } = *self.screening;
        let mut mutants: Vec<&[Change]> = vec![&[]];
        mutants.extend(edits.iter().map(|edit| &*edit.changes));
        let context = &mut self.builder.context(folder.path(), Purpose::Screening, runner);
        let commands = (self.idioms.screener.build)(
            &MutantBatch { source, tree, mutants: &mutants, steps: self.builder.language.steps },
            context,
        )?;
        for (number, case) in cases.iter().enumerate() {
            driver::write_case(&case.case.input, number, folder.path())?;
        }

        let at_first = |command: &Option<CommandLine>| {
            if command.is_some() { Ran::NotTried } else { Ran::DidNotBuild }
        };
        let results = commands
            .iter()
            .map(|command| MutantRuns(vec![at_first(command); cases.len()]))
            .collect();
        let needs = cases.iter().map(|case| case.time).collect();
        let mut table =
            ScreenedBatch { screen: self, folder: folder.path(), commands, results, needs, runner };
        table.run_heats()?;
        Ok(table.results)
    }

    /// A case that did not end may need as long as any that did. The likely mutants are few.
    fn time_for_the_unknown(&self) -> Duration {
        let Screening { cases, priority, .. } = self.screening;
        if *priority != Priority::Likely || cases[0].time.is_some() {
            return Duration::ZERO;
        }
        cases.iter().filter_map(|case| case.time).max().unwrap_or_default()
    }
}

impl ScreenedBatch<'_> {
    fn run_heats(&mut self) -> Result<()> {
        if self.commands[UNEDITED].is_some() {
            self.run(&[UNEDITED], 0..WATCHED.min(self.needs.len()), 5 * LEAST_TIME)?;
        }
        let built =
            Vec::from_iter((1..self.commands.len()).filter(|&it| self.commands[it].is_some()));
        let size =
            if self.screen.idioms.screener.has_driver { usize::MAX } else { MUTANTS_PER_HEAT };
        for heat in built.chunks(size) {
            self.run_rounds(heat.to_vec())?;
            if heat.iter().any(|&mutant| self.results[mutant].is_plausible()) {
                self.results.truncate(heat[heat.len() - 1] + 1);
                break;
            }
        }
        Ok(())
    }

    fn run_rounds(&mut self, mut left: Vec<usize>) -> Result<()> {
        let imperfect = LEAST_IMPERFECT + left.len() / MUTANTS_PER_IMPERFECT;
        let mut done = 0;
        for Round { end, extra_millis } in ROUNDS {
            let cases = done..end.min(self.needs.len());
            let extra = Duration::from_millis(extra_millis).max(self.screen.time_for_the_unknown());
            self.run(&left, cases.clone(), extra)?;
            done = cases.end;
            left = self.survivors(left, done, imperfect);
        }
        Ok(())
    }

    /// Those that have passed all so far, and while progress is measured, the best of the others.
    fn survivors(&self, mut left: Vec<usize>, done: usize, imperfect: usize) -> Vec<usize> {
        let results = &self.results;
        if !self.screen.screening.priority.is_about_speed() {
            let to_beat = results[UNEDITED].0[0].min(Ran::Crashed);
            left.retain(|&mutant| results[mutant].0[0] < to_beat);
        }
        left.retain(|&mutant| !results[mutant].0.contains(&Ran::OutOfTime));
        left.retain(|&mutant| !results[mutant].spoils(&results[UNEDITED]));
        left.sort_by_key(|&mutant| results[mutant].badness(done));
        let passing =
            left.iter().filter(|&&mutant| results[mutant].badness(done).failures == 0).count();
        left.truncate(if done < WATCHED { passing + imperfect } else { passing });
        left
    }

    fn limit(&self, mutant: usize, case: usize, extra: Duration) -> Duration {
        let need = self.needs[case].unwrap_or_default();
        let case = &self.screen.screening.cases[case].case;
        let kilobytes = case.input.len() as u32 >> 10;
        let work = match mutant {
            // The screen's build is not optimised, so the real program's time is only a hint.
            UNEDITED => need * 4 * SLOWDOWN,
            _ if case.is_small() && need > USUAL_TIME => {
                USUAL_TIME * SLOWDOWN + (need - USUAL_TIME) * SLOWDOWN_OF_FIXED_WORK
            }
            _ => need * SLOWDOWN,
        };
        LEAST_TIME + extra + TIME_PER_KILOBYTE * kilobytes + work
    }

    fn run(&mut self, mutants: &[usize], cases: Range<usize>, extra: Duration) -> Result<()> {
        let pairs = iproduct!(mutants.iter().copied(), cases);
        let runs = Vec::from_iter(pairs.map(|(mutant, case)| MutantRun {
            mutant,
            case,
            limit: self.limit(mutant, case, extra),
        }));
        let mut rest = &runs[..];
        while let Some(first) = rest.first() {
            let command = self.commands[first.mutant].clone().expect("it was built");
            let command = command.in_folder(self.folder).confined(true);
            let replies = match self.screen.idioms.screener.has_driver {
                true => self.drive(&command, rest)?,
                false => vec![self.run_one(&command, first)?],
            };
            let done = replies.len();
            for (run, reply) in rest.iter().zip(replies) {
                self.note(run, reply)?;
            }
            // A mutant that hangs on one case would hang on the next.
            let hangs = |run: &&MutantRun| {
                run.mutant != UNEDITED && self.results[run.mutant].0.contains(&Ran::OutOfTime)
            };
            rest = &rest[done + rest[done..].iter().take_while(hangs).count()..];
        }
        Ok(())
    }

    fn run_one(&mut self, command: &CommandLine, run: &MutantRun) -> Result<DriverReply> {
        let input = &self.screen.screening.cases[run.case].case.input;
        let limits = Limits { time: run.limit, ..self.screen.builder.limits };
        // The least time is for the start of a process, and for being watched from outside.
        let command = command.clone().env(MILLIS, (run.limit - LEAST_TIME).as_millis());
        let outcome = input.feed_to(&command, limits, Tidy::TrailingSpace, self.runner)?;
        Ok(match outcome.end {
            End::Exited(0) => {
                DriverReply::Ended { output: outcome.stdout, time: outcome.usage.cpu_time }
            }
            End::OutOfTime | End::Exited(OUT_OF_TIME) => DriverReply::OutOfTime,
            _ => DriverReply::Crashed,
        })
    }

    fn drive(&mut self, command: &CommandLine, runs: &[MutantRun]) -> Result<Vec<DriverReply>> {
        let request =
            |run: &MutantRun| DriverRequest { mutant: run.mutant, case: run.case, time: run.limit };
        let limits = Limits { time: DRIVER_TIME, ..self.screen.builder.limits };
        driver::drive(command, &Vec::from_iter(runs.iter().map(request)), limits, self.runner)
    }

    fn note(&mut self, run: &MutantRun, reply: DriverReply) -> Result<()> {
        let ran = match reply {
            DriverReply::Ended { output, time } => {
                if run.mutant == UNEDITED {
                    self.needs[run.case] = Some(time);
                }
                self.compared(run, &output)?
            }
            DriverReply::Crashed => Ran::Crashed,
            DriverReply::OutOfTime => Ran::OutOfTime,
            DriverReply::DidNotBuild => Ran::DidNotBuild,
        };
        self.results[run.mutant].0[run.case] = ran;
        Ok(())
    }

    fn compared(&mut self, run: &MutantRun, output: &Text) -> Result<Ran> {
        let case = &self.screen.screening.cases[run.case].case;
        match case.compare(output, self.screen.problem, self.runner) {
            Ok(comparison) if comparison.passes() && comparison.is_checked() => {
                return Ok(Ran::Passed);
            }
            Ok(Comparison::Unchecked) => return Ok(Ran::Passed),
            // A mutant may print what no checker expects.
            Err(error) if !error.is::<BrokenFolder>() => return Err(error),
            _ => {}
        }
        Ok(Ran::Wrong(match (output.as_str(), case.short_answer()) {
            (Some(output), Some(answer)) => distance(output, answer),
            _ => output.len().max(1),
        }))
    }
}

/// The characters that differ, line by line from the end, as prints for debugging come first.
fn distance(output: &str, answer: &str) -> usize {
    let mut same = 0;
    for (given, wanted) in output.lines().rev().zip(answer.lines().rev()) {
        let line_end = 1;
        same += given.bytes().zip(wanted.bytes()).filter(|(one, other)| one == other).count()
            + line_end;
    }
    output.len().max(answer.len()).saturating_sub(same)
}
