//! Java.

mod harm;
mod idioms;
pub mod jvm;
mod names;
mod recording;
mod screen;

use anyhow::Result;

use super::context::{BuildContext, Purpose, helper};
use super::language::Language;
use super::library::Library;
use super::screener::MAX_ROUNDS;
use super::steps::Steps;
use super::tools::{Install, Tool};
use crate::judge::source::Source;
use crate::process::CommandLine;
use names::Names;

pub static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    steps,
    trivial_text: "class Main {}",
    tool: Tool::named(&["javac"]),
    install: Install::anywhere("JDK 11+ (adoptium.net)"),
    missing_part: r"symbol: +(?:class|variable) (\S+)",
    idioms: Some(&idioms::IDIOMS),
    ..jvm::LANGUAGE
};

/// The compiler and a driver end before their optimised code would pay.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";

/// A schema's methods are long, and would never be compiled.
const LONG_METHODS: &str = "-XX:-DontCompileHugeMethods";

/// The recorder shows what a `BufferedWriter` holds. JDK 8 needs no flag for that, and knows none.
const OPEN_WRITERS: [&str; 2] =
    ["-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.io=ALL-UNNAMED"];

fn steps(source: &Source, context: &mut BuildContext) -> Result<Steps> {
    let names = Names::of(&source.text);
    let flags = jvm::FLAGS.iter().chain(&[QUICK_START]).map(|flag| format!("-J{flag}"));
    // Without a class path of its own, it would follow the user's `CLASSPATH`.
    let javac = jvm::tool("javac").args(flags).args(["-encoding", "UTF-8", "-proc:none"]);
    let javac = javac.args(["-cp", ".", "-d", "."]);
    let java = jvm::java(context).args(["-cp", "."]);
    let driver = java.clone().args([QUICK_START, LONG_METHODS, "gridjudge.Screen", &names.class]);
    let with_source = |compile: CommandLine, run| {
        let ways = vec![compile.clone().args(["--release", "11"]), compile];
        Steps::new(&names.file, &source.text, ways, run)
    };
    let steps = match context.purpose {
        Purpose::Screening => {
            let files = vec![helper!("Screen.java"), helper!("MutantCompiler.java")];
            let prepare =
                vec![javac.arg("-XDstringConcat=inline").args(files.iter().map(|file| &file.name))];
            let compile = jvm::tool("java").args(jvm::FLAGS).args([QUICK_START, "-cp", "."]);
            let compile = compile.args(["gridjudge.MutantCompiler", &MAX_ROUNDS.to_string()]);
            let steps = Steps::new(&names.file, &source.text, vec![compile], driver);
            Steps { library: Library { files, prepare }, ..steps }
        }
        Purpose::Monitoring => {
            let run =
                java.arg(format!("-Dgridjudge.source={}", names.file)).arg(names.main_class());
            let compile = javac.args([&names.file, "GridjudgeMonitor.java"]);
            with_source(compile, run).with([helper!("GridjudgeMonitor.java")])
        }
        Purpose::Recording => {
            let helpers = [helper!("GridjudgeRecorder.java"), helper!("GridjudgeValues.java")];
            let compile = javac.args(["-XDstringConcat=inline", &names.file]);
            let compile = compile.args(helpers.iter().map(|helper| &helper.name));
            with_source(compile, java.args(OPEN_WRITERS).arg(names.main_class())).with(helpers)
        }
        _ => with_source(javac.arg(&names.file), java.arg(names.main_class())),
    };
    Ok(Steps { is_first_way_bojs: true, warnings: names.warnings(), ..steps })
}
