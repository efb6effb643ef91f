//! The last counterexample of each source. After an edit, it is the likeliest case to fail again.

use anyhow::Result;

use super::attempt::Attempt;
use crate::judge::cache::Key;
use crate::judge::inputs::{Batch, Case, Origin, cached};
use crate::judge::text::Text;

pub fn remember(attempt: &Attempt, failure: &Case) {
    let Some(key) = key(attempt) else { return };
    let origin = match &failure.origin {
        // These may be gone or changed by the next run, and otherwise come first anyway.
        Origin::User { .. } | Origin::File(_) | Origin::Fixture(_) => return,
        Origin::Recipe(_) => Origin::Made,
        origin => origin.clone(),
    };
    attempt.session.cache.forget(&key);
    cached::store(&attempt.session.cache, &key, &Batch::of([Case { origin, ..failure.clone() }]));
}

pub fn recall(attempt: &Attempt) -> Result<Option<Case>> {
    let batch = key(attempt).and_then(|key| cached::load(&attempt.session.cache, &key));
    let Some(mut case) = batch.and_then(|mut batch| batch.cases.pop()) else { return Ok(None) };
    // The next counterexample takes this entry's place, while the case is still in use.
    case.input = case.input.detached()?;
    case.answer = case.answer.map(Text::detached).transpose()?;
    Ok(Some(case))
}

fn key(attempt: &Attempt) -> Option<Key> {
    if attempt.session.settings.is_samples_only {
        return None;
    }
    let path = std::path::absolute(&attempt.source?.path).ok()?;
    Some(
        attempt.problem().key().and("last counterexample").and(path.as_os_str().as_encoded_bytes()),
    )
}
