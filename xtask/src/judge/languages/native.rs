//! What the compilers of native code share.

use std::env::consts::{EXE_SUFFIX, OS};
use std::path::Path;

use super::context::STACK_MEGABYTES;
use crate::console::MEGABYTE;
use crate::process::CommandLine;

/// The flags that name the executable.
pub fn output_flags() -> [String; 2] {
    ["-o".to_owned(), format!("Main{EXE_SUFFIX}")]
}

pub fn executable(folder: &Path) -> CommandLine {
    CommandLine::new(folder.join(format!("Main{EXE_SUFFIX}")))
}

/// On Windows and macOS the main thread's stack is set by the linker.
pub fn stack_flag(is_msvc: bool) -> Option<String> {
    let bytes = STACK_MEGABYTES * MEGABYTE;
    match OS {
        "windows" if is_msvc => Some(format!("/STACK:{bytes}")),
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        "macos" => Some(format!("-Wl,-stack_size,{bytes:#x}")),
        _ => None,
    }
}
