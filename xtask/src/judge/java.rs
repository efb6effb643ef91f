//! Java wants a file named after its public class, and the full name of the class with `main`.

use super::build::Steps;
use super::language::STACK_MEGABYTES;
use crate::console::MEGABYTE;
use crate::process::{CommandLine, Limits};

/// The least heap that the virtual machine starts with.
const MIN_HEAP_MEGABYTES: u64 = 8;

pub fn steps(source: &str, limits: Limits) -> Steps {
    let Names { file, main_class } = Names::of(source);
    let tool = |name| match std::env::consts::OS {
        // Under the C locale, Java cannot open a file with a Korean name.
        "linux" => CommandLine::new(name).env("LC_ALL", "C.UTF-8"),
        _ => CommandLine::new(name),
    };
    let heap = (limits.memory_bytes / MEGABYTE).max(MIN_HEAP_MEGABYTES);
    let run = tool("java").args([format!("-Xss{STACK_MEGABYTES}m"), format!("-Xmx{heap}m")]);
    Steps {
        compile: tool("javac").args(["-encoding", "UTF-8", "-d", ".", &file]),
        run: run.args([
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-cp",
            ".",
            &main_class,
        ]),
        file,
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Names {
    file: String,
    main_class: String,
}

impl Names {
    fn of(source: &str) -> Self {
        let tokens = tokens(source);
        let (mut package, mut public_class, mut main_class) = (String::new(), None, None);
        // What each open brace belongs to, and the type whose brace is still to come.
        let (mut open, mut declared): (Vec<Option<&str>>, _) = (Vec::new(), None);
        let mut is_public = false;
        for (index, &token) in tokens.iter().enumerate() {
            let next = tokens.get(index + 1).copied().unwrap_or_default();
            let follows_dot = index > 0 && tokens[index - 1] == ".";
            match token {
                "package" => {
                    package = tokens[index + 1..]
                        .split(|&token| token == ";")
                        .next()
                        .unwrap_or_default()
                        .concat()
                        + "."
                }
                "public" => is_public = open.is_empty(),
                "class" | "interface" | "enum" | "record"
                    if !follows_dot && next.starts_with(is_in_name) =>
                {
                    declared = Some(next);
                    public_class = public_class.or(std::mem::take(&mut is_public).then_some(next));
                }
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                "void" if next == "main" => {
                    let class = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    if main_class.is_none() || Some(&*class) == public_class {
                        main_class = Some(class).filter(|class| !class.is_empty());
                    }
                }
                _ => {}
            }
        }
        let file = public_class.unwrap_or("Main");
        Self {
            file: format!("{file}.java"),
            main_class: package + main_class.as_deref().unwrap_or(file),
        }
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single marks, without comments and literals.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((opening, closing)) =
            skipped.into_iter().find(|(opening, _)| rest.starts_with(opening))
        {
            rest = after(&rest[opening.len()..], closing, opening == closing);
        } else {
            let length = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()).max(first.len_utf8());
            tokens.push(&rest[..length]);
            rest = &rest[length..];
        }
        rest = rest.trim_start();
    }
    tokens
}

fn after<'a>(text: &'a str, closing: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(closing) {
            return rest;
        }
        match chars.next() {
            None => return "",
            Some('\\') if has_escapes => drop(chars.next()),
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Names;

    #[test]
    fn finds_the_names() {
        let cases = [
            ("class A { public static void main(String[] a) {} }", "Main.java", "A"),
            (
                "package day3.bfs;\n/* public class No { */ class P {} public final class 연구소 { static class Q {} static void main() {} }",
                "연구소.java",
                "day3.bfs.연구소",
            ),
            (
                "public class A { String s = \"\\\" } class B {\"; char c = '}'; Object o = A.class; static class In { void main() {} } }",
                "A.java",
                "A$In",
            ),
            ("class T { void main() {} } public class S { void main() {} } // }", "S.java", "S"),
        ];
        for (source, file, main_class) in cases {
            assert_eq!(
                Names::of(source),
                Names { file: file.to_owned(), main_class: main_class.to_owned() }
            );
        }
    }
}
