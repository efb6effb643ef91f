//! How gcc and clang are called, for each purpose.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;

use crate::judge::languages::native;
use crate::judge::languages::steps::{File, Purpose, Site, Steps, helper};
use crate::judge::languages::tools::Tool;
use crate::judge::source::Source;
use crate::process::CommandLine;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
}

/// With `FOR_LINUX`, testlib takes plain line ends on Windows too.
const MACROS: &str = "-DONLINE_JUDGE -DBOJ -DFOR_LINUX";
/// What BOJ's gcc lets pass, and clang or a later gcc would refuse.
const LENIENT_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type";
/// An older gcc does not know this one, and would stop at it.
const LENIENT_LATER_C: &str = "-Wno-error=return-mismatch";
const LENIENT_CLANG: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE";
/// Without optimisation it compiles soonest, and every frame has its own line.
const SANITIZERS: &str =
    "-O0 -gdwarf-4 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A stack for every failure, and nothing on leaks, which harm no verdict.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:\
    handle_sigill=1:handle_sigtrap=1:allow_addr2line=1";

/// The macros that a compiler defines. They tell which compiler and library stand behind its name:
/// on macOS, `g++` is clang.
#[derive(Clone, Copy)]
struct Predefined<'a>(&'a str);

impl Dialect {
    pub const fn tool(self) -> Tool {
        match self {
            Self::C => Tool { variable: Some("CC"), names: &["gcc"] },
            Self::Cpp => Tool { variable: Some("CXX"), names: &["g++"] },
        }
    }

    fn extension(self) -> &'static str {
        if self == Self::C { "c" } else { "cpp" }
    }

    /// BOJ offers them all. Each takes names, such as `visit`, that programs for an older one use.
    fn standards(self, predefined: Predefined) -> &'static [&'static str] {
        let knows_cpp_23 = predefined.number("__GNUC__") >= Some(11)
            || predefined.number("__clang_major__") >= Some(13);
        match self {
            Self::C => &["-std=gnu11"],
            Self::Cpp if knows_cpp_23 => &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14"],
            Self::Cpp => &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++14"],
        }
    }

    pub fn steps(self, source: &Source, site: &mut Site) -> Result<Steps> {
        let predefined = self.predefined(site)?;
        let flags = [self.flags(site.purpose, predefined), self.lenience(predefined)].join(" ");
        let compiler = self.tool().command().args(flags.split_whitespace()).args(MACROS.split(' '));
        let file = format!("Main.{}", self.extension());
        let monitor = format!("monitor.{}", self.extension());

        let mut compile = compiler.clone().arg(&file);
        if matches!(site.purpose, Purpose::Monitoring | Purpose::Screening) {
            // The monitor has a file of its own, so that its headers take no name from the program.
            compile = compile.args(["-pthread", "-include", "monitor.h", &monitor]);
        }
        if predefined.has("_LIBCPP_VERSION") && source.text.contains("__gcd") {
            compile = compile.args(["-include", "gcd.h"]);
        }
        let objects = library_sources(site).map(|name| format!("{name}.o"));
        let compile = compile.args(objects).arg("-lm").args(native::stack_flag(false));
        let compile = compile.args(self.static_library_flags(predefined, site)?);
        let ways = self.ways(compile.args(native::output_flags()), predefined, site);

        let text = match is_for_diagnosis(site.purpose) {
            true => source.text.replace("#pragma GCC", "//"),
            false => source.text.clone(),
        };
        let mut steps = Steps::new(&file, &text, ways, run(site));
        steps.is_other_compiler = predefined.is_clang();
        steps.prepare = self.preparation(compiler, predefined, site);
        let monitor = File::new(monitor, include_str!("monitor.c"));
        Ok(steps.with([all_headers(source, site), helper!("gcd.h"), helper!("monitor.h"), monitor]))
    }

    fn flags(self, purpose: Purpose, predefined: Predefined) -> String {
        match purpose {
            Purpose::Verdict | Purpose::Confirming | Purpose::Replaying => "-O2 -Wall".to_owned(),
            Purpose::Sanitizing => format!("{SANITIZERS} {}", predefined.library_checks()),
            Purpose::Monitoring | Purpose::Drawing => "-O1 -w".to_owned(),
            Purpose::Screening if predefined.is_clang() => {
                "-O0 -w -pipe -ferror-limit=0".to_owned()
            }
            Purpose::Screening | Purpose::Helping => "-O0 -w -pipe".to_owned(),
        }
    }

    fn lenience(self, predefined: Predefined) -> String {
        let is_later_gcc = predefined.number("__GNUC__") >= Some(14);
        match self {
            Self::C if is_later_gcc || predefined.is_clang() => {
                format!("{LENIENT_C} {LENIENT_LATER_C} -Wno-unknown-warning-option")
            }
            Self::C => LENIENT_C.to_owned(),
            Self::Cpp if predefined.is_clang() => LENIENT_CLANG.to_owned(),
            Self::Cpp => String::new(),
        }
    }

    /// Our `bits/stdc++.h` stands in where the compiler has none, as on macOS. For a diagnosis it
    /// comes first, as it takes half the time.
    fn ways(
        self,
        compile: CommandLine,
        predefined: Predefined,
        site: &mut Site,
    ) -> Vec<CommandLine> {
        let way = |search, standard| compile.clone().args([search, ".", standard]);
        let standards = self.standards(predefined).iter().copied();
        match site.purpose {
            Purpose::Screening => standards.map(|standard| way("-I", standard)).collect(),
            // The standard is known by now, so the ways are those to find the header.
            Purpose::Sanitizing | Purpose::Monitoring => {
                let standard = self.standards(predefined)[site.way.take().unwrap_or(0)];
                vec![way("-I", standard), way("-idirafter", standard)]
            }
            _ => standards.map(|standard| way("-idirafter", standard)).collect(),
        }
    }

    /// Compiles the library's sources, and precompiles its header. clang's form of that cannot move
    /// to another folder.
    fn preparation(
        self,
        compiler: CommandLine,
        predefined: Predefined,
        site: &Site,
    ) -> Vec<CommandLine> {
        let Some(header) = site.library.first().filter(|_| self == Self::Cpp) else {
            return Vec::new();
        };
        let compiler = compiler.arg(self.standards(predefined)[0]);
        let mut commands = Vec::new();
        for name in library_sources(site) {
            commands.push(compiler.clone().args(["-c", name, "-o", &format!("{name}.o")]));
        }
        if !predefined.is_clang() {
            commands.push(compiler.args(["-xc++-header", &header.name]));
        }
        commands
    }

    /// Loading the C++ library is most of a small case's time, so it is linked in, as on BOJ. Some
    /// systems have it in that form only as an extra package.
    fn static_library_flags(
        self,
        predefined: Predefined,
        site: &mut Site,
    ) -> Result<&'static [&'static str]> {
        static IS_INSTALLED: OnceLock<bool> = OnceLock::new();
        if self == Self::C || predefined.is_clang() || site.purpose == Purpose::Sanitizing {
            return Ok(&[]);
        }
        if IS_INSTALLED.get().is_none() {
            let question = self.tool().command().arg("-print-file-name=libstdc++.a");
            let path = site.runner.tool(&question)?.message();
            IS_INSTALLED.get_or_init(|| Path::new(path.trim()).is_absolute());
        }
        let is_installed = IS_INSTALLED.get() == Some(&true);
        Ok(if is_installed { &["-static-libstdc++", "-static-libgcc"] } else { &[] })
    }

    fn predefined(self, site: &mut Site) -> Result<Predefined<'static>> {
        static KNOWN: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];
        let known = &KNOWN[self as usize];
        if let Some(macros) = known.get() {
            return Ok(Predefined(macros));
        }
        let flags: &[&str] = match self {
            Self::C => &["-xc"],
            Self::Cpp => &["-xc++", "-include", "cstddef"],
        };
        let reply =
            site.runner.tool(&self.tool().command().args(flags).args(["-dM", "-E", "-"]))?;
        Ok(Predefined(known.get_or_init(|| reply.message())))
    }
}

impl Predefined<'_> {
    fn has(self, name: &str) -> bool {
        self.0.contains(&format!("#define {name} "))
    }

    fn is_clang(self) -> bool {
        self.has("__clang__")
    }

    fn number(self, name: &str) -> Option<u32> {
        let (_, rest) = self.0.split_once(&format!("#define {name} "))?;
        rest.split_whitespace().next()?.parse().ok()
    }

    /// Has libc++ check its containers. Each version refuses the switches of the others.
    fn library_checks(self) -> &'static str {
        match self.number("_LIBCPP_VERSION") {
            Some(11_000..15_000) => "-D_LIBCPP_DEBUG=0",
            Some(15_000..180_000) => "-D_LIBCPP_ENABLE_ASSERTIONS=1",
            _ => "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        }
    }
}

fn is_for_diagnosis(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::Sanitizing | Purpose::Monitoring | Purpose::Screening)
}

fn library_sources<'a>(site: &Site<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    site.library.iter().map(|file| &*file.name).filter(|name| name.ends_with(".cpp"))
}

fn run(site: &Site) -> CommandLine {
    let run = native::executable(site.folder);
    if site.purpose != Purpose::Sanitizing {
        return run;
    }
    run.env("ASAN_OPTIONS", SANITIZER_OPTIONS).env("UBSAN_OPTIONS", "print_stacktrace=1")
}

/// Our `bits/stdc++.h`. For a diagnosis, it leaves out the headers that the source has no word of.
fn all_headers(source: &Source, site: &Site) -> File {
    let mut text = String::new();
    for line in include_str!("bits/stdc++.h").split_inclusive('\n') {
        let word = line.split_once(">  // ").map(|(_, word)| word.trim_end());
        if !is_for_diagnosis(site.purpose) || word.is_none_or(|word| source.text.contains(word)) {
            text += line;
        }
    }
    File::new("bits/stdc++.h", text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_compiler_that_knows_the_flag_is_told_to_allow_a_mismatched_return() {
        let is_told = |macros| Dialect::C.lenience(Predefined(macros)).contains("return-mismatch");
        assert!(is_told("#define __GNUC__ 14\n"));
        assert!(!is_told("#define __GNUC__ 12\n"));
    }
}
