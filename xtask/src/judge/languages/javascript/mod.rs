//! JavaScript, under node.

mod harm;
mod idioms;
mod recording;

use std::env::consts::OS;

use anyhow::Result;

use super::context::{BuildContext, File, Purpose, helper};
use super::language::{Allowance, Language, Pace};
use super::steps::Steps;
use super::tools::{Install, Tool};
use super::traceback::Traceback;
use crate::judge::finding::Cause;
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
    steps,
    tool: Tool::named(&["node"]),
    install: Install::anywhere("Node.js (nodejs.org)"),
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
    idioms: Some(&idioms::IDIOMS),
    ..Language::PLAIN
};

fn steps(source: &Source, context: &mut BuildContext) -> Result<Steps> {
    let is_module = source.path.extension().is_some_and(|extension| extension == "mjs");
    let file = if is_module { "Main.mjs" } else { "Main.js" };
    // This is BOJ's, where the system has that much to give.
    let stack = match OS {
        "linux" => Some("--stack-size=65536"),
        "macos" => Some("--stack-size=60000"),
        _ => None,
    };
    // Node would read these certificates at every start.
    let node = CommandLine::new("node").env("NODE_EXTRA_CA_CERTS", "");
    let run = node.clone().args(stack).arg("--require=./as_on_boj.cjs");
    let check = vec![node.args(["--check", file])];
    let steps = match context.purpose {
        Purpose::Monitoring => {
            let run = run.args(["--require=./monitor.cjs", file]);
            Steps::new(file, &source.text, check, run).with([helper!("monitor.cjs")])
        }
        Purpose::Recording => {
            let run = run.args(["--require=./recorder.cjs", file]);
            Steps::new(file, &source.text, Vec::new(), run).with([helper!("recorder.cjs")])
        }
        Purpose::Screening => {
            let run = run.arg("screen.cjs");
            Steps::new(file, &source.text, Vec::new(), run).with([helper!("screen.cjs")])
        }
        _ => Steps::new(file, &source.text, check, run.arg(file)),
    };
    // Node would otherwise obey a `package.json` above the temporary folder.
    Ok(steps.with([helper!("as_on_boj.cjs"), File::new("package.json", "{}")]))
}
