//! Turns a source file into a command, as a judge would, in a folder of its own.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::{EUC_KR, Encoding};

use super::language::{self, Language, STACK_MEGABYTES};
use super::{Options, java};
use crate::console::wrong_usage;
use crate::console::{self, MEGABYTE};
use crate::files;
use crate::process::tool;
use crate::process::{CommandLine, Limits, Runner};

const COMPILE_LIMITS: Limits = Limits::only_time(120);

pub enum Built {
    Program(Program),
    /// What the compiler said.
    CompileError(String),
}

pub struct Program {
    pub command: CommandLine,
    pub limits: Limits,
    /// The folder that it runs in, unless that is the user's.
    pub own_folder: Option<PathBuf>,
}

/// How a language's source is saved, compiled or checked, and run.
pub struct Steps {
    pub file: String,
    pub compile: CommandLine,
    pub run: CommandLine,
}

pub fn build(args: &Options, runner: &mut Runner) -> Result<Built> {
    let Some(path) = &args.source else {
        let (program, arguments) = args.command.split_first().context("no command was given")?;
        let limits = language::limits(Language::of_interpreter(Path::new(program)), args);
        let command = CommandLine::new(program).args(arguments);
        return Ok(Built::Program(Program { command, limits, own_folder: None }));
    };
    let Some(language) = Language::of_source(path) else {
        let (path, extensions) = (path.display(), Language::EXTENSIONS);
        wrong_usage(format!(
            "{path} does not end in {extensions}; give any other program after --"
        ));
    };
    let source = decode(&files::read(path)?, language);
    let (folder, limits) = (runner.scratch("program"), language::limits(Some(language), args));
    let steps = match language {
        Language::C => c_family("Main.c", "gcc", "-std=gnu11", &folder),
        Language::Cpp => c_family("Main.cpp", "g++", "-std=gnu++17", &folder),
        Language::Rust => rust(&folder),
        Language::Java => java::steps(&source, limits),
        Language::Python => python_script(python(runner)?),
        Language::JavaScript => javascript(path),
    };
    files::write(&folder.join(&steps.file), source)?;

    let spinner = console::progress_bar(1, "building");
    spinner.tick();
    let compile = steps.compile.in_folder(&folder);
    let compiled = runner.run(&compile, None, COMPILE_LIMITS)?;
    // C++17 comes first, as later standards take names that older programs use.
    let mut under_cpp20 = || {
        Ok::<_, anyhow::Error>(
            runner.run(&compile.clone().arg("-std=gnu++20"), None, COMPILE_LIMITS)?.succeeded(),
        )
    };
    if compiled.succeeded() || language == Language::Cpp && under_cpp20()? {
        let command = steps.run.in_folder(&folder);
        return Ok(Built::Program(Program { command, limits, own_folder: Some(folder) }));
    }
    let message = String::from_utf8_lossy(&compiled.stdout).into_owned() + &compiled.stderr;
    Ok(Built::CompileError(if message.is_empty() { compiled.end.to_string() } else { message }))
}

/// The source as UTF-8. Without a byte order mark, what is not UTF-8 is taken for CP949.
fn decode(bytes: &[u8], language: Language) -> String {
    let text = match (Encoding::for_bom(bytes), std::str::from_utf8(bytes)) {
        (None, Ok(text)) => return text.to_owned(),
        // A byte order mark overrides the encoding that is asked for.
        _ => EUC_KR.decode(bytes).0,
    };
    // Python would believe a `coding:` line that is no longer true.
    let is_stale = |index: usize, line: &str| {
        language == Language::Python
            && index < 2
            && line.starts_with('#')
            && line.contains("coding")
    };
    text.split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| if is_stale(index, line) { "\n" } else { line })
        .collect()
}

fn native(file: &str, compile: CommandLine, folder: &Path) -> Steps {
    let binary = format!("Main{EXE_SUFFIX}");
    Steps {
        file: file.to_owned(),
        run: CommandLine::new(folder.join(&binary)),
        compile: compile.args(["-o", &binary]),
    }
}

/// On Windows and macOS the main thread's stack is set by the linker.
fn stack_flag(is_msvc: bool) -> Option<String> {
    let bytes = STACK_MEGABYTES * MEGABYTE;
    match std::env::consts::OS {
        "windows" if is_msvc => Some(format!("/STACK:{bytes}")),
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        "macos" => Some(format!("-Wl,-stack_size,{bytes:#x}")),
        _ => None,
    }
}

fn c_family(file: &str, compiler: &str, standard: &str, folder: &Path) -> Steps {
    let compile =
        CommandLine::new(compiler).args([file, "-O2", "-DONLINE_JUDGE", "-DBOJ", standard, "-lm"]);
    native(file, compile.args(stack_flag(false)), folder)
}

fn rust(folder: &Path) -> Steps {
    let stack = stack_flag(cfg!(target_env = "msvc")).map(|flag| format!("-Clink-arg={flag}"));
    let compile =
        CommandLine::new(tool("RUSTC", "rustc")).args(["--edition", "2021", "-O", "Main.rs"]);
    let mut steps = native("Main.rs", compile.args(stack), folder);
    // Cargo's variable would otherwise bury a panic's message.
    steps.run = steps.run.env("RUST_BACKTRACE", "0");
    steps
}

/// The interpreter itself: `python3` is often a shim that takes longer than a small case.
pub fn python(runner: &mut Runner) -> Result<CommandLine> {
    let name = if cfg!(windows) { "python" } else { "python3" };
    let ask =
        CommandLine::new(name).args(["-X", "utf8", "-c", "import sys; print(sys.executable)"]);
    let reply = runner.run(&ask, None, COMPILE_LIMITS)?;
    let path = String::from_utf8_lossy(&reply.stdout).trim().to_owned();
    Ok(CommandLine::new(if reply.succeeded() && !path.is_empty() { &path } else { name }))
}

fn python_script(python: CommandLine) -> Steps {
    let compile = python.clone().args(["-m", "py_compile", "Main.py"]);
    Steps {
        file: "Main.py".to_owned(),
        compile,
        run: python.args(["-X", "utf8", "-W", "ignore", "Main.py"]),
    }
}

fn javascript(path: &Path) -> Steps {
    let file = if path.extension().is_some_and(|extension| extension == "mjs") {
        "Main.mjs"
    } else {
        "Main.js"
    };
    // Node must stop short of the stack that the system really gives it.
    let stack_kilobytes = match std::env::consts::OS {
        "linux" => Some(STACK_MEGABYTES * 1000),
        "macos" => Some(60_000),
        _ => None,
    };
    let node = CommandLine::new("node");
    let run =
        node.clone().args(stack_kilobytes.map(|size| format!("--stack-size={size}"))).arg(file);
    Steps { file: file.to_owned(), compile: node.args(["--check", file]), run }
}

#[cfg(test)]
mod tests {
    use super::{Language, decode};

    #[test]
    fn sources_become_utf8() {
        assert_eq!(decode(b"// \xBF\xB9\xC1\xA6\r\n", Language::Java), "// 예제\r\n");
        assert_eq!(decode(b"\xEF\xBB\xBFclass", Language::Java), "class");
        assert_eq!(decode(b"\xFF\xFEa\0", Language::C), "a");
        assert_eq!(decode(b"# coding: cp949\n# \xBF\xB9\n", Language::Python), "\n# 예\n");
    }
}
