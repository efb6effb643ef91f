//! Runs one fixture, and checks all that can be checked without its snapshot.

use std::path::Path;

use anyhow::Result;

use super::snapshot::{diff, transcript};
use crate::fixture::Fixture;
use crate::process::{CommandLine, End, Limits, Outcome, Runner};
use crate::workspace;

const TIME_LIMIT: Limits = Limits::only_time(120);
/// What a binary says when an input is past the limits of its reference solver.
const REFERENCE_DECLINES: &str = "the reference solver takes at most";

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
    let (folder, input) = (runner.scratch("fixture"), fixture.file_name("in"));
    workspace::write(&folder.join(&input), fixture.input(&sidecar)?)?;
    let mut run = |flags: &[String]| {
        let command = CommandLine::new(binary).args(flags).arg(&input);
        runner.run(&command.in_folder(&folder).env("NO_COLOR", "1"), None, TIME_LIMIT)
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
        let plain = plain_flags(&sidecar.flags);
        let reference =
            run(&[&plain[..], &["--solver".to_owned(), "reference".to_owned()]].concat())?;
        let answer =
            if plain == sidecar.flags { outcome.stdout.clone() } else { run(&plain)?.stdout };
        faults.extend(check_reference(&reference, &answer));
    }
    let words = [&sidecar.flags[..], &[input]].concat();
    Ok(Findings { faults, transcript: Some(transcript(&words, &outcome)) })
}

fn check_ending(outcome: &Outcome, must_refuse: bool) -> Option<String> {
    let refused = matches!(outcome.end, End::Exited(1 | 2))
        && outcome.stdout.is_empty()
        && !outcome.stderr.is_empty();
    let expected = match must_refuse {
        true if !refused => "a refusal (a message, and nothing on standard output)",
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
    let declined = reference.end == End::Exited(1) && reference.stderr.contains(REFERENCE_DECLINES);
    (!declined)
        .then(|| format!("the reference solver failed: {}\n{}", reference.end, reference.stderr))
}

/// The flags without those that choose a solver or a view. Best placements can tie, so only the
/// plain answers of two solvers can be compared.
fn plain_flags(flags: &[String]) -> Vec<String> {
    let mut plain = Vec::new();
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        match flag.split_once('=').map_or(flag.as_str(), |(name, _)| name) {
            "--cell" | "--solver" if !flag.contains('=') => drop(flags.next()),
            "--cell" | "--solver" | "--explain" | "--json" | "--svg" => {}
            _ => plain.push(flag.clone()),
        }
    }
    plain
}
