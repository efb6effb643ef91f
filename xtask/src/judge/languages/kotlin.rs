//! Kotlin, which runs as Java does.

use anyhow::Result;

use super::java::jvm;
use crate::judge::language::{Language, Site, Steps};
use crate::judge::source::Source;

pub static KOTLIN: Language = Language {
    name: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    interpreters: &["kotlin"],
    steps,
    missing_part: r"[Uu]nresolved reference:? '?(\w+)",
    ..jvm::LANGUAGE
};

fn steps(source: &Source, site: &Site) -> Result<Steps> {
    let compiler = jvm::tool(if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" });
    let compile = compiler.args(["Main.kt", "-include-runtime", "-d", "Main.jar"]);
    Ok(Steps::new("Main.kt", source, compile, jvm::java(site).args(["-jar", "Main.jar"])))
}
