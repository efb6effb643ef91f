//! Java wants a file named after its public class, and the full name of the class with `main`.

use tree_sitter::Node;

use crate::judge::finding::Warning;
use crate::judge::syntax::{Syntax, ancestors, children};

/// The class that the real judge runs.
const MAIN: &str = "Main";

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    pub file: String,
    package: Option<String>,
    /// The class to run, without its package.
    pub class: String,
}

impl Names {
    pub fn of(text: &str) -> Self {
        let syntax = Syntax::parse(tree_sitter_java::LANGUAGE, text);
        let name = |node: Node| Some(syntax.of(node.child_by_field_name("name")?));
        let top_level = children(syntax.root());
        let package = top_level.iter().find(|node| node.kind() == "package_declaration");
        let package = package.and_then(|&node| children(node).pop());
        let is_public = |&&node: &&Node| {
            let modifiers = node.child(0).filter(|first| first.kind() == "modifiers");
            modifiers.is_some_and(|all| syntax.of(all).split_whitespace().any(|it| it == "public"))
        };
        let public = top_level.iter().find(is_public).and_then(|&node| name(node)).unwrap_or(MAIN);

        let is_main =
            |node: &Node| node.kind() == "method_declaration" && name(*node) == Some("main");
        let class_of = |method: Node| {
            let mut nesting: Vec<&str> = ancestors(method).filter_map(name).collect();
            nesting.reverse();
            nesting.join("$")
        };
        let with_main = syntax.nodes().into_iter().filter(is_main).map(class_of);
        let class = with_main
            .filter(|class| !class.is_empty())
            .min_by_key(|class| (class != MAIN, class != public));
        Self {
            file: format!("{public}.java"),
            package: package.map(|node| syntax.of(node).to_owned()),
            class: class.unwrap_or(public.to_owned()),
        }
    }

    pub fn main_class(&self) -> String {
        self.package.iter().chain([&self.class]).cloned().collect::<Vec<_>>().join(".")
    }

    /// What the real judge would refuse: it saves the source as `Main.java`, and runs `Main`.
    pub fn warnings(&self) -> Vec<Warning> {
        let names = [self.class.as_str(), self.file.trim_end_matches(".java")];
        let other = names.into_iter().find(|&name| name != MAIN).map(str::to_owned);
        let package = self.package.clone().map(Warning::Package);
        other.map(Warning::ClassNotMain).into_iter().chain(package).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Names;

    #[test]
    fn finds_the_names() {
        let cases = [
            ("class A { public static void main(String[] a) {} }", "Main.java", "A", 1),
            (
                "package day3.bfs;\n/* public class No { */ class P {} public final class 연구소 { static class Q {} static void main() {} }",
                "연구소.java",
                "day3.bfs.연구소",
                2,
            ),
            (
                "public class A { String s = \"\\\" } class B {\"; char c = '}'; Object o = A.class; static class In { void main() {} } }",
                "A.java",
                "A$In",
                1,
            ),
            ("class T { void main() {} } public class S { void main() {} } // }", "S.java", "S", 1),
            ("class Test { void main() {} } class Main { void main() {} }", "Main.java", "Main", 0),
            (
                "public class S { void main() {} } class Main { void main() {} }",
                "S.java",
                "Main",
                1,
            ),
        ];
        for (source, file, main_class, warnings) in cases {
            let names = Names::of(source);
            let found = (&*names.file, &*names.main_class(), names.warnings().len());
            assert_eq!(found, (file, main_class, warnings));
        }
    }
}
