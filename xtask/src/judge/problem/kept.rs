//! Cases in the cache. A long text has a file of its own, and is never read into memory.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::case::{Case, Origin};
use crate::judge::cache::{self, Cache, Key};
use crate::judge::text::{Digest, MAX_BYTES_IN_MEMORY, Text};

#[derive(Serialize, Deserialize)]
struct KeptCase {
    origin: Origin,
    input: KeptText,
    answer: Option<KeptText>,
}

#[derive(Serialize, Deserialize)]
enum KeptText {
    Short(String),
    File { name: String, digest: Digest, len: usize },
}

pub fn load(cache: &Cache, key: &Key) -> Option<Vec<Case>> {
    let entry = cache.find(key)?;
    let kept: Vec<KeptCase> = cache::value_in(&entry)?;
    let opened = |KeptCase { origin, input, answer }| Case {
        origin,
        input: input.opened(&entry),
        answer: answer.map(|answer| answer.opened(&entry)),
    };
    Some(kept.into_iter().map(opened).collect())
}

pub fn store(cache: &Cache, key: &Key, cases: &[Case]) {
    cache.keep(key, |entry| {
        let mut kept = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            let input = KeptText::of(&case.input, format!("{index}.in"), entry)?;
            let answer = match &case.answer {
                Some(answer) => Some(KeptText::of(answer, format!("{index}.out"), entry)?),
                None => None,
            };
            kept.push(KeptCase { origin: case.origin.clone(), input, answer });
        }
        cache::put_value(entry, &kept)
    });
}

/// The kept cases, or else those that `make` gives.
pub fn remember(
    cache: &Cache,
    key: &Key,
    make: impl FnOnce() -> Result<Vec<Case>>,
) -> Result<Vec<Case>> {
    if let Some(cases) = load(cache, key) {
        return Ok(cases);
    }
    let cases = make()?;
    store(cache, key, &cases);
    Ok(cases)
}

impl KeptText {
    fn of(text: &Text, name: String, entry: &Path) -> Result<Self> {
        if text.len() <= MAX_BYTES_IN_MEMORY {
            return Ok(Self::Short(text.whole()?.into_owned()));
        }
        text.save(&entry.join(&name))?;
        Ok(Self::File { name, digest: text.digest(), len: text.len() })
    }

    fn opened(self, entry: &Path) -> Text {
        match self {
            Self::Short(text) => Text::from(text),
            Self::File { name, digest, len } => Text::kept(entry.join(name), digest, len),
        }
    }
}
