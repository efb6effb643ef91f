//! The last counterexample of each source. After an edit, it is the likeliest case to fail again.

use anyhow::Result;

use crate::judge::attempt::Attempt;
use crate::judge::cache::Key;
use crate::judge::finding::Tested;
use crate::judge::problem::{Case, Origin, kept};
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
    kept::store(&attempt.session.cache, &key, &[Case { origin, ..failure.clone() }]);
}

pub fn recall(attempt: &Attempt) -> Result<Option<Case>> {
    let has_only_its_files = attempt.problem().coverage().tested == Tested::Fixed;
    let Some(key) = key(attempt).filter(|_| !has_only_its_files) else { return Ok(None) };
    let Some(mut case) = kept::load(&attempt.session.cache, &key).and_then(|mut cases| cases.pop())
    else {
        return Ok(None);
    };
    // The next counterexample takes this entry's place, while the case is still in use.
    case.input = match attempt.problem().as_grid() {
        Some(_) => Text::from(case.input.whole()?),
        None => case.input.detached()?,
    };
    case.answer = case.answer.map(Text::detached).transpose()?;
    Ok(Some(case))
}

fn key(attempt: &Attempt) -> Option<Key> {
    let path = std::path::absolute(&attempt.source?.path).ok()?;
    Some(
        attempt.problem().key().and("last counterexample").and(path.as_os_str().as_encoded_bytes()),
    )
}
