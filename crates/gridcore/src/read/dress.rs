//! What a grid is wrapped in when it is copied out of source code or a web page.
//!
//! None of these is unwrapped: a guess could answer another question. They only choose a hint.

use super::line::{Line, is_separator};

const QUOTES: [char; 3] = ['"', '\'', '`'];
const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
const COMMENT_MARKS: [char; 4] = ['#', '/', '*', '%'];
/// A longer line is looked at only this far.
const MAX_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dress {
    Escapes,
    Html,
    List,
    Comment,
    Quotes,
}

impl Dress {
    /// What stands around the digits of this line, if that is all that keeps them from being read.
    pub fn of(line: Line) -> Option<Self> {
        let text = String::from_utf8_lossy(&line.bytes[..line.bytes.len().min(MAX_BYTES)]);
        let text = text.trim_matches(is_separator);
        // Code may stand before an opening mark, as in `grid = [` or `s = "`.
        let after = |marks: &[char]| {
            text.char_indices()
                .filter(|(_, c)| marks.contains(c))
                .map(|(at, _)| &text[at..])
                .collect::<Vec<_>>()
        };
        let is_list = |rest: &&str| {
            is_digits_with(rest, &[&BRACKETS[..], &QUOTES].concat())
                && rest.contains([',', '"', '\''])
        };
        let is_quoted = |rest: &&str| is_digits_with(rest, &[&QUOTES[..], &['+', ')']].concat());
        let has_escape = text
            .replace("\\r", "")
            .split("\\n")
            .collect::<Vec<_>>()
            .windows(2)
            .any(|pair| pair[0].trim_end().ends_with(|c: char| c.is_ascii_digit()));
        let without_tags = without_tags(text);
        Some(match () {
            () if has_escape => Self::Escapes,
            () if without_tags != text && is_digits_with(&without_tags, &[]) => Self::Html,
            () if after(&['[', '{']).iter().any(is_list) => Self::List,
            () if text.contains(COMMENT_MARKS) && is_comment(text) => Self::Comment,
            () if after(&QUOTES).iter().any(is_quoted)
                || text.contains(QUOTES) && is_quoted(&text) =>
            {
                Self::Quotes
            }
            () => return None,
        })
    }

    pub fn hint(self, line: usize) -> String {
        match self {
            Self::Escapes => format!(
                "on line {line} the line ends are written as \\n escapes; put each row on a line of its own, with no quotes"
            ),
            Self::Html => format!(
                "line {line} holds HTML tags; copy the text from the page, not from its source"
            ),
            Self::List => format!(
                "line {line} is a list from a program, not the judge's format: a line N M, and rows of digits with no brackets"
            ),
            Self::Comment => format!("line {line} is commented out; remove the comment marks"),
            Self::Quotes => format!(
                "line {line} is inside a quoted string; remove the quotes and the code around them"
            ),
        }
    }
}

/// Whether `text` has a digit, and otherwise only separators and these marks.
fn is_digits_with(text: &str, marks: &[char]) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || is_separator(c) || marks.contains(&c))
}

/// Marks at the start, or the `*/` that ends a comment.
fn is_comment(text: &str) -> bool {
    let inside = text.trim_start_matches(COMMENT_MARKS).trim_end_matches("*/");
    is_digits_with(inside, &[])
}

fn without_tags(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag = piece.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic());
        match piece.split_once('>').filter(|_| is_tag) {
            Some((_, after)) => plain += &format!(" {after}"),
            None => plain += &format!("<{piece}"),
        }
    }
    plain.replace("&nbsp;", " ")
}
