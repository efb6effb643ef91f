//! Java's grammar, its own slips, and its screen.

use std::time::Duration;

use anyhow::Result;
use tree_sitter::Node;

use super::jvm;
use super::names::Names;
use crate::files;
use crate::judge::editor::{Edit, Editor, Grammar, LineEnd, Screening, Spelling};
use crate::judge::edits::Code;
use crate::judge::syntax::{Change, Syntax, ancestors, changed, children, is_field};
use crate::process::Runner;

pub const EDITOR: Editor = Editor {
    grammar: Grammar {
        language: tree_sitter_java::LANGUAGE,
        blocks: &["block", "constructor_body"],
        loops: LOOPS,
        functions: &["method_declaration", "constructor_declaration", "lambda_expression"],
        operations: &["binary_expression"],
        assignments: &["assignment_expression"],
        calls: &["method_invocation", "object_creation_expression"],
        subscripts: &["array_access"],
        members: &["field_access", "method_invocation"],
        numbers: &["decimal_integer_literal"],
        strings: &["character_literal", "string_literal"],
        lists: &["argument_list", "array_initializer"],
        scope_of,
        spelling: Spelling::BRACES,
        synonyms: &[&["print", "println"], &["peek", "poll"], &["ArrayList", "HashSet"]],
        wrappers: &["{} - '0'"],
        max: "Math.max",
        adders: &["add"],
        line_ends: &[
            LineEnd { sign: "System.out.print", statement: "System.out.println()" },
            LineEnd { sign: "{}.append(", statement: r"{}.append('\n')" },
            LineEnd { sign: "{}.write(", statement: r#"{}.write("\n")"# },
            LineEnd { sign: "{}.print(", statement: "{}.println()" },
        ],
    },
    hazard,
    own_edits,
    screen,
    batch: 300,
    search_time: Duration::from_secs(40),
};

const LOOPS: &[&str] =
    &["for_statement", "enhanced_for_statement", "while_statement", "do_statement"];
const HARMFUL_NAMES: [&str; 17] = [
    "File",
    "FileOutputStream",
    "FileWriter",
    "RandomAccessFile",
    "Runtime",
    "Process",
    "ProcessBuilder",
    "ClassLoader",
    "forName",
    "loadLibrary",
    "reflect",
    "invoke",
    "net",
    "nio",
    "sql",
    "rmi",
    "javax",
];
/// These write to a file if they are given its name.
const PRINTERS: [&str; 3] = ["PrintWriter", "PrintStream", "Formatter"];
/// A turn of a loop, or a call, burns one. A millisecond of work is far fewer than this.
const FUEL_PER_MILLISECOND: u128 = 100_000;
const LEAST_FUEL: u128 = 200_000;

fn scope_of(name: Node) -> Option<Node> {
    let declarers = ["variable_declarator", "formal_parameter", "enhanced_for_statement"];
    let is_declared = is_field(name, &["name"]) && declarers.contains(&name.parent()?.kind());
    let kinds = [
        "block",
        "constructor_body",
        "class_body",
        "method_declaration",
        "constructor_declaration",
    ];
    let is_scope = |node: &Node| kinds.contains(&node.kind()) || LOOPS.contains(&node.kind());
    ancestors(name).find(is_scope).filter(|_| is_declared)
}

fn hazard<'a>(syntax: &'a Syntax) -> Option<Node<'a>> {
    let is_harmful = |&node: &Node| {
        let arguments = node.next_named_sibling().filter(|next| next.kind() == "argument_list");
        let names_a_file = arguments.is_some_and(|it| !syntax.of(it).contains("System.out"));
        node.kind().ends_with("identifier")
            && (HARMFUL_NAMES.contains(&syntax.of(node))
                || PRINTERS.contains(&syntax.of(node)) && names_a_file)
    };
    syntax.nodes().into_iter().find(is_harmful)
}

fn own_edits(code: &Code) -> Vec<Edit> {
    let (syntax, mut edits) = (code.syntax, Vec::new());
    for node in syntax.nodes() {
        let text = syntax.of(node);
        // Boxed numbers and strings are the same object only by luck.
        if let ("binary_expression", &[left, right], Some(operator)) =
            (node.kind(), &children(node)[..], node.child(1))
        {
            let not = [("==", ""), ("!=", "!")].into_iter().find(|(it, _)| *it == operator.kind());
            let is_object = !right.kind().ends_with("_literal") || right.kind() == "string_literal";
            let equals =
                |(_, not)| format!("{not}{}.equals({})", syntax.of(left), syntax.of(right));
            edits.extend(not.filter(|_| is_object).map(|it| Edit::replace(node, equals(it), 7)));
        }
        edits.extend(of_writer(code, node));
        // An array's clone still shares its rows.
        let is_stored = is_field(node, &["value"])
            || is_field(node, &["right"])
                && node.parent().is_some_and(|it| it.kind() == "assignment_expression");
        let original = text.trim_end_matches(".clone()");
        if is_stored && (["identifier", "array_access"].contains(&node.kind()) || original != text)
        {
            edits.push(Edit::replace(node, format!("{original}.clone()"), 12));
            for cell in ["int", "char", "boolean"]
                .into_iter()
                .filter(|cell| syntax.text.contains(&format!("{cell}[][]")))
            {
                let deep = format!(
                    "java.util.Arrays.stream({original}).map({cell}[]::clone).toArray({cell}[][]::new)"
                );
                edits.push(Edit::replace(node, deep, 13));
            }
        }
    }
    edits
}

/// A writer takes a number for a character's code, and keeps its text until it is flushed.
fn of_writer(code: &Code, call: Node) -> Vec<Edit> {
    let part = |field| call.child_by_field_name(field);
    let (Some(writer), Some(method), Some(arguments)) =
        (part("object"), part("name"), part("arguments"))
    else {
        return Vec::new();
    };
    let writer = code.text(writer);
    if !code.values_of(writer).any(|value| code.text(value).contains("Writer")) {
        return Vec::new();
    }
    let mut edits = Vec::new();
    if let ("write", &[value]) = (code.text(method), &children(arguments)[..]) {
        edits.push(Edit::replace(value, format!("String.valueOf({})", code.text(value)), 10));
    }
    let outermost =
        ancestors(call).filter(|it| it.parent().is_some_and(|it| code.is_block(it))).last();
    if let Some(statement) = outermost.filter(|_| !code.syntax.text.contains(".flush()")) {
        edits.push(Edit {
            changes: vec![code.after(statement, &format!("{writer}.flush();"))],
            cost: 9,
        });
    }
    edits
}

/// One virtual machine compiles all the edits, each in a package of its own, and runs them.
fn screen(screening: &Screening, runner: &mut Runner) -> Result<Vec<bool>> {
    let Screening { source, edits, probes, folder, .. } = *screening;
    let names = Names::of(&source.text);
    for (index, edit) in edits.iter().enumerate() {
        let text = format!("package edit{index}; {}", fuelled(&edit.applied_to(&source.text)));
        files::write(&folder.join(format!("edit{index}")).join(&names.file), text)?;
    }
    for (index, probe) in probes.iter().enumerate() {
        let fuel = LEAST_FUEL + probe.work.as_millis() * FUEL_PER_MILLISECOND;
        for (kind, text) in
            [("in", &probe.input), ("out", &probe.expected), ("fuel", &fuel.to_string())]
        {
            files::write(&folder.join(format!("{index}.{kind}")), text)?;
        }
    }
    files::write(&folder.join("Fuel.java"), include_str!("Fuel.java"))?;
    files::write(&folder.join("Screen.java"), include_str!("Screen.java"))?;
    let flags = [
        "-Xss64m",
        "-Xmx1g",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-Dfile.encoding=UTF-8",
    ];
    let counts = [edits.len(), probes.len()].map(|count| count.to_string());
    let command =
        jvm::tool("java").args(flags).args(["Screen.java", &names.file, &names.class]).args(counts);
    Ok(Screening::read_results(
        &runner.run(&command.in_folder(folder), None, screening.limits)?.stdout,
    ))
}

/// Java cannot stop a thread, so every loop and every call burns fuel, and throws when it is gone.
fn fuelled(text: &str) -> String {
    let syntax = Syntax::parse(tree_sitter_java::LANGUAGE, text);
    let (mut opening, mut closing) = (Vec::new(), Vec::new());
    for node in syntax.nodes() {
        let is_metered = LOOPS.contains(&node.kind()) || node.kind() == "method_declaration";
        if let Some(body) = node.child_by_field_name("body").filter(|_| is_metered) {
            opening.push(Change::insert(body.start_byte(), "{ gridjudge.Fuel.burn(); "));
            closing.push(Change::insert(body.end_byte(), " }"));
        } else if node.kind() == "package_declaration" {
            opening.push(Change::replace(node, ""));
        }
    }
    changed(text, &[closing, opening].concat()).replace("System.exit(", "gridjudge.Fuel.exit(")
}

#[cfg(test)]
mod tests {
    use super::{EDITOR, Syntax, hazard};

    #[test]
    fn what_reaches_outside_the_process_is_found() {
        let is_hazard = |body: &str| {
            let text = format!("class Main {{ void main() {{ {body}; }} }}");
            hazard(&Syntax::parse(EDITOR.grammar.language, &text)).is_some()
        };
        for body in [
            "new FileWriter(name)",
            "new PrintWriter(\"a\")",
            "Runtime.getRuntime()",
            "new java.net.Socket()",
        ] {
            assert!(is_hazard(body), "{body}");
        }
        assert!(!is_hazard(
            "PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out))"
        ));
    }
}
