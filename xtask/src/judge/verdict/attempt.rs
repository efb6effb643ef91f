//! A built program under judgement.

use anyhow::Result;

use super::tester::{Subject, Tester};
use crate::judge::inputs::{InputMaker, Variations};
use crate::judge::languages::{Language, Program};
use crate::judge::problem::Problem;
use crate::judge::session::Session;
use crate::judge::source::Source;
use crate::judge::text::{Text, Tidy};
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
        let builder = &program.builder;
        let tester = Tester::new(
            (&*session.problem, &*session.inputs),
            session.pool,
            Box::new(Running(program)),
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

    pub fn inputs(&self) -> &'a dyn InputMaker {
        &*self.session.inputs
    }

    pub fn variations(&self) -> Result<Option<&'a dyn Variations>> {
        self.inputs().variations(self.pool())
    }

    pub fn pool(&self) -> &'a Pool {
        self.session.pool
    }
}

struct Running<'a>(&'a Program);

impl Subject for Running<'_> {
    fn run(&self, input: &Text, limits: Limits, runner: &mut Runner) -> Result<Outcome<Text>> {
        let memory_bytes = self.0.builder.process_limits().memory_bytes;
        input.feed_to(
            &self.0.command,
            Limits { memory_bytes, ..limits },
            Tidy::TrailingSpace,
            runner,
        )
    }

    fn says_out_of_memory(&self, stderr: &str) -> bool {
        self.0.builder.language.out_of_memory.iter().any(|sign| stderr.contains(sign))
    }
}
