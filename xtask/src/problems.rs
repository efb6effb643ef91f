//! The problems that `judge` and `gen` know. All that is true of one is in its own crate.

use std::fmt;
use std::str::FromStr;

use gridcore::study::Problem;
use itertools::Itertools;

pub const ALL: &[&dyn Problem] = &[
    &boj16946::Study,
    &boj14502::Study,
    // `cargo xtask new` adds a problem above this line.
];

pub fn find(name: &ProblemName) -> Option<&'static dyn Problem> {
    ALL.iter().copied().find(|problem| problem.name() == name.as_str())
}

pub fn parse(text: &str) -> Result<&'static dyn Problem, String> {
    find(&text.parse()?).ok_or_else(|| format!("the known problems are {}", names()))
}

pub fn names() -> String {
    ALL.iter().map(|problem| problem.name()).join(", ")
}

/// A problem crate's name: `boj` and the problem's number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProblemName(String);

impl ProblemName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn number(&self) -> &str {
        &self.0["boj".len()..]
    }
}

impl FromStr for ProblemName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.strip_prefix("boj").unwrap_or(text);
        let is_number =
            number.parse::<u32>().is_ok_and(|value| value > 0 && value.to_string() == number);
        is_number
            .then(|| Self(format!("boj{number}")))
            .ok_or("expected a problem such as 16946 or boj16946")
    }
}

impl fmt::Display for ProblemName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use gridcore::study::{Cells, Prediction, Random};

    use super::*;

    #[test]
    fn the_judges_cases_are_legal() {
        for problem in [parse("16946").unwrap(), parse("14502").unwrap()] {
            let random = &mut Random::new(7);
            let mut cases = [problem.tiny_cases(random), problem.aimed_cases()].concat();
            cases.extend((0..2000).map(|index| problem.small_case(index, random)));
            let recipes = problem.recipes().into_iter();
            cases.extend(recipes.map(|recipe| problem.generate(&recipe).unwrap()));
            for cells in cases {
                problem.check_legal(&cells).unwrap();
                let text = problem.text(&cells);
                let mut strict = gridcore::Reader::new(text.as_bytes(), problem.format()).strict();
                assert_eq!(strict.first_case::<Cells>().unwrap().grid, cells);
            }
        }
    }

    #[test]
    fn models_give_the_published_wrong_answers() {
        let published = [
            ("no-modulo", "0000000000\n", "00000000010\n"),
            ("region-counted-twice", "00\n04\n", "00\n07\n"),
            ("answer-overwrites-map", "00000000002\n", "00000000001\n"),
            ("visited-on-pop", "000\n006\n", "000\n007\n"),
            ("map-not-reset", "1\n", "0\n"),
            ("last-cell-skipped", "1\n", "0\n"),
            ("counts-before-spread", "0\n", "1\n"),
            ("rows-for-columns", "1\n", "0\n"),
            ("fewer-than-three-walls", "0\n", "1\n"),
            ("column-not-restarted", "1\n", "0\n"),
        ];
        let mut published = published.into_iter();
        for problem in [parse("16946").unwrap(), parse("14502").unwrap()] {
            for mistake in problem.mistakes(Default::default()) {
                let (id, right, wrong) = published.next().unwrap();
                assert_eq!((mistake.id, &*problem.answer(&mistake.example)), (id, right));
                assert_eq!(
                    mistake.models[0](&mistake.example),
                    Prediction::Prints(wrong.to_owned()),
                    "{id}"
                );
            }
        }
        assert_eq!(published.next(), None);
    }
}
