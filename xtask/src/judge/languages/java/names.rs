//! Java wants a file named after its public class, and the full name of the class with `main`.

use itertools::Itertools;

use super::idioms::IDIOMS;
use crate::judge::finding::Warning;
use crate::judge::syntax::{Kind, Node, Tree};

/// The class that BOJ runs.
const MAIN: &str = "Main";

pub struct Names {
    pub file: String,
    package: Option<String>,
    /// The class to run, without its package.
    pub class: String,
    /// Whether its `main` is one that only JDK 25 and later can start.
    has_modern_main: bool,
}

impl Names {
    pub fn of(text: &str) -> Self {
        let tree = Tree::parse(&IDIOMS.grammar, text);
        let package = tree.root().children().find(|node| node.rule() == "package_declaration");
        let public = tree.root().children().find(|&node| has_modifier(node, "public"));
        let public = public.and_then(|class| class.field("name")).map_or(MAIN, Node::text);

        let functions = tree.root().all(Kind::Function);
        let mains = functions.filter(|function| function.function_name() == Some("main"));
        let main = mains.min_by_key(|&main| (class_of(main) != MAIN, class_of(main) != public));
        let class = main.map(class_of).filter(|class| !class.is_empty());
        Self {
            file: format!("{public}.java"),
            package: package.and_then(Node::last).map(|name| name.text().to_owned()),
            class: class.unwrap_or(public.to_owned()),
            has_modern_main: main.is_some_and(|main| !is_classic(main)),
        }
    }

    pub fn main_class(&self) -> String {
        self.package.iter().chain([&self.class]).join(".")
    }

    /// What BOJ would refuse: it saves the source as `Main.java`, and runs `Main`.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let names = [self.class.as_str(), self.file.trim_end_matches(".java")];
        if let Some(name) = names.into_iter().find(|&name| name != MAIN) {
            warnings.push(Warning::ClassNotMain { name: name.to_owned() });
        }
        if let Some(name) = self.package.clone() {
            warnings.push(Warning::Package { name });
        }
        if self.has_modern_main {
            warnings.push(Warning::MainNotStatic);
        }
        warnings
    }
}

/// The name by which the virtual machine knows the class of a method, such as `Outer$Inner`.
fn class_of(method: Node) -> String {
    let names = method.outwards().skip(1).filter_map(|around| around.field("name"));
    names.map(Node::text).collect_vec().iter().rev().join("$")
}

fn is_classic(main: Node) -> bool {
    let has_parameter = main.field("parameters").and_then(Node::first).is_some();
    has_parameter && has_modifier(main, "public") && has_modifier(main, "static")
}

fn has_modifier(node: Node, word: &str) -> bool {
    let Some(modifiers) = node.first() else { return false };
    modifiers.rule() == "modifiers" && modifiers.tokens().any(|modifier| modifier.text() == word)
}

#[cfg(test)]
mod tests {
    use super::Names;

    #[test]
    fn finds_the_names() {
        let cases = [
            ("public class Main { public void main(String[] a) {} }", "Main.java", "Main", 1),
            ("class Main { public static void main() {/**/} }", "Main.java", "Main", 1),
            ("class A { public static void main(String[] a) {} }", "Main.java", "A", 1),
            (
                "package day3.bfs;\n/* public class No { */ class P {} public final class 연구소 { static class Q {} public static void main(String[] a) {} }",
                "연구소.java",
                "day3.bfs.연구소",
                2,
            ),
            (
                "public class A { String s = \"\\\" } class B {\"; char c = '}'; Object o = A.class; static class In { public static void main(String[] a) {} } }",
                "A.java",
                "A$In",
                1,
            ),
            (
                "class T { public static void main(String[] a) {} } public class S { public static void main(String[] a) {} } // }",
                "S.java",
                "S",
                1,
            ),
            (
                "class Test { public static void main(String[] a) {} } class Main { public static void main(String[] a) {} }",
                "Main.java",
                "Main",
                0,
            ),
            (
                "public class S { public static void main(String[] a) {} } class Main { public static void main(String[] a) {} }",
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
