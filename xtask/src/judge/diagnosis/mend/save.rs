//! Saves a mended copy and its diff. The user's own file is never touched.

use anyhow::Result;
use similar::{DiffOp, TextDiff};

use crate::judge::finding::Mend;
use crate::judge::options::Options;
use crate::judge::source::Source;
use crate::judge::test_set::Record;
use crate::{console, files};

/// `versions` are the source after each edit, and `record` is that of the last.
pub fn save(
    source: &Source,
    versions: &[String],
    record: &Record,
    options: &Options,
) -> Result<Mend> {
    let mut lines = Vec::new();
    for line in versions.iter().flat_map(|version| changed_lines(&source.text, version)) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }

    let (mended, name) = (versions.last().expect("there was an edit"), source.name());
    let digest = console::sha256([source.text.as_str(), mended].concat().as_bytes());
    let folder = options.save_in.join("mends").join(&digest[..8]);
    let (copy, diff) = (folder.join(&name), folder.join(format!("{name}.diff")));
    files::write(&copy, mended)?;
    files::write(
        &diff,
        TextDiff::from_lines(&source.text, mended).unified_diff().header(&name, &name).to_string(),
    )?;
    let is_too_slow = record.failure().is_some();
    Ok(Mend { lines, copy, diff, cases: record.runs.len() - usize::from(is_too_slow), is_too_slow })
}

/// The lines of `old` that differ, from 1. For an added line, that is the one of code beside it.
fn changed_lines(old: &str, new: &str) -> Vec<usize> {
    let is_code = |index: usize| {
        old.lines().nth(index).is_some_and(|line| line.contains(char::is_alphanumeric))
    };
    let of_step = |step: &DiffOp| match *step {
        DiffOp::Equal { .. } => 0..0,
        DiffOp::Insert { old_index, .. } if old_index > 0 && is_code(old_index - 1) => {
            old_index - 1..old_index
        }
        DiffOp::Insert { old_index, .. } => old_index..old_index + 1,
        DiffOp::Delete { .. } | DiffOp::Replace { .. } => step.old_range(),
    };
    TextDiff::from_lines(old, new).ops().iter().flat_map(of_step).map(|index| index + 1).collect()
}

#[cfg(test)]
mod tests {
    use super::changed_lines;

    #[test]
    fn lines_are_those_of_the_users_file() {
        assert_eq!(changed_lines("a\nb\nc\n", "a\nB\nc\n"), [2]);
        assert_eq!(changed_lines("a\nb\nc\n", "a\nb\nnew\nC\n"), [3]);
        assert_eq!(changed_lines("a\nb\nc\n", "a\nnew\nb\nc\n"), [1]);
        assert_eq!(changed_lines("{\nb\nc\n", "{\nnew\nb\nc\n"), [2]);
    }
}
