//! What the cells of an outbreak mean in a picture.

use gridcore::picture::{Key, Paint, Picture, Window};
use gridcore::{Position, Size, counted};

use crate::Outbreak;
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

    fn legend(&self, _shown: &[Window]) -> Vec<Key> {
        let key = |fate: Fate, meaning| Key::new(fate.paint(), fate.label(), meaning);
        vec![
            key(Fate::NewWall, "new wall"),
            key(Fate::OldWall, "old wall"),
            key(Fate::Virus, "virus"),
            key(Fate::Infected, "infected"),
            key(Fate::Safe, "safe"),
        ]
    }

    fn caption(&self) -> Vec<String> {
        let walls: Vec<String> = self.focus().iter().map(Position::to_string).collect();
        let walls = if walls.is_empty() { "none".to_owned() } else { walls.join(", ") };
        vec![format!("New walls: {walls}"), format!("Safe: {}", counted(self.safe_cells(), "cell"))]
    }

    fn focus(&self) -> Vec<Position> {
        self.fates.positions_of(Fate::NewWall).collect()
    }
}
