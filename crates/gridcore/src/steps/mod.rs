//! One self-contained HTML page that plays a method step by step.
//!
//! This module has the frame and the player. A problem adds its words, its numbers, and a script
//! that draws a step; `player.js` says what that script can use.

use crate::locale::Locale;
use crate::messages::MESSAGES;
use crate::picture::escaped;

/// The largest grid that a page shows.
pub const MAX_CELLS: usize = 64 * 64;

const WORDS: [&str; 12] = [
    "play",
    "pause",
    "back",
    "forward",
    "slider",
    "board",
    "keys",
    "speed",
    "speed-reading",
    "speed-normal",
    "speed-fast",
    "speed-fastest",
];

/// What a problem puts on its page.
#[derive(Clone, Copy, Debug)]
pub struct Page<'a> {
    /// The language of the words.
    pub locale: Locale,
    /// Sentences by their ids, with `{name}` where the script fills something in. The one called
    /// `title` heads the page.
    pub words: &'a [(&'a str, String)],
    /// A JSON value of numbers, for the script.
    pub data: &'a str,
    /// Draws the steps.
    pub script: &'static str,
}

impl Page<'_> {
    /// The whole page. It needs no other file, and no network.
    pub fn html(&self) -> String {
        let own = WORDS.map(|id| (id, MESSAGES.text(self.locale, id, &[])));
        let word =
            |(id, text): &(&str, String)| format!("<p data-word=\"{id}\">{}</p>\n", escaped(text));
        let title = self.words.iter().find(|(id, _)| *id == "title");
        format!(
            include_str!("page.html"),
            language = self.locale.tag(),
            title = title.map_or(String::new(), |(_, text)| escaped(text)),
            style = concat!(include_str!("controls.css"), include_str!("page.css")),
            words = own.iter().chain(self.words).map(word).collect::<String>(),
            // In a script, no text may look like a tag.
            data = self.data.replace('<', "\\u003c"),
            player = concat!(include_str!("controls.js"), include_str!("player.js")),
            script = self.script,
        )
    }
}
