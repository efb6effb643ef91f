//! The flags that the solvers share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::Position;
use crate::locale::Locale;

/// The flags that say what to read, and with which solver to answer.
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct InputArgs {
    /// The input file; none, or -, means standard input
    pub file: Option<PathBuf>,

    /// The method that finds the answer
    #[arg(long, value_enum, default_value_t)]
    pub solver: Solver,

    /// Accept only the judge's exact format and limits
    #[arg(long)]
    pub strict: bool,

    /// Solve every case in the input, not only the first
    #[arg(long)]
    pub all: bool,
}

/// The two methods that every problem has.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solver {
    /// The tuned method
    #[default]
    Fast,
    /// The textbook method
    Reference,
}

/// The flags that choose a [`View`]. They go with [`InputArgs`].
#[derive(Args, Clone, Debug, Default)]
#[group(multiple = false)]
pub struct ViewArgs {
    /// Draw what is behind the answer
    #[arg(long)]
    explain: bool,

    /// Write the details as one line of JSON for each case
    #[arg(long)]
    json: bool,

    /// Write the picture as an SVG file
    #[arg(long, conflicts_with = "all")]
    svg: bool,
}

/// What goes to standard output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The judge's answer.
    Answer,
    /// A picture for the terminal.
    Explain,
    /// A line of JSON.
    Json,
    /// A picture as SVG.
    Svg,
}

impl ViewArgs {
    /// The view that was asked for.
    pub fn view(&self) -> View {
        match self {
            Self { explain: true, .. } => View::Explain,
            Self { json: true, .. } => View::Json,
            Self { svg: true, .. } => View::Svg,
            _ => View::Answer,
        }
    }
}

/// The flags for learning from an answer. They go with [`InputArgs`] and [`ViewArgs`].
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct LessonArgs {
    /// Write an HTML page that plays the textbook method step by step
    #[arg(long, conflicts_with_all = ["all", "explain", "json", "svg"])]
    pub steps: bool,

    /// The language of messages, pictures and pages [default: the system's]
    #[arg(long, value_enum)]
    locale: Option<Locale>,
}

impl LessonArgs {
    /// The language that was asked for, or else the system's.
    pub fn locale(&self) -> Locale {
        self.locale.unwrap_or_else(Locale::of_system)
    }
}

/// Reads the value of a flag that names a cell as `ROW,COL`.
pub fn parse_cell(text: &str) -> Result<Position, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let cell =
        text.split_once(',').and_then(|(row, col)| Some(Position::new(number(row)?, number(col)?)));
    cell.ok_or("expected a row and a column, both from 0, such as 2,3")
}
