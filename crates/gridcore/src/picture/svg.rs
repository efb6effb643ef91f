//! A picture as a stand-alone SVG file: the page, the legend and the caption.

use unicode_width::UnicodeWidthStr;

use super::markup::escaped;
use super::svg_grid::{CHAR_WIDTH, FONT_SIZE, SvgGrid};
use super::{Key, Picture, Window};
use crate::messages::MESSAGES;

const LINE_HEIGHT: usize = 22;
const PADDING: usize = 14;
/// Captions wrap at the grid's width, but no narrower than this.
const MIN_CAPTION_CHARS: usize = 64;

/// Draws `picture` whole. Past 10,000 cells or 200 a side, cells lose their labels, runs of one
/// colour merge, and the picture's focus is ringed.
pub fn svg(picture: &(impl Picture + ?Sized)) -> String {
    let grid = SvgGrid::lay_out(picture);
    let keys = picture.legend(&[Window::whole(picture.size())]);
    let mut caption = picture.caption();
    if !grid.labelled {
        let mut line = MESSAGES.text(picture.locale(), "unlabelled", &[("size", &picture.size())]);
        if !picture.focus().is_empty() {
            line = line + " " + &MESSAGES.text(picture.locale(), "rings", &[]);
        }
        caption.push(line);
    }
    let caption_chars = MIN_CAPTION_CHARS.max(grid.width() / CHAR_WIDTH);
    let lines: Vec<String> = caption.iter().flat_map(|line| wrap(line, caption_chars)).collect();

    let mut body = grid.draw(picture);
    let mut top = grid.height() + LINE_HEIGHT / 2;
    let mut width = grid.width();
    let sample_width = keys.iter().map(|key| key.label.len() + 2).max().unwrap_or(0) * CHAR_WIDTH;
    for key in &keys {
        body += &sample(key, top, sample_width);
        body += &text_line(sample_width + CHAR_WIDTH, top, &key.meaning);
        width = width.max(sample_width + (key.meaning.width() + 1) * CHAR_WIDTH);
        top += LINE_HEIGHT;
    }
    top += LINE_HEIGHT / 2;
    for line in &lines {
        body += &text_line(0, top, line);
        width = width.max(line.width() * CHAR_WIDTH);
        top += LINE_HEIGHT;
    }

    let (width, height) = (width + 2 * PADDING, top + 2 * PADDING);
    let title = escaped(&caption.join(" "));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="{FONT_SIZE}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#ffffff"/>
<g transform="translate({PADDING} {PADDING})">
{body}</g>
</svg>
"##
    )
}

fn sample(key: &Key, top: usize, width: usize) -> String {
    let (fill, ink) = (key.paint.background().css, key.paint.ink().css);
    let (height, middle, baseline) = (LINE_HEIGHT - 2, width / 2, top + FONT_SIZE + 2);
    let label = escaped(&key.label);
    format!(
        "<rect y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>\
         <text x=\"{middle}\" y=\"{baseline}\" fill=\"{ink}\" text-anchor=\"middle\">{label}</text>\n"
    )
}

fn text_line(left: usize, top: usize, text: &str) -> String {
    format!("<text x=\"{left}\" y=\"{}\">{}</text>\n", top + FONT_SIZE + 2, escaped(text))
}

fn wrap(text: &str, chars: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < chars => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
