//! Reads and checks all the cases, so that a bad one is found before anything is printed.

use anyhow::{Context, anyhow, ensure};

use super::input::Input;
use super::{InputArgs, Program, note};
use crate::{Case, ReadError, Reader, counted};

/// `--all` holds every case in memory, so endless input must stop somewhere.
const MAX_CASES: usize = 100_000;
const MAX_MEGABYTES_BEFORE_A_CASE: u64 = 100;

pub(super) struct Cases<Puzzle> {
    pub puzzles: Vec<Puzzle>,
    /// What to tell the user below the answers.
    pub closing_note: Option<String>,
}

pub(super) fn read<P: Program>(program: &P, args: &InputArgs) -> anyhow::Result<Cases<P::Puzzle>> {
    let input = Input::open(args.file.as_deref())?;
    if input.is_terminal() {
        note(prompt(args.all));
    }
    let name = input.name.clone();
    let locate = |error: ReadError| match error.line() {
        Some(_) => anyhow!("{name}:{error}"),
        None => anyhow!("{name}: {error}"),
    };
    let check =
        |Case { grid, line }| program.check(grid).with_context(|| format!("{name}:{line}:1"));

    let mut reader = Reader::new(input, program.format());
    if args.strict {
        reader = reader.strict();
    }
    let first = reader.first_case().map_err(|error| {
        reader.input_mut().stop_waiting();
        locate(reader.point_further_down(error))
    })?;
    if !args.all {
        reader.input_mut().stop_waiting();
        let closing_note = reader.finish().map_err(locate)?.map(|line| {
            format!("{name}: ignored the text from line {line} on; --all solves every case in it")
        });
        return Ok(Cases { puzzles: vec![check(first)?], closing_note });
    }

    let mut lines = vec![first.line];
    let mut puzzles = vec![check(first)?];
    loop {
        let megabytes = reader.input_mut().bytes_read >> 20;
        let Some(case) = reader.next_case().map_err(locate)? else {
            let skipped = reader.note_on_skipped_rows().map(|note| format!("; {note}"));
            let closing_note = Some(solved_note(&name, &lines) + &skipped.unwrap_or_default());
            return Ok(Cases { puzzles, closing_note });
        };
        ensure!(
            puzzles.len() < MAX_CASES && megabytes < MAX_MEGABYTES_BEFORE_A_CASE,
            "{name}:{}:1: --all takes at most {} and {MAX_MEGABYTES_BEFORE_A_CASE} MB; split the input",
            case.line,
            counted(MAX_CASES, "case"),
        );
        lines.push(case.line);
        puzzles.push(check(case)?);
    }
}

fn prompt(all: bool) -> String {
    let end = match all {
        false => "with Enter after the last row",
        true if cfg!(windows) => "then Ctrl-Z and Enter",
        true => "then Ctrl-D",
    };
    format!("waiting for input: paste the line N M and the rows, {end}")
}

fn solved_note(name: &str, lines: &[usize]) -> String {
    let places: Vec<String> = lines.iter().map(usize::to_string).collect();
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    format!("{name}: solved {}, at {noun} {}", counted(lines.len(), "case"), places.join(", "))
}
