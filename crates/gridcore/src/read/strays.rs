//! Grids that stand where the reader does not take them. It says so, or they would vanish unseen.

use std::io::Read;
use std::ops::RangeInclusive;

use super::dress::Dress;
use super::line::Line;
use super::{Format, ReadError, ReadErrorKind, Reader, row, size_line};
use crate::Size;

/// How far below an error a whole case is looked for.
const MAX_SEARCHED_BYTES: usize = 4 << 20;
const MAX_LISTED: usize = 8;

/// The skipped lines that look like rows.
#[derive(Debug, Default)]
pub(super) struct SkippedRows {
    stretches: Vec<RangeInclusive<usize>>,
}

impl SkippedRows {
    pub fn note(&mut self, line: Line, format: &Format) {
        if self.stretches.len() > MAX_LISTED || !looks_like_a_row(line, format) {
            return;
        }
        match self.stretches.last_mut() {
            Some(last) if last.end() + 1 == line.number => *last = *last.start()..=line.number,
            _ => self.stretches.push(line.number..=line.number),
        }
    }
}

fn looks_like_a_row(line: Line, format: &Format) -> bool {
    let digits = line.bytes.iter().filter(|byte| byte.is_ascii_digit());
    // A lone digit is more likely a pasted answer, unless the judge has such narrow grids.
    let is_long_enough = digits.clone().count() >= (*format.judge_sides.start()).clamp(1, 2);
    let are_cells = || digits.clone().all(|&digit| format.is_cell(digit));
    is_long_enough && (are_cells() && line.is_only_digits() || Dress::of(line).is_some())
}

impl<R: Read> Reader<R> {
    /// Names the lines that [`next_case`](Self::next_case) has skipped although they look like rows.
    pub fn note_on_skipped_rows(&self) -> Option<String> {
        let stretches = &self.skipped_rows.stretches;
        let name = |lines: &RangeInclusive<usize>| match lines.end() - lines.start() {
            0 => lines.start().to_string(),
            1 => format!("{} and {}", lines.start(), lines.end()),
            _ => format!("{} to {}", lines.start(), lines.end()),
        };
        let mut names: Vec<String> = stretches.iter().take(MAX_LISTED).map(name).collect();
        names.extend((stretches.len() > MAX_LISTED).then(|| "and more".to_owned()));
        match &stretches[..] {
            [] => None,
            [only] if only.start() == only.end() => {
                Some(format!("line {} looks like a row and was skipped", names[0]))
            }
            _ => Some(format!("lines {} look like rows and were skipped", names.join(", "))),
        }
    }

    /// Reads on after an `error` of [`first_case`](Self::first_case), and adds to it where a whole
    /// case starts, if one does.
    pub fn point_further_down(&mut self, error: ReadError) -> ReadError {
        use ReadErrorKind::{Cell, RowLength, SizeLine};
        let is_about_the_form = matches!(error.kind(), SizeLine | Cell | RowLength);
        let line = is_about_the_form.then(|| self.next_whole_case()).flatten();
        let hint =
            line.map(|line| format!("a whole case starts at line {line}; remove what is above it"));
        error.with_hint(hint.as_deref())
    }

    fn next_whole_case(&mut self) -> Option<usize> {
        let (mut searched, mut scratch) = (0, Vec::new());
        // A size line's number, its size, and the rows that are still missing.
        let mut open: Option<(usize, Size, usize)> = None;
        while searched < MAX_SEARCHED_BYTES {
            let line = self.lines.current();
            searched += line.bytes.len() + 8;
            open = match open {
                _ if line.is_blank() => open,
                Some((start, size, missing))
                    if row::digits(line, size, &self.format, &mut scratch).is_ok() =>
                {
                    if missing == 1 {
                        return Some(start);
                    }
                    Some((start, size, missing - 1))
                }
                _ => size_line::parse(line)
                    .filter(|size| size.cells() > 0)
                    .map(|size| (line.number, size, size.rows)),
            };
            self.lines.advance().ok().filter(|&has_more| has_more)?;
        }
        None
    }
}
