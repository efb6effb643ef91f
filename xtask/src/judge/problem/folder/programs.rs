//! Builds and runs a folder's own programs. Whatever goes wrong here is the folder's fault.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, bail, ensure};

use super::layout::Layout;
use crate::console::{self, MEGABYTE};
use crate::judge::languages::{Builder, STACK_MEGABYTES};
use crate::judge::source::Source;
use crate::messages::say;
use crate::process::{CommandLine, Limits, Outcome, Pool, Runner};

/// Far more than any program of a sound folder needs.
const LIMITS: Limits = Limits {
    stack_bytes: Some(STACK_MEGABYTES * MEGABYTE),
    time: std::time::Duration::from_secs(20),
    ..Limits::TOOL
};

pub struct Programs {
    pub layout: Layout,
    /// Each build is kept there, under the digest of its source.
    pub cache: PathBuf,
    pub commands: Mutex<HashMap<String, CommandLine>>,
}

impl Programs {
    /// Builds several at once, so that no two runners build the same one later.
    pub fn prepare(&self, names: Vec<&String>, pool: &Pool) -> Result<()> {
        let _bar = console::progress_bar(1, say!("stage-building"));
        pool.map(names, |runner, name| self.command(name, runner)).map(drop)
    }

    fn command(&self, name: &str, runner: &mut Runner) -> Result<CommandLine> {
        let commands = || self.commands.lock().expect("no thread has panicked");
        if let Some(command) = commands().get(name) {
            return Ok(command.clone());
        }
        let source = Source::read(&self.layout.folder.join(name))?;
        let (language, headers) =
            (self.layout.language_of(name)?, self.layout.headers_for(&source)?);
        let builder = Builder { language, limits: LIMITS, way: None };
        let contents =
            headers.iter().fold(language.name.to_owned() + &source.text, |all, it| all + &it.text);
        let folder = self.cache.join(&console::sha256(contents.as_bytes())[..16]);
        let built = builder.build_to_keep(&source, &headers, folder, runner)?;
        let command = built.or_else(|message| {
            builder.check_tools(runner)?;
            bail!(say!("folder-unbuilt", path = source.path.display(), message = excerpt(&message)))
        })?;
        commands().insert(name.to_owned(), command.clone());
        Ok(command)
    }

    pub fn run(
        &self,
        name: &str,
        arguments: &[OsString],
        input: &str,
        runner: &mut Runner,
    ) -> Result<Outcome> {
        let command = self.command(name, runner)?.args(arguments);
        runner.feed(&command, input, LIMITS)
    }

    /// What a program prints, if it ends well.
    pub fn output(
        &self,
        name: &str,
        arguments: &[OsString],
        input: &str,
        runner: &mut Runner,
    ) -> Result<String> {
        let outcome = self.run(name, arguments, input, runner)?;
        ensure!(outcome.succeeded(), self.failure(name, &outcome));
        Ok(String::from_utf8_lossy(&outcome.stdout).replace("\r\n", "\n"))
    }

    pub fn failure(&self, name: &str, outcome: &Outcome) -> String {
        let (path, message) = (self.layout.folder.join(name), excerpt(&outcome.stderr));
        let text = say!("folder-failed", path = path.display(), end = outcome.end, message);
        text.trim_end().to_owned()
    }
}

pub fn excerpt(text: &str) -> String {
    console::printable(console::head(text, 8, 200).trim_end())
}
