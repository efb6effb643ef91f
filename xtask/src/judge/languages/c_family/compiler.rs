//! How gcc and clang are called, for each purpose.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;

use super::preamble::{self, ALL_HEADERS};
use crate::judge::languages::library::Library;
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
const SOONEST: &str = "-O0 -w -pipe";
/// Most of testlib is never called, and without optimisation gcc would compile it all the same.
const ONLY_WHAT_IS_CALLED: &str = "-Og -fwhole-program -w -pipe";
/// Every error at once, and a precompiled header that can move to another folder.
const CLANG_SCREENING: &str =
    "-ferror-limit=0 -Xclang -fmodules-embed-all-files -Xclang -fno-validate-pch";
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
        let text = match is_for_diagnosis(site.purpose) {
            true => source.text.replace("#pragma GCC", "//"),
            false => source.text.clone(),
        };
        let mut helpers = vec![all_headers(source, site), helper!("gcd.h")];

        let mut compile = compiler.clone().arg(&file);
        let library = self.library(&text, &helpers[0], compiler, predefined, site);
        if library.files.first().is_some_and(|file| file.name == preamble::NAME) {
            compile = compile.args(["-include", preamble::NAME]);
        }
        // Each has a source of its own, so that its headers take no name from the program.
        if let Some([header, source]) = self.runtime(site.purpose) {
            compile = compile.args(["-include", &header.name, &source.name]);
            helpers.extend([header, source]);
        }
        if predefined.has("_LIBCPP_VERSION") && source.text.contains("__gcd") {
            compile = compile.args(["-include", "gcd.h"]);
        }
        let objects = library_sources(site).map(|name| format!("{name}.o"));
        let compile = compile.args(objects).arg("-lm").args(native::stack_flag(false));
        let compile = compile.args(self.static_flag(predefined, site)?);
        let ways = self.ways(compile.args(native::output_flags()), predefined, site);

        let steps = Steps::new(&file, &text, ways, run(site)).with(helpers);
        Ok(Steps { library, is_other_compiler: predefined.is_clang(), ..steps })
    }

    /// The header and the source that a rewritten program needs beside it.
    fn runtime(self, purpose: Purpose) -> Option<[File; 2]> {
        let source = |name, text| File::new(format!("{name}.{}", self.extension()), text);
        match purpose {
            Purpose::Monitoring => {
                Some([helper!("monitor.h"), source("monitor", include_str!("monitor.c"))])
            }
            Purpose::Screening => {
                Some([helper!("schema.h"), source("schema", include_str!("schema.c"))])
            }
            _ => None,
        }
    }

    fn flags(self, purpose: Purpose, predefined: Predefined) -> String {
        match purpose {
            Purpose::Verdict | Purpose::Confirming | Purpose::Answering | Purpose::Replaying => {
                "-O2 -Wall".to_owned()
            }
            Purpose::Sanitizing => format!("{SANITIZERS} {}", predefined.library_checks()),
            Purpose::Monitoring => "-O1 -w -pthread".to_owned(),
            Purpose::Drawing => "-O1 -w".to_owned(),
            Purpose::Screening if predefined.is_clang() => format!("{SOONEST} {CLANG_SCREENING}"),
            Purpose::Helping if !predefined.is_clang() => ONLY_WHAT_IS_CALLED.to_owned(),
            Purpose::Screening | Purpose::Helping => SOONEST.to_owned(),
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

    /// The problem's library, or else the source's preamble.
    fn library(
        self,
        text: &str,
        our_headers: &File,
        compiler: CommandLine,
        predefined: Predefined,
        site: &Site,
    ) -> Library {
        if self == Self::C {
            return Library { files: site.library.to_vec(), prepare: Vec::new() };
        }
        let compiler = compiler.arg(self.standards(predefined)[site.way.unwrap_or(0)]);
        // clang stops at a precompiled header that does not fit, where gcc passes it over. So it
        // gets one only for a screen, which decides nothing.
        let may_precompile = !predefined.is_clang() || site.purpose == Purpose::Screening;
        let precompile = |name: &str, search: &[&str]| {
            compiler.clone().args(search).args(["-xc++-header", name, "-o", &format!("{name}.gch")])
        };
        if let Some(header) = site.library.first() {
            let mut prepare = Vec::new();
            for name in library_sources(site) {
                prepare.push(compiler.clone().args(["-c", name, "-o", &format!("{name}.o")]));
            }
            if may_precompile {
                prepare.push(precompile(&header.name, &[]));
            }
            return Library { files: site.library.to_vec(), prepare };
        }

        let headers = preamble::headers(text);
        let has_all = headers.contains(&ALL_HEADERS);
        match site.purpose {
            Purpose::Screening if !headers.is_empty() => {
                let mut files = vec![preamble::file(&headers)];
                files.extend(has_all.then(|| our_headers.clone()));
                Library { files, prepare: vec![precompile(preamble::NAME, &["-I", "."])] }
            }
            // One compile does not repay it, so it has to be the one that most sources share.
            Purpose::Verdict | Purpose::Confirming | Purpose::Answering
                if may_precompile && headers.first() == Some(&ALL_HEADERS) =>
            {
                let files = vec![preamble::file(&[ALL_HEADERS])];
                Library { files, prepare: vec![precompile(preamble::NAME, &[])] }
            }
            _ => Library::default(),
        }
    }

    /// Loading libraries is most of a small case's time, so they are linked in, as on BOJ. Some
    /// systems have them in that form only as extra packages, and an older glibc breaks threads then.
    fn static_flag(self, predefined: Predefined, site: &mut Site) -> Result<Option<&'static str>> {
        static IS_POSSIBLE: [OnceLock<bool>; 2] = [const { OnceLock::new() }; 2];
        let needs_loading = matches!(site.purpose, Purpose::Sanitizing | Purpose::Monitoring);
        if needs_loading || predefined.is_clang() || cfg!(target_os = "macos") {
            return Ok(None);
        }
        let is_possible = &IS_POSSIBLE[self as usize];
        if is_possible.get().is_none() {
            let mut has = |name: &str| {
                let question = self.tool().command().arg(format!("-print-file-name={name}"));
                let path = site.runner.tool(&question)?.message();
                anyhow::Ok(Path::new(path.trim()).is_absolute())
            };
            let has_all =
                cfg!(windows) || has("libc.a")? && (self == Self::C || has("libstdc++.a")?);
            is_possible.get_or_init(|| has_all);
        }
        Ok(if is_possible.get() == Some(&true) { Some("-static") } else { None })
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
    File::new(ALL_HEADERS, text)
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
