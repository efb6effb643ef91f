//! The messages of the judge, in the language of the present run.

use gridcore::locale::{Catalogue, Locale};
use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

pub static MESSAGES: Catalogue =
    Catalogue::new(include_str!("../messages/en.ftl"), include_str!("../messages/ko.ftl"));

/// The message with this id. Its values follow, as `name = value` or as a variable of that name.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::MESSAGES.text(
            gridcore::locale::Locale::current(),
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
    MESSAGES.text(Locale::current(), &format!("{kind}-{name}"), &values)
}
