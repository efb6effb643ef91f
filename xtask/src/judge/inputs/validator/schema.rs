//! What is known of a problem's input, and what is asked of one drawing.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::protocol::{Reuse, Rule, Setting, Shape, Site, Transcript};
use crate::console::with_commas;
use crate::judge::finding::Size;

/// So many parameters describe an input.
const LABELLED_PARAMETERS: usize = 3;
/// What a plan asks of a parameter, to get either end of its range.
pub const HIGHEST: Option<i64> = Some(i64::MAX);
pub const LOWEST: Option<i64> = Some(i64::MIN);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct InputSchema {
    pub parameters: Vec<Parameter>,
    /// By the sites' keys.
    pub settings: BTreeMap<String, Setting>,
    /// The line that follows the last case, such as `0 0`.
    pub ending: Option<Ending>,
    /// Whether its bulk has few values, as a map has.
    pub is_like_a_map: bool,
    /// Whether the validator may never end if it is let go on after a refusal.
    pub stops_at_a_refusal: bool,
    /// What a pass must have reached the limits of.
    pub sizes: Vec<SizeSite>,
}

/// A number, or the length of a text, that makes an input large.
#[derive(Clone, Serialize, Deserialize)]
pub struct SizeSite {
    pub name: String,
    pub site: String,
    /// There is none if the validator does not state it.
    pub limit: Option<i64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ending {
    pub site: String,
    pub line: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Parameter {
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

/// All that sets one input, given the schema.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub seed: u64,
    pub shape: Shape,
    /// For each parameter, the value that is wanted, as far as its range allows. Without one, it follows
    /// the shape.
    pub parameters: Vec<Option<i64>>,
    /// Whether a parameter that is read again may be lower.
    pub is_varied: bool,
    /// By the keys of the sites that are drawn in a way of their own.
    pub sites: BTreeMap<String, SiteChoice>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SiteChoice {
    pub shape: Option<Shape>,
    pub rule: Option<Rule>,
    pub reuse: Option<Reuse>,
}

impl SiteChoice {
    /// Takes what the other one says, and keeps the rest.
    pub fn take_over(&mut self, other: &Self) {
        self.shape = other.shape.or(self.shape);
        self.rule = other.rule.or(self.rule);
        self.reuse = other.reuse.or(self.reuse);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SizeClass {
    Small,
    Middle,
    Largest,
    /// Many small cases. Where a statement gives their number no bound, validators make one up, so
    /// running out of time or memory on this input proves nothing.
    UnsureCases,
}

/// How an input was drawn.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    /// Its parameters are the values that they came to.
    pub plan: Plan,
    pub class: SizeClass,
    pub size: Size,
    /// The value of each of the schema's sizes.
    pub sizes: Vec<i64>,
}

impl InputSchema {
    pub fn has_sizes(&self) -> bool {
        self.parameters.iter().any(|parameter| parameter.role.is_size())
    }

    /// Whether a pass must have reached its limit.
    pub fn is_a_size(&self, parameter: &Parameter) -> bool {
        self.sizes.iter().any(|size| Some(&size.site) == parameter.site.as_ref())
    }

    pub fn parameter_of(&self, site: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.site.as_deref() == Some(site))
    }

    pub fn index_of(&self, site: &str) -> Option<usize> {
        self.parameters.iter().position(|parameter| parameter.site.as_deref() == Some(site))
    }

    /// The largest value that each size has had in one run.
    pub fn sizes_in(&self, transcript: &Transcript) -> Vec<i64> {
        let largest = |size: &SizeSite| transcript.site(&size.site).map_or(0, |site| site.largest);
        self.sizes.iter().map(largest).collect()
    }

    /// The same with this setting. A number that gives a text its length is a count from then on.
    pub fn with(&self, site: &str, setting: Setting) -> Self {
        let mut schema = self.clone();
        for parameter in &mut schema.parameters {
            if parameter.role == Role::Number
                && parameter.site.is_some()
                && parameter.site == setting.length_of
            {
                parameter.role = Role::Count;
            }
        }
        schema.settings.insert(site.to_owned(), setting);
        schema
    }

    pub fn setting(&self, site: &str) -> Setting {
        self.settings.get(site).cloned().unwrap_or_default()
    }

    /// Whether this site reads only the blank lines that part an input, and never a text.
    pub fn is_always_blank(&self, site: &Site) -> bool {
        let words = self.setting(&site.key).words;
        site.high == 0 || !words.is_empty() && words.iter().all(String::is_empty)
    }

    /// A plan whose parameters `value` gives.
    pub fn plan(
        &self,
        seed: u64,
        shape: Shape,
        value: impl FnMut(&Parameter) -> Option<i64>,
    ) -> Plan {
        Plan {
            seed,
            shape,
            parameters: self.parameters.iter().map(value).collect(),
            is_varied: false,
            sites: BTreeMap::new(),
        }
    }

    /// The parameter by which an input with these values is scaled: the largest of the first role it has.
    pub fn main_parameter(&self, values: &[Option<i64>]) -> Option<usize> {
        let role = self.main_role()?;
        let mut of_role = self.parameters.iter().positions(|parameter| parameter.role == role);
        let first = of_role.next()?;
        Some(of_role.fold(first, |best, at| if values[at] > values[best] { at } else { best }))
    }

    fn main_role(&self) -> Option<Role> {
        let roles = [Role::Count, Role::Length, Role::Number, Role::Cases];
        roles
            .into_iter()
            .find(|&role| self.parameters.iter().any(|parameter| parameter.role == role))
    }

    pub fn describe(&self, plan: &Plan, class: SizeClass, transcript: &Transcript) -> Drawn {
        let mut parameters = plan.parameters.clone();
        for (value, parameter) in parameters.iter_mut().zip(&self.parameters) {
            if let Some(site) = &parameter.site {
                *value = transcript.site(site).map(|site| site.largest);
            }
        }
        let main = self.main_parameter(&parameters);
        let size = Size {
            label: self.label(&parameters),
            name: main.map(|at| self.parameters[at].name.clone()).unwrap_or_default(),
            side: main.and_then(|at| parameters[at]).map_or(0, i64::unsigned_abs),
            values: transcript.value_count(),
        };
        let sizes = self.sizes_in(transcript);
        Drawn { plan: Plan { parameters, ..plan.clone() }, class, size, sizes }
    }

    fn label(&self, values: &[Option<i64>]) -> String {
        let mut parts = Vec::new();
        for (parameter, value) in self.parameters.iter().zip(values) {
            match *value {
                Some(1) if parameter.role == Role::Cases => {}
                Some(value @ 0..) => {
                    parts.push(format!("{} = {}", parameter.name, with_commas(value as u64)))
                }
                Some(value) => parts.push(format!("{} = {value}", parameter.name)),
                None => {}
            }
        }
        parts.iter().take(LABELLED_PARAMETERS).join(", ")
    }
}
