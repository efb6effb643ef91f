//! The sentence for each piece of data.

use gridcore::study::Recipe;
use itertools::Itertools;

use super::{excerpt, timing};
use crate::console;
use crate::judge::finding::{
    Achievement, Crash, Finding, HotLine, Passes, Patch, Pattern, Place, PlacedEdit, Tested,
};
use crate::judge::inputs::{Origin, Shape};
use crate::judge::judgement::Judgement;
use crate::judge::verdict::Verdict;
use crate::messages::{self, MESSAGES, say, worded};

const MESSAGE_COLUMNS: usize = 200;

pub fn verdict(verdict: Verdict) -> String {
    worded("verdict", &verdict)
}

/// The verdict, in words that do not promise more than was tested.
pub fn outcome(judgement: &Judgement) -> String {
    match (judgement.decision.verdict, judgement.decision.tested) {
        (Some(Verdict::Accepted), Tested::Small) => say!("outcome-small"),
        (Some(Verdict::Accepted), Tested::Fixed) => say!("outcome-fixed"),
        (Some(other), _) => verdict(other),
        (None, _) => say!("outcome-none"),
    }
}

pub fn origin(origin: &Origin) -> String {
    match origin {
        Origin::User { file, line: 1 } => say!("origin-user", place = file.display()),
        Origin::User { file, line } => {
            say!("origin-user", place = format!("{}:{line}", file.display()))
        }
        Origin::Fixture(name) => say!("origin-fixture", name),
        Origin::Aimed => say!("origin-aimed"),
        Origin::Small(_) | Origin::Generator { .. } => say!("origin-small"),
        Origin::Recipe(made_by) => say!("origin-recipe", recipe = recipe(made_by)),
        Origin::File(name) => say!("origin-file", name),
        Origin::Single(_) => say!("origin-single"),
        Origin::Drawn(_) => say!("origin-drawn"),
        Origin::Made => say!("origin-made"),
        Origin::NoInput => say!("origin-no-input"),
    }
}

/// A shape of a problem that we do not know keeps its own name.
pub fn recipe(recipe: &Recipe) -> String {
    let name = recipe.shape.as_deref().unwrap_or("random");
    let id = format!("shape-{}", name.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    let shape = if MESSAGES.has(messages::locale(), &id) { say!(&id) } else { name.to_owned() };
    match recipe.size {
        Some(size) => format!("{shape} {size}"),
        None => shape,
    }
}

pub fn number(value: i64) -> String {
    let sign = if value < 0 { "-" } else { "" };
    format!("{sign}{}", console::with_commas(value.unsigned_abs()))
}

pub fn shape(shape: Shape) -> String {
    worded("shape", &shape)
}

pub fn places(places: &[Place]) -> String {
    let words = |place: &Place| match place {
        Place::On(line) => say!("on-line", line),
        Place::Before(line) => say!("before-line", line),
        Place::After(line) => say!("after-line", line),
    };
    places.iter().map(words).join(", ")
}

/// The user's own file, and these places in it.
pub fn in_source(at: &[Place], judgement: &Judgement) -> String {
    let file = judgement.source.as_ref().map(|source| source.name()).unwrap_or_default();
    say!("place", file, lines = places(at))
}

pub fn edit(edit: &PlacedEdit) -> String {
    use Place::{After, Before, On};
    match (edit.operator, &edit.places[..]) {
        ("move", [On(line), Before(other)] | [Before(other), On(line)]) => {
            say!("move-before", line, other)
        }
        ("move", [On(line), After(other)] | [After(other), On(line)]) => {
            say!("move-after", line, other)
        }
        (operator, _) => say!(&format!("fix-{operator}")),
    }
}

pub fn finding(finding: &Finding, judgement: &Judgement) -> String {
    let place = |line: &usize| in_source(&[Place::On(*line)], judgement);
    match finding {
        Finding::Mistake { advice, .. } => advice.current().clone(),
        Finding::SlowMethod(method) => method.advice.current().clone(),
        Finding::Warning(warning) => worded("warning", warning),
        Finding::Gap(gap) => worded("gap", gap),
        Finding::Close(time) => {
            say!("close", time = console::time(*time), limit = console::time(judgement.limits.time))
        }
        Finding::Hint(hint) => worded("hint", hint),
        Finding::Crash(found) => crash("crash", found, judgement),
        Finding::UndefinedBehaviour(found) => {
            crash("undefined", found, judgement) + "\n" + &say!("undefined-why")
        }
        Finding::NoSanitizers => say!("no-sanitizers"),
        Finding::NoSamples => say!("no-samples"),
        Finding::CompilerWarning { line, text } => {
            say!("compiler-warning", place = place(line), text)
        }
        Finding::OtherRuntime { name, title, passes } => match passes {
            Passes::All => say!("runtime-passes", name, title),
            Passes::TheFailedCase => say!("runtime-passes-one", name, title),
            Passes::NotAll => say!("runtime-fails", title),
        },
        Finding::HotLines(lines) => {
            let share = |hot: &HotLine| say!("hot-line", line = hot.line, percent = hot.percent);
            say!("hot-lines", shares = lines.iter().map(share).join(", "))
        }
        Finding::Allocates(share) => say!("allocates", line = share.line, percent = share.percent),
        Finding::DeepRecursion { line } => say!("deep-recursion", place = place(line)),
        Finding::SlowLoop(slow) => timing::slow_loop(slow),
        Finding::CostlyLine(costly) => timing::costly_line(costly),
        Finding::Repeats(repeats) => timing::repeats(repeats),
        Finding::Estimate(estimate) => timing::estimate(estimate, judgement),
        Finding::Endless(timing) => {
            say!("endless", size = timing.size.label, time = console::time(timing.time))
        }
        Finding::Patch(found) => patch(found, judgement),
        Finding::NoPatch(reason) => worded("no-patch", reason),
        Finding::Pattern(Pattern { feature, with, failed, without }) => {
            say!("pattern", feature = worded("feature", feature), with, failed, without)
        }
    }
}

fn crash(id: &str, crash: &Crash, judgement: &Judgement) -> String {
    let mut text = match crash.line {
        Some(line) => say!(id, place = in_source(&[Place::On(line)], judgement)),
        None => say!("crash-somewhere"),
    };
    if let Some(cause) = crash.cause {
        text += &format!(" {}", worded("cause", &cause));
    }
    format!("{text}\n({})", excerpt::one_line(&crash.message, MESSAGE_COLUMNS))
}

fn patch(patch: &Patch, judgement: &Judgement) -> String {
    let id = match patch.achieves {
        Achievement::Accepted => "patch",
        Achievement::TooSlow => "patch-too-slow",
        Achievement::Unfinished => "patch-unfinished",
        Achievement::FailsLater => "patch-fails-later",
    };
    let mut lines = vec![say!(id, count = patch.cases)];
    for part in &patch.edits {
        lines.push(format!("- {}: {}", in_source(&part.places, judgement), edit(part)));
    }
    if patch.achieves == Achievement::Accepted && patch.tested != Tested::Largest {
        lines.push(say!("patch-small"));
    }
    if let Some(times) = patch.slowdown {
        let [own, patched] = [times.own, times.patched].map(console::time);
        lines.push(say!("patch-slower", own, patched));
    }
    if let Some(path) = &patch.diff {
        lines.push(say!("patch-diff", path = path.display()));
    }
    lines.join("\n")
}
