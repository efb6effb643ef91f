//! Runs one fixture, and checks all that can be checked without its snapshot.

use std::path::Path;

use anyhow::Result;

use super::snapshot::{diff, transcript};
use crate::fixture::Fixture;
use crate::process::{CommandLine, End, Limits, Outcome, Runner};
use crate::{files, problems};

const TIME_LIMIT: Limits = Limits::only_time(120);

#[derive(Default)]
pub struct Findings {
    pub faults: Vec<String>,
    /// What the snapshot should hold, if the fixture could be run.
    pub transcript: Option<String>,
}

pub fn fixture(fixture: &Fixture, binary: &Path, runner: &mut Runner) -> Findings {
    try_fixture(fixture, binary, runner)
        .unwrap_or_else(|error| Findings { faults: vec![format!("{error:#}")], transcript: None })
}

fn try_fixture(fixture: &Fixture, binary: &Path, runner: &mut Runner) -> Result<Findings> {
    let sidecar = fixture.sidecar()?;
    // Run beside the input, so that messages name no machine's path.
    let folder = runner.scratch("fixture");
    let input = fixture.file_name("in");
    files::write(&folder.join(&input), fixture.input(&sidecar)?)?;
    let mut run = |flags: &[String]| {
        // A name that starts with a dash must not be taken for a flag.
        let file = if input.starts_with('-') { format!("./{input}") } else { input.clone() };
        let command = CommandLine::new(binary).args(flags).arg(file);
        let command = command.env("NO_COLOR", 1).env("GRIDCORE_LOCALE", "en");
        runner.run(&command.in_folder(&folder), None, TIME_LIMIT)
    };

    let outcome = run(&sidecar.flags)?;
    let mut faults = Vec::from_iter(check_ending(&outcome, sidecar.refused));
    if let Some(published) =
        fixture.published_answer()?.filter(|published| *published != outcome.stdout)
    {
        let file = fixture.file_name("out");
        faults.push(format!(
            "the output is not {file}, byte for byte:\n{}",
            diff(&published, &file, &outcome.stdout)
        ));
    }
    if outcome.succeeded() {
        let view_flags = problems::find(&fixture.problem).map(|problem| problem.view_flags());
        let plain = plain_flags(&sidecar.flags, view_flags.unwrap_or_default());
        let reference =
            run(&[&plain[..], &["--solver".to_owned(), "reference".to_owned()]].concat())?;
        let answer =
            if plain == sidecar.flags { outcome.stdout.clone() } else { run(&plain)?.stdout };
        faults.extend(check_reference(&reference, &answer));
    }
    let words = [&sidecar.flags[..], &[input]].concat();
    Ok(Findings { faults, transcript: Some(transcript(&words, &outcome)) })
}

fn is_refusal(outcome: &Outcome) -> bool {
    matches!(outcome.end, End::Exited(1 | 2))
        && outcome.stdout.is_empty()
        && !outcome.stderr.is_empty()
}

fn check_ending(outcome: &Outcome, must_refuse: bool) -> Option<String> {
    let expected = match must_refuse {
        true if !is_refusal(outcome) => "a refusal (a message, and nothing on standard output)",
        false if !outcome.succeeded() => "an answer",
        _ => return None,
    };
    Some(format!("expected {expected}, but got {}\n{}", outcome.end, outcome.stderr))
}

fn check_reference(reference: &Outcome, answer: &[u8]) -> Option<String> {
    if reference.succeeded() {
        let differs = reference.stdout != answer;
        return differs.then(|| {
            format!(
                "the reference solver disagrees:\n{}",
                diff(&reference.stdout, "reference", answer)
            )
        });
    }
    // The fast solver has read the same input, so a refusal is for the reference solver's limits.
    let declined = reference.end == End::Exited(1) && is_refusal(reference);
    (!declined)
        .then(|| format!("the reference solver failed: {}\n{}", reference.end, reference.stderr))
}

/// The flags without those that choose a solver or a view. Best placements can tie, so only the
/// plain answers of two solvers can be compared.
fn plain_flags(flags: &[String], view_flags: &[&str]) -> Vec<String> {
    let mut plain = Vec::new();
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let name = flag.split_once('=').map_or(flag.as_str(), |(name, _)| name);
        let takes_a_value = name == "--solver" || view_flags.contains(&name);
        if takes_a_value && !flag.contains('=') {
            flags.next();
        } else if !takes_a_value && !matches!(name, "--explain" | "--json" | "--svg" | "--steps") {
            plain.push(flag.clone());
        }
    }
    plain
}
