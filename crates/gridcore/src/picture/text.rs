//! A picture in characters.

use super::window::{self, Window};
use super::{Key, Paint, Picture, Screen};
use crate::locale::Locale;
use crate::messages::MESSAGES;
use crate::{Position, Size};

/// A grid this low is never cut, even if it then scrolls.
const MIN_GRID_ROWS: usize = 10;

/// Draws `picture` with row and column numbers, its legend and its caption. If the grid is too
/// large for `screen`, it draws windows around the picture's focus.
pub fn text(picture: &(impl Picture + ?Sized), screen: Screen) -> String {
    let layout = Layout::fit(picture, screen);
    let mut lines = Vec::new();
    for window in &layout.windows {
        if *window != Window::whole(picture.size()) {
            lines.push(heading(window, picture.size(), picture.locale()));
        }
        lines.extend(layout.column_numbers(window));
        lines.extend(window.rows.clone().map(|row| layout.row(picture, window, row)));
        lines.push(String::new());
    }
    lines.extend(legend(&picture.legend(&layout.windows), screen));
    lines.push(String::new());
    lines.extend(picture.caption());
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

struct Layout {
    screen: Screen,
    windows: Vec<Window>,
    /// The width of the row numbers.
    margin: usize,
    label_width: usize,
}

impl Layout {
    /// The widest label and the legend depend on the windows, and the windows on both. So start
    /// with the most room, and give some up until everything fits.
    fn fit(picture: &(impl Picture + ?Sized), screen: Screen) -> Self {
        let (size, focus) = (picture.size(), picture.focus());
        let margin = digits(size.rows.saturating_sub(1));
        let heading_lines = digits(size.cols.saturating_sub(1)) + 2;
        // The caption, the blank line above it, and the shell's next prompt.
        let other_lines = heading_lines + picture.caption().len() + 2;
        let (mut label_width, mut legend_lines) = (1, 0);
        loop {
            let rows = screen.lines.saturating_sub(other_lines + legend_lines).max(MIN_GRID_ROWS);
            let cols = screen.columns.saturating_sub(margin + 1) / (label_width + 1);
            let windows = window::choose(size, &focus, Size::new(rows, cols), heading_lines);
            let shown = windows.iter().flat_map(Window::positions);
            let widest = shown.map(|at| picture.label(at).len()).max().unwrap_or(1);
            let keys = picture.legend(&windows).len();
            if widest <= label_width && keys <= legend_lines {
                return Self { screen, windows, margin, label_width };
            }
            label_width += usize::from(widest > label_width);
            legend_lines = legend_lines.max(keys);
        }
    }

    /// Numbers wider than a cell are written downwards, a digit a line.
    fn column_numbers(&self, window: &Window) -> Vec<String> {
        let (margin, width) = (self.margin, self.label_width);
        let longest = digits(window.cols.end.saturating_sub(1));
        let piece = if longest <= width { longest } else { 1 };
        let line = |start: usize| {
            let numbers = window.cols.clone().map(|col| format!("{col:>longest$}"));
            let pieces = numbers.map(|number| format!(" {:>width$}", &number[start..][..piece]));
            format!("{:margin$} {}", "", pieces.collect::<String>())
        };
        (0..longest).step_by(piece).map(line).collect()
    }

    fn row(&self, picture: &(impl Picture + ?Sized), window: &Window, row: usize) -> String {
        let (margin, width) = (self.margin, self.label_width);
        let cells = window.cols.clone().map(|col| {
            let at = Position { row, col };
            painted(format!(" {:>width$}", picture.label(at)), picture.paint(at), self.screen)
        });
        format!("{row:>margin$} {}", cells.collect::<String>())
    }
}

fn heading(Window { rows, cols }: &Window, size: Size, locale: Locale) -> String {
    let (last_row, last_col) = (rows.end - 1, cols.end - 1);
    let (top, left) = (rows.start, cols.start);
    MESSAGES.text(
        locale,
        "window",
        &[
            ("top", &top),
            ("bottom", &last_row),
            ("left", &left),
            ("right", &last_col),
            ("size", &size),
        ],
    )
}

fn legend(keys: &[Key], screen: Screen) -> Vec<String> {
    let width = keys.iter().map(|key| key.label.len()).max().unwrap_or(1);
    let line = |key: &Key| {
        let sample = painted(format!(" {:>width$} ", key.label), key.paint, screen);
        format!("{sample} {}", key.meaning)
    };
    keys.iter().map(line).collect()
}

fn painted(text: String, paint: Paint, screen: Screen) -> String {
    let style = paint.style();
    if screen.colour { format!("{style}{text}{style:#}") } else { text }
}

pub(super) fn digits(number: usize) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}
