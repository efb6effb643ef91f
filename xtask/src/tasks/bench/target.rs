//! A bound on measured figures, which displays as met or missed.

use std::fmt;

use gridcore::study::Recipe;

use super::Figure;

pub struct Target {
    what: &'static str,
    bound: Bound,
    figures: Vec<Figure>,
}

#[derive(Clone, Copy)]
enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

impl Target {
    pub fn each_at_least(what: &'static str, least: f64, figures: Vec<Figure>) -> Self {
        Self { what, bound: Bound::AtLeast(least), figures }
    }

    pub fn each_at_most(what: &'static str, most: f64, figures: Vec<Figure>) -> Self {
        Self { what, bound: Bound::AtMost(most), figures }
    }

    /// A bound on the geometric mean.
    pub fn mean_at_least(what: &'static str, least: f64, figures: &[Figure]) -> Self {
        let logs: f64 = figures.iter().map(|figure| figure.value.ln()).sum();
        let mean = Figure { input: Recipe::default(), value: (logs / figures.len() as f64).exp() };
        Self::each_at_least(what, least, Vec::from_iter((!figures.is_empty()).then_some(mean)))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, bound, sign) = match self.bound {
            Bound::AtLeast(least) => ("at least", least, 1.0),
            Bound::AtMost(most) => ("at most", most, -1.0),
        };
        let margin = |figure: &Figure| sign * (figure.value - bound);
        let Some(worst) = self.figures.iter().min_by(|a, b| margin(a).total_cmp(&margin(b))) else {
            return write!(f, "not measured: {}, {words} {bound}", self.what);
        };
        let verdict = if margin(worst) >= 0.0 { "met" } else { "MISSED" };
        write!(f, "{verdict}: {}, {words} {bound}: {:.2}", self.what, worst.value)?;
        if worst.input != Recipe::default() && self.figures.len() > 1 {
            write!(f, " at worst ({})", worst.input)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Figure, Recipe, Target};

    #[test]
    fn the_worst_figure_decides() {
        let figures = || {
            [("a", 2.0), ("b", 8.0)]
                .map(|(input, value)| Figure { input: Recipe::new(input, 1, 1), value })
                .to_vec()
        };
        assert_eq!(
            Target::each_at_least("lead", 3.0, figures()).to_string(),
            "MISSED: lead, at least 3: 2.00 at worst (a 1x1)"
        );
        assert_eq!(
            Target::each_at_most("size", 8.0, figures()).to_string(),
            "met: size, at most 8: 8.00 at worst (b 1x1)"
        );
        assert_eq!(
            Target::mean_at_least("mean", 3.0, &figures()).to_string(),
            "met: mean, at least 3: 4.00"
        );
        assert_eq!(
            Target::mean_at_least("mean", 3.0, &[]).to_string(),
            "not measured: mean, at least 3"
        );
    }
}
