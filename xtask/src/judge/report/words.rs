//! The sentence for each piece of data.

use gridcore::locale::Locale;
use gridcore::study::Recipe;
use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use crate::console;
use crate::judge::finding::{
    Achievement, Crash, Estimate, Finding, Fix, HotLine, Passes, Patch, Place, Timing,
};
use crate::judge::judgement::Judgement;
use crate::judge::problem::Origin;
use crate::judge::verdict::Verdict;
use crate::messages::{MESSAGES, say};

pub fn verdict(verdict: Verdict) -> String {
    worded("verdict", &verdict)
}

pub fn origin(origin: &Origin) -> String {
    match origin {
        Origin::User { file, line } => say!("origin-user", file = file.display(), line),
        Origin::Fixture(name) => say!("origin-fixture", name),
        Origin::Aimed => say!("origin-aimed"),
        Origin::Small(_) => say!("origin-small"),
        Origin::Recipe(it) => say!("origin-recipe", recipe = recipe(it)),
        Origin::File(name) => say!("origin-file", name),
        Origin::Generator { file, seed, .. } => say!("origin-generator", file, seed),
    }
}

/// A shape of a problem that we do not know keeps its own name.
pub fn recipe(recipe: &Recipe) -> String {
    let name = recipe.shape.as_deref().unwrap_or("random");
    let id = format!("shape-{}", name.trim_end_matches(|c: char| c.is_ascii_digit()));
    let shape = if MESSAGES.has(Locale::current(), &id) { say!(&id) } else { name.to_owned() };
    recipe.size.map_or(shape.clone(), |size| format!("{shape} {size}"))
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

pub fn fix(fix: &Fix) -> String {
    say!(&format!("fix-{}", fix.operator))
}

pub fn finding(finding: &Finding, judgement: &Judgement) -> String {
    let place = |line: &usize| in_source(&[Place::On(*line)], judgement);
    match finding {
        Finding::Mistake { advice, .. } => advice.clone(),
        Finding::SlowMethod(method) => method.advice.clone(),
        Finding::Warning(it) => worded("warning", it),
        Finding::Hint(it) => worded("hint", it),
        Finding::Crash(it) => crash("crash", it, judgement),
        Finding::UndefinedBehaviour(it) => {
            crash("undefined", it, judgement) + "\n" + &say!("undefined-why")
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
            let share = |it: &HotLine| say!("hot-line", line = it.line, percent = it.percent);
            say!("hot-lines", shares = lines.iter().map(share).join(", "))
        }
        Finding::DeepRecursion { line } => say!("deep-recursion", place = place(line)),
        Finding::Estimate(it) => estimate(it),
        Finding::Endless(it) => say!("endless", size = it.size, time = console::time(it.time)),
        Finding::Patch(it) => patch(it, judgement),
        Finding::NoPatch(it) => worded("no-patch", it),
        Finding::Pattern { pattern, cases } => {
            say!("pattern", count = cases, what = worded("pattern", pattern))
        }
    }
}

fn crash(id: &str, crash: &Crash, judgement: &Judgement) -> String {
    let opening = crash.line.map_or(say!("crash-somewhere"), |line| {
        say!(id, place = in_source(&[Place::On(line)], judgement))
    });
    let cause = crash.cause.map(|it| format!(" {}", worded("cause", &it))).unwrap_or_default();
    format!("{opening}{cause}\n({})", console::head(&crash.message, 1, 200).trim_end())
}

fn estimate(Estimate { timings, largest, seconds }: &Estimate) -> String {
    let timing = |it: &Timing| say!("timing", size = it.size, time = console::time(it.time));
    let decimals = usize::from(*seconds < 10.0);
    // In the largest unit of which it has two.
    let units = [(86_400.0, "about-days"), (3600.0, "about-hours"), (60.0, "about-minutes")];
    let time = match units.into_iter().find(|(unit, _)| *seconds >= 2.0 * unit) {
        Some(_) if *seconds > 365.0 * 86_400.0 => say!("over-a-year"),
        Some((unit, id)) => say!(id, count = (seconds / unit).round()),
        None => say!("about-seconds", seconds = format!("{seconds:.decimals$}")),
    };
    say!("estimate", timings = timings.iter().map(timing).join(", "), size = largest, time)
}

fn patch(patch: &Patch, judgement: &Judgement) -> String {
    let id = match patch.achieves {
        Achievement::Accepted => "patch",
        Achievement::TooSlow => "patch-too-slow",
        Achievement::FailsLater => "patch-fails-later",
    };
    let mut lines = vec![say!(id, count = patch.cases)];
    let item = |it: &Fix| format!("- {}: {}", in_source(&it.places, judgement), fix(it));
    lines.extend(patch.fixes.iter().map(item));
    lines.extend(patch.diff.as_ref().map(|path| say!("patch-diff", path = path.display())));
    lines.join("\n")
}

/// The message `KIND-VARIANT`, with the variant's fields as its values.
fn worded(kind: &str, variant: &impl Serialize) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let (name, fields) = match serde_json::to_value(variant).expect("it is plain data") {
        Value::Object(tagged) => tagged.into_iter().next().expect("it has its tag"),
        name => (plain(&name), Value::Null),
    };
    let fields = fields.as_object().into_iter().flatten();
    let texts = fields.map(|(name, value)| (name.as_str(), plain(value))).collect_vec();
    let values = texts.iter().map(|(name, text)| (*name, text as _)).collect_vec();
    MESSAGES.text(Locale::current(), &format!("{kind}-{name}"), &values)
}
