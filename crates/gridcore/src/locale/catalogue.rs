//! One crate's messages in every language.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Locale;
use crate::wording::with_commas;

/// Messages by their ids. A language is parsed when it is first used, so a plain answer pays nothing.
pub struct Catalogue {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Catalogue {
    /// The catalogue of these two Fluent texts, which have the same messages.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self { sources: [english, korean], bundles: [const { OnceLock::new() }; 2] }
    }

    /// Whether there is a message `id`.
    pub fn has(&self, locale: Locale, id: &str) -> bool {
        self.bundle(locale).has_message(id)
    }

    /// The message `id`, with `values` filled in. The value named `count` is a number, which
    /// chooses plural forms and gets commas. All others stay as they display.
    ///
    /// # Panics
    ///
    /// If the catalogue is malformed, has no such message, or needs a value that is not given.
    pub fn text(&self, locale: Locale, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let bundle = self.bundle(locale);
        let message = bundle.get_message(id).and_then(|message| message.value());
        let message = message.unwrap_or_else(|| panic!("there is no message {id} in {locale:?}"));
        let fluent = |&(name, value): &(&str, &dyn Display)| {
            let text = value.to_string();
            let count = text.parse::<u64>().ok().filter(|_| name == "count");
            (name.to_owned(), count.map_or(FluentValue::from(text), FluentValue::from))
        };
        let (values, mut errors) = (FluentArgs::from_iter(values.iter().map(fluent)), Vec::new());
        let text = bundle.format_pattern(message, Some(&values), &mut errors).into_owned();
        assert!(errors.is_empty(), "message {id} in {locale:?}: {errors:?}");
        text
    }

    fn bundle(&self, locale: Locale) -> &FluentBundle<FluentResource> {
        self.bundles[locale as usize].get_or_init(|| self.parse(locale))
    }

    fn parse(&self, locale: Locale) -> FluentBundle<FluentResource> {
        let source = self.sources[locale as usize].to_owned();
        let resource = FluentResource::try_new(source).expect("the catalogue is well formed");
        let tag = locale.tag().parse().expect("it is a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // A terminal would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(with_commas(count.value as usize)),
            _ => None,
        }));
        bundle.add_resource(resource).expect("no id is used twice");
        bundle
    }
}
