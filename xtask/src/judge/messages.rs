//! The judge's catalogue, and the titles of its progress bars.

use gridcore::locale::{Catalogue, Locale};
use indicatif::ProgressBar;

use crate::console;

pub static MESSAGES: Catalogue =
    Catalogue::new(include_str!("../../messages/en.ftl"), include_str!("../../messages/ko.ftl"));

/// The message with this id, with the values that follow it.
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::judge::messages::MESSAGES.text($locale, $id, &[$((stringify!($name), &$value)),*])
    };
}
pub(super) use say;

#[derive(Clone, Copy)]
pub enum Stage {
    Building,
    Testing,
    Naming,
    Shrinking,
    Sanitizing,
    Timing,
    Mending,
}

impl Stage {
    pub fn bar(self, steps: usize, locale: Locale) -> ProgressBar {
        let id = match self {
            Self::Building => "stage-building",
            Self::Testing => "stage-testing",
            Self::Naming => "stage-naming",
            Self::Shrinking => "stage-shrinking",
            Self::Sanitizing => "stage-sanitizing",
            Self::Timing => "stage-timing",
            Self::Mending => "stage-mending",
        };
        let bar = console::progress_bar(steps, say!(locale, id));
        bar.tick();
        bar
    }
}
