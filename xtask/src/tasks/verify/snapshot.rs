//! What a snapshot holds, and the comparison by insta.
//!
//! insta obeys its `INSTA_*` variables, which can make it pass anything or overwrite an accepted
//! snapshot. So it runs in a child process, in which they are all set here.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, panic};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use similar::TextDiff;

use crate::console;
use crate::files;
use crate::process::Outcome;

pub const COMPARE_TASK: &str = "compare-snapshots";

/// A longer output is recorded as its digest and its first lines.
const MAX_RECORDED_BYTES: usize = 16 << 10;

/// A run as its snapshot records it.
pub fn transcript(arguments: &[String], outcome: &Outcome) -> String {
    let mut text = format!("arguments: {}\n{}\n", arguments.join(" "), outcome.end);
    text += &section("stdout", &outcome.stdout);
    text += &section("stderr", outcome.stderr.as_bytes());
    text + "== end\n"
}

fn section(stream: &str, bytes: &[u8]) -> String {
    const HEAD_LINES: usize = 4;
    const HEAD_WIDTH: usize = 72;
    // insta overlooks carriage returns and the last line end, so they are spelled out.
    let content = with_visible_returns(bytes);
    match bytes {
        [] => String::new(),
        _ if bytes.len() > MAX_RECORDED_BYTES => {
            let digest = console::sha256(bytes);
            let head = console::head(&content, HEAD_LINES, HEAD_WIDTH);
            format!("== {stream}: {} bytes, SHA-256 {digest}\n{head}", bytes.len())
        }
        [.., b'\n'] => format!("== {stream}\n{content}"),
        _ => format!("== {stream}, with no final line end\n{content}\n"),
    }
}

#[derive(Serialize, Deserialize)]
struct Request {
    folder: PathBuf,
    transcripts: BTreeMap<String, String>,
}

/// The names whose transcripts differ from their snapshots in `folder`. Those, and only those, have
/// a `.snap.new` file afterwards.
pub fn changed(
    root: &Path,
    folder: &Path,
    transcripts: BTreeMap<String, String>,
) -> Result<BTreeSet<String>> {
    for stale in &pending_in(folder)? {
        fs::remove_file(stale).with_context(|| format!("cannot remove {}", stale.display()))?;
    }
    let mut command = Command::new(env::current_exe()?);
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("INSTA_"))
    {
        command.env_remove(name);
    }
    let mut child = command
        .arg(COMPARE_TASK)
        .envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "0"), ("INSTA_OUTPUT", "none")])
        .env("INSTA_WORKSPACE_ROOT", root)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let request = serde_json::to_vec(&Request { folder: folder.to_owned(), transcripts })?;
    let sent = child.stdin.take().expect("it is piped").write_all(&request).is_ok();
    let output = child.wait_with_output()?;
    ensure!(
        sent && output.status.success(),
        "insta failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    // insta may have written above the reply.
    let stdout = String::from_utf8_lossy(&output.stdout);
    Ok(serde_json::from_str(stdout.lines().last().unwrap_or_default())?)
}

/// The child's side of [`changed`].
pub fn compare_snapshots() -> Result<()> {
    let Request { folder, mut transcripts } = serde_json::from_reader(io::stdin().lock())?;
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();

    // A mismatch is a panic.
    panic::set_hook(Box::new(|_| {}));
    transcripts.retain(|name, text| {
        panic::catch_unwind(|| insta::assert_snapshot!(name.as_str(), text.as_str())).is_err()
    });
    let changed: Vec<String> = transcripts.into_keys().collect();
    console::write(format!("\n{}\n", serde_json::to_string(&changed)?))
}

/// The `.snap.new` files in `folder`.
pub fn pending_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = files::entries(folder)?;
    paths.retain(|path| files::file_name(path).ends_with(".snap.new"));
    Ok(paths)
}

/// Says how a `.snap.new` file differs from the accepted snapshot beside it.
pub fn pending_diff(pending: &Path) -> Result<String> {
    let body = |path: &Path| -> Result<String> {
        let text = files::read_text(path)?;
        Ok(text.split_once("\n---\n").map_or(&*text, |(_, body)| body).to_owned())
    };
    let accepted = pending.with_extension("");
    let (fault, old) = match accepted.exists() {
        true => ("the output differs from its snapshot", body(&accepted)?),
        false => ("there is no snapshot yet", String::new()),
    };
    Ok(format!("{fault}:\n{}", diff(old.as_bytes(), "snapshot", body(pending)?.as_bytes())))
}

/// A unified diff, cut to a length that can be read.
pub fn diff(expected: &[u8], source: &str, actual: &[u8]) -> String {
    let [expected, actual] = [expected, actual].map(with_visible_returns);
    let diff = TextDiff::configure().timeout(Duration::from_secs(2)).diff_lines(&expected, &actual);
    console::head(&diff.unified_diff().header(source, "actual").to_string(), 200, 200)
}

fn with_visible_returns(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\r', "\\r")
}
