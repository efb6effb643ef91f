//! The languages that messages come in, and catalogues of messages in
//! [Fluent](https://projectfluent.org).
//!
//! ```
//! use gridcore::locale::{Catalogue, Locale};
//!
//! static MESSAGES: Catalogue = Catalogue::new("walls = { $count } walls", "walls = 벽 { $count }개");
//! assert_eq!(MESSAGES.text(Locale::Ko, "walls", &[("count", &1200)]), "벽 1,200개");
//! ```

mod catalogue;
mod phrases;

use std::sync::OnceLock;

use clap::ValueEnum;

pub use catalogue::Catalogue;
pub use phrases::translated;

/// A language for people. Answers, JSON keys and ids are the same in all.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// English
    #[default]
    En,
    /// 한국어
    Ko,
}

static CURRENT: OnceLock<Locale> = OnceLock::new();

impl Locale {
    /// The language of this run's notes and errors. It is English until one has been chosen.
    pub fn current() -> Self {
        CURRENT.get().copied().unwrap_or_default()
    }

    /// Chooses that language. Only the first choice counts.
    pub fn make_current(self) {
        CURRENT.get_or_init(|| self);
    }

    /// The user's language if we have it, and otherwise English. `GRIDCORE_LOCALE` overrides
    /// the system's setting.
    pub fn of_system() -> Self {
        let is_korean = |tag: String| tag.split('-').next() == Some("ko");
        let tag = std::env::var("GRIDCORE_LOCALE").ok().or_else(sys_locale::get_locale);
        if tag.is_some_and(is_korean) { Self::Ko } else { Self::En }
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}
