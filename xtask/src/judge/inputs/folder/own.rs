//! The case in the file of `--input`.

use std::path::Path;

use anyhow::{Result, bail};

use super::answers::Solver;
use super::{complaint, given, pasted, validation};
use crate::files;
use crate::judge::inputs::case::{Case, Origin};
use crate::judge::inputs::maker::Batch;
use crate::judge::problem::folder::stored;
use crate::judge::problem::{Folder, Problem};
use crate::judge::text::{Text, Tidy};
use crate::messages::say;
use crate::process::Runner;

pub fn case(solver: &Solver, file: &Path, runner: &mut Runner) -> Result<Batch> {
    let input = legal_input(&solver.folder, file, runner)?;
    let mut case = Case::new(Origin::User { file: file.to_owned(), line: 1 }, input, None);
    if let Some(path) = stored::answer_beside(file) {
        return given::with_stored_answer(solver, case, &path, runner);
    }
    let stored_cases = given::stored(&solver.folder)?.cases;
    if let Some(same) = stored_cases.into_iter().find(|stored| stored.input == case.input) {
        case.answer = same.answer;
        return Ok(Batch::of([case]));
    }
    solver.answer(case, runner)
}

/// The text as it is wherever the validator takes it, as a last space or an empty line may count.
fn legal_input(folder: &Folder, file: &Path, runner: &mut Runner) -> Result<Text> {
    // A saved counterexample must fail again, though the folder's own inputs need not all be legal.
    let exact = Text::tidied(files::open(file)?, Tidy::LineEnds)?;
    if files::file_name(file) == Case::file_name(&exact, &folder.name()) {
        return Ok(exact);
    }
    let as_given = stored::read(file, Tidy::LineEnds)?;
    if validation::complaint(folder, &as_given, runner)?.is_none() {
        return Ok(as_given);
    }
    let tidied = stored::read(file, Tidy::TrailingSpace)?;
    let Some(message) = validation::complaint(folder, &tidied, runner)? else { return Ok(tidied) };
    let cleaned = Text::from(pasted::cleaned(&tidied.whole()?));
    if validation::complaint(folder, &cleaned, runner)?.is_none() {
        return Ok(cleaned);
    }
    bail!(say!("input-refused", path = file.display(), message = complaint::cause(&message)))
}
