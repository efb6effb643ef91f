//! The sentence for each piece of data.

use gridcore::locale::Locale;
use gridcore::study::Recipe;

use crate::console;
use crate::judge::finding::{
    Achievement, Cause, Crash, Estimate, Finding, Fix, Hint, NoPatch, Passes, Patch, Pattern,
    Place, Warning,
};
use crate::judge::judgement::Judgement;
use crate::judge::problem::Origin;
use crate::judge::session::OUTPUT_MEGABYTES;
use crate::judge::verdict::Verdict;
use crate::messages::{MESSAGES, say};

pub fn verdict(verdict: Verdict) -> String {
    say!(match verdict {
        Verdict::Accepted => "verdict-accepted",
        Verdict::WrongAnswer => "verdict-wrong-answer",
        Verdict::TimeLimit => "verdict-time-limit",
        Verdict::MemoryLimit => "verdict-memory-limit",
        Verdict::RuntimeError => "verdict-runtime-error",
        Verdict::CompileError => "verdict-compile-error",
    })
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
    Vec::from_iter(places.iter().map(words)).join(", ")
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
        Finding::Warning(it) => warning(it),
        Finding::Hint(it) => hint(it),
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
            let shares =
                lines.iter().map(|it| say!("hot-line", line = it.line, percent = it.percent));
            say!("hot-lines", shares = Vec::from_iter(shares).join(", "))
        }
        Finding::DeepRecursion { line } => say!("deep-recursion", place = place(line)),
        Finding::Estimate(it) => estimate(it),
        Finding::Endless(it) => say!("endless", size = it.size, time = console::time(it.time)),
        Finding::Patch(it) => patch(it, judgement),
        Finding::NoPatch(NoPatch::NotFound) => say!("no-patch"),
        Finding::NoPatch(NoPatch::OutOfTime) => say!("no-patch-in-time"),
        Finding::NoPatch(NoPatch::Unsafe { word, line }) => say!("no-patch-unsafe", word, line),
        Finding::NoPatch(NoPatch::Unscreenable) => say!("no-patch-unscreenable"),
        Finding::NoPatch(NoPatch::TooLong) => say!("no-patch-too-long"),
        Finding::Pattern { pattern, cases } => {
            let what = match *pattern {
                Pattern::TooHigh => say!("too-high"),
                Pattern::TooLow => say!("too-low"),
                Pattern::OffBy(count @ 0..) => say!("too-high-by", count),
                Pattern::OffBy(by) => say!("too-low-by", count = by.unsigned_abs()),
                Pattern::OnlyNotSquare => say!("only-not-square"),
            };
            say!("pattern", count = cases, what)
        }
    }
}

fn warning(warning: &Warning) -> String {
    match warning {
        Warning::NearTimeLimit { percent } => say!("near-time-limit", percent),
        Warning::NearMemoryLimit { percent } => say!("near-memory-limit", percent),
        Warning::ClassNotMain(name) => say!("class-not-main", name),
        Warning::Package(name) => say!("package", name),
        Warning::MainNotStatic => say!("main-not-static"),
        Warning::TooNew(message) => say!("too-new", message),
        Warning::OtherCompiler => say!("other-compiler"),
        Warning::WeakTest => say!("weak-test"),
    }
}

fn hint(hint: &Hint) -> String {
    match hint {
        Hint::OddSpace { line } => say!("odd-space", line),
        Hint::LeftBehind(file) => say!("left-behind", file),
        Hint::Varies { sometimes_right: true } => say!("varies-sometimes-right"),
        Hint::Varies { sometimes_right: false } => say!("varies"),
        Hint::NeverChanges { cases } => say!("never-changes", count = cases),
        Hint::Asleep => say!("asleep"),
        Hint::Floods => say!("floods", megabytes = OUTPUT_MEGABYTES),
        Hint::ReadsFile { file, .. } => say!("reads-file", file),
        Hint::PrintsNothing => say!("prints-nothing"),
        Hint::Spaces => say!("spaces"),
        Hint::LineEnds => say!("line-ends"),
        Hint::ExtraText => say!("extra-text"),
        Hint::Threshold { is_of_rows: true, side, cases } => {
            say!("threshold-rows", side, count = cases)
        }
        Hint::Threshold { side, cases, .. } => say!("threshold-columns", side, count = cases),
        Hint::SmallStack => say!("small-stack"),
    }
}

fn crash(id: &str, crash: &Crash, judgement: &Judgement) -> String {
    let opening = crash.line.map_or(say!("crash-somewhere"), |line| {
        say!(id, place = in_source(&[Place::On(line)], judgement))
    });
    let cause = crash.cause.map(|it| format!(" {}", cause(it))).unwrap_or_default();
    format!("{opening}{cause}\n({})", console::head(&crash.message, 1, 200).trim_end())
}

fn cause(cause: Cause) -> String {
    say!(match cause {
        Cause::OutOfBounds => "cause-out-of-bounds",
        Cause::BadPointer => "cause-bad-pointer",
        Cause::NoValue => "cause-no-value",
        Cause::TooDeep => "cause-too-deep",
        Cause::RecursionLimit => "cause-recursion-limit",
        Cause::DivisionByZero => "cause-division-by-zero",
        Cause::Overflow => "cause-overflow",
        Cause::MissingReturn => "cause-missing-return",
        Cause::MissingKey => "cause-missing-key",
        Cause::NothingLeft => "cause-nothing-left",
        Cause::NotANumber => "cause-not-a-number",
        Cause::WrongCount => "cause-wrong-count",
        Cause::UnknownName => "cause-unknown-name",
        Cause::WrongType => "cause-wrong-type",
    })
}

fn estimate(Estimate { timings, largest, seconds }: &Estimate) -> String {
    let timings =
        timings.iter().map(|it| say!("timing", size = it.size, time = console::time(it.time)));
    // In the largest unit of which it has two.
    let units = [(86_400.0, "about-days"), (3600.0, "about-hours"), (60.0, "about-minutes")];
    let time = match units.into_iter().find(|(unit, _)| *seconds >= 2.0 * unit) {
        Some(_) if *seconds > 365.0 * 86_400.0 => say!("over-a-year"),
        Some((unit, id)) => say!(id, count = (seconds / unit).round()),
        None => {
            say!("about-seconds", seconds = format!("{seconds:.*}", usize::from(*seconds < 10.0)))
        }
    };
    say!("estimate", timings = Vec::from_iter(timings).join(", "), size = largest, time)
}

fn patch(patch: &Patch, judgement: &Judgement) -> String {
    let id = match patch.achieves {
        Achievement::Accepted => "patch",
        Achievement::TooSlow => "patch-too-slow",
        Achievement::FailsLater => "patch-fails-later",
    };
    let mut lines = vec![say!(id, count = patch.cases)];
    lines.extend(
        patch.fixes.iter().map(|it| format!("- {}: {}", in_source(&it.places, judgement), fix(it))),
    );
    lines.extend(patch.diff.as_ref().map(|path| say!("patch-diff", path = path.display())));
    lines.join("\n")
}
