//! Python, under CPython and under PyPy.

mod harm;
mod idioms;
mod recording;

use std::ffi::OsString;
use std::sync::OnceLock;

use anyhow::Result;

use super::context::{BuildContext, Purpose, helper};
use super::language::{Allowance, Language, Pace};
use super::steps::Steps;
use super::tools::{Install, Tool};
use super::traceback::Traceback;
use crate::judge::finding::Cause;
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::process::{CommandLine, NotFound, Runner};

const FILE: &str = "Main.py";
/// Compiles the source and does not run it. The module `py_compile` takes three times as long.
const CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('Main.py', 'rb').read(), 'Main.py', 'exec')";

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py"],
    interpreters: &["python", "py"],
    megabytes: Allowance { times: 2, plus: 32 },
    tool: Tool::named(if cfg!(windows) {
        &["python", "py", "python3"]
    } else {
        &["python3", "python", "py"]
    }),
    install: Install::anywhere("Python 3 (python.org)"),
    steps: |source, context| Ok(steps(source, cpython(context.runner)?, context)),
    quicker: Some(&PYPY),
    ..EITHER
};

pub static PYPY: Language = Language {
    name: "pypy",
    title: "PyPy",
    interpreters: &["pypy"],
    megabytes: Allowance { times: 2, plus: 128 },
    tool: Tool::named(&["pypy3", "pypy"]),
    install: Install::anywhere("PyPy (pypy.org)"),
    steps: |source, context| Ok(steps(source, pypy(context)?, context)),
    ..EITHER
};

const EITHER: Language = Language {
    seconds: Allowance { times: 3, plus: 2 },
    pace: Pace::SCRIPT,
    has_system_stack: true,
    out_of_memory: &["MemoryError"],
    missing_part: r"No module named '(\w+)",
    traceback: Some(Traceback {
        message: r"(?m)^(\w+(?:Error|Exception|Iteration)\b.*)",
        frame: r#"File "(?:[^"]*[/\\])?FILE", line (\d+)"#,
        is_innermost_last: true,
        causes: &[
            ("pop from", Cause::NothingLeft),
            ("IndexError", Cause::OutOfBounds),
            ("RecursionError", Cause::RecursionLimit),
            ("ZeroDivisionError", Cause::DivisionByZero),
            ("KeyError", Cause::MissingKey),
            ("EOFError", Cause::NothingLeft),
            ("invalid literal for int", Cause::NotANumber),
            ("values to unpack", Cause::WrongCount),
            ("NameError", Cause::UnknownName),
            ("UnboundLocalError", Cause::UnknownName),
            ("'NoneType'", Cause::NoValue),
            ("TypeError", Cause::WrongType),
        ],
    }),
    idioms: Some(&idioms::IDIOMS),
    ..Language::PLAIN
};

pub fn cpython(runner: &mut Runner) -> Result<CommandLine> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    interpreter(&FOUND, PYTHON.tool.names, runner)
}

fn pypy(context: &mut BuildContext) -> Result<CommandLine> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    let pypy = interpreter(&FOUND, PYPY.tool.names, context.runner)?;
    // Compiled loops let a sampler in only at their ends, which would blame the wrong lines.
    Ok(if context.purpose == Purpose::Monitoring { pypy.args(["--jit", "off"]) } else { pypy })
}

fn interpreter(
    found: &OnceLock<OsString>,
    names: &[&str],
    runner: &mut Runner,
) -> Result<CommandLine> {
    let path = match found.get() {
        Some(path) => path,
        None => {
            let path = real_path(names, runner)?;
            found.get_or_init(|| path)
        }
    };
    let python = CommandLine::new(path).args(["-X", "utf8", "-W", "ignore"]);
    // An editor puts the user's project on the path, and BOJ gets only the one file. BOJ also takes
    // numbers of any length, where Python would stop at 4,300 digits.
    Ok(python.env("PYTHONPATH", "").env("PYTHONINTMAXSTRDIGITS", 0))
}

/// The interpreter behind the first of `names` that works. A name may be a shim that takes longer
/// than a small case, or on Windows an alias that only points to the Store.
fn real_path(names: &[&str], runner: &mut Runner) -> Result<OsString> {
    for name in names {
        let question = ["-X", "utf8", "-c", "import sys; print(sys.executable)"];
        match runner.tool(&CommandLine::new(name).args(question)) {
            Ok(reply) if reply.succeeded() => {
                return Ok(String::from_utf8_lossy(&reply.stdout).trim().into());
            }
            Err(error) if !error.is::<NotFound>() => return Err(error),
            _ => {}
        }
    }
    Err(NotFound(names[0].to_owned()).into())
}

fn steps(source: &Source, mut python: CommandLine, context: &BuildContext) -> Steps {
    if !needs_site(source) {
        python = python.arg("-S");
    }
    let text = without_coding_line(&source.text);
    let check = vec![python.clone().args(["-c", CHECK])];
    match context.purpose {
        Purpose::Monitoring => {
            let run = python.args(["gridjudge_monitor.py", FILE]);
            Steps::new(FILE, &text, check, run).with([helper!("gridjudge_monitor.py")])
        }
        Purpose::Recording => {
            let run = python.args(["gridjudge_recorder.py", FILE]);
            Steps::new(FILE, &text, Vec::new(), run).with([helper!("gridjudge_recorder.py")])
        }
        Purpose::Screening => {
            let run = python.arg("gridjudge_screen.py");
            Steps::new(FILE, &text, Vec::new(), run).with([helper!("gridjudge_screen.py")])
        }
        _ => Steps::new(FILE, &text, check, python.arg(FILE)),
    }
}

/// Installed packages can make `site` take several times as long as the rest of a small case.
fn needs_site(source: &Source) -> bool {
    let tree = Tree::parse(&idioms::IDIOMS.grammar, &source.text);
    harm::find(&tree).is_some() || ["exit", "quit"].iter().any(|name| tree.root().mentions(name))
}

/// The source is saved as UTF-8, and Python would believe a `coding:` line that says otherwise.
fn without_coding_line(text: &str) -> String {
    let mut kept = String::new();
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let is_stale = index < 2 && line.starts_with('#') && line.contains("coding");
        kept += if is_stale { "\n" } else { line };
    }
    kept
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_stale_coding_line_goes_and_the_line_numbers_stay() {
        assert_eq!(super::without_coding_line("# coding: cp949\n# 예\n"), "\n# 예\n");
    }
}
