//! Files that many programs share. They are compiled once, and kept.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::compile::write_files;
use super::steps::{File, Purpose, Site};
use super::tools;
use crate::files;
use crate::judge::cache::Key;
use crate::process::CommandLine;

#[derive(Default, serde::Serialize)]
pub struct Library {
    pub files: Vec<File>,
    /// The commands that make it ready. If one fails, so will the compiler, and that says why.
    pub prepare: Vec<CommandLine>,
}

impl Library {
    pub fn key(&self) -> Key {
        tools::key("library").and_value(self)
    }

    /// Does `work` while the library is ready in the site's folder. A precompiled header is large, so
    /// it does not stay there.
    pub fn lend<R>(&self, site: &mut Site, work: impl FnOnce(&mut Site) -> Result<R>) -> Result<R> {
        write_files(&self.files, site.folder)?;
        let before = files::all_below(site.folder)?;
        self.make_ready(site, &before)?;
        let made = files::new_below(site.folder, &before)?;
        let result = work(site);
        for name in made {
            let _ = fs::remove_file(site.folder.join(name));
        }
        result
    }

    fn make_ready(&self, site: &mut Site, before: &[PathBuf]) -> Result<()> {
        if self.prepare.is_empty() {
            return Ok(());
        }
        let key = self.key();
        let Site { cache, folder, .. } = *site;
        // The learner's own program is compiled at once, with what is there.
        if matches!(site.purpose, Purpose::Verdict | Purpose::Confirming) {
            cache.link_files::<()>(&key, folder);
            return Ok(());
        }
        cache.in_turn(&key, || {
            if cache.link_files::<()>(&key, folder).is_some() {
                return Ok(());
            }
            for command in &self.prepare {
                if !site.runner.tool(&command.clone().in_folder(folder))?.succeeded() {
                    return Ok(());
                }
            }
            cache.keep_files(&key, &(), folder, &files::new_below(folder, before)?);
            Ok(())
        })
    }
}
