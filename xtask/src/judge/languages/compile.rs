//! Runs a source's compiler, in each of its ways until one works.

use anyhow::Result;
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::context::BuildContext;
use super::steps::Steps;
use crate::files;
use crate::judge::syntax::Tree;
use crate::process::{End, Outcome};

/// A compiler and the grammar may place one error so many lines apart.
const ERROR_REACH: usize = 2;

#[derive(Default, Serialize, Deserialize)]
pub struct Compiled {
    pub succeeded: bool,
    /// What the compiler said.
    pub message: String,
    pub way: usize,
    /// The complaint of BOJ's way, if only a later one worked.
    pub too_new: Option<String>,
    pub is_syntax_error: bool,
}

impl Steps {
    /// Compiles, unless the cache has what the same files and commands gave before.
    pub fn compile_once(
        &self,
        may_be_reused: bool,
        context: &mut BuildContext,
    ) -> Result<Compiled> {
        let key = self.library.key(context).and_value(&(&self.files, &self.compile, context.way));
        if may_be_reused {
            if let Some(compiled) = context.cache.link_files(&key, context.folder) {
                return Ok(compiled);
            }
        }
        self.library.lend(context, |context| {
            let before = files::all_below(context.folder)?;
            let compiled = self.compile_at(context)?;
            if compiled.succeeded && may_be_reused {
                let made = files::new_below(context.folder, &before)?;
                context.cache.keep_files(&key, &compiled, context.folder, &made);
            }
            Ok(compiled)
        })
    }

    /// Compiles the files in the context's folder, and notes in `context` the way that worked.
    pub fn compile_at(&self, context: &mut BuildContext) -> Result<Compiled> {
        if self.compile.is_empty() {
            return Ok(Compiled { succeeded: true, ..Compiled::default() });
        }
        // A helper of ours may have fewer ways than the source that it is built for.
        let known = context.way.unwrap_or(0).min(self.compile.len() - 1);
        let mut compiled = self.in_way(known, context)?;
        if context.way.is_none() && !compiled.succeeded && !compiled.is_syntax_error {
            compiled = self.in_later_ways(compiled, context)?;
        }
        context.way = Some(compiled.way);
        Ok(compiled)
    }

    fn in_later_ways(&self, first: Compiled, context: &mut BuildContext) -> Result<Compiled> {
        for way in 1..self.compile.len() {
            let later = self.in_way(way, context)?;
            if self.is_first_way_bojs {
                return Ok(Compiled { too_new: self.complaint(&first.message), ..later });
            }
            if later.succeeded {
                return Ok(later);
            }
        }
        Ok(first)
    }

    fn in_way(&self, way: usize, context: &mut BuildContext) -> Result<Compiled> {
        let outcome = context.runner.tool(&self.compile[way].clone().in_folder(context.folder))?;
        Ok(Compiled {
            succeeded: outcome.succeeded(),
            message: outcome.message(),
            way,
            too_new: None,
            is_syntax_error: self.is_syntax_error(&outcome, context),
        })
    }

    /// The first line about the source. A refusal with none is about the flags: the compiler is older.
    fn complaint(&self, message: &str) -> Option<String> {
        message.lines().find(|line| line.starts_with(&self.files[0].name)).map(str::to_owned)
    }

    /// Whether the compiler and our own grammar both stumble at one place, so that no other way and
    /// no other compiler could help.
    fn is_syntax_error(&self, outcome: &Outcome, context: &BuildContext) -> bool {
        let (End::Exited(1..), Some(grammar)) = (outcome.end, context.grammar) else {
            return false;
        };
        let source = &self.files[0];
        let place = format!(r#"{}(?::|", line )(\d+)(?:.*error|\n)"#, regex::escape(&source.name));
        let place = Regex::new(&place).expect("the name is escaped");
        let message = outcome.message();
        let Some(line) = place.captures(&message).and_then(|found| found[1].parse().ok()) else {
            return false;
        };
        let tree = Tree::parse(grammar, &source.text);
        tree.error_lines().any(|error| error.abs_diff(line) <= ERROR_REACH)
    }
}
