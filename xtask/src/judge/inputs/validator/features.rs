//! What an input has that others may lack, by the validator's own names.

use itertools::Itertools;

use super::schema::Role;
use super::table::InputTable;
use crate::judge::finding::Feature;

/// Only the first few numbers are looked at by name.
const NAMED: usize = 3;

pub fn features(table: &InputTable) -> Vec<Feature> {
    let mut features = Vec::new();
    let mut named = Vec::new();
    let mut items = Vec::new();
    for (_, token) in table.tokens() {
        match (&token.parameter, token.number()) {
            (Some((_, Role::Cases)), Some(2..)) => features.push(Feature::SeveralCases),
            (Some((_, Role::Cases)), _) => {}
            (Some((name, _)), Some(value)) => named.push((name, value)),
            (None, Some(value)) => items.push(value),
            _ => {}
        }
    }

    let is_first =
        |name: &String| named.iter().map(|(name, _)| *name).unique().take(NAMED).contains(name);
    for &(name, value) in named.iter().filter(|(name, _)| is_first(name)) {
        features.push(Feature::Equals { name: name.clone(), value });
    }
    if let [(first, one), (second, other), ..] = named[..] {
        if first != second && one != other {
            features.push(Feature::Differ { first: first.clone(), second: second.clone() });
        }
    }
    if items.iter().any(|&value| value < 0) {
        features.push(Feature::Negative);
    }
    if items.contains(&0) {
        features.push(Feature::Zero);
    }

    features.into_iter().sorted().dedup().collect()
}
