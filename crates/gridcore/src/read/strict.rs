//! The judge's exact format, for lines that the forgiving rules have already understood.

use super::decode::Encoding;
use super::line::{Ending, Line};
use super::{Format, ReadError, ReadErrorKind, Role, Spacing};
use crate::Size;

pub(super) fn validate(line: Line, role: Role, format: &Format) -> Result<(), ReadError> {
    check_encoding(line)?;
    match role {
        Role::SizeLine(size) => check_size_line(line, size, format)?,
        Role::Row => check_row(line, format)?,
        Role::Skipped => {
            let found = if line.is_blank() { "is blank" } else { "is not part of a grid" };
            return Err(broken(line, 0, found, "only the size line and the rows"));
        }
    }
    let found = match line.ending {
        Ending::Lf => return Ok(()),
        Ending::CrLf => "ends in CRLF",
        Ending::Cr => "ends in CR",
        Ending::EndOfInput => "has no line end",
    };
    Err(broken(line, line.bytes.len(), found, "LF after every line"))
}

fn check_encoding(line: Line) -> Result<(), ReadError> {
    let found = match line.encoding {
        None | Some(Encoding::Plain) => return Ok(()),
        Some(Encoding::MarkedUtf8) => "starts with a byte order mark",
        Some(Encoding::Utf16Little | Encoding::Utf16Big) => "is UTF-16",
    };
    Err(broken(line, 0, found, "plain ASCII"))
}

fn check_size_line(line: Line, size: Size, format: &Format) -> Result<(), ReadError> {
    let sides = &format.judge_sides;
    if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
        let rule = format!("N and M from {} to {}", sides.start(), sides.end());
        return Err(broken(line, 0, &format!("gives the size {size}"), &rule));
    }
    let exact = format!("{} {}", size.rows, size.cols);
    match first_difference(line.bytes, exact.as_bytes()) {
        Some(at) => Err(broken(line, at, "is written loosely", &format!("exactly \"{exact}\""))),
        None => Ok(()),
    }
}

fn check_row(line: Line, format: &Format) -> Result<(), ReadError> {
    let packed: Vec<u8> = line.bytes.iter().copied().filter(u8::is_ascii_digit).collect();
    let spaced: Vec<u8> = packed.iter().flat_map(|&digit| [b' ', digit]).skip(1).collect();
    let (exact, other, rule) = match format.spacing {
        Spacing::Packed => (packed, spaced, "digits with nothing between or around them"),
        Spacing::Spaced => (spaced, packed, "single spaces between digits and none around them"),
    };
    let Some(at) = first_difference(line.bytes, &exact) else {
        return Ok(());
    };
    let hint = format.lookalike_hint(line).filter(|_| line.bytes == other);
    Err(broken(line, at, "is spaced wrongly", rule).with_hint(hint))
}

/// `exact` is ASCII, so the offset of the byte is also the index of the character.
fn first_difference(found: &[u8], exact: &[u8]) -> Option<usize> {
    (found != exact).then(|| found.iter().zip(exact).take_while(|(a, b)| a == b).count())
}

fn broken(line: Line, at: usize, found: &str, rule: &str) -> ReadError {
    let message = format!("line {} {found}, but the judge's format has {rule}", line.number);
    line.error(ReadErrorKind::NotStrict, at, message)
}
