//! Draws a grid in a terminal or as SVG. A problem only says what its cells mean.
//!
//! ```
//! use gridcore::picture::{self, Key, Paint, Picture, Screen, Window};
//! use gridcore::{Position, Size};
//!
//! struct Diagonal;
//!
//! impl Picture for Diagonal {
//!     fn size(&self) -> Size {
//!         Size::new(2, 2)
//!     }
//!     fn paint(&self, at: Position) -> Paint {
//!         if at.row == at.col { Paint::Solid } else { Paint::Muted }
//!     }
//!     fn label(&self, at: Position) -> String {
//!         if at.row == at.col { "#" } else { "." }.to_owned()
//!     }
//!     fn legend(&self, _shown: &[Window]) -> Vec<Key> {
//!         vec![Key::new(Paint::Solid, "#", "wall")]
//!     }
//!     fn caption(&self) -> Vec<String> {
//!         vec!["Two walls.".to_owned()]
//!     }
//! }
//!
//! let text = picture::text(&Diagonal, Screen::PIPE);
//! assert_eq!(text, "   0 1\n0  # .\n1  . #\n\n #  wall\n\nTwo walls.\n");
//! assert!(picture::svg(&Diagonal).starts_with("<svg"));
//! ```

mod markup;
mod paint;
mod screen;
mod svg;
mod svg_grid;
mod text;
mod window;

pub(crate) use markup::escaped;
pub use paint::Paint;
pub use screen::Screen;
pub use svg::svg;
pub use text::text;
pub use window::Window;

use crate::locale::Locale;
use crate::{Position, Size};

/// A grid whose cells mean something.
pub trait Picture {
    /// The size of the whole grid.
    fn size(&self) -> Size;

    /// The colour of a cell.
    fn paint(&self, at: Position) -> Paint;

    /// A few ASCII characters that say what the cell is, even without its colour.
    fn label(&self, at: Position) -> String;

    /// What the cells mean, given the parts of the grid that are drawn.
    fn legend(&self, shown: &[Window]) -> Vec<Key>;

    /// The lines below the legend.
    fn caption(&self) -> Vec<String>;

    /// The cells that must be seen even if the grid is too large to show whole.
    fn focus(&self) -> Vec<Position> {
        Vec::new()
    }

    /// The language of the legend and the caption, and so of all other words in the picture.
    fn locale(&self) -> Locale {
        Locale::En
    }
}

/// A line of a legend: a sample cell and its meaning.
#[derive(Clone, Debug)]
pub struct Key {
    paint: Paint,
    label: String,
    meaning: String,
}

impl Key {
    /// Says that cells with this paint and label are `meaning`.
    pub fn new(paint: Paint, label: impl Into<String>, meaning: impl Into<String>) -> Self {
        Self { paint, label: label.into(), meaning: meaning.into() }
    }
}
