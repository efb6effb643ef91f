//! Java.

mod editor;
pub mod jvm;
mod names;

use anyhow::Result;

use crate::judge::language::{Fallback, Language, Sampler, Site, Steps, helper};
use crate::judge::source::Source;
use crate::process::CommandLine;
use names::Names;

pub static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    steps: |source, site| Ok(steps(source, site, &Names::of(&source.text), None)),
    missing_part: r"symbol: +(?:class|variable) (\S+)",
    sampler: Some(Sampler { steps: sampled, read: Sampler::read_numbers }),
    editor: Some(editor::EDITOR),
    ..jvm::LANGUAGE
};

/// A launcher is a class of ours that runs the user's.
fn steps(source: &Source, site: &Site, names: &Names, launcher: Option<&str>) -> Steps {
    let compile = javac().arg(&names.file).args(launcher.map(|class| format!("{class}.java")));
    let run = jvm::java(site).args(["-cp", "."]).args(launcher).arg(names.main_class());
    Steps {
        fallback: Some(Fallback { compile: compile.clone(), is_too_new: true }),
        warnings: names.warnings(),
        ..Steps::new(&names.file, source, compile.args(["--release", "11"]), run)
    }
}

fn javac() -> CommandLine {
    // The compiler ends before its optimised code would pay.
    let quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
    jvm::tool("javac").args(quick).args([
        "-J-Dfile.encoding=UTF-8",
        "-encoding",
        "UTF-8",
        "-d",
        ".",
    ])
}

fn sampled(source: &Source, site: &Site) -> Result<Steps> {
    let names = Names::of(&source.text);
    let mut steps = steps(source, site, &names, Some("GridjudgeSampler"));
    steps.run = steps.run.args([&names.file, Sampler::FILE]);
    Ok(steps.with(helper!("GridjudgeSampler.java")))
}
