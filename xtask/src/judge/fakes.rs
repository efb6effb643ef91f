//! A problem and a program that need no process, for the tests of the stages.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::cache::Key;
use super::inputs::{Batch, Candidate, Case, InputMaker, Origin, Sizes, Tier, Variations};
use super::languages::Pace;
use super::problem::{Comparison, Difference, Expected, Problem};
use super::text::Text;
use super::verdict::{Status, Subject, Tester, Trial};
use crate::process::{End, Limits, Outcome, Pool, Runner, Usage};

/// What each run of a fake program costs on the clock.
pub const RUN_TIME: Duration = Duration::from_millis(10);

/// Given some numbers, print their sum.
#[derive(Default)]
pub struct Sums {
    pub small: Vec<Vec<u64>>,
    pub large: Vec<Vec<u64>>,
    /// An input with this number is not fair.
    pub unsound: Option<u64>,
}

pub fn case(numbers: &[u64]) -> Case {
    let answer = format!("{}\n", numbers.iter().sum::<u64>());
    Case::new(Origin::Made, numbers.iter().join(" ").into(), Some(answer.into()))
}

/// A run that went this way.
pub fn trial(case: &Case, status: Status) -> Trial {
    let comparison = if case.answer.is_some() { Comparison::Right } else { Comparison::Unchecked };
    Trial {
        case: case.clone(),
        status,
        end: End::Exited(i32::from(status != Status::Passed)),
        usage: Usage::default(),
        actual: Text::from(""),
        comparison: Some(comparison).filter(|_| status == Status::Passed),
        stderr: String::new(),
    }
}

pub fn numbers(input: &Text) -> Vec<u64> {
    input.as_str().unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect()
}

impl Problem for Sums {
    fn name(&self) -> String {
        "sums".to_owned()
    }

    fn key(&self) -> Key {
        Key::new("sums")
    }

    fn limits(&self) -> gridcore::study::Limits {
        gridcore::study::Limits { time: Duration::from_secs(1), megabytes: 64 }
    }

    fn compare(&self, expected: Expected, output: &Text, _: &mut Runner) -> Result<Comparison> {
        let is_right = expected.answer == output;
        Ok(if is_right { Comparison::Right } else { Comparison::Differs(Difference::Other) })
    }
}

impl InputMaker for Sums {
    fn batch(&self, tier: Tier, _: Pace, _: &Pool) -> Result<Batch> {
        let inputs = match tier {
            Tier::FirstSmall => &self.small[..],
            Tier::Large => &self.large[..],
            _ => &[],
        };
        Ok(Batch::of(inputs.iter().map(|numbers| case(numbers))))
    }

    fn measure(&self, _: &[Case], _: &Pool) -> Result<Option<Sizes>> {
        Ok(None)
    }

    fn fresh_cases(&self, _: Option<&Case>, _: &Pool) -> Result<Vec<Case>> {
        Ok(Vec::new())
    }

    fn is_sound(&self, case: &Case, _: &Pool) -> Result<bool> {
        Ok(self.unsound.is_none_or(|number| !numbers(&case.input).contains(&number)))
    }

    fn has_a_clean_answer(&self, case: &Case, _: &mut Runner) -> Result<bool> {
        Ok(self.unsound.is_none_or(|number| !numbers(&case.input).contains(&number)))
    }

    fn variations(&self, _: &Pool) -> Result<Option<&dyn Variations>> {
        Ok(Some(self))
    }
}

impl Variations for Sums {
    /// First each number is left out, and then each is halved.
    fn smaller(&self, failing: &Case, pass: usize, _: &Pool) -> Result<Option<Vec<Candidate<'_>>>> {
        let all = numbers(&failing.input);
        let mut candidates: Vec<Candidate> = Vec::new();
        for at in 0..all.len() {
            let mut smaller = all.clone();
            match pass {
                0 => drop(smaller.remove(at)),
                1 => smaller[at] /= 2,
                _ => return Ok(None),
            }
            if smaller != all && !smaller.is_empty() {
                candidates.push(Box::new(move |_| Ok(Some(case(&smaller)))));
            }
        }
        Ok(Some(candidates))
    }
}

/// A program that prints what the function gives, or with none runs out of time.
pub struct Fake<F>(pub F);

impl<F: Fn(&[u64]) -> Option<u64> + Sync> Subject for Fake<F> {
    fn run(&self, input: &Text, _: Limits, runner: &mut Runner) -> Result<Outcome<Text>> {
        runner.charge(RUN_TIME)?;
        let printed = self.0(&numbers(input));
        Ok(Outcome {
            end: if printed.is_some() { End::Exited(0) } else { End::OutOfTime },
            usage: Usage { cpu_time: RUN_TIME, ..Usage::default() },
            stdout: printed.map(|number| format!("{number}\n")).unwrap_or_default().into(),
            stderr: String::new(),
        })
    }
}

pub fn tester<'a>(problem: &'a Sums, pool: &'a Pool, subject: impl Subject + 'a) -> Tester<'a> {
    Tester::new((problem, problem), pool, Box::new(subject), Pace::NATIVE, Limits::only_time(1))
}
