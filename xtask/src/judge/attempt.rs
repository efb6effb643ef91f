//! A built program under judgement, with the copies of it that later stages may need.

use std::sync::OnceLock;

use anyhow::Result;

use super::languages::driver::Replayer;
use super::languages::{Language, Program};
use super::problem::Problem;
use super::session::Session;
use super::source::Source;
use super::text::{Text, Tidy};
use super::verdict::{Subject, Tester};
use crate::process::{Limits, Outcome, Pool, Runner};

pub struct Attempt<'a> {
    pub session: &'a Session<'a>,
    pub program: &'a Program,
    /// A command has none.
    pub source: Option<&'a Source>,
    pub tester: Tester<'a>,
}

impl<'a> Attempt<'a> {
    pub fn new(session: &'a Session, program: &'a Program, source: Option<&'a Source>) -> Self {
        let subject = Box::new(Running { program, source, replayer: OnceLock::new() });
        let builder = &program.builder;
        let tester = Tester::new(
            &*session.problem,
            session.pool,
            subject,
            builder.language.pace,
            builder.limits,
        );
        Self { session, program, source, tester }
    }

    pub fn language(&self) -> &'static Language {
        self.program.builder.language
    }

    pub fn problem(&self) -> &'a dyn Problem {
        &*self.session.problem
    }

    pub fn pool(&self) -> &'a Pool {
        self.session.pool
    }
}

struct Running<'a> {
    program: &'a Program,
    source: Option<&'a Source>,
    replayer: OnceLock<Option<Replayer>>,
}

impl Subject for Running<'_> {
    fn run(&self, input: &Text, limits: Limits, runner: &mut Runner) -> Result<Outcome<Text>> {
        let memory_bytes = self.program.builder.process_limits().memory_bytes;
        input.feed_to(
            &self.program.command,
            Limits { memory_bytes, ..limits },
            Tidy::TrailingSpace,
            runner,
        )
    }

    fn says_out_of_memory(&self, stderr: &str) -> bool {
        self.program.builder.language.out_of_memory.iter().any(|sign| stderr.contains(sign))
    }

    fn replay(&self, inputs: &[&Text], pool: &Pool) -> Result<Vec<Option<Text>>> {
        let Some(source) = self.source else { return Ok(Vec::new()) };
        if self.replayer.get().is_none() {
            let replayer = pool.alone(|runner| Replayer::build(self.program, source, runner))?;
            self.replayer.get_or_init(|| replayer);
        }
        let Some(Some(replayer)) = self.replayer.get() else { return Ok(Vec::new()) };
        let numbered = Vec::from_iter(inputs.iter().copied().enumerate());
        let shares = numbered.chunks(numbered.len().div_ceil(pool.width()).max(1));
        let outputs = pool.map(shares, |runner, share| {
            let mut outputs = replayer.run(share, runner)?;
            outputs.resize(share.len(), None);
            Ok(outputs)
        })?;
        Ok(outputs.concat())
    }
}
