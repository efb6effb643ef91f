//! Which compilers and interpreters this machine has.

use std::env;
use std::path::{Path, PathBuf};

use crate::process::{CommandLine, tool};

/// A program that a language needs.
pub struct Tool {
    /// The environment variable that may name another.
    pub variable: Option<&'static str>,
    /// Any one of these will do.
    pub names: &'static [&'static str],
}

impl Tool {
    pub const fn named(names: &'static [&'static str]) -> Self {
        Self { variable: None, names }
    }

    /// As for `make`, the variable may hold flags too.
    pub fn command(&self) -> CommandLine {
        let named = self.variable.map_or(self.names[0].into(), |name| tool(name, self.names[0]));
        let Some(text) = named.to_str().filter(|_| !Path::new(&named).exists()) else {
            return CommandLine::new(named);
        };
        let mut words = text.split_whitespace();
        CommandLine::new(words.next().unwrap_or_default()).args(words)
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        let mut names = vec![self.command().name()];
        names.extend(self.names[1..].iter().map(|name| name.to_string()));
        names.iter().filter_map(|name| which::which(name).ok()).collect()
    }
}

/// How to get a language's tools.
pub struct Install {
    pub windows: &'static str,
    pub macos: &'static str,
    pub linux: &'static str,
}

impl Install {
    pub const fn anywhere(advice: &'static str) -> Self {
        Self { windows: advice, macos: advice, linux: advice }
    }

    pub fn for_this_system(&self) -> &'static str {
        match env::consts::OS {
            "windows" => self.windows,
            "macos" => self.macos,
            _ => self.linux,
        }
    }
}
