//! The user's settings that would change how a program runs. BOJ has none of them, and an editor may
//! set them unasked, as PyCharm does `PYTHONUNBUFFERED`.

use std::env;
use std::process::Command;

const PREFIXES: [&str; 3] = ["PYTHON", "PYPY", "MALLOC_"];
const NAMES: [&str; 10] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "NODE_OPTIONS",
    "NODE_DEBUG",
    "NODE_PATH",
    "NODE_V8_COVERAGE",
    // With it, node prints numbers in colour.
    "FORCE_COLOR",
    "RUST_MIN_STACK",
];
/// These tell an interpreter where its parts are.
const NEEDED: [&str; 2] = ["PYTHONHOME", "PYTHONPATH"];

/// Keeps the child from inheriting them. What the command sets itself stays.
pub fn clear_settings(command: &mut Command) {
    for (name, _) in env::vars_os() {
        let is_own = command.get_envs().any(|(own, _)| own == name);
        if !is_own && is_setting(&name.to_string_lossy().to_uppercase()) {
            command.env_remove(name);
        }
    }
}

fn is_setting(name: &str) -> bool {
    let has_prefix = PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    (has_prefix || NAMES.contains(&name)) && !NEEDED.contains(&name)
}
