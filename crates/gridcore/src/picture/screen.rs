//! The room that a text picture has.

use std::io;

use terminal_size::{Height, Width};

/// Where a text picture goes: its size in characters, and whether it shows colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub(super) columns: usize,
    pub(super) lines: usize,
    pub(super) colour: bool,
}

impl Screen {
    /// A file or a pager: no colour, and room for a grid of about 150×150.
    pub const PIPE: Self = Self::plain(800, 180);

    /// A screen of this size, without colour.
    pub const fn plain(columns: usize, lines: usize) -> Self {
        Self { columns, lines, colour: false }
    }

    /// Standard output as it is now. It honours `NO_COLOR`.
    pub fn stdout() -> Self {
        let stdout = io::stdout();
        let screen = terminal_size::terminal_size_of(&stdout)
            .map_or(Self::PIPE, |(Width(w), Height(h))| Self::plain(w.into(), h.into()));
        // Making the stream also turns escape codes on in a Windows console.
        let choice = anstream::AutoStream::auto(stdout).current_choice();
        Self { colour: choice == anstream::ColorChoice::AlwaysAnsi, ..screen }
    }
}
