//! How gcc and clang are called, for each purpose.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;
use itertools::Itertools;

use crate::judge::languages::native;
use crate::judge::languages::steps::{File, Purpose, Site, Steps, helper};
use crate::judge::source::Source;
use crate::process::{CommandLine, tool};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

/// What BOJ's gcc lets pass, and clang or a later gcc would refuse.
const LENIENT_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type";
const LENIENT_CLANG: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE";
/// Without optimisation it compiles soonest, and every frame has its own line.
const SANITIZERS: &str =
    "-O0 -gdwarf-4 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A stack for every failure, and nothing on leaks, which harm no verdict.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:\
    handle_sigill=1:handle_sigtrap=1:allow_addr2line=1";

impl Dialect {
    pub fn steps(self, source: &Source, site: &mut Site) -> Result<Steps> {
        // Later standards come second, as they take names that older programs use.
        let (extension, standards): (_, &[_]) = match self {
            Self::C => ("c", &["-std=gnu11"]),
            Self::Cpp => ("cpp", &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b"]),
        };
        let (file, monitor) = (format!("Main.{extension}"), format!("monitor.{extension}"));
        let macros = self.predefined_macros(site)?;
        let is_clang = macros.contains("__clang__");
        let flags = match site.purpose {
            Purpose::Verdict | Purpose::Confirming => "-O2 -Wall".to_owned(),
            Purpose::Sanitizing => format!("{SANITIZERS} {}", library_checks(macros)),
            Purpose::Monitoring => format!("-O1 -w -pthread -include monitor.h {monitor}"),
            Purpose::Screening => {
                let all_errors = if is_clang { "-ferror-limit=0" } else { "" };
                format!("-O0 -w -pipe -pthread {all_errors} -include monitor.h {monitor}")
            }
        };
        let lenient = match self {
            Self::C => LENIENT_C,
            Self::Cpp if is_clang => LENIENT_CLANG,
            Self::Cpp => "",
        };
        let is_ours = !matches!(site.purpose, Purpose::Verdict | Purpose::Confirming);
        let is_needed = |line: &&str| {
            !is_ours || line.split_once(">  // ").is_none_or(|it| source.text.contains(it.1))
        };
        let headers = include_str!("bits/stdc++.h").lines().filter(is_needed).join("\n") + "\n";
        let text = source.text.replace("#pragma GCC", if is_ours { "//" } else { "#pragma GCC" });
        let compile =
            (self.compiler().args(flags.split_whitespace()).args(lenient.split_whitespace()))
                .args([&file, "-DONLINE_JUDGE", "-DBOJ", "-lm"])
                .args(native::stack_flag(false))
                .args(native::output_flags())
                // Some builds of MinGW fail on a path with Korean in it.
                .env("TMP", ".")
                .env("TEMP", ".");
        let run = native::executable(site.folder);
        let run = match site.purpose {
            Purpose::Sanitizing => run
                .env("ASAN_OPTIONS", SANITIZER_OPTIONS)
                .env("UBSAN_OPTIONS", "print_stacktrace=1"),
            _ => run,
        };
        // Our `bits/stdc++.h` stands in where the compiler has none, as on macOS. In our own builds
        // it comes first, as it takes half the time.
        let way = |search, standard| compile.clone().args([search, ".", standard]);
        let ways = match site.purpose {
            _ if !is_ours => standards.iter().map(|it| way("-idirafter", *it)).collect(),
            Purpose::Screening => standards.iter().map(|it| way("-I", *it)).collect(),
            _ => {
                let standard = standards[site.way.take().unwrap_or(0)];
                vec![way("-I", standard), way("-idirafter", standard)]
            }
        };
        let steps = Steps { is_other_compiler: is_clang, ..Steps::new(&file, &text, ways, run) };
        // The monitor has a file of its own, so that its headers take no name from the program.
        let monitor = File::new(monitor, include_str!("monitor.c"));
        Ok(steps.with([File::new("bits/stdc++.h", headers), helper!("monitor.h"), monitor]))
    }

    /// As for `make`, the variable may hold flags too.
    fn compiler(self) -> CommandLine {
        let named = if self == Self::C { tool("CC", "gcc") } else { tool("CXX", "g++") };
        let words = named.to_str().filter(|_| !Path::new(&named).exists());
        match Vec::from_iter(words.unwrap_or_default().split_whitespace()).split_first() {
            Some((program, flags)) => CommandLine::new(program).args(flags),
            None => CommandLine::new(&named),
        }
    }

    /// They tell which compiler and library stand behind the name. On macOS, `g++` is clang.
    fn predefined_macros(self, site: &mut Site) -> Result<&'static str> {
        static KNOWN: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];
        let known = &KNOWN[self as usize];
        if let Some(macros) = known.get() {
            return Ok(macros);
        }
        let flags: &[_] =
            if self == Self::C { &["-xc"] } else { &["-xc++", "-include", "cstddef"] };
        let reply = site.runner.tool(&self.compiler().args(flags).args(["-dM", "-E", "-"]))?;
        Ok(known.get_or_init(|| reply.message()))
    }
}

/// Has libc++ check its containers. Each version refuses the switches of the others.
fn library_checks(macros: &str) -> &'static str {
    let version = macros.split_once("#define _LIBCPP_VERSION ").and_then(|it| it.1.get(..2));
    match version.and_then(|major| major.parse().ok()) {
        Some(11..=14) => "-D_LIBCPP_DEBUG=0",
        Some(15..=17) => "-D_LIBCPP_ENABLE_ASSERTIONS=1",
        _ => "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    }
}
