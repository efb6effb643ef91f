//! Asks a folder's checker, and makes sure that a refusal is not the checker's own fault.

use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::Mutex;

use anyhow::{Result, bail};

use super::layout::Part;
use super::programs::{self, BrokenFolder, Programs};
use crate::judge::problem::compare::Comparison;
use crate::judge::text::{Digest, Text};
use crate::messages::say;
use crate::process::{End, Outcome, Runner, locked};

/// In testlib, this status is the checker's own failure, and the others are the output's.
const OWN_FAILURE: i32 = 3;

pub struct Checker {
    pub part: Part,
    /// The inputs on which it has accepted their own answers.
    trusted: Mutex<HashSet<Digest>>,
}

impl Checker {
    pub fn new(part: Part) -> Self {
        Self { part, trusted: Mutex::default() }
    }

    pub fn check(
        &self,
        programs: &Programs,
        [input, output, answer]: [&Text; 3],
        runner: &mut Runner,
    ) -> Result<Comparison> {
        let outcome = self.run(programs, [input, output, answer], runner)?;
        if outcome.succeeded() {
            return Ok(Comparison::Right);
        }
        self.trust(programs, input, answer, runner)?;
        match outcome.end {
            End::Exited(status) if status != OWN_FAILURE => {
                Ok(Comparison::Refused(programs::message(&outcome)))
            }
            _ => bail!(programs::failure(&self.part, &outcome)),
        }
    }

    /// Fails unless the checker accepts this input's own answer.
    fn trust(
        &self,
        programs: &Programs,
        input: &Text,
        answer: &Text,
        runner: &mut Runner,
    ) -> Result<()> {
        if locked(&self.trusted).contains(&input.digest()) {
            return Ok(());
        }
        let outcome = self.run(programs, [input, answer, answer], runner)?;
        if !outcome.succeeded() {
            let path = self.part.path.display();
            let text = say!(
                "folder-bad-checker",
                path,
                end = outcome.end,
                message = programs::message(&outcome)
            );
            bail!(BrokenFolder(text.trim_end().to_owned()));
        }
        locked(&self.trusted).insert(input.digest());
        Ok(())
    }

    /// As on testcase.ac, the texts come without their last line end.
    fn run(
        &self,
        programs: &Programs,
        texts: [&Text; 3],
        runner: &mut Runner,
    ) -> Result<Outcome<Text>> {
        let mut arguments = Vec::new();
        for (name, text) in ["given", "output", "answer"].into_iter().zip(texts) {
            let path = runner.scratch(name);
            text.save_without_last_line_end(&path)?;
            arguments.push(OsString::from(path));
        }
        programs.run_helper(&self.part, &arguments, &Text::from(""), runner)
    }
}
