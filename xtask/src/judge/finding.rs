//! What the judge has seen a program do. Only the report puts it into words.
//!
//! Each variant of `Warning`, `Gap`, `Hint`, `Cause`, `Costly`, `Feature` and `NoPatch` has the message of
//! its own name, which says what it means: `Hint::OddSpace` has `hint-odd-space`.

use std::path::PathBuf;
use std::time::Duration;

use gridcore::study::Waste;
use serde::{Deserialize, Serialize};

use crate::process::{End, Fault};

use crate::messages::Translated;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Mistake {
        id: &'static str,
        advice: Translated,
        /// The mutation operators that usually repair it.
        remedies: &'static [&'static str],
    },
    Warning(Warning),
    Gap(Gap),
    Hint(Hint),
    Crash(Crash),
    /// The sanitizers stopped a program that did not crash without them.
    UndefinedBehaviour(Crash),
    NoSanitizers,
    NoSamples,
    CompilerWarning {
        line: usize,
        text: String,
    },
    SlowMethod(SlowMethod),
    SlowLoop(SlowLoop),
    CostlyLine(CostlyLine),
    Repeats(Repeats),
    /// How a quicker runtime of the same language does.
    OtherRuntime {
        name: &'static str,
        title: &'static str,
        passes: Passes,
    },
    /// The lines that take the time, the costliest first.
    HotLines(Vec<HotLine>),
    /// The line at which so much of the memory was taken.
    Allocates(HotLine),
    /// The stack was deep in most samples, most often at this line.
    DeepRecursion {
        line: usize,
    },
    Estimate(Estimate),
    /// With more time than the limit, it has passed the case in this time.
    Close(Duration),
    /// It does not finish in this time even at the smallest size.
    Endless(Timing),
    Patch(Patch),
    NoPatch(NoPatch),
    Pattern(Pattern),
}

impl Finding {
    pub fn crash(&self) -> Option<&Crash> {
        match self {
            Self::Crash(crash) | Self::UndefinedBehaviour(crash) => Some(crash),
            _ => None,
        }
    }

    /// The source lines that it points at, the likeliest first.
    pub fn lines(&self) -> Vec<usize> {
        match self {
            Self::Patch(patch) => patch.places().map(Place::line).collect(),
            Self::SlowMethod(method) => method.lines.clone(),
            Self::SlowLoop(slow) => slow.lines(),
            Self::CostlyLine(costly) => vec![costly.share.line],
            Self::Repeats(repeats) => vec![repeats.line],
            Self::Crash(crash) | Self::UndefinedBehaviour(crash) => Vec::from_iter(crash.line),
            Self::HotLines(lines) => lines.iter().map(|hot| hot.line).collect(),
            Self::Allocates(share) => vec![share.line],
            Self::DeepRecursion { line } => vec![*line],
            Self::Hint(hint) => Vec::from_iter(hint.line()),
            _ => Vec::new(),
        }
    }

    /// Whether it tells why a program is slow, and not why it is wrong.
    pub fn is_about_time(&self) -> bool {
        matches!(
            self,
            Self::SlowMethod(_) | Self::SlowLoop(_) | Self::CostlyLine(_) | Self::Repeats(_)
        )
    }

    pub fn is_too_deep(&self) -> bool {
        self.crash().is_some_and(|crash| crash.cause == Some(Cause::TooDeep))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passes {
    NotAll,
    /// The others were not tried.
    TheFailedCase,
    All,
}

/// Why BOJ may judge otherwise than we do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    NearTimeLimit { percent: usize },
    NearMemoryLimit { percent: usize },
    ClassNotMain { name: String },
    Package { name: String },
    MainNotStatic,
    TooNew { message: String },
    OtherCompiler,
    OtherLayout,
    ManyCases { size: String },
    Dropped { count: usize },
    Unchecked { count: usize },
    CheckerFailed { message: String },
}

/// Why a part of the test suite could not be made. It holds for every program of the problem.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gap {
    NoGenerator,
    OneInput { file: String },
    NoSolution,
    NoCompiler { title: String, install: String },
    OldCompiler { version: u32, install: String },
    UnknownCall { file: String },
    ValidatorFailed { file: String },
    NothingDrawn,
    SolutionTooSlow { solution: String, size: String },
    SolutionFailed { solution: String, size: String, message: String },
}

/// A likely cause that shows from outside, whatever the problem.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    OddSpace { line: usize },
    LeftBehind { file: String },
    Varies,
    SometimesRight,
    NeverChanges { count: usize },
    Asleep,
    Floods { megabytes: u64 },
    ReadsFile { file: String, line: usize },
    VoidMain { line: usize },
    ExitStatus { status: i32 },
    PrintsNothing,
    Spaces,
    LineEnds,
    OnlySpacing,
    LetterCase,
    LateDecimals,
    LineOrder,
    ExtraText,
    ManyRows { side: usize, count: usize },
    ManyColumns { side: usize, count: usize },
    SmallStack,
}

impl Hint {
    fn line(&self) -> Option<usize> {
        match *self {
            Self::OddSpace { line } | Self::ReadsFile { line, .. } | Self::VoidMain { line } => {
                Some(line)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub line: Option<usize>,
    pub cause: Option<Cause>,
    /// In the runtime's own words.
    pub message: String,
}

impl Crash {
    /// What the way in which a process has ended tells by itself.
    pub fn of_end(end: End) -> Option<Self> {
        if end != End::Crashed(Fault::StackOverflow) {
            return None;
        }
        Some(Self { line: None, cause: Some(Cause::TooDeep), message: end.to_string() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    OutOfBounds,
    BadPointer,
    NoValue,
    TooDeep,
    /// The runtime counts calls, and stops long before the stack is full.
    RecursionLimit,
    DivisionByZero,
    Overflow,
    MissingReturn,
    MissingKey,
    NothingLeft,
    NotANumber,
    WrongCount,
    UnknownName,
    WrongType,
}

/// A method that the problem itself knows.
#[derive(Clone, Debug, PartialEq)]
pub struct SlowMethod {
    pub id: &'static str,
    pub waste: Waste,
    pub lines: Vec<usize>,
    /// The first of them in the copy that was counted, which may be a patched one.
    pub counted_line: usize,
    /// In the problem's own words, with the program's counts.
    pub advice: Translated,
}

/// How large an input is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Size {
    /// Its first numbers, such as `N = 100, M = 5` or `8x8`.
    pub label: String,
    /// The one by which it is scaled, and its value. The others grow in step.
    pub name: String,
    pub side: u64,
    /// How many numbers and letters it has.
    pub values: u64,
}

/// How a program's work grows with its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Growth {
    Linear,
    Quadratic,
    Cubic,
    Exponential,
}

/// How a count follows from the side of the input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    /// `factor` times the side to this power.
    Power {
        factor: f64,
        power: u32,
    },
    Exponential,
}

/// The statement that runs most often at the limit.
#[derive(Clone, Debug, PartialEq)]
pub struct SlowLoop {
    pub line: usize,
    pub law: Law,
    /// What was counted, at three sizes.
    pub counts: Vec<(Size, u64)>,
    pub largest: Size,
    /// The time at the limit, if that is known.
    pub seconds: Option<f64>,
    /// The line of the innermost loop around it.
    pub inner: Option<usize>,
    /// The loop that gets there again at each turn.
    pub outer: Option<OuterLoop>,
}

impl SlowLoop {
    fn lines(&self) -> Vec<usize> {
        let outer = self.outer.map(|outer| outer.line);
        let order = match self.outer.and_then(|outer| outer.call) {
            Some(call) => [Some(call), outer, self.inner, Some(self.line)],
            None => [self.inner, outer, Some(self.line), None],
        };
        order.into_iter().flatten().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OuterLoop {
    pub line: usize,
    /// The line of its call, if the inner work is in another function.
    pub call: Option<usize>,
}

/// A statement that takes much of the time, for a reason that does not show.
#[derive(Clone, Debug, PartialEq)]
pub struct CostlyLine {
    pub share: HotLine,
    pub kind: Costly,
    /// The part of the statement that is to blame.
    pub word: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Costly {
    Search,
    Shift,
    Walk,
    Copy,
    Fill,
    Sort,
    Join,
    Linked,
    ByValue,
    Input,
    Output,
    Flush,
    Streams,
}

impl Costly {
    /// These cost the same each time. The others hide a loop, and cost more as the input grows.
    pub fn is_input_or_output(self) -> bool {
        matches!(self, Self::Input | Self::Output | Self::Flush | Self::Streams)
    }
}

/// A recursion or a search that meets the same values again and again.
#[derive(Clone, Debug, PartialEq)]
pub struct Repeats {
    pub line: usize,
    /// None for a search with a queue or a stack.
    pub function: Option<String>,
    pub size: Size,
    pub visits: usize,
    pub states: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HotLine {
    pub line: usize,
    pub percent: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub size: Size,
    pub time: Duration,
}

/// The time for the largest input, if it goes on growing as it did.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub timings: Vec<Timing>,
    pub largest: Size,
    /// It may be far too long for a `Duration`.
    pub seconds: f64,
}

/// An edited copy that has been judged on the test set.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub edits: Vec<PlacedEdit>,
    pub achieves: Achievement,
    /// How many cases it passed.
    pub cases: usize,
    pub tested: Tested,
    pub slowdown: Option<Slowdown>,
    /// There are none if they could not be saved.
    pub copy: Option<PathBuf>,
    pub diff: Option<PathBuf>,
}

/// The times on the patched copy's slowest case, where it does far more work than the user's program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slowdown {
    pub own: Duration,
    pub patched: Duration,
}

impl Patch {
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.edits.iter().flat_map(|edit| edit.places.iter().copied())
    }
}

/// The strongest kind of input on which an answer was checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tested {
    #[default]
    Fixed,
    Small,
    Largest,
}

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Achievement {
    Accepted,
    /// It is right up to a case on which it runs out of time.
    TooSlow,
    /// It passes the first small cases and the edge cases, and the budget ran out before all had run.
    Unfinished,
    /// It passes all the small cases, where the user's program did not, and fails a large one.
    FailsLater,
}

/// What one operator has changed in a patch, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedEdit {
    pub operator: &'static str,
    pub places: Vec<Place>,
}

/// A line that changes, or the line beside which one is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    On(usize),
    Before(usize),
    After(usize),
}

impl Place {
    pub fn line(self) -> usize {
        let (Self::On(line) | Self::Before(line) | Self::After(line)) = self;
        line
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoPatch {
    /// Every edit was tried.
    NotFound,
    OutOfTime,
    TooManyEdits,
    Unsafe {
        word: String,
        line: usize,
    },
    Unscreenable,
    TooLong,
}

/// What all the failures among some small inputs have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub feature: Feature,
    /// The inputs with the feature, and how many of them failed.
    pub with: usize,
    pub failed: usize,
    /// The inputs without it, which all passed.
    pub without: usize,
}

/// Something that an input has or lacks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    Equals { name: String, value: i64 },
    SeveralCases,
    Differ { first: String, second: String },
    Negative,
    Zero,
}
