//! The sentence for each piece of data.

use std::time::Duration;

use gridcore::locale::Locale;

use crate::console;
use crate::judge::build::OUTPUT_MEGABYTES;
use crate::judge::finding::{
    Axis, Cause, Crash, Finding, Growth, Hint, HotLine, Mend, NoMend, Pattern, Timing, Warning,
};
use crate::judge::judgement::Judgement;
use crate::judge::messages::say;
use crate::judge::options::Origin;
use crate::judge::trial::Verdict;
use crate::process::{End, Fault};

#[derive(Clone, Copy)]
pub struct Words(pub Locale);

impl Words {
    pub fn verdict(self, verdict: Verdict) -> String {
        let id = match verdict {
            Verdict::Accepted => "verdict-accepted",
            Verdict::WrongAnswer => "verdict-wrong-answer",
            Verdict::TimeLimit => "verdict-time-limit",
            Verdict::MemoryLimit => "verdict-memory-limit",
            Verdict::RuntimeError => "verdict-runtime-error",
            Verdict::CompileError => "verdict-compile-error",
        };
        say!(self.0, id)
    }

    pub fn origin(self, origin: &Origin) -> String {
        match origin {
            Origin::User { file, line } => {
                say!(self.0, "origin-user", file = file.display(), line = line)
            }
            Origin::Fixture(name) => say!(self.0, "origin-fixture", name = name),
            Origin::Aimed => say!(self.0, "origin-aimed"),
            Origin::Small(_) => say!(self.0, "origin-small"),
            Origin::Recipe(recipe) => say!(self.0, "origin-recipe", recipe = recipe),
        }
    }

    pub fn end(self, end: End) -> String {
        match end {
            End::Exited(status) => say!(self.0, "end-status", status = status),
            End::Crashed(Fault::BadAddress) => say!(self.0, "end-bad-address"),
            End::Crashed(Fault::StackOverflow) => say!(self.0, "end-stack-overflow"),
            End::Crashed(Fault::Arithmetic) => say!(self.0, "end-arithmetic"),
            End::Crashed(Fault::Abort) => say!(self.0, "end-abort"),
            other => other.to_string(),
        }
    }

    pub fn lines(self, lines: &[usize]) -> String {
        let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
        say!(self.0, "lines", count = lines.len(), lines = numbers.join(", "))
    }

    /// The user's own file, and these lines of it.
    pub fn place(self, lines: &[usize], judgement: &Judgement) -> String {
        let file = judgement.source.as_ref().map(|source| source.name()).unwrap_or_default();
        say!(self.0, "place", file = file, lines = self.lines(lines))
    }

    pub fn finding(self, finding: &Finding, judgement: &Judgement) -> String {
        let (locale, place) = (self.0, |line: &usize| self.place(&[*line], judgement));
        match finding {
            Finding::Mistake { advice, .. } => advice.clone(),
            Finding::Warning(warning) => self.warning(warning),
            Finding::Hint(hint) => self.hint(hint),
            Finding::Crash(crash) => self.crash("crash", crash, judgement),
            Finding::UndefinedBehaviour(crash) => {
                self.crash("undefined", crash, judgement) + "\n" + &say!(locale, "undefined-why")
            }
            Finding::NoSanitizers => say!(locale, "no-sanitizers"),
            Finding::CompilerWarning { line, text } => {
                say!(locale, "compiler-warning", place = place(line), text = text)
            }
            Finding::OtherRuntime { name, title, passes } => {
                let id = if *passes { "runtime-passes" } else { "runtime-fails" };
                say!(locale, id, name = name, title = title)
            }
            Finding::HotLines(lines) => {
                let share = |hot: &HotLine| {
                    say!(locale, "hot-line", line = hot.line, percent = hot.percent)
                };
                say!(
                    locale,
                    "hot-lines",
                    shares = Vec::from_iter(lines.iter().map(share)).join(", ")
                )
            }
            Finding::DeepRecursion { line } => say!(locale, "deep-recursion", place = place(line)),
            Finding::Growth(growth) => self.growth(growth, judgement.limits.time),
            Finding::Endless(it) => {
                say!(locale, "endless", size = it.size, time = console::time(it.time))
            }
            Finding::Mend(mend) => self.mend(mend, judgement),
            Finding::NoMend(reason) => self.no_mend(reason),
            Finding::Pattern { pattern, cases } => self.pattern(*pattern, *cases),
        }
    }

    fn warning(self, warning: &Warning) -> String {
        match warning {
            Warning::NearTimeLimit { percent } => {
                say!(self.0, "near-time-limit", percent = percent)
            }
            Warning::NearMemoryLimit { percent } => {
                say!(self.0, "near-memory-limit", percent = percent)
            }
            Warning::ClassNotMain(name) => say!(self.0, "class-not-main", name = name),
            Warning::Package(name) => say!(self.0, "package", name = name),
            Warning::TooNew(message) => say!(self.0, "too-new", message = message),
        }
    }

    fn hint(self, hint: &Hint) -> String {
        let locale = self.0;
        match hint {
            Hint::OddSpace { line } => say!(locale, "odd-space", line = line),
            Hint::LeftBehind(file) => say!(locale, "left-behind", file = file),
            Hint::Varies { sometimes_right: true } => say!(locale, "varies-sometimes-right"),
            Hint::Varies { sometimes_right: false } => say!(locale, "varies"),
            Hint::NeverChanges { cases } => say!(locale, "never-changes", count = cases),
            Hint::Asleep => say!(locale, "asleep"),
            Hint::Floods => say!(locale, "floods", megabytes = OUTPUT_MEGABYTES),
            Hint::ReadsFile(file) => say!(locale, "reads-file", file = file),
            Hint::PrintsNothing => say!(locale, "prints-nothing"),
            Hint::Spaces => say!(locale, "spaces"),
            Hint::LineEnds => say!(locale, "line-ends"),
            Hint::ExtraText => say!(locale, "extra-text"),
            Hint::Threshold { axis, side, cases } => {
                let id = if *axis == Axis::Rows { "threshold-rows" } else { "threshold-columns" };
                say!(locale, id, side = side, count = cases)
            }
            Hint::SmallStack => say!(locale, "small-stack"),
        }
    }

    fn crash(self, id: &str, crash: &Crash, judgement: &Judgement) -> String {
        let opening = match crash.line {
            Some(line) => say!(self.0, id, place = self.place(&[line], judgement)),
            None => say!(self.0, "crash-somewhere"),
        };
        let cause = crash.cause.map(|cause| format!(" {}", self.cause(cause)));
        let message = console::head(&crash.message, 1, 200);
        format!("{opening}{}\n({})", cause.unwrap_or_default(), message.trim_end())
    }

    fn cause(self, cause: Cause) -> String {
        let id = match cause {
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
        };
        say!(self.0, id)
    }

    fn growth(self, growth: &Growth, limit: Duration) -> String {
        let timing =
            |it: &Timing| say!(self.0, "timing", size = it.size, time = console::time(it.time));
        let mut lines = vec![say!(
            self.0,
            "growth",
            timings = Vec::from_iter(growth.timings.iter().map(timing)).join(", "),
            power = format!("{:.1}", growth.power),
            size = growth.largest,
            time = self.roughly(growth.seconds_at_largest),
        )];
        let intended = growth.intended.unwrap_or_default();
        let times = format!("{:.1}", growth.seconds_at_largest / limit.as_secs_f64());
        lines.extend(growth.is_too_steep().map(|is_too_steep| match is_too_steep {
            true => say!(self.0, "growth-too-steep", power = intended),
            false => say!(self.0, "growth-as-intended", times = times),
        }));
        lines.join("\n")
    }

    /// An estimate, in the largest unit of which it has two.
    fn roughly(self, seconds: f64) -> String {
        let units = [(86_400.0, "about-days"), (3600.0, "about-hours"), (60.0, "about-minutes")];
        match units.into_iter().find(|(unit, _)| seconds >= 2.0 * unit) {
            Some(_) if seconds > 365.0 * 86_400.0 => say!(self.0, "over-a-year"),
            Some((unit, id)) => say!(self.0, id, count = (seconds / unit).round()),
            None => say!(
                self.0,
                "about-seconds",
                seconds = format!("{seconds:.*}", usize::from(seconds < 10.0))
            ),
        }
    }

    fn mend(self, mend: &Mend, judgement: &Judgement) -> String {
        let id = if mend.is_too_slow { "mend-too-slow" } else { "mend" };
        let found =
            say!(self.0, id, place = self.place(&mend.lines, judgement), count = mend.cases);
        found + "\n" + &say!(self.0, "mend-diff", path = mend.diff.display())
    }

    fn no_mend(self, reason: &NoMend) -> String {
        match reason {
            NoMend::NoneFound { tried } => say!(self.0, "no-mend", count = tried),
            NoMend::OutOfTime { tried, listed } => {
                say!(self.0, "no-mend-in-time", tried = tried, listed = listed)
            }
            NoMend::Unsafe { word, line } => {
                say!(self.0, "no-mend-unsafe", word = word, line = line)
            }
            NoMend::TooLong => say!(self.0, "no-mend-too-long"),
            NoMend::Unreadable => say!(self.0, "no-mend-unreadable"),
        }
    }

    fn pattern(self, pattern: Pattern, cases: usize) -> String {
        let (id, by) = match pattern {
            Pattern::TooHigh => ("too-high", 0),
            Pattern::TooLow => ("too-low", 0),
            Pattern::OffBy(by) => (if by > 0 { "too-high-by" } else { "too-low-by" }, by),
            Pattern::OnlyNotSquare => ("only-not-square", 0),
            Pattern::OnlyTall => ("only-tall", 0),
            Pattern::OnlyWide => ("only-wide", 0),
            Pattern::RowLength(by) => (if by > 0 { "row-too-long" } else { "row-too-short" }, by),
            Pattern::LineCount(by) => (if by > 0 { "too-many-lines" } else { "too-few-lines" }, by),
            Pattern::ChangesWhenMirrored => return say!(self.0, "changes-when-mirrored"),
        };
        say!(self.0, "pattern", count = cases, what = say!(self.0, id, count = by.unsigned_abs()))
    }
}
