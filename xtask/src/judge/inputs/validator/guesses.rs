//! The settings that are worth trying at each site, when a validator refuses what is drawn.

use itertools::{Itertools, iproduct};

use super::examples::{Examples, FARTHEST_COMPARISON};
use super::protocol::{Rule, Setting, Site};
use super::schema::{InputSchema, Parameter, Role};

/// How many cases the inputs have that a guess is tried on.
pub const PROBED_CASES: i64 = 2;

/// With more values or letters, none is tried as a rare one.
const MOST_SYMBOLS: usize = 10;
/// A probe has no room for more of one rare symbol.
const MOST_RARE: i64 = 20;

/// Of two rules that fit the probes, the one that holds at a larger size comes first. A list whose
/// every value is drawn above the last soon reaches its bound, and distinct rows run out before points.
const RULES: [Rule; 21] = [
    Rule::Predecessors,
    Rule::Differs,
    Rule::NonZero,
    Rule::Points,
    Rule::Distinct,
    Rule::Sorted,
    Rule::Rising,
    Rule::Falling,
    Rule::NotBelow,
    Rule::NotAbove,
    Rule::Above,
    Rule::Below,
    Rule::UndirectedEdges,
    Rule::DirectedEdges,
    Rule::OrderedEdges,
    Rule::ZeroDiagonal,
    Rule::Symmetric,
    Rule::ParentAfterRoot,
    Rule::Parent,
    Rule::Odd,
    Rule::Even,
];

pub struct Guess {
    pub site: String,
    pub setting: Setting,
}

/// The guesses in two rounds. The second is only for when none of the first helps. A rule that a legal
/// example breaks is stricter than the validator, and would shut out the better settings.
pub fn in_rounds(sites: &[Site], schema: &InputSchema, examples: &Examples) -> [Vec<Guess>; 2] {
    let fits_the_examples = |Guess { site, setting }: &Guess| {
        examples.of(site).is_none_or(|seen| !seen.broken.contains(&(setting.rule, setting.between)))
            || setting.rule == schema.setting(site).rule
    };
    let (first, mut second): (Vec<_>, Vec<_>) =
        varied(sites, schema, examples).into_iter().partition(fits_the_examples);
    second.extend(copies(sites, schema, examples));
    [first, second]
}

/// The settings that leave inputs varied, the freest first.
fn varied(sites: &[Site], schema: &InputSchema, examples: &Examples) -> Vec<Guess> {
    let mut guesses = Vec::new();
    let mut add = |site: &Site, setting: Setting| {
        if setting != schema.setting(&site.key) {
            guesses.push(Guess { site: site.key.clone(), setting });
        }
    };
    for site in sites.iter().filter(|site| site.is_text) {
        let now = Setting { words: Vec::new(), ..schema.setting(&site.key) };
        let common = examples.of(&site.key).map(|seen| seen.symbols()).unwrap_or_default();
        if site.is_loose && common.is_empty() {
            continue;
        }
        let now = if site.is_loose { Setting { common: common.clone(), ..now } } else { now };
        for parameter in
            schema.parameters.iter().filter(|parameter| may_give_length(parameter, site, examples))
        {
            add(site, Setting { length_of: parameter.site.clone(), ..now.clone() });
        }
        if !site.is_loose {
            add(site, Setting { common, ..now });
        }
    }
    for (rule, site) in iproduct!(RULES, sites) {
        for between in distances(rule, site, schema) {
            add(site, Setting { rule, between, ..schema.setting(&site.key) });
        }
    }
    let first_numbers = sites
        .iter()
        .filter(|site| schema.parameter_of(&site.key).is_some_and(|it| it.role == Role::Number));
    let bounds = first_numbers
        .filter(|site| (1..=MOST_RARE).contains(&site.high))
        .map(|site| site.high as usize)
        .collect_vec();
    for site in sites.iter().filter(|site| site.cells > 1) {
        let now = schema.setting(&site.key);
        let mut settings = with_rare_symbols(site, now.clone(), examples, &bounds);
        // A range may have values that are never allowed, as in "0 to 6, or 9".
        if let Some(seen) =
            examples.of(&site.key).filter(|_| !site.is_text && now.common.is_empty())
        {
            settings.extend(with_rare_symbols(
                site,
                Setting { common: seen.symbols(), ..now },
                examples,
                &bounds,
            ));
        }
        if let Some(seen) = examples.of(&site.key) {
            settings.push(Setting { frame: seen.frame(), ..schema.setting(&site.key) });
            settings.push(Setting { pins: seen.pins(), ..schema.setting(&site.key) });
        }
        for setting in settings {
            add(site, setting);
        }
    }
    guesses
}

/// A probe's small number can fit by chance, so the examples must not speak against it.
fn may_give_length(parameter: &Parameter, text: &Site, examples: &Examples) -> bool {
    let Some(key) = &parameter.site else { return false };
    let fits = examples.of(&text.key).is_none_or(|seen| seen.length_sites.contains(key));
    fits && matches!(parameter.role, Role::Count | Role::Number)
}

/// How far back the rule may look at this site. It is empty where the rule makes no sense.
fn distances(rule: Rule, site: &Site, schema: &InputSchema) -> std::ops::Range<usize> {
    // The first number of a case has nothing before it to be compared with.
    let first = schema.parameters.iter().find(|parameter| parameter.role != Role::Cases);
    let is_first = first.is_some_and(|parameter| parameter.site.as_ref() == Some(&site.key));
    let reach = if is_first { 0 } else { FARTHEST_COMPARISON };
    let is_for_letters = matches!(rule, Rule::Distinct | Rule::ZeroDiagonal | Rule::Symmetric);
    match rule {
        _ if site.is_text => 0..usize::from(is_for_letters),
        Rule::Differs | Rule::NotBelow | Rule::NotAbove | Rule::Above | Rule::Below => 0..reach,
        Rule::Predecessors => 0..usize::from(schema.setting(&site.key).rule == Rule::Neighbours),
        Rule::NonZero | Rule::Odd | Rule::Even => 0..1,
        _ => 0..usize::from(site.reads > PROBED_CASES as u64),
    }
}

/// Settings for "exactly one `S`" or "two to ten viruses": one more symbol has a fixed count. For
/// "at least M", that is the bound of M.
fn with_rare_symbols(
    site: &Site,
    now: Setting,
    examples: &Examples,
    bounds: &[usize],
) -> Vec<Setting> {
    let seen = examples.of(&site.key);
    let symbols = match seen {
        _ if !now.common.is_empty() => now.common.clone(),
        Some(seen) if site.is_text => seen.symbols(),
        _ if site.is_text => site.letters.bytes().map(i64::from).collect(),
        _ => (site.low..=site.high).take(MOST_SYMBOLS + 1).collect(),
    };
    if symbols.len() > MOST_SYMBOLS {
        return Vec::new();
    }
    let mut additions = Vec::from_iter(seen.map(|seen| seen.constant_symbols()));
    for &symbol in &symbols {
        let counts = [seen.map_or(1, |seen| seen.least_count(symbol)).max(1), 1, 2];
        additions
            .extend(bounds.iter().copied().chain(counts).unique().map(|count| vec![symbol; count]));
    }
    let mut settings = Vec::new();
    for more in additions.into_iter().filter(|more| !more.is_empty()) {
        let common = symbols.iter().copied().filter(|symbol| !more.contains(symbol)).collect_vec();
        if !common.is_empty() {
            let rare = [now.rare.clone(), more].concat();
            settings.push(Setting { common, rare, words: Vec::new(), ..now.clone() });
        }
    }
    settings
}

/// Only the very values that the examples have, or one value alone, as for weights that must agree.
fn copies(sites: &[Site], schema: &InputSchema, examples: &Examples) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for site in sites {
        let Some(seen) = examples.of(&site.key) else { continue };
        let setting = match site.is_text {
            true => Setting { words: seen.words(schema.ending.as_ref()), ..Setting::default() },
            false => Setting { common: seen.symbols(), ..Setting::default() },
        };
        guesses.push(Guess { site: site.key.clone(), setting });
        if !site.is_text && !site.is_unbounded() && schema.parameter_of(&site.key).is_none() {
            let setting = Setting { common: vec![site.high], ..Setting::default() };
            guesses.push(Guess { site: site.key.clone(), setting });
        }
    }
    guesses
}
