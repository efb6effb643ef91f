//! What the judge and the engine in a validator say to each other. `cpp/plan.h` reads the request,
//! and `cpp/transcript.h` writes the transcript.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// How the values that are no parameters are spread over their ranges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Uniform,
    /// The few values nearest to 0.
    Narrow,
    /// In a tree, a path.
    Highest,
    /// In a tree, a star.
    Lowest,
    Equal,
    Ascending,
    Descending,
    /// The lowest and the highest.
    Ends,
    MostlyLowest,
    MostlyMiddle,
    MostlyHighest,
    /// One lower with each step right or down. A search on such a grid has very many paths.
    Slope,
}

/// What the values of one site keep to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rule {
    #[default]
    Free,
    // These five compare a value with a number shortly before it.
    Differs,
    NotBelow,
    Above,
    NotAbove,
    Below,
    NonZero,
    Odd,
    Even,
    Distinct,
    Sorted,
    Rising,
    Falling,
    // These four draw the next number too: distinct pairs, or a simple connected graph with no
    // directed cycle, whose edges run either way, forwards, or from a lower number to a higher.
    Points,
    UndirectedEdges,
    DirectedEdges,
    OrderedEdges,
    /// Each is the number of an earlier item.
    Parent,
    /// The same, where the first is the lowest value, and stands for none.
    ParentAfterRoot,
    ZeroDiagonal,
    Symmetric,
    /// Each line lists the neighbours in a tree of the vertex with its number, and then the lowest value.
    Neighbours,
    /// The same with the parent alone, which gives no directed cycle.
    Predecessors,
    // These four draw the next number too. Once their edges run out, they start again.
    Chain,
    Star,
    Cycle,
    TwoChains,
}

/// Whether a value may be one that was drawn before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reuse {
    /// It differs from all the values of the sites that have this choice.
    Never,
    /// It is one of the values of the first site like it, as a name in a query is.
    Always,
}

/// How the values of one site are drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub rule: Rule,
    /// For a rule that compares: how many numbers stand between the two.
    pub between: usize,
    /// The site whose last value is the length of this one's text.
    pub length_of: Option<String>,
    /// If there are any, the only values or letters to use; and those to place once for each mention.
    pub common: Vec<i64>,
    pub rare: Vec<i64>,
    /// What all the cells on the border of its grid hold.
    pub frame: Option<i64>,
    /// A row, a column and a value for each cell that is always the same. No other cell has that value.
    pub pins: Vec<[i64; 3]>,
    /// If there are any, the only whole texts to use.
    pub words: Vec<String>,
    /// Whether several of them are joined, up to the length that is wanted.
    pub is_joined: bool,
}

/// The lines of one request.
#[derive(Default)]
pub struct EngineRequest(String);

/// What a request says of one site, beside its setting.
#[derive(Default)]
pub struct Tuning {
    pub parameter: Option<i64>,
    pub is_size: bool,
    /// In place of the plan's.
    pub shape: Option<Shape>,
    pub reuse: Option<Reuse>,
    /// How many values the rare ones are spread over.
    pub cells: u64,
}

/// How a run draws.
pub struct Drawing {
    pub seed: u64,
    pub shape: Shape,
    pub is_varied: bool,
    pub usual_parameter: Option<i64>,
    pub rounds: i64,
}

impl EngineRequest {
    pub fn limits(&mut self, most_bytes: usize, most_refusals: usize) {
        self.0 += &format!("limits {most_bytes} {most_refusals}\n");
    }

    pub fn draw(&mut self, Drawing { seed, shape, is_varied, usual_parameter, rounds }: Drawing) {
        let [shape, is_varied] = [shape as u8, u8::from(is_varied)];
        self.0 +=
            &format!("draw {seed} {shape} {is_varied} {} {rounds}\n", Optional(usual_parameter));
    }

    pub fn ending(&mut self, site: &str, line: &str) {
        self.0 += &format!("ending {} {}\n", Quoted(site), Quoted(line));
    }

    pub fn site(&mut self, key: &str, setting: &Setting, tuning: &Tuning) {
        let words = Vec::from_iter(setting.words.iter().map(|word| Quoted(word)));
        let items: [&dyn Display; 15] = [
            &Quoted(key),
            &(setting.rule as u8),
            &(setting.between + 1),
            &Optional(tuning.parameter),
            &u8::from(tuning.is_size),
            &Quoted(setting.length_of.as_deref().unwrap_or_default()),
            &Counted(&setting.common),
            &Counted(&setting.rare),
            &tuning.cells,
            &Counted(&words),
            &u8::from(setting.is_joined),
            &Optional(setting.frame),
            &Counted(setting.pins.as_flattened()),
            &Optional(tuning.shape.map(|shape| shape as i64)),
            &Optional(tuning.reuse.map(|reuse| reuse as i64)),
        ];
        self.0 += &format!("site {}\n", itertools::join(items, " "));
    }

    pub fn refused(&mut self, line: u64, times: u32) {
        self.0 += &format!("refused {line} {times}\n");
    }

    pub fn list_values(&mut self) {
        self.0 += "list-values\n";
    }

    /// This comes last.
    pub fn fit(&mut self, text: &str) {
        self.0 += &format!("fit\n{text}");
    }

    pub fn into_text(self) -> String {
        self.0
    }
}

struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.replace('\\', r"\\").replace('"', "\\\""))
    }
}

struct Optional(Option<i64>);

impl Display for Optional {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(value) => write!(f, "1 {value}"),
            None => f.write_str("0"),
        }
    }
}

struct Counted<'a, T>(&'a [T]);

impl<T: Display> Display for Counted<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.len(), itertools::join(self.0, " "))
    }
}

/// What one run has met.
#[derive(Clone, Deserialize)]
pub struct Transcript {
    /// The first thing that was wrong.
    pub message: String,
    pub refusals: usize,
    /// Lines of the input, from 0.
    pub refused_lines: Vec<u64>,
    /// Whether the validator has read to the end.
    pub is_finished: bool,
    /// Whether it was stopped for the input's length.
    pub is_too_long: bool,
    /// Whether a given text needed no value made up or dropped.
    pub is_whole: bool,
    /// Whether the validator reads until the file ends.
    pub asks_for_end: bool,
    pub values: Vec<ReadValue>,
    /// In the order in which they were first met.
    pub sites: Vec<Site>,
}

#[derive(Clone, Deserialize)]
pub struct ReadValue {
    /// An index of the transcript's sites.
    pub site: usize,
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Deserialize)]
pub struct Site {
    pub key: String,
    pub name: String,
    pub is_text: bool,
    /// Whether its pattern says little of what the statement allows, as `[^ ]+` does.
    pub is_loose: bool,
    pub letters: String,
    /// For a text, these three are lengths. The bounds are the widest that were asked for.
    pub low: i64,
    pub high: i64,
    pub largest: i64,
    pub reads: u64,
    /// The most values or letters that it has drawn in one case.
    pub cells: u64,
}

impl Site {
    /// What a report calls its value, or the length of its text.
    pub fn label(&self) -> String {
        match (self.name.trim(), self.is_text) {
            ("", false) => "N".to_owned(),
            ("", true) => "|S|".to_owned(),
            (name, false) => name.to_owned(),
            (name, true) => format!("|{name}|"),
        }
    }

    /// Whether the call states no upper bound, though an `ensure` may.
    pub fn is_unbounded(&self) -> bool {
        let is_whole_type = |bits: u32| self.low == -1 << (bits - 1);
        if self.is_text {
            self.high == i64::from(i32::MAX)
        } else {
            is_whole_type(32) || is_whole_type(64)
        }
    }
}

impl Transcript {
    pub fn is_legal(&self) -> bool {
        self.is_finished && self.refusals == 0
    }

    pub fn site(&self, key: &str) -> Option<&Site> {
        self.sites.iter().find(|site| site.key == key)
    }

    /// How many numbers and letters a drawn input has.
    pub fn value_count(&self) -> u64 {
        let count =
            |site: &Site| if site.is_text { site.cells.max(site.reads) } else { site.reads };
        self.sites.iter().map(count).sum()
    }
}

#[cfg(test)]
mod tests {
    use regex::{Regex, regex};

    fn variants<'a>(code: &'a str, name: &str) -> Vec<&'a str> {
        let declaration = Regex::new(&format!(r"enum (?:class )?{name} \{{([^}}]*)")).unwrap();
        let body = declaration.captures(code).unwrap().get(1).unwrap().as_str();
        let is_code = |line: &&str| !line.trim().starts_with(['/', '#']);
        let words = body.lines().filter(is_code).flat_map(|line| regex!(r"\w+").find_iter(line));
        words.map(|word| word.as_str()).collect()
    }

    /// A request names a variant by its number.
    #[test]
    fn both_sides_have_the_same_variants_in_the_same_order() {
        for (name, fewest) in [("Shape", 11), ("Rule", 11), ("Reuse", 2)] {
            let ours = variants(include_str!("protocol.rs"), name);
            assert!(ours.len() >= fewest);
            assert_eq!(ours, variants(include_str!("cpp/plan.h"), name));
        }
    }
}
