//! The files that a problem's program needs beside its own source.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::iproduct;
use regex::regex;

use crate::judge::languages::File;
use crate::judge::source::Source;

pub const TESTLIB: &str = "testlib.h";

pub fn includes_testlib(source: &Source) -> bool {
    regex!(r"(?m)^\s*#.*include.*testlib\.h").is_match(&source.text)
}

/// `testlib.h`, from the folder or one above it, or from that one's `third_party`.
pub fn find_testlib(folder: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(folder).ok()?;
    let folder = folder.canonicalize().unwrap_or(folder);
    let places = iproduct!(folder.ancestors(), ["", "third_party/testlib"]);
    places.map(|(above, inner)| above.join(inner).join(TESTLIB)).find(|path| path.is_file())
}

/// The headers, modules and classes beside a source that it names, and those that they name.
pub fn neighbours(source: &Source) -> Result<Vec<File>> {
    let mut found: Vec<File> = Vec::new();
    let mut unread = vec![source.text.clone()];
    while let Some(text) = unread.pop() {
        for name in named_files(&text, source) {
            let path = source.path.with_file_name(&name);
            let is_known = found.iter().any(|file| file.name == name);
            if path.is_file() && !is_known {
                let text = Source::read(&path)?.text;
                unread.push(text.clone());
                found.push(File::new(name, text));
            }
        }
    }
    Ok(found)
}

fn named_files(text: &str, source: &Source) -> Vec<String> {
    let own_kind = source.path.extension().unwrap_or_default().to_string_lossy();
    let mention = match &*own_kind {
        "py" => regex!(r"(?m)^\s*(?:from\s+(\w+)|import\s+([\w, ]+))"),
        "java" => regex!(r"\b([A-Z]\w*)\b"),
        "rs" => regex!(r"\bmod\s+(\w+)\s*;"),
        _ => regex!(r#"(?:include\s*"|require\(['"]\./)(?:\./)?(\w[\w/-]*(?:\.\w+)?)"#),
    };
    let mut names = Vec::new();
    for found in mention.captures_iter(text) {
        let words =
            found.iter().skip(1).flatten().flat_map(|group| group.as_str().split([',', ' ']));
        for word in words.filter(|word| !word.is_empty()) {
            names.push(if word.contains('.') {
                word.to_owned()
            } else {
                format!("{word}.{own_kind}")
            });
        }
    }
    // The source itself is built as `Main`, and a learner's program may have that name too.
    let is_main = |name: &str| name.to_lowercase().starts_with("main.");
    names.retain(|name| *name != source.name() && name != TESTLIB && !is_main(name));
    names
}
