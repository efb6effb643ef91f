//! A recipe as flags, and as the `[generate]` table of a fixture.

use std::collections::BTreeMap;

use gridcore::Size;
use gridcore::study::Recipe;
use serde::{Deserialize, Deserializer, de};

#[derive(clap::Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct RecipeArgs {
    /// One of the shapes below [default: random]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,

    /// [default: the judge's largest]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    #[serde(deserialize_with = "deserialize_size")]
    size: Option<Size>,

    /// The same seed always gives the same input [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The problem's own settings. It refuses those that it does not have.
    #[arg(skip)]
    #[serde(flatten)]
    settings: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a whole number or a string")]
enum Value {
    Number(u64),
    Text(String),
}

impl RecipeArgs {
    pub fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        (recipe.shape, recipe.size, recipe.seed) = (self.shape.clone(), self.size, self.seed);
        self.settings.iter().fold(recipe, |recipe, (name, value)| match value {
            Value::Number(number) => recipe.with(name, number),
            Value::Text(text) => recipe.with(name, text),
        })
    }
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|&side| side > 0);
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some(Size::new(side(rows)?, side(cols)?)));
    size.ok_or("expected rows and columns, both at least 1, such as 20x30")
}

fn deserialize_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Size>, D::Error> {
    parse_size(&String::deserialize(deserializer)?).map(Some).map_err(de::Error::custom)
}
