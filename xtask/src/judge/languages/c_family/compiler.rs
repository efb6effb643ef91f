//! How gcc and clang are called, for each purpose.

use anyhow::Result;

use super::precompiled::{self, ALL_HEADERS, Precompiler};
use super::toolchain::{self, Dialect, Predefined};
use super::wide_long;
use crate::judge::languages::context::{BuildContext, File, Purpose, helper};
use crate::judge::languages::library::Library;
use crate::judge::languages::native;
use crate::judge::languages::steps::Steps;

use crate::judge::source::Source;
use crate::process::CommandLine;

/// With `FOR_LINUX`, testlib takes plain line ends on Windows too.
const MACROS: &str = "-DONLINE_JUDGE -DBOJ -DFOR_LINUX";
/// What BOJ's gcc lets pass, and clang or a later gcc would refuse.
const LENIENT_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type";
/// An older gcc does not know this one, and would stop at it.
const LENIENT_LATER_C: &str = "-Wno-error=return-mismatch";
const LENIENT_CLANG: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE";
/// What lets most C programs pass for C++.
const LIKE_C: &str = "-fpermissive -Wno-narrowing -D_Bool=bool";
const SOONEST: &str = "-O0 -w -pipe";
/// Most of testlib is never called, and without optimisation gcc would compile it all the same.
const ONLY_WHAT_IS_CALLED: &str = "-Og -fwhole-program -w -pipe";
/// An index past the end of an array must crash in the screen's build too. This needs no runtime.
const BOUNDS: &str = "-fsanitize=bounds -fsanitize-undefined-trap-on-error";
/// Every error at once, and a precompiled header that can move to another folder.
const CLANG_SCREENING: &str =
    "-ferror-limit=0 -Xclang -fmodules-embed-all-files -Xclang -fno-validate-pch";
/// Without optimisation it compiles soonest, and every frame has its own line.
const SANITIZERS: &str =
    "-O0 -gdwarf-4 -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A stack for every failure, and nothing on leaks, which harm no verdict.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:\
    handle_sigill=1:handle_sigtrap=1:allow_addr2line=1";

impl Dialect {
    fn extension(self) -> &'static str {
        if self == Self::C { "c" } else { "cpp" }
    }

    /// BOJ offers them all. Each takes names, such as `visit`, that programs for an older one use.
    fn standards(self, predefined: Predefined) -> &'static [&'static str] {
        let knows_cpp_23 = predefined.number("__GNUC__") >= Some(11)
            || predefined.number("__clang_major__") >= Some(13);
        match self {
            Self::C => &["-std=gnu11"],
            Self::Cpp if predefined.old_gcc().is_some() => &["-std=gnu++14", "-std=gnu++1z"],
            Self::Cpp if knows_cpp_23 => &["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14"],
            Self::Cpp => &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++14"],
        }
    }

    pub fn steps(self, source: &Source, context: &mut BuildContext) -> Result<Steps> {
        if self == Self::C && context.purpose == Purpose::Recording {
            return Self::Cpp.steps(source, context);
        }
        let predefined = toolchain::predefined(self, context.runner)?;
        let flags = [self.flags(context.purpose, predefined), self.lenience(predefined)].join(" ");
        let compiler = self.tool().command().args(flags.split_whitespace()).args(MACROS.split(' '));
        let file = format!("Main.{}", self.extension());
        let mut text = match is_for_diagnosis(context.purpose) {
            true => source.text.replace("#pragma GCC", "//"),
            false => source.text.clone(),
        };
        if predefined.number("__SIZEOF_LONG__") == Some(4) {
            text = wide_long::widened(&text);
        }
        let all_headers = all_headers(source, context);

        let library = match self {
            Self::C => Library { files: context.library.to_vec(), prepare: Vec::new() },
            Self::Cpp if context.purpose == Purpose::Recording => recorder(),
            Self::Cpp => {
                let standard = self.standards(predefined)[context.way.unwrap_or(0)];
                let compiler = compiler.clone().arg(standard);
                Precompiler { compiler, predefined, context }.library(&text, &all_headers)
            }
        };
        let mut compile = compiler.arg(&file).args(precompiled::arguments_for(&library));
        let mut helpers = vec![all_headers, helper!("gcd.h")];
        // Each has a source of its own, so that its headers take no name from the program.
        if let Some([header, source]) = self.runtime(context.purpose) {
            compile = compile.args(["-include", &header.name, &source.name]);
            helpers.extend([header, source]);
        }
        if context.purpose == Purpose::Recording {
            compile = compile.args(["-include", "recorder/recorder.h"]);
        }
        if predefined.has("_LIBCPP_VERSION") && source.text.contains("__gcd") {
            compile = compile.args(["-include", "gcd.h"]);
        }
        let compile = compile.args(self.linker_flags(predefined, context)?);

        let steps = Steps::new(&file, &text, self.ways(compile, predefined, context), run(context));
        let old_version = predefined.old_gcc().filter(|_| self == Self::Cpp);
        Ok(Steps {
            library,
            is_other_compiler: predefined.is_clang(),
            old_version,
            ..steps.with(helpers)
        })
    }

    /// Loading libraries is most of a small case's time, so they are linked in, as on BOJ. The
    /// sanitizers refuse that, and an older glibc would break the monitor's thread.
    fn linker_flags(
        self,
        predefined: Predefined,
        context: &mut BuildContext,
    ) -> Result<Vec<String>> {
        let mut flags = vec!["-lm".to_owned()];
        flags.extend(native::stack_flag(false));
        flags.extend(native::output_flags());
        let must_load = matches!(context.purpose, Purpose::Sanitizing | Purpose::Monitoring);
        if !must_load
            && !predefined.is_clang()
            && toolchain::has_static_libraries(self, context.runner)?
        {
            flags.push("-static".to_owned());
        }
        Ok(flags)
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
            Purpose::Verdict | Purpose::Confirming | Purpose::Answering => "-O2 -Wall".to_owned(),
            Purpose::Sanitizing => format!("{SANITIZERS} {}", predefined.library_checks()),
            Purpose::Monitoring => "-O1 -w -pthread".to_owned(),
            Purpose::Recording => format!("{SOONEST} {LIKE_C}"),
            Purpose::Drawing => "-O1 -w".to_owned(),
            Purpose::Screening if predefined.is_clang() => {
                format!("{SOONEST} {BOUNDS} {CLANG_SCREENING}")
            }
            Purpose::Screening => format!("{SOONEST} {BOUNDS}"),
            Purpose::Helping if !predefined.is_clang() => ONLY_WHAT_IS_CALLED.to_owned(),
            Purpose::Helping => SOONEST.to_owned(),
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
        context: &mut BuildContext,
    ) -> Vec<CommandLine> {
        let way = |search, standard| compile.clone().args([search, ".", standard]);
        let standards = self.standards(predefined).iter().copied();
        match context.purpose {
            Purpose::Screening => standards.map(|standard| way("-I", standard)).collect(),
            // The standard is known by now, so the ways are those to find the header.
            Purpose::Sanitizing | Purpose::Monitoring | Purpose::Recording => {
                let standard = self.standards(predefined)[context.way.take().unwrap_or(0)];
                vec![way("-I", standard), way("-idirafter", standard)]
            }
            _ => standards.map(|standard| way("-idirafter", standard)).collect(),
        }
    }
}

/// It is compiled once, and kept.
fn recorder() -> Library {
    let compile =
        ["-std=gnu++17", "-O1", "-c", "recorder/recorder.cpp", "-o", "recorder/recorder.cpp.o"];
    Library {
        files: vec![
            helper!("recorder/recorder.h"),
            helper!("recorder/values.h"),
            helper!("recorder/recorder.cpp"),
        ],
        prepare: vec![Dialect::Cpp.tool().command().args(compile)],
    }
}

fn is_for_diagnosis(purpose: Purpose) -> bool {
    use Purpose::{Monitoring, Recording, Sanitizing, Screening};
    matches!(purpose, Sanitizing | Monitoring | Recording | Screening)
}

fn run(context: &BuildContext) -> CommandLine {
    let run = native::executable(context.folder);
    if context.purpose != Purpose::Sanitizing {
        return run;
    }
    run.env("ASAN_OPTIONS", SANITIZER_OPTIONS).env("UBSAN_OPTIONS", "print_stacktrace=1")
}

/// Our `bits/stdc++.h`. For a diagnosis, it leaves out the headers that the source has no word of.
fn all_headers(source: &Source, context: &BuildContext) -> File {
    let mut text = String::new();
    for line in include_str!("bits/stdc++.h").split_inclusive('\n') {
        let word = line.split_once(">  // ").map(|(_, word)| word.trim_end());
        if !is_for_diagnosis(context.purpose) || word.is_none_or(|word| source.text.contains(word))
        {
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
