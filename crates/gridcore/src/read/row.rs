//! One row of cells, packed or separated.

use super::dress::Dress;
use super::error::escaped;
use super::line::{Line, is_separator, is_zero_width};
use super::{Format, ReadError, ReadErrorKind};
use crate::{Size, counted};

/// Why a line is not a row. `at` is the index of a character.
pub(super) enum Fault {
    NotACell {
        at: usize,
        found: char,
    },
    /// Digits side by side in a separated row: `0 10 1`.
    Grouped {
        at: usize,
    },
    Length {
        at: usize,
        cells: usize,
    },
}

/// The row's digits in ASCII, without separators.
pub(super) fn digits<'a>(
    line: Line<'a>,
    size: Size,
    format: &Format,
    scratch: &'a mut Vec<u8>,
) -> Result<&'a [u8], Fault> {
    if line.bytes.len() == size.cols && format.are_cells(line.bytes) {
        return Ok(line.bytes);
    }

    scratch.clear();
    let (mut after_digit, mut after_gap, mut separated) = (false, false, false);
    let (mut grouped_at, mut length_fault_at) = (None, 0);
    for (at, found) in line.text().chars().enumerate() {
        if found.is_ascii() && format.is_cell(found as u8) {
            separated |= after_gap && !scratch.is_empty();
            grouped_at = grouped_at.or(after_digit.then_some(at));
            if scratch.len() <= size.cols {
                length_fault_at = at + usize::from(scratch.len() < size.cols);
            }
            scratch.push(found as u8);
            (after_digit, after_gap) = (true, false);
        } else if is_separator(found) {
            // A row with a zero-width space inside still looks packed.
            (after_digit, after_gap) = (false, after_gap || !is_zero_width(found));
        } else {
            return Err(Fault::NotACell { at, found });
        }
    }
    match (grouped_at, scratch.len()) {
        (Some(at), _) if separated => Err(Fault::Grouped { at }),
        (_, cells) if cells == size.cols => Ok(scratch),
        (_, cells) => Err(Fault::Length { at: length_fault_at, cells }),
    }
}

impl Fault {
    /// The error for `line`, which should have been the row with index `row`.
    pub fn explain(self, line: Line, size: Size, row: usize, format: &Format) -> ReadError {
        let number = line.number;
        match self {
            Self::NotACell { at, found } => {
                let cells = match format.max_digit {
                    1 => "0 or 1".to_owned(),
                    2 => "0, 1 or 2".to_owned(),
                    most => format!("a digit from 0 to {most}"),
                };
                let is_next_digit = found.to_digit(10) == Some(u32::from(format.max_digit) + 1);
                let found = escaped([found]);
                let message = format!("line {number} holds '{found}', which is not {cells}");
                let error = line.error(ReadErrorKind::Cell, at, message);
                let dress = Dress::of(line).map(|dress| dress.hint(number));
                error.with_hint(
                    dress.as_deref().or(format.lookalike_hint(line).filter(|_| is_next_digit)),
                )
            }
            Self::Grouped { at } => {
                let message = format!("line {number} separates only some of its digits");
                let error = line.error(ReadErrorKind::Cell, at, message);
                error.with_hint("a cell is one digit: separate all of a row's cells, or none")
            }
            Self::Length { at, cells } => {
                let message =
                    format!("line {number} has {}, not {}", counted(cells, "cell"), size.cols);
                let swapped = row == 0 && cells == size.rows;
                let error = line.error(ReadErrorKind::RowLength, at, message);
                error.with_hint(swapped.then_some("are N and M swapped? N counts the rows"))
            }
        }
    }
}
