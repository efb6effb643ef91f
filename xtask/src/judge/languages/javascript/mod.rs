//! JavaScript, under node.

use std::env::consts::OS;

use anyhow::Result;

use super::PLAIN;
use crate::judge::finding::Cause;
use crate::judge::language::{
    Allowance, Helper, Language, Pace, Sampler, Site, Steps, Traceback, helper,
};
use crate::judge::line_marks::LineMarks;
use crate::judge::source::Source;
use crate::process::CommandLine;

pub static JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    interpreters: &["node", "nodejs"],
    seconds: Allowance { times: 3, plus: 2 },
    megabytes: Allowance { times: 2, plus: 0 },
    pace: Pace::SCRIPT,
    steps: |source, _| Ok(steps(source, None)),
    has_system_stack: true,
    out_of_memory: &["heap out of memory"],
    missing_part: r"Cannot find module '(?:[^']*[/\\])?([^']+)'",
    traceback: Some(Traceback {
        message: r"(?m)^(\w*Error\b.*)",
        frame: r"[/\\]FILE:(\d+)",
        is_innermost_last: false,
        causes: &[
            ("call stack size", Cause::TooDeep),
            ("of undefined", Cause::NoValue),
            ("of null", Cause::NoValue),
            ("ReferenceError", Cause::UnknownName),
            ("TypeError", Cause::WrongType),
        ],
    }),
    sampler: Some(Sampler { steps: sampled, read: Sampler::read_numbers }),
    ..PLAIN
};

const LINE_MARKS: LineMarks = LineMarks {
    language: tree_sitter_javascript::LANGUAGE,
    blocks: &["program", "statement_block"],
    functions: &[
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_definition",
    ],
    mark: "gridjudge.now[0] = LINE",
    enter: "const gridjudgeCaller = gridjudge.enter(); try {",
    leave: "} finally { gridjudge.leave(gridjudgeCaller); }",
};

fn steps(source: &Source, probe: Option<Helper>) -> Steps {
    let is_module = source.path.extension().is_some_and(|extension| extension == "mjs");
    let file = if is_module { "Main.mjs" } else { "Main.js" };
    // This is the real judge's, where the system has that much to give.
    let stack_kilobytes = match OS {
        "linux" => Some(65_536),
        "macos" => Some(60_000),
        _ => None,
    };
    let as_on_linux = (OS != "linux").then_some(helper!("as_on_linux.cjs"));
    let helpers: Vec<Helper> = as_on_linux.into_iter().chain(probe).collect();
    let node = CommandLine::new("node");
    let run = (node.clone().args(stack_kilobytes.map(|size| format!("--stack-size={size}"))))
        .args(helpers.iter().map(|helper| format!("--require=./{}", helper.path)));
    Steps { helpers, ..Steps::new(file, source, node.args(["--check", file]), run.arg(file)) }
}

fn sampled(source: &Source, _: &Site) -> Result<Steps> {
    let marked = source.with_text(LINE_MARKS.add_to(&source.text));
    let mut steps = steps(&marked, Some(helper!("sample.cjs")));
    steps.run = steps.run.env("GRIDJUDGE_SAMPLES", Sampler::FILE);
    Ok(steps)
}
