//! The sentences on why a program is slow, and by how much.

use itertools::Itertools;

use crate::console::{self, with_commas};
use crate::judge::finding::{CostlyLine, Estimate, Law, Repeats, Size, SlowLoop};
use crate::judge::judgement::Judgement;
use crate::messages::{say, worded};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.0 * DAY;
/// A factor this near to 1 is not worth saying.
const ABOUT_ONE: std::ops::Range<f64> = 0.67..1.5;

pub fn slow_loop(slow: &SlowLoop) -> String {
    let line = slow.line;
    let size = &slow.largest.label;
    let mut lines = vec![match slow.law {
        Law::Power { factor, power } => {
            let count = factor * (slow.largest.side as f64).powi(power as i32);
            say!(
                "slow-loop",
                line,
                law = law(factor, &slow.largest.name, power),
                count = rounded(count),
                size
            )
        }
        Law::Exponential => say!("slow-exponential", line, name = slow.largest.name),
    }];
    if let Some(seconds) = slow.seconds {
        lines.push(say!("slow-time", size, time = about(seconds)));
    }
    let count =
        |(size, count): &(Size, u64)| say!("timing", size = size.label, time = with_commas(*count));
    lines.push(say!("slow-counts", counts = slow.counts.iter().map(count).join("; ")));
    match (slow.outer, slow.inner) {
        (Some(outer), inner) => lines.push(match (outer.call, inner) {
            (Some(call), _) => say!("slow-caller", outer = outer.line, call),
            (None, Some(inner)) => say!("slow-nest", outer = outer.line, inner),
            (None, None) => say!("slow-inner", inner = outer.line),
        }),
        (None, Some(inner)) => lines.push(say!("slow-inner", inner)),
        (None, None) => {}
    }
    lines.join("\n")
}

/// Such as `N²/2` or `4N³`.
fn law(factor: f64, name: &str, power: u32) -> String {
    let term = match power {
        1 => name.to_owned(),
        2 => format!("{name}²"),
        3 => format!("{name}³"),
        _ => format!("{name}^{power}"),
    };
    if ABOUT_ONE.contains(&factor) {
        term
    } else if factor < 1.0 {
        format!("{term}/{}", rounded(1.0 / factor))
    } else {
        format!("{} × {term}", rounded(factor))
    }
}

/// With two significant digits.
fn rounded(count: f64) -> String {
    if count >= 1e18 {
        return format!("{count:.1e}");
    }
    let unit = 10f64.powf((count.log10().floor() - 1.0).max(0.0));
    with_commas(((count / unit).round() * unit) as u64)
}

/// In the largest unit of which it has two.
fn about(seconds: f64) -> String {
    if seconds > YEAR {
        return say!("over-a-year");
    }
    for (unit, id) in [(DAY, "about-days"), (HOUR, "about-hours"), (MINUTE, "about-minutes")] {
        if seconds >= 2.0 * unit {
            return say!(id, count = (seconds / unit).round());
        }
    }
    let decimals = usize::from(seconds < 10.0);
    say!("about-seconds", seconds = format!("{seconds:.decimals$}"))
}

pub fn estimate(estimate: &Estimate, judgement: &Judgement) -> String {
    let timings = estimate.timings.iter();
    let mut timings = timings
        .map(|timing| say!("timing", size = timing.size.label, time = console::time(timing.time)));
    let timings = timings.join("; ");
    let size = &estimate.largest.label;
    let limit = console::time(judgement.limits.time);
    say!("estimate", timings, size, time = about(estimate.seconds), limit)
}

pub fn costly_line(costly: &CostlyLine) -> String {
    let opening = say!(
        "costly-line",
        line = costly.share.line,
        percent = costly.share.percent,
        word = costly.word
    );
    format!("{opening} {}", worded("costly", &costly.kind))
}

pub fn repeats(repeats: &Repeats) -> String {
    let Repeats { line, function, size, visits, states } = repeats;
    let size = &size.label;
    let visits = with_commas(*visits as u64);
    let states = with_commas(*states as u64);
    match function {
        Some(function) => say!("repeats-call", function, line, size, visits, states),
        None => say!("repeats-state", line, size, visits, states),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_law_reads_as_a_learner_would_write_it() {
        assert_eq!(law(0.49, "N", 2), "N²/2");
        assert_eq!(law(1.1, "V", 3), "V³");
        assert_eq!(law(3.9, "N", 4), "4 × N^4");
        assert_eq!(rounded(4_999_950_000.0), "5,000,000,000");
    }
}
