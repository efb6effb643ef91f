//! What the judge has seen a program do. Only the report puts it into words.

use std::path::PathBuf;
use std::time::Duration;

use gridcore::Size;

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
    CompilerWarning {
        line: usize,
        text: String,
    },
    /// Whether a quicker runtime of the same language passes the test set.
    OtherRuntime {
        name: &'static str,
        title: &'static str,
        passes: bool,
    },
    /// The lines that take the time, the costliest first.
    HotLines(Vec<HotLine>),
    /// The stack was deep in most samples, most often at this line.
    DeepRecursion {
        line: usize,
    },
    Growth(Growth),
    /// It does not finish in this time even at the smallest size.
    Endless(Timing),
    Mend(Mend),
    NoMend(NoMend),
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
            Self::Mend(mend) => mend.lines.clone(),
            Self::Crash(crash) | Self::UndefinedBehaviour(crash) => Vec::from_iter(crash.line),
            Self::HotLines(lines) => lines.iter().map(|hot| hot.line).collect(),
            Self::DeepRecursion { line } | Self::Hint(Hint::OddSpace { line }) => vec![*line],
            _ => Vec::new(),
        }
    }
}

/// Why a program that runs here may fail on the real judge.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    NearTimeLimit {
        percent: usize,
    },
    NearMemoryLimit {
        percent: usize,
    },
    ClassNotMain(String),
    Package(String),
    /// What the compiler said under the judge's version of the language.
    TooNew(String),
}

/// A likely cause that shows from outside, whatever the problem.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// It compiles once such spaces are plain ones.
    OddSpace {
        line: usize,
    },
    /// It needs this file, which stands beside it.
    LeftBehind(String),
    Varies {
        sometimes_right: bool,
    },
    NeverChanges {
        cases: usize,
    },
    Asleep,
    Floods,
    ReadsFile(&'static str),
    PrintsNothing,
    Spaces,
    LineEnds,
    ExtraText,
    /// Of the inputs tried, none with fewer than `side` rows, or columns, failed; most others did.
    Threshold {
        axis: Axis,
        side: usize,
        cases: usize,
    },
    /// This system gives the runtime less stack than the real judge does.
    SmallStack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Cols,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Cols];

    pub fn of(self, size: Size) -> usize {
        match self {
            Self::Rows => size.rows,
            Self::Cols => size.cols,
        }
    }

    /// The size with `side` along this axis, and `other` across it.
    pub fn size(self, side: usize, other: usize) -> Size {
        match self {
            Self::Rows => Size::new(side, other),
            Self::Cols => Size::new(other, side),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    /// The runs that the rest is worked out from.
    pub timings: Vec<Timing>,
    /// The time goes as the number of cells to this power.
    pub power: f64,
    pub largest: Size,
    /// It may be far too long for a `Duration`.
    pub seconds_at_largest: f64,
    /// The power of the intended method, if the problem gives it.
    pub intended: Option<f64>,
}

impl Growth {
    /// Whether it grows faster than the intended method, by more than caches and noise explain.
    pub fn is_too_steep(&self) -> Option<bool> {
        self.intended.map(|intended| self.power > 1.25 * intended + 0.25)
    }
}

/// An edited copy that gives no wrong answer on the test set.
#[derive(Clone, Debug, PartialEq)]
pub struct Mend {
    pub lines: Vec<usize>,
    pub copy: PathBuf,
    pub diff: PathBuf,
    /// How many cases it passed.
    pub cases: usize,
    /// It then ran out of time on the next case.
    pub is_too_slow: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoMend {
    NoneFound {
        tried: usize,
    },
    OutOfTime {
        tried: usize,
        listed: usize,
    },
    /// The source has this word, with which an edited copy could do harm.
    Unsafe {
        word: String,
        line: usize,
    },
    /// The edited copies could not be built.
    Unreadable,
    TooLong,
}

/// What held on every case tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    TooHigh,
    TooLow,
    OffBy(i64),
    OnlyNotSquare,
    OnlyTall,
    OnlyWide,
    ChangesWhenMirrored,
    RowLength(i64),
    LineCount(i64),
}
