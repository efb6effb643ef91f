//! Reads a crash from what a runtime or the sanitizers have printed.

use regex::{Regex, regex};

use crate::judge::finding::{Cause, Crash};
use crate::judge::source::Source;

/// In a pattern, `FILE` stands for the source's name.
pub struct Traceback {
    /// A pattern whose group is the runtime's message.
    pub message: &'static str,
    /// A pattern whose group is the line of a frame in the source.
    pub frame: &'static str,
    /// Whether the innermost frame and the message come last, and not first.
    pub is_innermost_last: bool,
    /// The first entry whose text is in the message gives the cause.
    pub causes: &'static [(&'static str, Cause)],
}

impl Traceback {
    /// The source comes with the name of the file that it was built from.
    pub fn read(&self, stderr: &str, source: Option<(&str, &Source)>) -> Option<Crash> {
        let message = *self.innermost_first(self.message, stderr).first()?;
        let cause = self.causes.iter().find(|(sign, _)| message.contains(sign));
        Some(Crash {
            line: source.and_then(|source| self.line(stderr, source)),
            cause: cause.map(|&(_, cause)| cause),
            // An address differs from run to run, and tells a learner nothing.
            message: regex!("0x[0-9a-f]{6,}").replace_all(message, "0x...").into_owned(),
        })
    }

    fn line(&self, stderr: &str, (file, source): (&str, &Source)) -> Option<usize> {
        let frame = self.frame.replace("FILE", &regex::escape(file));
        let lines = self.innermost_first(&frame, stderr);
        // Kotlin numbers the lines of inlined library code on from the end of the source.
        lines.iter().filter_map(|line| line.parse().ok()).find(|&line| source.line(line).is_some())
    }

    /// The group of each match.
    fn innermost_first<'a>(&self, pattern: &str, stderr: &'a str) -> Vec<&'a str> {
        let pattern = Regex::new(pattern).expect("the pattern is valid");
        let mut texts = Vec::new();
        for found in pattern.captures_iter(stderr) {
            texts.extend(found.iter().skip(1).flatten().next().map(|group| group.as_str()));
        }
        if self.is_innermost_last {
            texts.reverse();
        }
        texts
    }
}
