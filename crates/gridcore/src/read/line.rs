//! One line of input, and the kinds of character in it.

use std::borrow::Cow;

use super::decode::Encoding;
use super::{ReadError, ReadErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Lf,
    CrLf,
    Cr,
    EndOfInput,
}

impl Ending {
    pub fn bytes(self) -> usize {
        match self {
            Self::EndOfInput => 0,
            Self::Lf | Self::Cr => 1,
            Self::CrLf => 2,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// The line without its ending.
    pub bytes: &'a [u8],
    pub number: usize,
    pub ending: Ending,
    pub encoding: Option<Encoding>,
}

impl<'a> Line<'a> {
    /// The characters. Bytes of another encoding become U+FFFD.
    pub fn text(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes)
    }

    pub fn is_blank(self) -> bool {
        match self.bytes.iter().find(|&&byte| !(byte.is_ascii() && is_separator(byte.into()))) {
            None => true,
            Some(byte) if byte.is_ascii() => false,
            Some(_) => {
                std::str::from_utf8(self.bytes).is_ok_and(|text| text.chars().all(is_separator))
            }
        }
    }

    /// Whether it has nothing but digits and separators.
    pub fn is_only_digits(self) -> bool {
        self.bytes.iter().all(u8::is_ascii_digit)
            || self.text().chars().all(|c| c.is_ascii_digit() || is_separator(c))
    }

    /// Whether it is plainly no size line. This needs no decoding, so that millions of short lines
    /// are refused at once.
    pub fn is_plainly_text(self) -> bool {
        // 0xEF starts the full-width digits.
        self.bytes.first().is_some_and(u8::is_ascii_alphabetic)
            || !self.bytes.iter().any(|byte| matches!(byte, b'0'..=b'9' | 0xEF))
    }

    pub fn refuse_binary(self) -> Result<(), ReadError> {
        if !self.bytes.contains(&0) {
            return Ok(());
        }
        let column = self.text().chars().take_while(|&c| c != '\0').count();
        let message = format!("line {} holds a NUL byte: this is binary, not text", self.number);
        let error = self.error(ReadErrorKind::Binary, column, message);
        Err(error.with_hint("if it is UTF-16, save it with a byte order mark, or as UTF-8"))
    }
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';') || c.is_whitespace() || is_zero_width(c)
}

pub(super) fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}')
}

/// Whether `text` has a letter. Bytes that are not UTF-8 are letters of another encoding.
pub(super) fn has_letter(text: &str) -> bool {
    text.chars().any(|c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
}
