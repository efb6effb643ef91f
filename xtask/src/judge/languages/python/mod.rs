//! Python, under CPython and under PyPy.

mod harm;
mod idioms;

use std::ffi::OsString;
use std::sync::OnceLock;

use anyhow::Result;

use super::language::{Allowance, Language, Pace, Traceback};
use super::steps::{Purpose, Site, Steps, helper};
use crate::judge::finding::Cause;
use crate::judge::source::Source;
use crate::judge::syntax::Tree;
use crate::process::{CommandLine, NotFound, Runner};

const FILE: &str = "Main.py";

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py"],
    interpreters: &["python", "py"],
    megabytes: Allowance { times: 2, plus: 32 },
    steps: |source, site| Ok(steps(source, cpython(site.runner)?, site)),
    quicker: Some(&PYPY),
    ..EITHER
};

pub static PYPY: Language = Language {
    name: "pypy",
    title: "PyPy",
    interpreters: &["pypy"],
    megabytes: Allowance { times: 2, plus: 128 },
    steps: |source, site| Ok(steps(source, pypy(site)?, site)),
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
    install: "Python 3 (python.org)",
    idioms: Some(&idioms::IDIOMS),
    ..Language::PLAIN
};

pub fn cpython(runner: &mut Runner) -> Result<CommandLine> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    let names =
        if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
    interpreter(&FOUND, &names, runner)
}

fn pypy(site: &mut Site) -> Result<CommandLine> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    // Compiled loops let a sampler in only at their ends, which would blame the wrong lines.
    let no_jit = (site.purpose == Purpose::Monitoring).then_some(["--jit", "off"]);
    Ok(interpreter(&FOUND, &["pypy3", "pypy"], site.runner)?.args(no_jit.into_iter().flatten()))
}

/// The interpreter behind the first of `names` that works. A name may be a shim that takes longer
/// than a small case, or on Windows an alias that only points to the Store.
fn interpreter(
    found: &OnceLock<OsString>,
    names: &[&str],
    runner: &mut Runner,
) -> Result<CommandLine> {
    let utf8 = |program: &OsString| CommandLine::new(program).args(["-X", "utf8"]);
    for name in names.iter().take_while(|_| found.get().is_none()) {
        let ask = utf8(&name.into()).args(["-c", "import sys; print(sys.executable)"]);
        match runner.tool(&ask) {
            Ok(reply) if reply.succeeded() => {
                found.get_or_init(|| String::from_utf8_lossy(&reply.stdout).trim().into());
            }
            Err(error) if !error.is::<NotFound>() => return Err(error),
            _ => {}
        }
    }
    Ok(utf8(found.get().ok_or(NotFound(names[0].to_owned()))?).args(["-W", "ignore"]))
}

fn steps(source: &Source, python: CommandLine, site: &Site) -> Steps {
    // Installed packages can make `site` take several times as long as the rest of a small case.
    let tree = Tree::parse(&idioms::IDIOMS.grammar, &source.text);
    let needs_site =
        harm::find(&tree).is_some() || ["exit", "quit"].iter().any(|it| tree.root().mentions(it));
    let python = python.args((!needs_site).then_some("-S"));
    let launcher = match site.purpose {
        Purpose::Monitoring => Some(helper!("gridjudge_monitor.py")),
        Purpose::Screening => Some(helper!("gridjudge_screen.py")),
        _ => None,
    };
    let compile = python.clone().args(["-m", "py_compile", FILE]);
    let run = python.args(launcher.iter().map(|file| &*file.name)).arg(FILE);
    Steps::new(FILE, &without_coding_line(&source.text), vec![compile], run).with(launcher)
}

/// The source is saved as UTF-8, and Python would believe a `coding:` line that says otherwise.
fn without_coding_line(text: &str) -> String {
    let is_stale =
        |index, line: &str| index < 2 && line.starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if is_stale(index, line) { "\n" } else { line }).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_stale_coding_line_goes_and_the_line_numbers_stay() {
        assert_eq!(super::without_coding_line("# coding: cp949\n# 예\n"), "\n# 예\n");
    }
}
