//! Headers take most of a C++ source's compile time, so those that many sources share are
//! precompiled: a problem's `testlib.h`, or the standard headers at a source's top, its *preamble*.

use regex::regex;

use super::toolchain::Predefined;
use crate::judge::languages::context::{BuildContext, File, Purpose};
use crate::judge::languages::library::Library;
use crate::process::CommandLine;

pub const ALL_HEADERS: &str = "bits/stdc++.h";
const PREAMBLE: &str = "preamble.h";

pub struct Precompiler<'a> {
    /// With the flags that the source will get.
    pub compiler: CommandLine,
    pub predefined: Predefined<'a>,
    pub context: &'a BuildContext<'a>,
}

impl Precompiler<'_> {
    pub fn library(&self, text: &str, our_headers: &File) -> Library {
        if let Some(header) = self.context.library.first() {
            return self.of_the_problem(header);
        }
        let headers = first_headers(text);
        match self.context.purpose {
            Purpose::Screening if self.predefined.can_precompile() && !headers.is_empty() => {
                let mut files = vec![preamble(&headers)];
                if headers.contains(&ALL_HEADERS) {
                    files.push(our_headers.clone());
                }
                Library { files, prepare: vec![self.precompile(PREAMBLE).args(["-I", "."])] }
            }
            // One compile does not repay it, so it has to be the one that most sources share.
            Purpose::Verdict | Purpose::Confirming | Purpose::Answering
                if self.is_safe() && headers.first() == Some(&ALL_HEADERS) =>
            {
                let files = vec![preamble(&[ALL_HEADERS])];
                Library { files, prepare: vec![self.precompile(PREAMBLE)] }
            }
            _ => Library::default(),
        }
    }

    fn of_the_problem(&self, header: &File) -> Library {
        let files = self.context.library.to_vec();
        let mut prepare = Vec::new();
        for name in sources(&files) {
            prepare.push(self.compiler.clone().args(["-c", name, "-o", &object_of(name)]));
        }
        if self.is_safe() {
            prepare.push(self.precompile(&header.name));
        }
        Library { files, prepare }
    }

    /// gcc passes over a precompiled header that does not fit, and clang stops at it. So clang gets
    /// one only for a screen, which decides nothing.
    fn is_safe(&self) -> bool {
        !self.predefined.is_clang() && self.predefined.can_precompile()
    }

    fn precompile(&self, name: &str) -> CommandLine {
        self.compiler.clone().args(["-xc++-header", name, "-o", &format!("{name}.gch")])
    }
}

/// What makes a compile use the library.
pub fn arguments_for(library: &Library) -> Vec<String> {
    let mut arguments = Vec::from_iter(sources(&library.files).map(object_of));
    if library.files.iter().any(|file| file.name == PREAMBLE) {
        arguments.extend(["-include", PREAMBLE].map(str::to_owned));
    }
    arguments
}

fn sources(files: &[File]) -> impl Iterator<Item = &str> {
    files.iter().map(|file| &*file.name).filter(|name| name.ends_with(".cpp"))
}

fn object_of(source: &str) -> String {
    format!("{source}.o")
}

/// The headers that come before any line that could change what they mean.
fn first_headers(text: &str) -> Vec<&str> {
    let harmless = regex!(
        r"\A(?:\s+|//.*|/\*(?s:.*?)\*/|#\s*define\s+_CRT_SECURE.*|#\s*include\s*<([^>\n]+)>)"
    );
    let mut headers = Vec::new();
    let mut rest = text;
    while let Some(found) = harmless.captures(rest) {
        headers.extend(found.get(1).map(|name| name.as_str()));
        rest = &rest[found[0].len()..];
    }
    headers
}

/// In a compiler's message, its lines pass for those of the source.
fn preamble(headers: &[&str]) -> File {
    let mut text = String::from("#line 1 \"Main.cpp\"\n");
    for header in headers {
        text += &format!("#include <{header}>\n");
    }
    File::new(PREAMBLE, text)
}

#[cfg(test)]
mod tests {
    use super::first_headers;

    #[test]
    fn it_ends_at_the_first_line_that_could_change_a_header() {
        let top =
            "// 1753\n/* #include <set>\n*/ #include<map> // for counts\n\n# include <queue>\n";
        for line in
            ["#define NDEBUG", "#pragma GCC target(\"avx2\")", "#ifdef A", "#include \"a.h\""]
        {
            assert_eq!(
                first_headers(&format!("{top}{line}\n#include <cassert>\n")),
                ["map", "queue"]
            );
        }
    }
}
