//! Builds a folder's validator, and asks it about an input.

use anyhow::{Result, bail};

use crate::judge::finding::Gap;
use crate::judge::inputs::validator::{self, Engine, InputSchema};
use crate::judge::languages::Purpose;
use crate::judge::problem::Folder;
use crate::judge::problem::folder::{self, Part};
use crate::judge::source::Source;
use crate::judge::text::Text;
use crate::process::{End, Runner};

/// The validator, if it is one that our header can stand behind.
pub fn drawable_validator(folder: &Folder) -> Option<&Part> {
    let validator = folder.layout.validator.as_ref()?;
    let is_cpp = validator.language.name == "cpp";
    let source = Source::read(&validator.path).ok()?;
    if is_cpp && folder::includes_testlib(&source) { Some(validator) } else { None }
}

/// The validator as built against our header, or why it does not build. The compiler's message would
/// mean nothing to a learner.
pub fn engine(folder: &Folder, part: &Part, runner: &mut Runner) -> Result<Result<Engine, Gap>> {
    let library = Some(validator::library());
    let built = folder.programs.try_to_build_against(library, (part, Purpose::Drawing), runner)?;
    let install = part.language.install.for_this_system().to_owned();
    Ok(built.map(Engine).map_err(|error| match error.old_version {
        Some(version) => Gap::OldCompiler { version, install },
        None => Gap::UnknownCall { file: part.name() },
    }))
}

/// What the validator has against an input. The real `testlib.h` has the last word if it is at hand.
pub fn complaint(folder: &Folder, input: &Text, runner: &mut Runner) -> Result<Option<String>> {
    let Some(validator) = &folder.layout.validator else { return Ok(None) };
    if folder.programs.testlib.is_none() && drawable_validator(folder).is_some() {
        if let Ok(engine) = engine(folder, validator, runner)? {
            let fitted = engine.fit(&InputSchema::default(), &input.whole()?, runner)?;
            let message = fitted.map(|fitted| fitted.transcript.message);
            return Ok(message.filter(|message| !message.is_empty()));
        }
    }
    let outcome = folder.programs.run_helper(validator, &[], input, runner)?;
    match outcome.end {
        End::Exited(0) => Ok(None),
        end if end.is_at_a_limit() => bail!(folder::failure(validator, &outcome)),
        _ => Ok(Some(folder::message(&outcome))),
    }
}
