//! Files that many programs share. They are compiled once, and kept.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::context::write_files;
use super::context::{BuildContext, File, Purpose};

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
    pub fn key(&self, context: &BuildContext) -> Key {
        context.tools_key.clone().and("library").and_value(self)
    }

    /// Does `work` while the library is ready in the context's folder. A precompiled header is large, so
    /// it does not stay there.
    pub fn lend<R>(
        &self,
        context: &mut BuildContext,
        work: impl FnOnce(&mut BuildContext) -> Result<R>,
    ) -> Result<R> {
        let made = self.set_up(context)?;
        let result = work(context);
        for name in made {
            let _ = fs::remove_file(context.folder.join(name));
        }
        result
    }

    /// Makes it ready in the context's folder, and gives the names of what that has made.
    pub fn set_up(&self, context: &mut BuildContext) -> Result<Vec<PathBuf>> {
        write_files(&self.files, context.folder)?;
        let before = files::all_below(context.folder)?;
        self.make_ready(context, &before)?;
        files::new_below(context.folder, &before)
    }

    fn make_ready(&self, context: &mut BuildContext, before: &[PathBuf]) -> Result<()> {
        if self.prepare.is_empty() {
            return Ok(());
        }
        let key = self.key(context);
        let BuildContext { cache, folder, .. } = *context;
        // The learner's own program is compiled at once, with what is there.
        if matches!(context.purpose, Purpose::Verdict | Purpose::Confirming) {
            cache.link_files::<()>(&key, folder);
            return Ok(());
        }
        cache.in_turn(&key, || {
            if cache.link_files::<()>(&key, folder).is_some() {
                return Ok(());
            }
            for command in &self.prepare {
                if !context.runner.tool(&command.clone().in_folder(folder))?.succeeded() {
                    return Ok(());
                }
            }
            cache.keep_files(&key, &(), folder, &files::new_below(folder, before)?);
            Ok(())
        })
    }
}
