//! What is known of a problem's input, and what is asked of one drawing.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::protocol::{Report, Setting, Shape, Site};
use crate::console::with_commas;
use crate::judge::finding::Size;

/// So many dials describe an input.
const LABELLED_DIALS: usize = 3;
/// A rule may keep a size just below its bound, as an odd one must be.
const AT_THE_LIMIT: f64 = 0.99;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Format {
    pub dials: Vec<Dial>,
    /// By the sites' keys.
    pub settings: BTreeMap<String, Setting>,
    /// The line that follows the last case, such as `0 0`.
    pub ending: Option<Ending>,
    /// Whether its bulk has few values, as a map has.
    pub is_like_a_map: bool,
    /// Whether some text is only copied from the examples, though it might be far longer.
    pub copies_examples: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ending {
    pub site: String,
    pub line: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Dial {
    /// None for the number of cases where the input does not state it.
    pub site: Option<String>,
    pub name: String,
    pub role: Role,
    /// Its bound, where its call states none or it counts cases.
    pub most: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// How many cases the input has.
    Cases,
    /// How many of something else.
    Count,
    /// The length of a text.
    Length,
    /// One of the first numbers, which does not change how much follows.
    Number,
}

impl Role {
    pub fn is_size(self) -> bool {
        matches!(self, Self::Count | Self::Length)
    }
}

/// All that sets one input, given the format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub seed: u64,
    pub shape: Shape,
    /// For each dial, the value that is wanted, as far as its range allows. Without one, it follows
    /// the shape.
    pub dials: Vec<Option<i64>>,
    /// Whether a dial that is read again may be lower.
    pub is_varied: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Small,
    Ladder,
    Largest,
    /// Many small cases. Where a statement gives their number no bound, validators make one up, so a
    /// time-out on this input proves nothing.
    DoubtfulCases,
}

/// How an input was drawn.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    /// Its dials are the values that they came to.
    pub plan: Plan,
    pub stage: Stage,
    pub size: Size,
    pub is_at_limit: bool,
}

impl Format {
    pub fn has_sizes(&self) -> bool {
        self.dials.iter().any(|dial| dial.role.is_size())
    }

    pub fn dial_of(&self, site: &str) -> Option<&Dial> {
        self.dials.iter().find(|dial| dial.site.as_deref() == Some(site))
    }

    /// The same with this setting. A number that gives a text its length is a count from then on.
    pub fn with(&self, site: &str, setting: Setting) -> Self {
        let mut format = self.clone();
        for dial in &mut format.dials {
            if dial.role == Role::Number && dial.site.is_some() && dial.site == setting.length_of {
                dial.role = Role::Count;
            }
        }
        format.settings.insert(site.to_owned(), setting);
        format
    }

    pub fn setting(&self, site: &str) -> Setting {
        self.settings.get(site).cloned().unwrap_or_default()
    }

    /// Whether this site reads only the blank lines that part an input, and never a text.
    pub fn is_always_blank(&self, site: &Site) -> bool {
        let words = self.setting(&site.key).words;
        site.high == 0 || !words.is_empty() && words.iter().all(String::is_empty)
    }

    /// A plan whose dials `value` gives.
    pub fn plan(&self, seed: u64, shape: Shape, value: impl FnMut(&Dial) -> Option<i64>) -> Plan {
        Plan { seed, shape, dials: self.dials.iter().map(value).collect(), is_varied: false }
    }

    /// The dial by which an input with these values is scaled: the largest of the first role it has.
    pub fn main_dial(&self, values: &[Option<i64>]) -> Option<usize> {
        let role = self.main_role()?;
        let mut of_role = self.dials.iter().positions(|dial| dial.role == role);
        let first = of_role.next()?;
        Some(of_role.fold(first, |best, at| if values[at] > values[best] { at } else { best }))
    }

    fn main_role(&self) -> Option<Role> {
        let roles = [Role::Count, Role::Length, Role::Number, Role::Cases];
        roles.into_iter().find(|&role| self.dials.iter().any(|dial| dial.role == role))
    }

    pub fn describe(&self, plan: &Plan, stage: Stage, report: &Report) -> Drawn {
        let mut dials = plan.dials.clone();
        for (value, dial) in dials.iter_mut().zip(&self.dials) {
            if let Some(site) = &dial.site {
                *value = report.site(site).map(|site| site.largest);
            }
        }
        let main = self.main_dial(&dials);
        let size = Size {
            label: self.label(&dials),
            name: main.map(|at| self.dials[at].name.clone()).unwrap_or_default(),
            side: main.and_then(|at| dials[at]).map_or(0, i64::unsigned_abs),
            values: report.value_count(),
        };
        let is_at_limit = stage == Stage::Largest && self.is_at_limit(report);
        Drawn { plan: Plan { dials, ..plan.clone() }, stage, size, is_at_limit }
    }

    fn label(&self, values: &[Option<i64>]) -> String {
        let mut parts = Vec::new();
        for (dial, value) in self.dials.iter().zip(values) {
            match *value {
                Some(1) if dial.role == Role::Cases => {}
                Some(value @ 0..) => {
                    parts.push(format!("{} = {}", dial.name, with_commas(value as u64)))
                }
                Some(value) => parts.push(format!("{} = {value}", dial.name)),
                None => {}
            }
        }
        parts.iter().take(LABELLED_DIALS).join(", ")
    }

    /// Whether the first of the dials that matter most has reached its bound.
    fn is_at_limit(&self, report: &Report) -> bool {
        if self.copies_examples && !self.has_sizes() {
            return false;
        }
        let first = self.dials.iter().find(|dial| Some(dial.role) == self.main_role());
        let Some(dial) = first.filter(|dial| dial.role != Role::Cases) else { return true };
        let Some(site) = dial.site.as_ref().and_then(|site| report.site(site)) else {
            return false;
        };
        let bound = dial.most.unwrap_or(site.high) as f64;
        site.largest as f64 >= bound - (1.0 - AT_THE_LIMIT) * bound.abs()
    }
}
