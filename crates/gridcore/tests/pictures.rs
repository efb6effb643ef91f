//! How pictures fit their screen.

#![cfg(feature = "cli")]

use gridcore::picture::{self, Key, Paint, Picture, Screen, Window};
use gridcore::{Position, Size};

/// Stars on an empty sky.
struct Sky {
    size: Size,
    stars: Vec<Position>,
}

impl Picture for Sky {
    fn size(&self) -> Size {
        self.size
    }

    fn paint(&self, at: Position) -> Paint {
        if self.stars.contains(&at) { Paint::Highlight } else { Paint::Muted }
    }

    fn label(&self, at: Position) -> String {
        if self.stars.contains(&at) { "<*>" } else { "." }.to_owned()
    }

    fn legend(&self, _shown: &[Window]) -> Vec<Key> {
        vec![Key::new(Paint::Muted, ".", "dark & empty")]
    }

    fn caption(&self) -> Vec<String> {
        vec!["Night.".to_owned()]
    }

    fn focus(&self) -> Vec<Position> {
        self.stars.clone()
    }
}

fn sky(rows: usize, cols: usize, stars: &[(usize, usize)]) -> Sky {
    Sky {
        size: Size::new(rows, cols),
        stars: stars.iter().map(|&(row, col)| Position::new(row, col)).collect(),
    }
}

#[test]
fn windows_show_all_of_the_focus_and_fit_the_screen() {
    let cases: [(&[_], usize); 4] = [
        (&[], 1),
        (&[(999, 999)], 1),
        (&[(500, 500), (503, 510)], 1),
        (&[(0, 0), (1, 900), (999, 3)], 3),
    ];
    for (stars, windows) in cases {
        let text = picture::text(&sky(1000, 1000, stars), Screen::plain(80, 40));
        assert_eq!(text.matches("<*>").count(), stars.len(), "{text}");
        assert_eq!(text.matches(" of 1000x1000:").count(), windows, "{text}");
        assert!(text.lines().count() < 40 && text.lines().all(|line| line.len() <= 80), "{text}");
    }
}

#[test]
fn a_tiny_screen_still_shows_the_focus() {
    assert!(picture::text(&sky(50, 50, &[(20, 30)]), Screen::plain(0, 0)).contains("20  <*>\n"));
}

#[test]
fn numbers_wider_than_a_cell_are_written_downwards() {
    let text = picture::text(&sky(1, 12, &[]), Screen::PIPE);
    assert!(
        text.starts_with("                       1 1\n   0 1 2 3 4 5 6 7 8 9 0 1\n0  . ."),
        "{text}"
    );
}

#[test]
fn svg_escapes_text_and_merges_runs() {
    let small = picture::svg(&sky(2, 2, &[(0, 0)]));
    assert!(small.contains(">&lt;*&gt;<") && small.contains("dark &amp; empty"));
    let large = picture::svg(&sky(1000, 1000, &[(5, 5)]));
    assert!(large.len() < 30_000 && large.contains("<circle") && !large.contains("&lt;*"));
}
