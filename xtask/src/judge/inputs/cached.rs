//! Cases in the cache. A long text has a file of its own, and is never read into memory.

use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::case::{Case, Origin};
use super::maker::Batch;
use crate::judge::cache::{self, Cache, Key};
use crate::judge::finding::{Gap, Size};
use crate::judge::text::{Digest, MAX_BYTES_IN_MEMORY, Text};

#[derive(Serialize, Deserialize)]
struct CachedCase {
    origin: Origin,
    input: CachedText,
    answer: Option<CachedText>,
    size: Option<Size>,
}

#[derive(Serialize, Deserialize)]
enum CachedText {
    Short(String),
    File { name: String, digest: Digest, len: usize },
}

pub fn load(cache: &Cache, key: &Key) -> Option<Batch> {
    let entry = cache.find(key)?;
    let (cases, gaps): (Vec<CachedCase>, Vec<Gap>) = cache::value_in(&entry)?;
    let opened = |CachedCase { origin, input, answer, size }| Case {
        origin,
        input: input.opened(&entry),
        answer: answer.map(|answer| answer.opened(&entry)),
        size,
    };
    Some(Batch { cases: cases.into_iter().map(opened).collect(), gaps })
}

pub fn store(cache: &Cache, key: &Key, batch: &Batch) {
    cache.keep(key, |entry| {
        let mut cases = Vec::new();
        for (index, case) in batch.cases.iter().enumerate() {
            let input = CachedText::of(&case.input, format!("{index}.in"), entry)?;
            let answer = match &case.answer {
                Some(answer) => Some(CachedText::of(answer, format!("{index}.out"), entry)?),
                None => None,
            };
            cases.push(CachedCase {
                origin: case.origin.clone(),
                input,
                answer,
                size: case.size.clone(),
            });
        }
        cache::put_value(entry, &(cases, &batch.gaps))
    });
}

/// The cached batch, or else the one that `make` gives. If a solution was too slow for it, the
/// machine may only have been busy, so it is made again in the next hour.
pub fn remember(cache: &Cache, key: &Key, make: impl FnOnce() -> Result<Batch>) -> Result<Batch> {
    let hour = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 3600;
    let for_this_hour = key.clone().and_value(&hour);
    if let Some(batch) = load(cache, key).or_else(|| load(cache, &for_this_hour)) {
        return Ok(batch);
    }
    let batch = make()?;
    let rests_on_time = batch.gaps.iter().any(|gap| matches!(gap, Gap::SolutionTooSlow { .. }));
    store(cache, if rests_on_time { &for_this_hour } else { key }, &batch);
    Ok(batch)
}

impl CachedText {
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
