//! What the machine's compiler is, and what it can do. Each question is asked once.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;

use crate::judge::languages::tools::Tool;
use crate::process::Runner;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

impl Dialect {
    pub const fn tool(self) -> Tool {
        match self {
            Self::C => Tool { variable: Some("CC"), names: &["gcc"] },
            Self::Cpp => Tool { variable: Some("CXX"), names: &["g++"] },
        }
    }
}

/// The macros that a compiler defines. They tell which compiler and library stand behind its name:
/// on macOS, `g++` is clang.
#[derive(Clone, Copy)]
pub struct Predefined<'a>(pub &'a str);

impl Predefined<'_> {
    pub fn has(self, name: &str) -> bool {
        self.0.contains(&format!("#define {name} "))
    }

    pub fn is_clang(self) -> bool {
        self.has("__clang__")
    }

    /// The version of a GCC that lacks C++17, as MinGW's 6.3 and Dev-C++'s 4.9 do.
    pub fn old_gcc(self) -> Option<u32> {
        self.number("__GNUC__").filter(|&version| version < 8 && !self.is_clang())
    }

    /// A large precompiled header can crash MinGW's GCC before 12.
    pub fn can_precompile(self) -> bool {
        !self.has("__MINGW32__") || self.is_clang() || self.number("__GNUC__") >= Some(12)
    }

    pub fn number(self, name: &str) -> Option<u32> {
        let (_, rest) = self.0.split_once(&format!("#define {name} "))?;
        rest.split_whitespace().next()?.parse().ok()
    }

    /// Has libc++ check its containers. Each version refuses the switches of the others.
    pub fn library_checks(self) -> &'static str {
        match self.number("_LIBCPP_VERSION") {
            Some(11_000..15_000) => "-D_LIBCPP_DEBUG=0",
            Some(15_000..180_000) => "-D_LIBCPP_ENABLE_ASSERTIONS=1",
            _ => "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        }
    }
}

pub fn predefined(dialect: Dialect, runner: &mut Runner) -> Result<Predefined<'static>> {
    static KNOWN: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];
    let known = &KNOWN[dialect as usize];
    if let Some(macros) = known.get() {
        return Ok(Predefined(macros));
    }
    let flags: &[&str] = match dialect {
        Dialect::C => &["-xc"],
        Dialect::Cpp => &["-xc++", "-include", "cstddef"],
    };
    let reply = runner.tool(&dialect.tool().command().args(flags).args(["-dM", "-E", "-"]))?;
    Ok(Predefined(known.get_or_init(|| reply.message())))
}

/// MinGW always has the static libraries, macOS never, and some Linux systems as extra packages.
pub fn has_static_libraries(dialect: Dialect, runner: &mut Runner) -> Result<bool> {
    static KNOWN: [OnceLock<bool>; 2] = [const { OnceLock::new() }; 2];
    let known = &KNOWN[dialect as usize];
    if let Some(&has_them) = known.get() {
        return Ok(has_them);
    }
    let names: &[&str] = match dialect {
        _ if cfg!(windows) => &[],
        Dialect::C => &["libc.a"],
        Dialect::Cpp => &["libc.a", "libstdc++.a"],
    };
    let mut has_them = true;
    for name in names {
        let question = dialect.tool().command().arg(format!("-print-file-name={name}"));
        let path = runner.tool(&question)?.message();
        has_them &= Path::new(path.trim()).is_absolute();
    }
    Ok(*known.get_or_init(|| has_them))
}

#[cfg(test)]
mod tests {
    use super::Predefined;

    #[test]
    fn only_an_old_mingw_gets_no_precompiled_header() {
        let can = |macros| Predefined(macros).can_precompile();
        assert!(!can("#define __MINGW32__ 1\n#define __GNUC__ 11\n"));
        assert!(can("#define __MINGW32__ 1\n#define __GNUC__ 12\n"));
        assert!(can("#define __GNUC__ 11\n"));
    }

    #[test]
    fn clang_is_no_old_gcc_though_it_says_so() {
        assert_eq!(Predefined("#define __GNUC__ 6\n").old_gcc(), Some(6));
        assert_eq!(Predefined("#define __GNUC__ 4\n#define __clang__ 1\n").old_gcc(), None);
    }
}
