//! The messages of the judge, in the language of the present run.

use std::cell::Cell;

use gridcore::locale::{Catalogue, Locale};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub static MESSAGES: Catalogue =
    Catalogue::new(include_str!("../messages/en.ftl"), include_str!("../messages/ko.ftl"));

thread_local! {
    /// It takes the place of the run's language while a [`Translated`] is made.
    static CHOSEN: Cell<Option<Locale>> = const { Cell::new(None) };
}

/// The language that messages are worded in.
pub fn locale() -> Locale {
    CHOSEN.get().unwrap_or_else(Locale::current)
}

/// One thing in both languages, so that a kept report serves either.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Translated<T = String> {
    english: T,
    korean: T,
}

impl<T> Translated<T> {
    pub fn new(mut make: impl FnMut(Locale) -> T) -> Self {
        let [english, korean] = [Locale::En, Locale::Ko].map(|locale| {
            let before = CHOSEN.replace(Some(locale));
            let made = make(locale);
            CHOSEN.set(before);
            made
        });
        Self { english, korean }
    }

    pub fn current(&self) -> &T {
        if locale() == Locale::En { &self.english } else { &self.korean }
    }

    pub fn current_mut(&mut self) -> &mut T {
        if locale() == Locale::En { &mut self.english } else { &mut self.korean }
    }
}

impl<T, E> Translated<Result<T, E>> {
    pub fn transpose(self) -> Result<Translated<T>, E> {
        Ok(Translated { english: self.english?, korean: self.korean? })
    }
}

/// The message with this id. Its values follow, as `name = value` or as a variable of that name.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::MESSAGES.text(
            $crate::messages::locale(),
            $id,
            &[$((stringify!($name), &say!(@value $name $($value)?))),*],
        )
    };
}
pub(crate) use say;

/// The message `KIND-VARIANT`, with the variant's fields as its values.
pub fn worded(kind: &str, variant: &impl Serialize) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let (name, fields) = match serde_json::to_value(variant).expect("it is plain data") {
        Value::Object(tagged) => tagged.into_iter().next().expect("it has its tag"),
        name => (plain(&name), Value::Null),
    };
    let fields = fields.as_object().into_iter().flatten();
    let texts = fields.map(|(name, value)| (name.as_str(), plain(value))).collect_vec();
    let values = texts.iter().map(|(name, text)| (*name, text as _)).collect_vec();
    MESSAGES.text(locale(), &format!("{kind}-{name}"), &values)
}

/// What `--locale` and a page's `lang` call the present language.
pub fn language_code() -> &'static str {
    if locale() == Locale::En { "en" } else { "ko" }
}
