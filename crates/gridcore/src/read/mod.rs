//! The streaming reader: bytes → `decode` → `lines` → `size_line` and `row` → `store`.

mod decode;
mod dress;
mod error;
mod format;
mod line;
mod lines;
mod plain;
mod row;
mod size_line;
mod store;
mod strays;
mod strict;

use std::io::Read;

pub use error::{ReadError, ReadErrorKind};
pub use format::{Format, Spacing};
pub use store::FromRows;

use crate::{Size, counted};
use line::Line;
use lines::{Lines, MAX_TEXT_BYTES};
use store::Store;
use strays::SkippedRows;

/// A grid, and where in the input it stood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case<G> {
    /// The cells.
    pub grid: G,
    /// The number of its size line, from 1.
    pub line: usize,
}

/// Reads grids from text, each a size line `N M` and N rows of M digits.
///
/// Call [`first_case`](Self::first_case), then either [`finish`](Self::finish) or
/// [`next_case`](Self::next_case) until there is none. [`Format::read`] does it for one grid.
///
/// ```
/// use gridcore::{Format, Grid, Reader, Spacing};
///
/// let text = "First\r\n1 2\r\n0, 1\r\nSecond\r\n1 1\r\n0";
/// let mut reader = Reader::new(text.as_bytes(), Format::new(1, Spacing::Packed, 1..=9));
/// assert_eq!(reader.first_case::<Grid<u8>>()?.grid.cells(), [0, 1]);
/// assert_eq!(reader.next_case::<Grid<u8>>()?.unwrap().line, 5);
/// assert_eq!(reader.next_case::<Grid<u8>>()?, None);
/// # Ok::<(), gridcore::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    format: Format,
    /// What a strict reader checks each line with.
    validator: Option<Validator>,
    /// The size of the last grid.
    size: Size,
    /// Bit `n` is set if `n` blank lines between two rows were usual in the last grid.
    row_gaps: u64,
    /// Bytes passed over since the last size line.
    skipped: usize,
    skipped_rows: SkippedRows,
}

type Validator = fn(Line, Role, &Format) -> Result<(), ReadError>;

/// What the reader took a line for.
#[derive(Clone, Copy, Debug)]
enum Role {
    SizeLine(Size),
    Row,
    Skipped,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffering.
    pub fn new(input: R, format: Format) -> Self {
        Self {
            lines: Lines::new(input),
            format,
            validator: None,
            size: Size::new(0, 0),
            row_gaps: 0,
            skipped: 0,
            skipped_rows: SkippedRows::default(),
        }
    }

    /// Accepts only the judge's exact format and sizes.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.validator = Some(strict::validate);
        self
    }

    /// The input. Bytes that are read from it directly are lost to the reader.
    pub fn input_mut(&mut self) -> &mut R {
        self.lines.input_mut()
    }

    /// Skips any titles and reads the first grid. It never waits for input past the last row.
    pub fn first_case<G: FromRows>(&mut self) -> Result<Case<G>, ReadError> {
        let mut titles = size_line::Titles::default();
        while self.next_filled_line()?.is_some() {
            let line = self.lines.current();
            line.refuse_binary()?;
            if !titles.admit(line) {
                let size = size_line::parse(line);
                return self.case(size.ok_or_else(|| titles.not_a_size(line, &self.format))?);
            }
            self.skip()?;
        }
        Err(titles.no_size_line(self.lines.current()))
    }

    /// Skips text up to the next size line and reads that grid, if there is one.
    pub fn next_case<G: FromRows>(&mut self) -> Result<Option<Case<G>>, ReadError> {
        let mut follows_grid = true;
        while let Some(gap) = self.next_filled_line()? {
            let line = self.lines.current();
            if let Some(size) = size_line::parse(line) {
                return self.case(size).map(Some);
            }
            line.refuse_binary()?;
            size_line::refuse_remark(line)?;
            if std::mem::take(&mut follows_grid) {
                self.refuse_extra_row(gap)?;
            }
            self.skipped_rows.note(line, &self.format);
            self.skip()?;
        }
        Ok(None)
    }

    /// Checks that the grid has really ended. Returns the line where ignored text starts, if any.
    pub fn finish(&mut self) -> Result<Option<usize>, ReadError> {
        let Some(gap) = self.next_filled_line()? else {
            return Ok(None);
        };
        self.refuse_extra_row(gap)?;
        self.validate(Role::Skipped)?;
        Ok(Some(self.lines.current().number))
    }

    /// Reads the rows below the current line, which gave their `size`.
    fn case<G: FromRows>(&mut self, size: Size) -> Result<Case<G>, ReadError> {
        self.validate(Role::SizeLine(size))?;
        size_line::check_limits(self.lines.current(), size, &self.format)?;
        let line = self.lines.current().number;
        (self.size, self.row_gaps, self.skipped) = (size, 1, 0);

        let mut store = Store::<G>::new(size);
        let mut scratch = Vec::new();
        for done in 0..size.rows {
            let is_clean = self.lines.advance_if(size.cols, |bytes| self.format.are_cells(bytes));
            if !is_clean {
                self.find_row(done)?;
            }
            let row = self.lines.current();
            let digits = match is_clean {
                true => row.bytes,
                false => row::digits(row, size, &self.format, &mut scratch)
                    .map_err(|fault| fault.explain(row, size, done, &self.format))?,
            };
            self.validate(Role::Row)?;
            store.push(digits).map_err(|_| {
                row.error(ReadErrorKind::TooLarge, 0, format!("no memory for a {size} grid"))
            })?;
        }
        let grid = store.finish();
        Ok(Case { grid, line })
    }

    /// Moves to the line that must be the row after `done` others.
    fn find_row(&mut self, done: usize) -> Result<(), ReadError> {
        let Some(gap) = self.next_filled_line()? else {
            let message =
                format!("the input ends after {done} of {}", counted(self.size.rows, "row"));
            return Err(self.lines.current().at_end(ReadErrorKind::MissingRow, message));
        };
        // With a single row, the gap below the size line is the only clue to the spacing.
        if done > 0 || self.size.rows == 1 {
            self.row_gaps |= gap_bit(gap);
        }
        Ok(())
    }

    /// Moves to the next line that is not blank, and returns how many blank ones came first.
    fn next_filled_line(&mut self) -> Result<Option<usize>, ReadError> {
        let mut gap = 0;
        while self.lines.advance()? {
            if !self.lines.current().is_blank() {
                return Ok(Some(gap));
            }
            self.skip()?;
            gap += 1;
        }
        Ok(None)
    }

    fn skip(&mut self) -> Result<(), ReadError> {
        let line = self.lines.current();
        self.skipped += line.bytes.len() + 1;
        if self.skipped > MAX_TEXT_BYTES {
            let message = "more than 16 MB of the input is not part of a grid".to_owned();
            return Err(line.error(ReadErrorKind::TooLarge, 0, message));
        }
        self.validate(Role::Skipped)
    }

    fn validate(&self, role: Role) -> Result<(), ReadError> {
        let validate = |validator: Validator| validator(self.lines.current(), role, &self.format);
        self.validator.map_or(Ok(()), validate)
    }

    /// Ignoring a line that continues the grid would silently answer another question.
    fn refuse_extra_row(&self, gap: usize) -> Result<(), ReadError> {
        let line = self.lines.current();
        let fits = row::digits(line, self.size, &self.format, &mut Vec::new()).is_ok();
        if !fits || self.row_gaps & gap_bit(gap) == 0 {
            return Ok(());
        }
        let (number, rows) = (line.number, self.size.rows);
        let message = format!("line {number} would be row {}, but N is {rows}", rows + 1);
        let error = line.error(ReadErrorKind::ExtraRow, 0, message);
        Err(error.with_hint("N is probably wrong; if not, put a line of text below the last row"))
    }
}

fn gap_bit(blank_lines: usize) -> u64 {
    1 << blank_lines.min(63)
}
