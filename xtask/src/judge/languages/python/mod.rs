//! Python, under CPython and under PyPy.

mod editor;

use std::ffi::OsString;
use std::sync::OnceLock;

use anyhow::Result;

use super::PLAIN;
use crate::judge::finding::Cause;
use crate::judge::language::{
    Allowance, Language, Pace, Sample, Sampler, Site, Steps, Traceback, helper,
};
use crate::judge::source::Source;
use crate::process::{CommandLine, NotFound, Pool};

const FILE: &str = "Main.py";

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py"],
    interpreters: &["python", "py"],
    megabytes: Allowance { times: 2, plus: 32 },
    steps: |source, site| Ok(steps(source, cpython(site.pool)?, None)),
    quicker: Some(&PYPY),
    sampler: Some(Sampler {
        steps: |source, site| sampled(source, cpython(site.pool)?),
        read: read_samples,
    }),
    ..EITHER
};

pub static PYPY: Language = Language {
    name: "pypy",
    title: "PyPy",
    interpreters: &["pypy"],
    megabytes: Allowance { times: 2, plus: 128 },
    steps: |source, site| Ok(steps(source, pypy(site)?, None)),
    sampler: Some(Sampler {
        // Compiled loops let a sampler in only at their ends, which would blame the wrong lines.
        steps: |source, site| sampled(source, pypy(site)?.args(["--jit", "off"])),
        read: read_samples,
    }),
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
    editor: Some(editor::EDITOR),
    ..PLAIN
};

pub fn cpython(pool: &Pool) -> Result<CommandLine> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    let names =
        if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
    interpreter(&FOUND, &names, pool)
}

fn pypy(site: &Site) -> Result<CommandLine> {
    static FOUND: OnceLock<OsString> = OnceLock::new();
    interpreter(&FOUND, &["pypy3", "pypy"], site.pool)
}

/// The interpreter behind the first of `names` that works. A name may be a shim that takes longer
/// than a small case, or on Windows an alias that only points to the Store.
fn interpreter(found: &OnceLock<OsString>, names: &[&str], pool: &Pool) -> Result<CommandLine> {
    let utf8 = |program: &OsString| CommandLine::new(program).args(["-X", "utf8"]);
    for name in names.iter().take_while(|_| found.get().is_none()) {
        let ask = utf8(&name.into()).args(["-c", "import sys; print(sys.executable)"]);
        match pool.tool(&ask) {
            Ok(reply) if reply.succeeded() => {
                found.get_or_init(|| String::from_utf8_lossy(&reply.stdout).trim().into());
            }
            Err(error) if !error.is::<NotFound>() => return Err(error),
            _ => {}
        }
    }
    Ok(utf8(found.get().ok_or(NotFound(names[0].to_owned()))?).args(["-W", "ignore"]))
}

fn steps(source: &Source, python: CommandLine, launcher: Option<&str>) -> Steps {
    // Installed packages can make `site` take several times as long as the rest of a small case.
    let python = python.args((!editor::needs_site(&source.text)).then_some("-S"));
    let compile = python.clone().args(["-m", "py_compile", FILE]);
    let steps = Steps::new(FILE, source, compile, python.args(launcher).arg(FILE));
    Steps { text: without_coding_line(&source.text), ..steps }
}

/// The source is saved as UTF-8, and Python would believe a `coding:` line that says otherwise.
fn without_coding_line(text: &str) -> String {
    let is_stale =
        |index, line: &str| index < 2 && line.starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if is_stale(index, line) { "\n" } else { line }).collect()
}

fn sampled(source: &Source, python: CommandLine) -> Result<Steps> {
    let launcher = helper!("gridjudge_sample.py");
    let mut steps = steps(source, python, Some(launcher.path)).with(launcher);
    steps.run = steps.run.arg(Sampler::FILE);
    Ok(steps)
}

/// Reads the stacks that `faulthandler` writes, each from its innermost frame.
fn read_samples(text: &str, source: &str) -> Vec<Sample> {
    let marker = format!("{source}\", line ");
    let sample = |stack: &str| {
        let line = stack.split_once(&marker)?.1.split(' ').next()?.parse().ok()?;
        Some(Sample { line, depth: stack.matches(&marker).count() })
    };
    text.split("Timeout").filter_map(sample).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_stale_coding_line_goes_and_the_line_numbers_stay() {
        assert_eq!(super::without_coding_line("# coding: cp949\n# 예\n"), "\n# 예\n");
    }
}
