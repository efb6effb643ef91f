//! How C and C++ are compiled.

use std::path::Path;

use tree_sitter_language::LanguageFn;

use crate::judge::language::{Helper, helper};
use crate::judge::languages::native;
use crate::process::{CommandLine, tool};

/// It is found only where the compiler has none of its own, as on macOS.
pub const ALL_HEADERS: Helper = helper!("bits/stdc++.h");

pub struct Dialect {
    pub file: &'static str,
    /// The variable that names another compiler, and the usual one.
    variable: &'static str,
    compiler: &'static str,
    standard: &'static str,
    /// Tried second, as later standards take names that older programs use.
    pub later_standard: Option<&'static str>,
    pub language: LanguageFn,
    /// Whether a global's value may be worked out when the program starts.
    pub has_dynamic_globals: bool,
}

impl Dialect {
    pub const C: Self = Self {
        file: "Main.c",
        variable: "CC",
        compiler: "gcc",
        standard: "-std=gnu11",
        later_standard: None,
        language: tree_sitter_c::LANGUAGE,
        has_dynamic_globals: false,
    };
    pub const CPP: Self = Self {
        file: "Main.cpp",
        variable: "CXX",
        compiler: "g++",
        standard: "-std=gnu++17",
        later_standard: Some("-std=gnu++20"),
        language: tree_sitter_cpp::LANGUAGE,
        has_dynamic_globals: true,
    };

    /// Compiles [`file`](Self::file), in a folder that also has [`ALL_HEADERS`].
    pub fn compile(&self, flags: &[&str]) -> CommandLine {
        (self.compiler().args([self.file, self.standard]).args(flags))
            .args(["-DONLINE_JUDGE", "-DBOJ", "-idirafter", ".", "-lm"])
            .args(native::stack_flag(false))
            .args(native::output_flags())
    }

    /// As for `make`, the variable may hold flags too.
    fn compiler(&self) -> CommandLine {
        let named = tool(self.variable, self.compiler);
        match named.to_str().filter(|_| !Path::new(&named).exists()) {
            Some(words) => {
                let mut words = words.split_whitespace();
                CommandLine::new(words.next().unwrap_or(self.compiler)).args(words)
            }
            None => CommandLine::new(named),
        }
    }
}
