//! C and C++.

mod dialect;
mod editor;
mod sanitizer;
mod schema;
mod screen;

use anyhow::Result;

use super::{PLAIN, native};
use crate::files;
use crate::judge::language::{Fallback, Language, Sampler, Sanitizer, Site, Steps, helper};
use crate::judge::line_marks::LineMarks;
use crate::judge::source::Source;
use dialect::{ALL_HEADERS, Dialect};

/// Only the warnings that can be the cause of a wrong answer or a crash.
const TELLING_WARNING: &str = r"(?m)^FILE:(\d+):\d+: warning: (.* \[-W(?:return-type|[a-z-]*uninitialized|array-bounds|aggressive-loop-optimizations|stringop-overflow|format|format-overflow|sequence-point|unsequenced|unused-value|unused-comparison|misleading-indentation|bool-compare|tautological-compare|overflow|div-by-zero|sizeof-[a-z-]+|memset-[a-z-]+|infinite-recursion)=?\d?\])$";

/// An entry of the family.
macro_rules! entry {
    ($dialect:expr, $name:literal, $title:literal, $extensions:expr) => {
        Language {
            name: $name,
            title: $title,
            extensions: $extensions,
            steps: |source, site| Ok($dialect.steps(source, site, &["-O2", "-Wall"])),
            telling_warning: Some(TELLING_WARNING),
            sanitizer: Some(Sanitizer {
                steps: |source, site| {
                    Ok(sanitizer::arm($dialect.steps(source, site, sanitizer::FLAGS)))
                },
                traceback: sanitizer::TRACEBACK,
            }),
            sampler: Some(Sampler {
                steps: |source, site| $dialect.sampled(source, site),
                read: Sampler::read_numbers,
            }),
            editor: Some(editor::editor(&$dialect, |edits, runner| {
                screen::screen(&$dialect, edits, runner)
            })),
            ..PLAIN
        }
    };
}

pub static C: Language = entry!(Dialect::C, "c", "C", &["c"]);
pub static CPP: Language = entry!(Dialect::CPP, "cpp", "C++", &["cpp", "cc", "cxx", "c++"]);

impl Dialect {
    fn steps(&self, source: &Source, site: &Site, flags: &[&str]) -> Steps {
        let compile = self.compile(flags);
        let later =
            |standard| Fallback { compile: compile.clone().arg(standard), is_too_new: false };
        let fallback = self.later_standard.map(later);
        let steps = Steps::new(self.file, source, compile, native::executable(site.folder));
        Steps { fallback, ..steps }.with(ALL_HEADERS)
    }

    fn sampled(&self, source: &Source, site: &Site) -> Result<Steps> {
        let marks = LineMarks {
            language: self.language,
            blocks: &["compound_statement"],
            functions: &["function_definition", "lambda_expression"],
            mark: "gridjudge_line = LINE",
            enter: "GRIDJUDGE_ENTER;",
            leave: "",
        };
        let marked = source.with_text(marks.add_to(&source.text));
        // The thread has a file of its own, so that its headers take no name from the program.
        let thread = self.file.replace("Main", "sample");
        let flags = ["-O2", "-w", "-pthread", "-include", "sample.h", &thread];
        let mut steps = self.steps(&marked, site, &flags).with(helper!("sample.h"));
        files::write(&site.folder.join(&thread), include_str!("sample.c"))?;
        steps.run = steps.run.env("GRIDJUDGE_SAMPLES", Sampler::FILE);
        Ok(steps)
    }
}
