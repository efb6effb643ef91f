//! Java.

mod harm;
mod idioms;
pub mod jvm;
mod names;
mod screen;

use anyhow::Result;

use super::language::Language;
use super::steps::{Purpose, Site, Steps, helper};
use crate::judge::source::Source;
use names::Names;

pub static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    steps,
    trivial_source: "class Main {}",
    install: "JDK 11+ (adoptium.net)",
    missing_part: r"symbol: +(?:class|variable) (\S+)",
    idioms: Some(&idioms::IDIOMS),
    ..jvm::LANGUAGE
};

/// Every error is wanted at once, so that all the mutants that have one can be dropped.
const FOR_MUTANTS: &str = "Screen.java @mutants -g:none -Xmaxerrs 100000 -XDshould-stop.ifError=FLOW -XDstringConcat=inline";

fn steps(source: &Source, site: &mut Site) -> Result<Steps> {
    let names = Names::of(&source.text);
    // The compiler ends before its optimised code would pay.
    let flags =
        jvm::FLAGS.iter().chain(&["-XX:TieredStopAtLevel=1"]).map(|flag| format!("-J{flag}"));
    let javac =
        jvm::tool("javac").args(flags).args(["-encoding", "UTF-8", "-proc:none", "-d", "."]);
    let java = jvm::java(site).args(["-cp", "."]);
    let (compile, run, helper) = match site.purpose {
        Purpose::Screening => (
            javac.args(FOR_MUTANTS.split(' ')),
            java.args(["-XX:TieredStopAtLevel=1", "gridjudge.Screen", &names.class]),
            Some(helper!("Screen.java")),
        ),
        Purpose::Monitoring => (
            javac.args([&names.file, "GridjudgeMonitor.java"]),
            java.args([format!("-Dgridjudge.source={}", names.file), names.main_class()]),
            Some(helper!("GridjudgeMonitor.java")),
        ),
        _ => (javac.arg(&names.file), java.arg(names.main_class()), None),
    };
    let ways = vec![compile.clone().args(["--release", "11"]), compile];
    let steps = Steps::new(&names.file, &source.text, ways, run).with(helper);
    Ok(Steps { is_first_way_bojs: true, warnings: names.warnings(), ..steps })
}
