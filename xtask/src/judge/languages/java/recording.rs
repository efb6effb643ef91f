//! How a Java program is recorded.

use crate::judge::languages::recording::{Declared, Recording, Storage};
use crate::judge::syntax::{Change, Kind, Node, Tree};

pub const RECORDING: Recording = Recording {
    step: "gridjudge.GridjudgeRecorder.step(MARK, new Object[] {VARIABLES})",
    separator: ", ",
    around_body: Some([
        "gridjudge.GridjudgeRecorder.enter(); try {",
        "} catch (Throwable gridjudgeMARK) { gridjudge.GridjudgeRecorder.fail(); throw gridjudgeMARK; } \
         finally { gridjudge.GridjudgeRecorder.leave(MARK, new Object[] {VARIABLES}); }",
    ]),
    at_the_end: None,
    around_value: [r#"gridjudge.GridjudgeRecorder.value(PROBE, "AXIS", "#, ")"],
    captures_freely: false,
    counts_from_the_end: false,
    grows_when_written: false,
    declared,
    additions,
};

fn declared(name: Node) -> Option<Declared> {
    let parent = name.parent()?;
    let argument = format!(r#""{0}", {0}"#, name.text());
    let local = |scope, from| Declared { from, ..Declared::local(scope, argument.clone()) };
    match parent.rule() {
        "inferred_parameters" => Some(local(parent.parent()?, name.end())),
        "lambda_expression" if name.is_field(&["parameters"]) => Some(local(parent, name.end())),
        _ if !name.is_field(&["name"]) => None,
        // A method's name stands for the `this` that it has.
        "method_declaration" | "constructor_declaration" if !has_modifier(parent, "static") => {
            Some(Declared::local(parent, r#""this", this"#.to_owned()))
        }
        // BOJ gives a program no arguments.
        "formal_parameter" if name.enclosing(Kind::Function)?.function_name() == Some("main") => {
            None
        }
        "formal_parameter" => Some(local(name.enclosing(Kind::Function)?, name.end())),
        "enhanced_for_statement" => Some(local(parent, parent.field("body")?.start())),
        "resource" => Some(local(parent.parent()?.parent()?.field("body")?, parent.end())),
        "variable_declarator" => {
            let declaration = parent.parent()?;
            match declaration.rule() {
                "field_declaration" => field(name, declaration),
                "spread_parameter" => Some(local(name.enclosing(Kind::Function)?, name.end())),
                _ => {
                    let is_unset = parent.field("value").is_none();
                    let is_hidden = is_unset && !can_get_a_first_value(parent);
                    let storage = if is_hidden { Storage::Hidden } else { Storage::Local };
                    Some(Declared {
                        is_unset,
                        storage,
                        ..local(declaration.parent()?, parent.end())
                    })
                }
            }
        }
        _ => None,
    }
}

fn field<'a>(name: Node<'a>, declaration: Node<'a>) -> Option<Declared<'a>> {
    let body = declaration.parent()?;
    let class = body.parent()?.field("name").filter(|_| has_modifier(declaration, "static"));
    let Some(class) = class else {
        return Some(Declared { storage: Storage::Field, ..Declared::local(body, String::new()) });
    };
    let argument = format!(r#""{0}", {1}.{0}"#, name.text(), class.text());
    Some(Declared { storage: Storage::Static, ..Declared::local(body, argument) })
}

fn has_modifier(declaration: Node, word: &str) -> bool {
    let modifiers = declaration.first().filter(|first| first.rule() == "modifiers");
    modifiers.is_some_and(|all| all.tokens().any(|modifier| modifier.text() == word))
}

/// A variable that is final, or that a lambda or an inner class uses, may be set only once.
fn can_get_a_first_value(declarator: Node) -> bool {
    let (Some(declaration), Some(name)) = (declarator.parent(), declarator.first()) else {
        return false;
    };
    let mut functions = declaration.parent().into_iter().flat_map(|it| it.all(Kind::Function));
    !has_modifier(declaration, "final") && !functions.any(|inner| inner.mentions(name.text()))
}

/// A variable can be handed over only once it has a value.
fn additions(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    let declarations = tree.root().within().filter(|it| it.rule() == "local_variable_declaration");
    for declaration in declarations {
        for declarator in declaration.children().filter(|it| it.is_field(&["declarator"])) {
            let value = match declaration.field("type").map_or("", Node::rule) {
                _ if declarator.field("dimensions").is_some() => "null",
                "boolean_type" => "false",
                "integral_type" | "floating_point_type" => "0",
                _ => "null",
            };
            if declarator.field("value").is_none() && can_get_a_first_value(declarator) {
                changes.push(Change::insert(declarator.end(), format!(" = {value}")));
            }
        }
    }
    changes
}
