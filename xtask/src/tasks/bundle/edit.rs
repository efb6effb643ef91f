//! Edits of Rust source as text, so that its comments survive.

use std::ops::Range;

use anyhow::{Result, anyhow};

pub fn parse(source: &str) -> Result<syn::File> {
    syn::parse_file(source).map_err(|error| anyhow!("line {}: {error}", error.span().start().line))
}

pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn insert(at: usize, text: &str) -> Self {
        Self { range: at..at, text: text.to_owned() }
    }

    /// Removes `range`, with a comma after it. If it has its lines to itself, they go too, and so
    /// do the plain comments straight above.
    pub fn remove(source: &str, mut range: Range<usize>) -> Self {
        range.end += usize::from(source[range.end..].starts_with(','));
        let before = source[..range.start].trim_end_matches(' ');
        if (before.is_empty() || before.ends_with('\n')) && source[range.end..].starts_with('\n') {
            let is_comment = |line: &&str| line.trim_start().starts_with("// ");
            let comments: usize =
                before.split_inclusive('\n').rev().take_while(is_comment).map(str::len).sum();
            range = before.len() - comments..range.end + 1;
        }
        Self { range, text: String::new() }
    }
}

/// Applies the edits. One that starts inside another is dropped.
pub fn apply(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.range.start, std::cmp::Reverse(edit.range.end)));
    edits.dedup_by(|a, b| a.range == b.range);
    let (mut result, mut done) = (String::new(), 0);
    for Edit { range, text } in edits {
        if range.start >= done {
            result += &source[done..range.start];
            result += &text;
            done = range.end;
        }
    }
    result + &source[done..]
}
