//! What a problem tells the reader about its input.

use std::io::Read;
use std::ops::RangeInclusive;

use super::line::Line;
use super::{FromRows, ReadError, Reader};

/// The longest side that the reader takes.
pub(super) const MAX_SIDE: usize = 1_000_000;

/// How the judge writes a row. Only a strict reader insists on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// `0110`
    Packed,
    /// `0 1 1 0`
    Spaced,
}

/// A problem's input format and limits.
///
/// ```
/// use gridcore::{Format, Grid, Spacing};
///
/// let format = Format::new(2, Spacing::Spaced, 3..=8).with_limit(100, "this solver");
/// let error = format.read::<Grid<u8>>("20 20\n".as_bytes()).unwrap_err();
/// assert!(error.to_string().contains("this solver takes at most 100 cells"));
/// ```
#[derive(Clone, Debug)]
pub struct Format {
    pub(crate) max_digit: u8,
    pub(crate) spacing: Spacing,
    pub(crate) judge_sides: RangeInclusive<usize>,
    pub(crate) max_cells: usize,
    pub(super) limited_by: String,
    pub(super) lookalike: Option<Lookalike>,
}

/// Another problem, whose input may be given by mistake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lookalike {
    max_digit: u8,
    hint: &'static str,
}

impl Format {
    /// Cells are the digits from 0 to `max_digit` (9 at most), and the judge promises that N and M
    /// lie in `judge_sides`. The reader takes 16 million cells, and a million a side.
    pub fn new(max_digit: u8, spacing: Spacing, judge_sides: RangeInclusive<usize>) -> Self {
        Self {
            max_digit: max_digit.min(9),
            spacing,
            judge_sides,
            max_cells: 16_000_000,
            limited_by: "the reader".to_owned(),
            lookalike: None,
        }
    }

    /// Takes grids of up to `max_cells`. A refusal says that `limited_by` takes no more.
    #[must_use]
    pub fn with_limit(mut self, max_cells: usize, limited_by: &str) -> Self {
        (self.max_cells, self.limited_by) = (max_cells, limited_by.to_owned());
        self
    }

    /// Gives `hint` when the input looks like another problem's: it uses the next higher digit
    /// or, under a strict reader, the other spacing.
    #[must_use]
    pub fn with_lookalike_hint(self, hint: &'static str) -> Self {
        self.with_lookalike(9, hint)
    }

    /// The same, but only for a line whose digits are all at most the other problem's `max_digit`.
    #[must_use]
    pub fn with_lookalike(mut self, max_digit: u8, hint: &'static str) -> Self {
        self.lookalike = Some(Lookalike { max_digit, hint });
        self
    }

    pub(super) fn lookalike_hint(&self, line: Line) -> Option<&'static str> {
        let Lookalike { max_digit, hint } = self.lookalike?;
        let mut digits = line.bytes.iter().filter(|byte| byte.is_ascii_digit());
        digits.all(|digit| digit - b'0' <= max_digit).then_some(hint)
    }

    /// Reads one grid, and ignores any text below it.
    pub fn read<G: FromRows>(self, input: impl Read) -> Result<G, ReadError> {
        let mut reader = Reader::new(input, self);
        let case = reader.first_case()?;
        reader.finish()?;
        Ok(case.grid)
    }

    pub(super) fn are_cells(&self, bytes: &[u8]) -> bool {
        // XOR leaves a digit's value and makes any other byte more than 9. A maximum vectorises.
        bytes.iter().fold(0, |high, byte| high.max(byte ^ b'0')) <= self.max_digit
    }

    pub(super) fn is_cell(&self, byte: u8) -> bool {
        byte.wrapping_sub(b'0') <= self.max_digit
    }
}
