//! The standard headers at the top of a C++ source. They take most of its compile time and seldom
//! change, so they are precompiled.

use regex::regex;

use crate::judge::languages::steps::File;

pub const NAME: &str = "preamble.h";
pub const ALL_HEADERS: &str = "bits/stdc++.h";

/// The headers that come before any line that could change what they mean.
pub fn headers(text: &str) -> Vec<&str> {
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
pub fn file(headers: &[&str]) -> File {
    let mut text = String::from("#line 1 \"Main.cpp\"\n");
    for header in headers {
        text += &format!("#include <{header}>\n");
    }
    File::new(NAME, text)
}

#[cfg(test)]
mod tests {
    use super::headers;

    #[test]
    fn it_ends_at_the_first_line_that_could_change_a_header() {
        let top =
            "// 1753\n/* #include <set>\n*/ #include<map> // for counts\n\n# include <queue>\n";
        for line in
            ["#define NDEBUG", "#pragma GCC target(\"avx2\")", "#ifdef A", "#include \"a.h\""]
        {
            assert_eq!(headers(&format!("{top}{line}\n#include <cassert>\n")), ["map", "queue"]);
        }
    }
}
