//! How a JavaScript program is recorded.

use regex::regex;

use crate::judge::languages::recording::{Declared, Recording, Storage};
use crate::judge::syntax::{Kind, Node};

pub const RECORDING: Recording = Recording {
    step: "gridjudge.step(gridjudgeCall, MARK, () => [VARIABLES])",
    separator: ", ",
    around_body: Some([
        "const gridjudgeCall = gridjudge.enter(); try {",
        "} catch (error) { gridjudgeCall.hasFailed = true; throw error; } \
         finally { gridjudge.leave(gridjudgeCall, MARK, () => [VARIABLES]); }",
    ]),
    at_the_end: Some("\n;gridjudge.leave(gridjudgeCall, MARK, () => [VARIABLES]);"),
    around_value: [r#"gridjudge.value(PROBE, "AXIS", ("#, "))"],
    captures_freely: true,
    counts_from_the_end: false,
    grows_when_written: true,
    declared,
    additions: |_| Vec::new(),
};

fn declared(name: Node) -> Option<Declared> {
    let argument = format!(r#"["{0}", () => {0}]"#, name.text());
    if name.rule() == "this" {
        let method =
            name.outwards().find(|it| it.is(Kind::Function) && it.rule() != "arrow_function");
        let method = method.filter(|method| method.rule() == "method_definition")?;
        return Some(Declared::local(method, argument));
    }
    let root = name.tree.root();
    let Some(mut scope) = name.scope() else {
        return is_implicit_global(name).then(|| Declared::local(root, argument));
    };
    let statement = name.outwards().find(|it| it.is(Kind::Declaration) || it.is_scope())?;
    if statement.rule() == "variable_declaration" {
        let function = name.enclosing(Kind::Function);
        scope = function.and_then(|function| function.field("body")).unwrap_or(root);
    }
    let value = name.parent()?.field("value");
    let is_a_module = value.is_some_and(|it| regex!(r"^require\([^()]*\)$").is_match(it.text()));
    let storage = if is_a_module { Storage::Hidden } else { Storage::Local };
    Some(Declared { storage, ..Declared::local(scope, argument) })
}

/// It is assigned to, and declared nowhere around.
fn is_implicit_global(name: Node) -> bool {
    let is_assigned = name.is_field(&["left"]) && name.parent_rule() == "assignment_expression";
    let is_declared_by = |other: Node| {
        other.text() == name.text() && other.scope().is_some_and(|scope| scope.holds(name))
    };
    is_assigned && !name.tree.root().all(Kind::Name).any(is_declared_by)
}
