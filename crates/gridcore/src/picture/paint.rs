//! The palette. Every paint sets both the background and the ink, so it reads on any terminal, and
//! no meaning rests on red against green.

use anstyle::{Ansi256Color, Style};

/// What a cell's colour says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Paint {
    /// Of no interest.
    Muted,
    /// An obstacle.
    Solid,
    /// What the reader should look at first.
    Highlight,
    /// A source of harm.
    Hazard,
    /// Reached by the harm.
    Harmed,
    /// One of several groups. The colours repeat after [`Paint::GROUPS`].
    Group(usize),
}

/// A colour of the 256-colour terminal palette, and the same in CSS.
#[derive(Clone, Copy)]
pub(super) struct Colour {
    ansi: u8,
    pub css: &'static str,
}

const fn colour(ansi: u8, css: &'static str) -> Colour {
    Colour { ansi, css }
}

const GROUP_COLOURS: [Colour; Paint::GROUPS] = [
    colour(117, "#87d7ff"),
    colour(216, "#ffaf87"),
    colour(183, "#d7afff"),
    colour(158, "#afffd7"),
    colour(230, "#ffffd7"),
    colour(110, "#87afd7"),
    colour(218, "#ffafd7"),
    colour(150, "#afd787"),
    colour(73, "#5fafaf"),
];

impl Paint {
    /// The number of colours for groups.
    pub const GROUPS: usize = 9;

    pub(super) fn background(self) -> Colour {
        match self {
            Self::Muted => colour(253, "#dadada"),
            Self::Solid => colour(239, "#4e4e4e"),
            Self::Highlight => colour(226, "#ffff00"),
            Self::Hazard => colour(130, "#af5f00"),
            Self::Harmed => colour(223, "#ffd7af"),
            Self::Group(index) => GROUP_COLOURS[index % Self::GROUPS],
        }
    }

    pub(super) fn ink(self) -> Colour {
        match self {
            Self::Solid | Self::Hazard => colour(231, "#ffffff"),
            _ => colour(16, "#000000"),
        }
    }

    pub(super) fn style(self) -> Style {
        let style = Ansi256Color(self.ink().ansi).on(Ansi256Color(self.background().ansi));
        if self == Self::Highlight { style.bold() } else { style }
    }
}
