//! Tells which of an input's numbers and texts are its sizes, and what their limits are.

use super::protocol::{Site, Transcript};
use super::schema::{InputSchema, Role, SizeSite};

/// A number with fewer values picks a kind of thing, and is no size. Nor is a text with fewer lengths.
pub const MIN_SIZE_VALUES: i64 = 5;
/// No input has this many of anything, so such a bound stands for none.
const NO_REAL_COUNT: i64 = 1_000_000_000;

/// What the validator has asked for in three runs.
pub struct Sketches<'a> {
    /// With all numbers small, and with all a little larger.
    pub small: &'a Transcript,
    pub larger: &'a Transcript,
    /// With all as high as they may be. It may have been cut short.
    pub highest: &'a Transcript,
}

pub fn find(schema: &InputSchema, sketches: &Sketches) -> Vec<SizeSite> {
    let mut sizes = Vec::new();
    for site in &sketches.small.sites {
        let high_in = |other: &Transcript| other.site(&site.key).map_or(site.high, |it| it.high);
        let stated = high_in(sketches.highest).max(site.high);
        let follows_another = high_in(sketches.larger) != site.high;
        let parameter = schema.parameter_of(&site.key);
        let limit = match parameter.map(|parameter| (parameter.role, parameter.most)) {
            Some((Role::Length, most)) => Some(most.unwrap_or(stated)),
            Some((Role::Cases, _)) if stated >= NO_REAL_COUNT => continue,
            Some((Role::Cases | Role::Count, _)) => Some(stated).filter(|&it| it < NO_REAL_COUNT),
            // Beside the real sizes, a number such as a start vertex is only a place among them.
            Some((Role::Number, _)) if follows_another && schema.has_sizes() => continue,
            Some((Role::Number, _)) if has_few_values(site) && !follows_another => continue,
            None if !is_copied_text(schema, site) => continue,
            _ if !site.is_unbounded() => Some(stated),
            _ if schema.has_sizes() => continue,
            // What the input consists of has no bound that we know, so no input is known to be largest.
            _ => None,
        };
        sizes.push(SizeSite { name: site.label(), site: site.key.clone(), limit });
    }
    sizes
}

fn has_few_values(site: &Site) -> bool {
    site.high.saturating_sub(site.low) < MIN_SIZE_VALUES - 1
}

/// Such a text is never longer than in the examples, though it might be.
fn is_copied_text(schema: &InputSchema, site: &Site) -> bool {
    !schema.setting(&site.key).words.is_empty()
        && !has_few_values(site)
        && !schema.is_always_blank(site)
}
