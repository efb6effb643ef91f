//! A problem's card: what it asks for, and how much of that the judge can test.

use anyhow::Result;
use itertools::Itertools;

use super::{failure, words};
use crate::console::{self, printable};
use crate::judge::inputs::{Case, Tier};
use crate::judge::languages::{self, Pace};
use crate::judge::problem::folder::Layout;
use crate::judge::session::Session;
use crate::messages::{say, worded};

/// A built-in problem has no `layout`. `command` is how a source for this problem is judged.
pub fn card(session: &Session, layout: Option<&Layout>, command: &str) -> Result<String> {
    let mut heading = vec![session.problem.name()];
    if let Some(Layout { metadata, .. }) = layout {
        heading.extend(metadata.title.iter().chain(&metadata.external_link).cloned());
    }
    let mut sections = vec![heading.join("  "), limits(session)];
    let outline = session.inputs.outline(session.pool)?;
    let mut ranges = Vec::new();
    for field in outline.iter().flat_map(|outline| &outline.fields) {
        let [low, high] = [field.low, field.high].map(words::number);
        ranges.extend(field.name.as_ref().map(|name| format!("  {low} ≤ {name} ≤ {high}")));
    }
    if !ranges.is_empty() {
        sections.push(format!("{}\n{}", say!("card-fields"), ranges.iter().unique().join("\n")));
    }
    let sample = sample(session)?;
    sections.extend(sample.iter().flat_map(shown));

    let mut facts = Vec::new();
    let gaps = session.inputs.batch(Tier::Own, Pace::NATIVE, session.pool)?.gaps;
    facts.extend(gaps.iter().map(|gap| worded("gap", gap)));
    let named = |(name, value): &(String, i64)| format!("{name} = {}", words::number(*value));
    match outline.map(|outline| outline.largest.iter().map(named).join(", ")) {
        Some(size) if !size.is_empty() => facts.push(say!("card-largest", size)),
        None if layout.is_some() => facts.push(say!("card-no-largest")),
        _ => {}
    }
    let name = session.problem.solution_name();
    let solution = layout.and_then(|it| it.solutions.iter().find(|part| Some(part.name()) == name));
    facts.extend(solution.map(|part| say!("card-solution", path = part.path.display())));
    let has_answers = layout.is_none() || solution.is_some() || sample.is_some();
    facts.push(if has_answers { say!("card-next", command) } else { say!("own-sample", command) });
    sections.push(facts.join("\n"));
    Ok(printable(&sections.iter().map(|section| section.trim_end()).join("\n\n")))
}

fn limits(session: &Session) -> String {
    let of_language = |language: &languages::Language| {
        let limits = language.limits(session.problem.limits());
        format!(
            "  {:<11}{:>7}{:>9}",
            language.title,
            console::time(limits.time),
            console::memory(limits.memory_bytes)
        )
    };
    format!("{}\n{}", say!("card-limits"), languages::ALL.map(of_language).join("\n"))
}

/// The first case with an answer that fits on a screen.
fn sample(session: &Session) -> Result<Option<Case>> {
    for tier in [Tier::Stored, Tier::FirstSmall] {
        let cases = session.inputs.batch(tier, Pace::NATIVE, session.pool)?.cases;
        if let Some(case) = cases.into_iter().find(|case| !shown(case).is_empty()) {
            return Ok(Some(case));
        }
    }
    Ok(None)
}

fn shown(case: &Case) -> Vec<String> {
    let answer = case.short_answer().filter(|answer| failure::fits_a_screen(answer));
    let Some((input, answer)) = failure::short_input(case).zip(answer) else { return Vec::new() };
    vec![failure::section("heading-input", input), failure::section("heading-expected", answer)]
}
