//! What the cells of an outbreak mean in a picture.

use gridcore::locale::Locale;
use gridcore::picture::{Key, Paint, Picture, Window};
use gridcore::{Position, Size};

use crate::Outbreak;
use crate::messages::MESSAGES;
use crate::outbreak::Fate;

impl Fate {
    fn paint(self) -> Paint {
        match self {
            Self::NewWall => Paint::Highlight,
            Self::OldWall => Paint::Solid,
            Self::Virus => Paint::Hazard,
            Self::Infected => Paint::Harmed,
            Self::Safe => Paint::Group(0),
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::NewWall => "W",
            Self::OldWall => "#",
            Self::Virus => "V",
            Self::Infected => "x",
            Self::Safe => ".",
        }
    }
}

impl Outbreak {
    /// The picture in this language. An outbreak itself is the one in English.
    pub fn picture_in(&self, locale: Locale) -> impl Picture + '_ {
        Translated { outbreak: self, locale }
    }
}

impl Picture for Outbreak {
    fn size(&self) -> Size {
        self.fates.size()
    }

    fn paint(&self, at: Position) -> Paint {
        self.fates[at].paint()
    }

    fn label(&self, at: Position) -> String {
        self.fates[at].label().to_owned()
    }

    fn legend(&self, shown: &[Window]) -> Vec<Key> {
        self.picture_in(Locale::En).legend(shown)
    }

    fn caption(&self) -> Vec<String> {
        self.picture_in(Locale::En).caption()
    }

    fn focus(&self) -> Vec<Position> {
        self.fates.positions_of(Fate::NewWall).collect()
    }
}

struct Translated<'a> {
    outbreak: &'a Outbreak,
    locale: Locale,
}

impl Picture for Translated<'_> {
    fn size(&self) -> Size {
        self.outbreak.size()
    }

    fn paint(&self, at: Position) -> Paint {
        self.outbreak.paint(at)
    }

    fn label(&self, at: Position) -> String {
        self.outbreak.label(at)
    }

    fn legend(&self, _shown: &[Window]) -> Vec<Key> {
        let key = |fate: Fate, id| {
            Key::new(fate.paint(), fate.label(), MESSAGES.text(self.locale, id, &[]))
        };
        vec![
            key(Fate::NewWall, "key-new-wall"),
            key(Fate::OldWall, "key-old-wall"),
            key(Fate::Virus, "key-virus"),
            key(Fate::Infected, "key-infected"),
            key(Fate::Safe, "key-safe"),
        ]
    }

    fn caption(&self) -> Vec<String> {
        let walls: Vec<String> = self.focus().iter().map(Position::to_string).collect();
        let id = if walls.is_empty() { "caption-no-walls" } else { "caption-walls" };
        vec![
            MESSAGES.text(self.locale, id, &[("walls", &walls.join(", "))]),
            MESSAGES.text(self.locale, "caption-safe", &[("count", &self.outbreak.safe_cells())]),
        ]
    }

    fn focus(&self) -> Vec<Position> {
        self.outbreak.focus()
    }

    fn locale(&self) -> Locale {
        self.locale
    }
}
