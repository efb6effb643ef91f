//! Kotlin, which runs as Java does.

use anyhow::Result;

use super::context::BuildContext;
use super::java::jvm;
use super::language::Language;
use super::steps::Steps;
use super::tools::{Install, Tool};
use crate::judge::source::Source;

pub static KOTLIN: Language = Language {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    interpreters: &["kotlin"],
    steps,
    trivial_text: "fun main() {}",
    tool: Tool::named(&["kotlinc"]),
    install: Install::anywhere("kotlinc, JDK"),
    missing_part: r"[Uu]nresolved reference:? '?(\w+)",
    ..jvm::LANGUAGE
};

fn steps(source: &Source, context: &mut BuildContext) -> Result<Steps> {
    let compiler = jvm::tool(if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" });
    let compile = compiler.args(["Main.kt", "-include-runtime", "-d", "Main.jar"]);
    let compile = compile.env("JAVA_TOOL_OPTIONS", "-XX:-UsePerfData -Djava.io.tmpdir=.");
    let run = jvm::java(context).args(["-jar", "Main.jar"]);
    Ok(Steps::new("Main.kt", &source.text, vec![compile], run))
}
