//! Confirms a plausible patch, and saves it. The user's own file is never touched.

use std::sync::Arc;

use anyhow::Result;
use similar::TextDiff;

use super::mutant::{Fixes, Mutant};
use crate::console;
use crate::judge::finding::{Achievement, Fix, Patch, Place};
use crate::judge::languages::Purpose;
use crate::judge::problem::Case;
use crate::judge::session::Session;
use crate::judge::source::Source;
use crate::judge::syntax::Change;
use crate::judge::verdict::{Tester, Timing, Trial, Verdict, run_test_set};

/// Fixes, and what the source has been seen to achieve with them.
pub struct Repair {
    pub(super) fixes: Fixes,
    pub achieves: Achievement,
    cases: usize,
}

pub enum Confirmation {
    Holds(Repair),
    /// If that is a large case, and the user's program failed a small one, the fixes are a part of the repair.
    Refuted(Arc<Trial>, Option<Repair>),
    /// It does not build, or is slow already where the user's program was not.
    Fails,
}

/// Builds the patched source as usual, and judges it. An earlier fix that it can do without is left
/// out, as its line would look guilty.
pub fn confirm(
    source: &Source,
    fixes: &Fixes,
    tester: &Tester,
    known: &[Arc<Trial>],
    refuting: &[Case],
    fresh: &[Case],
) -> Result<Confirmation> {
    let failed = known.iter().filter(|it| !it.passed() && (it.has_ended() || it.case.is_small()));
    let mut first = Vec::from_iter(refuting.iter().chain(failed.map(|it| &it.case)).cloned());
    first.extend(fresh.iter().take(tester.pace().runs_per_question).cloned());
    for needless in 0..fixes.0.len() - 1 {
        let mut fewer = fixes.clone();
        fewer.0.remove(needless);
        if let holds @ Confirmation::Holds(_) = judge(source, fewer, tester, &first, &known[0])? {
            return Ok(holds);
        }
    }
    judge(source, fixes.clone(), tester, &first, &known[0])
}

fn judge(
    source: &Source,
    fixes: Fixes,
    tester: &Tester,
    first: &[Case],
    failure: &Trial,
) -> Result<Confirmation> {
    let patched = source.with_text(fixes.applied_to(&source.text));
    let Some(mut tester) =
        tester.of_build(tester.program.builder, &patched, Purpose::Confirming)?
    else {
        return Ok(Confirmation::Fails);
    };
    let mut refuting = None;
    tester.try_each(first.iter().cloned(), tester.limits().time, |trial| {
        refuting = trial.is_wrong().then(|| trial.clone());
        refuting.is_none() && (trial.passed() || !trial.case.is_small())
    })?;
    if let Some(trial) = refuting {
        return Ok(Confirmation::Refuted(trial, None));
    }
    let record = run_test_set(&mut tester, Timing::Rough)?;
    let cases = record.trials.iter().filter(|it| it.passed()).count();
    Ok(match record.failure() {
        None => Confirmation::Holds(Repair { fixes, achieves: Achievement::Accepted, cases }),
        Some(it) if it.is_wrong() => {
            let partial = Repair { fixes, achieves: Achievement::FailsLater, cases };
            Confirmation::Refuted(
                it.clone(),
                (failure.case.is_small() && !it.case.is_small()).then_some(partial),
            )
        }
        Some(it)
            if it.verdict == Verdict::TimeLimit
                && !it.case.is_small()
                && it.case.input != failure.case.input =>
        {
            Confirmation::Holds(Repair { fixes, achieves: Achievement::TooSlow, cases })
        }
        Some(_) => Confirmation::Fails,
    })
}

impl Repair {
    pub fn applied_to(&self, source: &Source) -> Source {
        source.with_text(self.fixes.applied_to(&source.text))
    }

    /// The line of the user's source that has become this line of the patched one.
    pub fn original_line(&self, source: &Source, line: usize) -> usize {
        let patched = self.fixes.applied_to(&source.text);
        let end = patched.split_inclusive('\n').take(line).map(str::len).sum::<usize>() - 1;
        let (Ok(at) | Err(at)) = self.fixes.original_place(end);
        line_at(&source.text, at)
    }

    /// Saves a patched copy and its diff, in the source's own encoding.
    pub fn save(&self, source: &Source, session: &Session) -> Patch {
        let (name, patched) = (source.name(), self.applied_to(source).bytes());
        let folder = format!(
            "patches/{}",
            &console::sha256(&[&source.original, &patched[..]].concat())[..8]
        );
        let copy = session.save(&format!("{folder}/{name}"), &patched);
        let diff = copy.as_ref().and_then(|_| {
            session.save(&format!("{folder}/{name}.diff"), diff(&name, &source.original, &patched))
        });
        let fixes = self.fixes.0.iter().map(|fix| described(&source.text, fix)).collect();
        Patch { fixes, achieves: self.achieves, cases: self.cases, copy, diff }
    }
}

fn diff(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let [old, new] = [old, new].map(|it| Vec::from_iter(it.split_inclusive(|&byte| byte == b'\n')));
    // The tab tells `patch` where a name with spaces ends.
    let (name, mut diff) = (format!("{name}\t"), Vec::new());
    let changes = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
    changes.unified_diff().header(&name, &name).to_writer(&mut diff).expect("it is memory");
    diff
}

pub fn line_at(text: &str, at: usize) -> usize {
    text.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1
}

fn described(source: &str, fix: &Mutant) -> Fix {
    let mut places = Vec::new();
    for Change { range, text } in &fix.changes {
        // A deleted line goes with the line end above it.
        let skipped = range.len() - source[range.clone()].trim_start().len();
        let line = line_at(source, range.start + if skipped < range.len() { skipped } else { 0 });
        let place = match text.trim_matches([' ', '\t']) {
            it if range.is_empty() && it.ends_with('\n') => Place::Before(line),
            it if range.is_empty() && it.starts_with(['\r', '\n']) => Place::After(line),
            _ => Place::On(line),
        };
        // An import only serves another change.
        let is_import =
            !places.is_empty() && (text.starts_with("#include") || text.contains(" import "));
        places.extend((!places.contains(&place) && !is_import).then_some(place));
    }
    Fix { operator: fix.operator, places }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_added_line_is_beside_a_line_and_not_on_it() {
        let places = |range, text: &str| {
            described(
                "a\n  b\nc\n",
                &Mutant { operator: "", changes: vec![Change { range, text: text.into() }] },
            )
            .places
        };
        assert_eq!(places(4..5, "x"), [Place::On(2)]);
        assert_eq!(places(1..5, ""), [Place::On(2)]);
        assert_eq!(places(5..5, " % 10"), [Place::On(2)]);
        assert_eq!(places(4..4, "x\n  "), [Place::Before(2)]);
        assert_eq!(places(5..5, "\n  x"), [Place::After(2)]);
    }
}
