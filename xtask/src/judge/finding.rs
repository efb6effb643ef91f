//! What the judge has seen a program do. Only the report puts it into words.
//!
//! Each variant of `Warning`, `Hint`, `Cause`, `NoPatch` and `Pattern` has the message of its own
//! name, which says what it means: `Hint::OddSpace` has `hint-odd-space`.

use std::path::PathBuf;
use std::time::Duration;

use gridcore::Size;
use gridcore::study::Waste;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Mistake {
        id: &'static str,
        advice: String,
    },
    Warning(Warning),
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
    /// How a quicker runtime of the same language does.
    OtherRuntime {
        name: &'static str,
        title: &'static str,
        passes: Passes,
    },
    /// The lines that take the time, the costliest first.
    HotLines(Vec<HotLine>),
    /// The stack was deep in most samples, most often at this line.
    DeepRecursion {
        line: usize,
    },
    Estimate(Estimate),
    /// It does not finish in this time even at the smallest size.
    Endless(Timing),
    Patch(Patch),
    NoPatch(NoPatch),
    Pattern {
        pattern: Pattern,
        cases: usize,
    },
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
            Self::Crash(crash) | Self::UndefinedBehaviour(crash) => Vec::from_iter(crash.line),
            Self::HotLines(lines) => lines.iter().map(|hot| hot.line).collect(),
            Self::DeepRecursion { line }
            | Self::Hint(Hint::OddSpace { line } | Hint::ReadsFile { line, .. }) => vec![*line],
            _ => Vec::new(),
        }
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
    WeakTest,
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
    PrintsNothing,
    Spaces,
    LineEnds,
    ExtraText,
    ManyRows { side: usize, count: usize },
    ManyColumns { side: usize, count: usize },
    SmallStack,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub line: Option<usize>,
    pub cause: Option<Cause>,
    /// In the runtime's own words.
    pub message: String,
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

#[derive(Clone, Debug, PartialEq)]
pub struct SlowMethod {
    pub id: &'static str,
    pub waste: Waste,
    pub lines: Vec<usize>,
    /// The first of them in the copy that was counted, which may be a patched one.
    pub counted_line: usize,
    /// In the problem's own words, with the program's counts.
    pub advice: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HotLine {
    pub line: usize,
    pub percent: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub fixes: Vec<Fix>,
    pub achieves: Achievement,
    /// How many cases it passed.
    pub cases: usize,
    /// There are none if they could not be saved.
    pub copy: Option<PathBuf>,
    pub diff: Option<PathBuf>,
}

impl Patch {
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.fixes.iter().flat_map(|fix| fix.places.iter().copied())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Achievement {
    Accepted,
    /// It is right up to a case on which it runs out of time.
    TooSlow,
    /// It passes all the small cases, where the user's program did not, and fails a large one.
    FailsLater,
}

/// The part of a patch that repairs one fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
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
    NotFound,
    OutOfTime,
    Unsafe { word: String, line: usize },
    Unscreenable,
    TooLong,
}

/// What held on every case tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    TooHigh,
    TooLow,
    TooHighBy { count: u64 },
    TooLowBy { count: u64 },
    OnlyNotSquare,
}
