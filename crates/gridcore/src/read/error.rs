//! Why an input was refused, and where.

use std::{fmt, io};

use super::line::Line;

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be read.
    Io,
    /// The input is not text.
    Binary,
    /// The size line is missing or malformed.
    SizeLine,
    /// A grid, a line or the skipped text is past its limit.
    TooLarge,
    /// A row holds something that is not a cell.
    Cell,
    /// A row has too few or too many cells.
    RowLength,
    /// The input ends before the last row.
    MissingRow,
    /// The grid seems to go on after the last row.
    ExtraRow,
    /// A strict reader found a departure from the judge's format.
    NotStrict,
}

/// A refused input. It displays as `line:column: cause`, with an excerpt and perhaps a hint below.
///
/// ```
/// use gridcore::{Format, Grid, ReadErrorKind, Spacing};
///
/// let format = Format::new(1, Spacing::Packed, 1..=9);
/// let error = format.read::<Grid<u8>>("1 3\n0O1\n".as_bytes()).unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::Cell);
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// ```
#[derive(Debug)]
pub struct ReadError {
    kind: ReadErrorKind,
    place: Option<Place>,
    /// The cause, then the excerpt and the hint on lines of their own.
    message: String,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    line: usize,
    column: usize,
}

impl ReadError {
    /// What is wrong, broadly.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line of the fault, from 1. An I/O error has none.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the fault, in characters from 1. An I/O error has none.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    pub(super) fn at_line(line: usize, kind: ReadErrorKind, message: String) -> Self {
        Self { kind, place: Some(Place { line, column: 1 }), message }
    }

    pub(super) fn io(error: io::Error) -> Self {
        Self {
            kind: ReadErrorKind::Io,
            place: None,
            message: format!("cannot read the input: {error}"),
        }
    }

    pub(super) fn with_hint<'a>(mut self, hint: impl Into<Option<&'a str>>) -> Self {
        if let Some(hint) = hint.into() {
            self.message += &format!("\nhint: {hint}");
        }
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl Line<'_> {
    /// An error that points at the character with index `at`.
    pub fn error(self, kind: ReadErrorKind, at: usize, cause: String) -> ReadError {
        const CONTEXT: usize = 30;
        let text = self.text();
        let hidden = at.saturating_sub(CONTEXT);
        let mut rest = text.chars().skip(hidden);
        let opening = if hidden > 0 { "..." } else { "" };
        let before = opening.to_owned() + &escaped(rest.by_ref().take(at - hidden));
        let after = escaped(rest.by_ref().take(CONTEXT));
        let closing = if rest.next().is_some() { "..." } else { "" };

        let (line, column) = (self.number, at + 1);
        let margin = " ".repeat(line.to_string().len());
        // Korean, Chinese and Japanese letters take two columns.
        let wide = before.chars().filter(|&c| c >= '\u{2E80}' && c.is_alphabetic());
        let indent = " ".repeat(before.chars().count() + wide.count());
        let message = format!("{cause}\n {line} | {before}{after}{closing}\n {margin} | {indent}^");
        let place = Some(Place { line, column });
        ReadError { kind, place, message }
    }

    /// An error about what is missing below this line, the last of the input.
    pub fn at_end(self, kind: ReadErrorKind, message: String) -> ReadError {
        ReadError::at_line(self.number + 1, kind, message)
    }
}

/// Spells out what is invisible, or what a terminal would obey.
pub(super) fn escaped(text: impl IntoIterator<Item = char>) -> String {
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.into_iter().map(escape).collect()
}
