//! Compares an output with the answer, as testcase.ac does. Both have lost the whitespace at the ends
//! of their lines. All other spaces and empty lines count, but a line break may stand for a space.

use std::iter::Peekable;

use anyhow::Result;
use itertools::{EitherOrBoth, Itertools};

use crate::judge::text::Text;

/// The tolerance that the report advises for late decimals, and its number of decimals.
const USUAL_TOLERANCE: f64 = 1e-6;
const USUAL_DECIMALS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Comparison {
    Right,
    /// It is right, but has a line break where the answer has a space, or the other way round.
    OtherLayout,
    /// There is no answer to compare it with.
    Unchecked,
    /// The checker has failed, with this message, on an input that the judge has made.
    CheckerFailed(String),
    Differs(Difference),
    /// The problem's checker has refused it, with this message.
    Refused(String),
}

impl Comparison {
    pub fn passes(&self) -> bool {
        !matches!(self, Self::Differs(_) | Self::Refused(_))
    }

    /// Whether the output has been held to an answer.
    pub fn is_checked(&self) -> bool {
        !matches!(self, Self::Unchecked | Self::CheckerFailed(_))
    }

    /// Whether the right answer is in the output, though not as it should be.
    pub fn is_only_form(&self) -> bool {
        use Difference::{ExtraLines, LetterCase, Spacing};
        matches!(self, Self::Differs(Spacing | LetterCase | ExtraLines))
    }

    pub fn is_only_spacing(&self) -> bool {
        *self == Self::Differs(Difference::Spacing)
    }
}

/// All that is wrong with an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Spacing,
    LetterCase,
    LateDecimals,
    LineOrder,
    /// The answer's lines are there in their order, and the last ends the output.
    ExtraLines,
    Other,
}

/// With a `tolerance`, numbers may be off by so much, or by so much of the answer.
pub fn compare(answer: &Text, output: &Text, tolerance: Option<f64>) -> Result<Comparison> {
    if answer == output {
        return Ok(Comparison::Right);
    }
    let mut difference = None;
    let mut has_other_layout = false;
    for pair in pieces(answer)?.zip_longest(pieces(output)?) {
        let EitherOrBoth::Both(wanted, given) = pair else {
            difference = Some(Difference::Other);
            break;
        };
        has_other_layout |= wanted.gap != given.gap;
        let of_gap = if wanted.has_gap_of(&given) { None } else { Some(Difference::Spacing) };
        for found in [of_gap, of_words(&wanted.word, &given.word, tolerance)].into_iter().flatten()
        {
            let is_another = difference.is_some_and(|earlier| earlier != found);
            difference = Some(if is_another { Difference::Other } else { found });
        }
        if difference == Some(Difference::Other) {
            break;
        }
    }
    Ok(match difference {
        None if has_other_layout => Comparison::OtherLayout,
        None => Comparison::Right,
        Some(Difference::Other) if has_same_lines(answer, output) => {
            Comparison::Differs(Difference::LineOrder)
        }
        Some(Difference::Other) if has_extra_lines(answer, output) => {
            Comparison::Differs(Difference::ExtraLines)
        }
        Some(difference) => Comparison::Differs(difference),
    })
}

/// A word, and the whitespace before it.
struct Piece {
    gap: Vec<u8>,
    word: Vec<u8>,
}

impl Piece {
    fn has_gap_of(&self, other: &Self) -> bool {
        let flat = |&byte: &u8| if byte == b'\n' { b' ' } else { byte };
        self.gap.iter().map(flat).eq(other.gap.iter().map(flat))
    }
}

fn pieces(text: &Text) -> Result<impl Iterator<Item = Piece>> {
    let mut bytes = text.bytes()?.peekable();
    Ok(std::iter::from_fn(move || next_piece(&mut bytes)))
}

fn next_piece(bytes: &mut Peekable<impl Iterator<Item = u8>>) -> Option<Piece> {
    let gap = bytes.peeking_take_while(u8::is_ascii_whitespace).collect();
    let word = bytes.peeking_take_while(|byte| !byte.is_ascii_whitespace()).collect_vec();
    if word.is_empty() { None } else { Some(Piece { gap, word }) }
}

fn of_words(wanted: &[u8], given: &[u8], tolerance: Option<f64>) -> Option<Difference> {
    if wanted == given {
        return None;
    }
    if wanted.eq_ignore_ascii_case(given) {
        return Some(Difference::LetterCase);
    }
    let (Some(right), Some(number)) = (number(wanted), number(given)) else {
        return Some(Difference::Other);
    };
    let error = (right - number).abs() / right.abs().max(1.0);
    if tolerance.is_some_and(|tolerance| error <= tolerance) {
        return None;
    }
    // Numbers that are both rounded to a few decimals differ by their rounding, which a statement fixes.
    let are_rounded_alike = decimals(wanted) == decimals(given) && decimals(given) < USUAL_DECIMALS;
    let is_whole = decimals(wanted) == 0;
    let is_late = if is_whole { error == 0.0 } else { error <= USUAL_TOLERANCE };
    Some(if is_late && !are_rounded_alike { Difference::LateDecimals } else { Difference::Other })
}

fn decimals(number: &[u8]) -> usize {
    number.iter().rev().position(|&byte| byte == b'.').unwrap_or(0)
}

fn number(word: &[u8]) -> Option<f64> {
    let number: f64 = std::str::from_utf8(word).ok()?.parse().ok()?;
    if number.is_finite() { Some(number) } else { None }
}

fn has_same_lines(answer: &Text, output: &Text) -> bool {
    match (answer.as_str(), output.as_str()) {
        (Some(answer), Some(output)) => answer.lines().sorted().eq(output.lines().sorted()),
        _ => false,
    }
}

fn has_extra_lines(answer: &Text, output: &Text) -> bool {
    let (Some(answer), Some(output)) = (answer.as_str(), output.as_str()) else { return false };
    let mut printed = output.lines();
    answer.lines().last() == output.lines().last()
        && answer.lines().all(|line| printed.contains(line))
}

#[cfg(test)]
mod tests {
    use super::Comparison::{Differs, OtherLayout, Right};
    use super::Difference::{ExtraLines, LateDecimals, LetterCase, LineOrder, Other, Spacing};
    use super::*;

    fn of(answer: &str, output: &str, tolerance: Option<f64>) -> Comparison {
        compare(&answer.into(), &output.into(), tolerance).unwrap()
    }

    #[test]
    fn spacing_counts_but_a_line_break_may_stand_for_a_space() {
        assert_eq!(of("1 2\n", "1\n2\n", None), OtherLayout);
        assert_eq!(of(" *\n**\n", "*\n**\n", None), Differs(Spacing));
        assert_eq!(of("1 2\n", "1  2\n", None), Differs(Spacing));
        assert_eq!(of("1\n2\n", "1\n\n2\n", None), Differs(Spacing));
        assert_eq!(of("1 2\n", "1\t2\n", None), Differs(Spacing));
    }

    #[test]
    fn a_difference_is_named_only_if_it_is_the_only_one() {
        assert_eq!(of("YES\n", "Yes\n", None), Differs(LetterCase));
        assert_eq!(of("0.333333333\n", "0.3333333333333333\n", None), Differs(LateDecimals));
        assert_eq!(of("1\n2\n", "2\n1\n", None), Differs(LineOrder));
        assert_eq!(of("YES 1\n", "Yes  1\n", None), Differs(Other));
        assert_eq!(of("YES 1\n", "Yes 2\n", None), Differs(Other));
        assert_eq!(of("1000000\n", "1000001\n", None), Differs(Other));
        assert_eq!(of("0.5\n", "0.6\n", None), Differs(Other));
        assert_eq!(of("1\n", "1 2\n", None), Differs(Other));
        assert_eq!(of("1\n2\n", "1\nhere\n2\n", None), Differs(ExtraLines));
        assert_eq!(of("1\n2\n", "1\nhere\n3\n", None), Differs(Other));
    }

    #[test]
    fn a_tolerance_is_advised_only_where_it_would_help_and_is_no_matter_of_rounding() {
        assert_eq!(of("16700.13\n", "16700.12\n", None), Differs(Other));
        assert_eq!(of("1670000.13\n", "1670000.12\n", None), Differs(Other));
        assert_eq!(of("0.33\n", "0.3333\n", None), Differs(Other));
        assert_eq!(of("2\n", "2.0\n", None), Differs(LateDecimals));
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative() {
        assert_eq!(of("0.0000001\n", "0\n", Some(1e-6)), Right);
        assert_eq!(of("1000000.0\n", "1000000.5\n", Some(1e-6)), Right);
        assert_eq!(of("1.0\n", "1.00001\n", Some(1e-6)), Differs(Other));
        assert_eq!(of("1.0\n", "nan\n", Some(1e-6)), Differs(Other));
    }
}
