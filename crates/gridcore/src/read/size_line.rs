//! The line `N M`, and the titles that may stand above it.

use super::dress::Dress;
use super::format::MAX_SIDE;
use super::line::{Line, has_letter, is_separator};
use super::{Format, ReadError, ReadErrorKind};
use crate::{Size, counted};

/// The size, if the line is exactly two numbers.
pub(super) fn parse(line: Line) -> Option<Size> {
    if !may_start_with_size(line) {
        return None;
    }
    let text = line.text();
    let (size, rest) = leading_size(&text)?;
    rest.is_empty().then_some(size)
}

fn may_start_with_size(line: Line) -> bool {
    line.bytes.len() >= "1 1".len() && !line.is_plainly_text()
}

/// The two numbers that start `text`, and what follows them.
fn leading_size(text: &str) -> Option<(Size, &str)> {
    let mut rest = text.trim_start_matches(is_separator);
    let mut number = || {
        let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        rest = after.trim_start_matches(is_separator);
        // A number that overflows is past every limit, like the largest that does not.
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    };
    Some((Size::new(number()?, number()?), rest))
}

fn is_size_with_remark(text: &str) -> bool {
    leading_size(text).is_some_and(|(_, rest)| has_letter(rest))
}

/// Skipping a line such as `4 5 // second` would lose a case.
pub(super) fn refuse_remark(line: Line) -> Result<(), ReadError> {
    if !may_start_with_size(line) || !is_size_with_remark(&line.text()) {
        return Ok(());
    }
    let message = format!("line {} starts like a size line but goes on", line.number);
    let error = line.error(ReadErrorKind::SizeLine, first_stray(&line.text()), message);
    Err(error.with_hint("a size line is N and M alone; move the remark to a line of its own"))
}

/// The index of the first character that no size line would have there.
fn first_stray(text: &str) -> usize {
    let stray = leading_size(text).map_or(text.trim_start_matches(is_separator), |(_, rest)| rest);
    text[..text.len() - stray.len()].chars().count()
}

pub(super) fn check_limits(line: Line, size: Size, format: &Format) -> Result<(), ReadError> {
    let (kind, rule) = if size.cells() == 0 {
        (ReadErrorKind::SizeLine, "N and M must be at least 1".to_owned())
    } else if size.cells() > format.max_cells {
        let limit = counted(format.max_cells, "cell");
        (ReadErrorKind::TooLarge, format!("{} takes at most {limit}", format.limited_by))
    } else if size.rows.max(size.cols) > MAX_SIDE {
        (ReadErrorKind::TooLarge, format!("a side has at most {}", counted(MAX_SIDE, "cell")))
    } else {
        return Ok(());
    };
    let overflows = size.rows.max(size.cols) == usize::MAX;
    let size = if overflows { "enormous".to_owned() } else { size.to_string() };
    Err(line.error(kind, 0, format!("the size on line {} is {size}, but {rule}", line.number)))
}

/// What was skipped above the first size line, kept to say why none came.
#[derive(Default)]
pub(super) struct Titles {
    count: usize,
    /// The last title that starts with two numbers.
    with_remark: Option<usize>,
    /// The error for the first title that is really a size line or a grid, wrapped in code.
    dressed: Option<ReadError>,
}

/// Only so many titles are looked at closely, so that endless text is refused at once.
const MAX_TITLES_EXAMINED: usize = 1000;

impl Titles {
    /// Takes the line if it is a title: it has a letter, or no digit.
    pub fn admit(&mut self, line: Line) -> bool {
        if !line.is_plainly_text() {
            let text = line.text();
            if !has_letter(&text) && text.contains(|c| matches!(c, '0'..='9' | '０'..='９')) {
                return false;
            }
            if is_size_with_remark(&text) {
                self.with_remark = Some(line.number);
            }
        }
        if self.count < MAX_TITLES_EXAMINED && self.dressed.is_none() {
            // One number alone is more likely that of an example.
            let numbers = line.bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            let has_two = numbers.filter(|run| run[0].is_ascii_digit()).count() >= 2;
            self.dressed = has_two.then(|| dressed(line)).flatten();
        }
        self.count += 1;
        true
    }

    pub fn not_a_size(self, line: Line, format: &Format) -> ReadError {
        let remark_hint = self.remark_hint();
        self.dressed.or_else(|| dressed(line)).unwrap_or_else(|| {
            let is_cell = |c: char| c.is_ascii() && format.is_cell(c as u8);
            let is_row = line.text().chars().all(|c| is_separator(c) || is_cell(c));
            let row_hint = is_row.then_some("it looks like a row; is the size line missing?");
            expected_size(line).with_hint(remark_hint.as_deref().or(row_hint))
        })
    }

    pub fn no_size_line(self, last: Line) -> ReadError {
        if let Some(error) = self.dressed {
            return error;
        }
        let found = if self.count == 0 { "is empty" } else { "holds only text" };
        let message = format!("the input {found}: expected a size line, N M");
        last.at_end(ReadErrorKind::SizeLine, message).with_hint(self.remark_hint().as_deref())
    }

    fn remark_hint(&self) -> Option<String> {
        let line = self.with_remark?;
        Some(format!("line {line} has words after its numbers, so it was taken for a title"))
    }
}

fn expected_size(line: Line) -> ReadError {
    let message = format!("line {} is not the size line: expected two numbers, N M", line.number);
    line.error(ReadErrorKind::SizeLine, first_stray(&line.text()), message)
}

fn dressed(line: Line) -> Option<ReadError> {
    Some(expected_size(line).with_hint(Dress::of(line)?.hint(line.number).as_str()))
}
