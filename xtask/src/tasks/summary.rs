//! `cargo xtask summary`: the pending snapshot changes, as Markdown for a CI job summary.

use anyhow::Result;
use gridcore::counted;

use crate::console;
use crate::files;
use crate::tasks::verify::{REVIEW_COMMAND, pending_diff, pending_in};
use crate::tasks::workspace::Workspace;

/// GitHub drops a summary that is longer.
const MAX_BYTES: usize = 1 << 20;
const ROOM_FOR_THE_LAST_LINE: usize = 200;

pub fn run() -> Result<()> {
    let workspace = Workspace::find()?;
    let mut changes = Vec::new();
    for folder in files::entries(&workspace.snapshots())?.iter().filter(|path| path.is_dir()) {
        for path in &pending_in(folder)? {
            changes.push(format!("{}: {}", workspace.relative(path), pending_diff(path)?));
        }
    }
    console::write(markdown(&changes))
}

fn markdown(changes: &[String]) -> String {
    if changes.is_empty() {
        return "No snapshot differs.\n".to_owned();
    }
    let mut text = format!(
        "## {} to review\n\nRun `cargo xtask verify` and then `{REVIEW_COMMAND}`.\n\n",
        counted(changes.len(), "snapshot"),
    );
    let mut left_out = 0;
    for block in changes.iter().map(|change| literal(change)) {
        if text.len() + block.len() + ROOM_FOR_THE_LAST_LINE <= MAX_BYTES {
            text += &block;
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        text += &format!(
            "{} did not fit: see the uploaded `.snap.new` files.\n",
            counted(left_out, "diff")
        );
    }
    text
}

/// A code block that nothing in `text` can close.
fn literal(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}diff\n{}\n{fence}\n\n", text.trim_end())
}

#[cfg(test)]
mod tests {
    use super::{MAX_BYTES, markdown};

    #[test]
    fn a_diff_cannot_escape_its_block() {
        let text = markdown(&["+````\n+<img src=x>".to_owned()]);
        assert!(text.ends_with("`````diff\n+````\n+<img src=x>\n`````\n\n"), "{text}");
    }

    #[test]
    fn it_is_cut_to_fit() {
        let text = markdown(&vec!["가".repeat(10_000); 50]);
        assert!(text.len() <= MAX_BYTES && text.len() > MAX_BYTES - 40_000);
        assert!(
            text.starts_with("## 50 snapshots") && text.contains("```\n\n16 diffs did not fit")
        );
    }
}
