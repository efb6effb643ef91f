//! The grid of an SVG picture: cells, labels, numbers and rings.

use std::collections::BTreeMap;

use super::markup::escaped;
use super::text::digits;
use super::{Paint, Picture};
use crate::{Position, Size};

pub(super) const FONT_SIZE: usize = 13;
/// The advance of a monospace character at that size, rounded up.
pub(super) const CHAR_WIDTH: usize = 8;
const MAX_LABELLED_CELLS: usize = 10_000;
const MAX_LABELLED_SIDE: usize = 200;
const LABELLED_CELL_PIXELS: usize = 28;
/// The longer side of a grid without labels, and the least for the shorter one.
const UNLABELLED_PIXELS: f64 = 1000.0;
const MIN_SIDE_PIXELS: f64 = 20.0;
/// Some XML parsers refuse very long attributes, so the cells are drawn in strips.
const ROWS_PER_STRIP: usize = 100;
const TOP_MARGIN: usize = 20;

pub(super) struct SvgGrid {
    pub labelled: bool,
    size: Size,
    left_margin: usize,
    cell_width: f64,
    cell_height: f64,
}

impl SvgGrid {
    pub fn lay_out(picture: &(impl Picture + ?Sized)) -> Self {
        let size = picture.size();
        let longer_side = size.rows.max(size.cols);
        let labelled = size.cells() <= MAX_LABELLED_CELLS && longer_side <= MAX_LABELLED_SIDE;
        let cell = if labelled {
            let widest = size.positions().map(|at| picture.label(at).len()).max().unwrap_or(0);
            LABELLED_CELL_PIXELS.max(widest * CHAR_WIDTH + 4) as f64
        } else {
            let exact = UNLABELLED_PIXELS / longer_side as f64;
            if exact < 1.0 { exact } else { exact.floor() }
        };
        Self {
            labelled,
            size,
            left_margin: (digits(size.rows.saturating_sub(1)) + 1) * CHAR_WIDTH,
            cell_width: cell.max(MIN_SIDE_PIXELS / size.cols.max(1) as f64),
            cell_height: cell.max(MIN_SIDE_PIXELS / size.rows.max(1) as f64),
        }
    }

    pub fn width(&self) -> usize {
        self.left_margin + (self.cell_width * self.size.cols as f64).round() as usize
    }

    pub fn height(&self) -> usize {
        TOP_MARGIN + (self.cell_height * self.size.rows as f64).round() as usize
    }

    pub fn draw(&self, picture: &(impl Picture + ?Sized)) -> String {
        let Self { left_margin, cell_width, cell_height, .. } = self;
        let strips = (0..self.size.rows).step_by(ROWS_PER_STRIP).map(|top| strip(picture, top));
        let strips: String = strips.collect();
        let (borders, marks) = match self.labelled {
            true => (self.borders(), self.labels(picture)),
            false => (String::new(), self.rings(picture)),
        };
        let numbers = self.numbers();
        format!(
            "<g transform=\"translate({left_margin} {TOP_MARGIN})\" text-anchor=\"middle\">\n\
             <g transform=\"scale({cell_width} {cell_height})\" fill=\"none\" \
             shape-rendering=\"crispEdges\">\n{strips}{borders}</g>\n{marks}{numbers}</g>\n"
        )
    }

    fn borders(&self) -> String {
        let Size { rows, cols } = self.size;
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let down = (1..cols).map(|col| format!("M{col} 0v{rows}"));
        let (path, pixel) = (across.chain(down).collect::<String>(), 1.0 / self.cell_width);
        format!("<path stroke=\"#ffffff\" stroke-width=\"{pixel:.3}\" d=\"M0 0{path}\"/>\n")
    }

    fn labels(&self, picture: &(impl Picture + ?Sized)) -> String {
        let label = |at: Position| {
            let (x, y) = (self.middle_x(at.col), self.baseline(at.row));
            let (ink, label) = (picture.paint(at).ink().css, escaped(&picture.label(at)));
            format!("<text x=\"{x}\" y=\"{y}\" fill=\"{ink}\">{label}</text>\n")
        };
        self.size.positions().map(label).collect()
    }

    fn rings(&self, picture: &(impl Picture + ?Sized)) -> String {
        let ring = |at: Position| {
            let (x, y) = (self.middle_x(at.col), self.middle_y(at.row));
            let circle = format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"11\" fill=\"none\"");
            let colour = Paint::Highlight.background().css;
            format!(
                "{circle} stroke=\"#000000\" stroke-width=\"5\"/>\
                 {circle} stroke=\"{colour}\" stroke-width=\"2.5\"/>\n"
            )
        };
        picture.focus().into_iter().map(ring).collect()
    }

    /// Every row's and column's number or, where cells are small, every 10th, 100th and so on.
    fn numbers(&self) -> String {
        let step = |cell_pixels: f64, needed: usize| {
            let mut steps = (0..9).map(|power| 10_usize.pow(power));
            steps.find(|&step| step as f64 * cell_pixels >= needed as f64).unwrap_or(usize::MAX)
        };
        let number_width = digits(self.size.cols) * CHAR_WIDTH + 4;
        let cols = (0..self.size.cols).step_by(step(self.cell_width, number_width));
        let rows = (0..self.size.rows).step_by(step(self.cell_height, FONT_SIZE + 4));
        let above =
            cols.map(|col| format!("<text x=\"{}\" y=\"-7\">{col}</text>\n", self.middle_x(col)));
        let beside = rows.map(|row| {
            format!(
                "<text x=\"-7\" y=\"{}\" text-anchor=\"end\">{row}</text>\n",
                self.baseline(row)
            )
        });
        format!("<g fill=\"#626262\">\n{}</g>\n", above.chain(beside).collect::<String>())
    }

    fn middle_x(&self, col: usize) -> usize {
        ((col as f64 + 0.5) * self.cell_width) as usize
    }

    fn middle_y(&self, row: usize) -> usize {
        ((row as f64 + 0.5) * self.cell_height) as usize
    }

    fn baseline(&self, row: usize) -> usize {
        self.middle_y(row) + FONT_SIZE / 3 + 1
    }
}

/// The strokes of one colour, and where the last of them ended.
#[derive(Default)]
struct Strokes {
    path: String,
    pen: Option<Position>,
}

/// The rows from `top`, as a path for each colour with a stroke, one cell thick, for each run.
fn strip(picture: &(impl Picture + ?Sized), top: usize) -> String {
    let size = picture.size();
    let mut colours: BTreeMap<&str, Strokes> = BTreeMap::new();
    for row in top..size.rows.min(top + ROWS_PER_STRIP) {
        let paints: Vec<Paint> =
            (0..size.cols).map(|col| picture.paint(Position { row, col })).collect();
        let mut col = 0;
        for run in paints.chunk_by(Paint::eq) {
            let strokes = colours.entry(run[0].background().css).or_default();
            strokes.path += &match strokes.pen {
                Some(pen) if pen.row == row => format!("m{} 0h{}", col - pen.col, run.len()),
                _ => format!("M{col} {row}.5h{}", run.len()),
            };
            col += run.len();
            strokes.pen = Some(Position { row, col });
        }
    }
    let path = |(css, strokes): (&str, Strokes)| {
        format!("<path stroke=\"{css}\" d=\"{}\"/>\n", strokes.path)
    };
    colours.into_iter().map(path).collect()
}
