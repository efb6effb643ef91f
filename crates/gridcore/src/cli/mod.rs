//! The command line that the solvers share: flags, input, notes, errors and exit statuses.
//!
//! ```no_run
//! use std::io::Write;
//!
//! use clap::Parser;
//! use gridcore::cli::{self, InputArgs, Program};
//! use gridcore::{Format, Grid, Spacing};
//!
//! #[derive(Parser)]
//! struct CountOpenCells {
//!     #[command(flatten)]
//!     input: InputArgs,
//! }
//!
//! impl Program for CountOpenCells {
//!     type Grid = Grid<u8>;
//!     type Puzzle = Grid<u8>;
//!
//!     fn format(&self) -> Format {
//!         Format::new(1, Spacing::Packed, 1..=100)
//!     }
//!
//!     fn check(&self, grid: Grid<u8>) -> anyhow::Result<Grid<u8>> {
//!         Ok(grid)
//!     }
//!
//!     fn answer(&self, grid: &Grid<u8>, out: &mut dyn Write) -> anyhow::Result<()> {
//!         Ok(writeln!(out, "{}", grid.count(0))?)
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     let program = CountOpenCells::parse();
//!     cli::run(&program, &program.input)
//! }
//! ```

mod args;
mod cases;
mod help;
mod input;
mod paste;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub use args::{InputArgs, LessonArgs, Solver, View, ViewArgs, parse_cell};
pub use help::parse;

use crate::locale::{Locale, translated};
use crate::messages::MESSAGES;
use crate::output::Output;
use crate::{Format, FromRows};

/// What a problem's binary adds to the shared command line.
pub trait Program {
    /// What the reader fills.
    type Grid: FromRows;
    /// A grid that has passed [`check`](Self::check).
    type Puzzle;

    /// The input format, with the limits that apply under the given flags.
    fn format(&self) -> Format;

    /// Applies the problem's own rules. Every case is checked before any is answered.
    fn check(&self, grid: Self::Grid) -> anyhow::Result<Self::Puzzle>;

    /// Solves one case and writes the answer.
    fn answer(&self, puzzle: &Self::Puzzle, out: &mut dyn Write) -> anyhow::Result<()>;

    /// The form of the answers, which decides what stands between them.
    fn view(&self) -> View {
        View::Answer
    }
}

/// Reads the input, prints the answers or an error, and returns the exit status.
pub fn run(program: &impl Program, args: &InputArgs) -> ExitCode {
    exit_status(answer_all(program, args))
}

fn answer_all(program: &impl Program, args: &InputArgs) -> anyhow::Result<()> {
    let cases = cases::read(program, args)?;
    let mut out = Output::stdout()?;
    for (index, puzzle) in cases.puzzles.iter().enumerate() {
        if index > 0 && program.view() != View::Json {
            writeln!(out)?;
        }
        program.answer(puzzle, &mut out)?;
    }
    out.flush()?;
    if let Some(closing) = cases.closing_note {
        note(closing);
    }
    Ok(())
}

/// Reports an error on standard error and gives status 1. A closed pipe is no error.
pub fn exit_status(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    print_error(&translated(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn print_error(text: &str) {
    // If standard error fails too, the status is all that is left to say.
    let _ = writeln!(io::stderr(), "{}: {text}", label("label-error"));
}

/// Writes a note to standard error, which may be closed.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}: {}", label("label-note"), translated(&text.to_string()));
}

fn label(id: &str) -> String {
    MESSAGES.text(Locale::current(), id, &[])
}
