//! How a C or C++ program is recorded. Both are built as C++, whose templates can show any type.

use itertools::Itertools;

use super::mask;
use crate::judge::languages::recording::{Declared, Recording, Storage};
use crate::judge::syntax::{Change, Kind, Node, Tree};

/// The most dimensions of an array whose lengths are variables.
const MOST_DIMENSIONS: usize = 3;

pub const RECORDING: Recording = Recording {
    step: "::gridjudge::step(MARK, {VARIABLES})",
    separator: ", ",
    around_body: Some([
        "::gridjudge::enter(); auto gridjudge_leave = [&] { ::gridjudge::leave(MARK, {VARIABLES}); }; \
         ::gridjudge::Guard<decltype(gridjudge_leave)> gridjudge_guard{gridjudge_leave};",
        "",
    ]),
    at_the_end: None,
    around_value: [r#"(::gridjudge::Note{PROBE, "AXIS"}, ("#, "))"],
    captures_freely: false,
    counts_from_the_end: false,
    grows_when_written: false,
    declared,
    additions,
};

fn argument(name: &str, value: &str, sizes: &str) -> String {
    format!(r#"{{"{name}", ::gridjudge::thing({value}), {{{sizes}}}}}"#)
}

fn declared(name: Node) -> Option<Declared> {
    let text = name.text();
    if let Some(head) = mask::macro_loop(name).filter(|&head| name.scope() == Some(head)) {
        let from = head.field("consequence")?.start();
        return Some(Declared { from, ..Declared::local(head, argument(text, text, "")) });
    }
    let declarator = declarator_of(name)?;
    let declaration = declarator.parent().filter(|it| !it.has_error())?;
    let has_word = |word: &str| declaration.children().any(|child| child.text() == word);
    let is_reference = name.outwards().take_while(|&it| it != declaration).any(is_indirect);
    let local = |scope, from| Declared {
        from,
        is_copy: !is_reference,
        ..Declared::local(scope, local_argument(name, declaration))
    };
    match (declaration.rule(), declaration.parent_rule()) {
        // A method's name stands for the `this` that it has.
        ("function_definition", "field_declaration_list")
            if !has_word("static") && !has_word("friend") =>
        {
            Some(Declared::local(declaration, argument("this", "*this", "")))
        }
        _ if is_function(name) || has_word("extern") => None,
        ("field_declaration", _) => {
            let storage = if has_word("static") { Storage::Hidden } else { Storage::Field };
            Some(Declared { storage, ..Declared::local(declaration.parent()?, String::new()) })
        }
        ("parameter_declaration" | "optional_parameter_declaration", _) => {
            let function = name.enclosing(Kind::Function)?;
            let is_its_own = function.field("declarator")?.holds(name)
                && name
                    .outwards()
                    .take_while(|&it| it != function)
                    .filter(|it| it.rule() == "parameter_list")
                    .count()
                    == 1;
            let is_copy = !is_reference && name.parent_rule() != "array_declarator";
            is_its_own.then(|| Declared { is_copy, ..local(function, name.end()) })
        }
        ("for_range_loop", _) => Some(local(declaration, declaration.field("body")?.start())),
        ("declaration", "translation_unit") => {
            let argument = argument(text, &format!("::{text}"), "");
            Some(Declared {
                storage: Storage::Static,
                argument,
                ..local(name.tree.root(), declarator.end())
            })
        }
        ("declaration", _) => {
            let storage = if has_word("static") { Storage::Static } else { Storage::Local };
            let has_value = name
                .outwards()
                .take_while(|&it| it != declaration)
                .any(|it| ["init_declarator", "function_declarator"].contains(&it.rule()));
            let is_unset = !has_value && storage == Storage::Local;
            Some(Declared { storage, is_unset, ..local(declaration.parent()?, declarator.end()) })
        }
        _ => None,
    }
}

/// All of `*name[3] = …`, if this name is the one that it declares.
fn declarator_of(name: Node) -> Option<Node> {
    let is_declared = |node: &Node| {
        node.is_field(&["declarator"])
            || ["reference_declarator", "structured_binding_declarator", "parenthesized_declarator"]
                .contains(&node.parent_rule())
    };
    name.outwards().take_while(is_declared).last()
}

fn is_indirect(declarator: Node) -> bool {
    ["reference_declarator", "pointer_declarator"].contains(&declarator.rule())
}

/// The grammar takes `vector<int> counts(n);` for a function, with a parameter of the type `n`.
fn is_function(name: Node) -> bool {
    let Some(parameters) = name.parent().and_then(|parent| parent.field("parameters")) else {
        return false;
    };
    let is_a_value = |parameter: Node| {
        parameter.field("type").is_some_and(|it| it.rule() == "type_identifier")
            && parameter
                .field("declarator")
                .is_none_or(|it| it.rule() == "abstract_array_declarator")
    };
    let mut definitions = name.tree.root().all(Kind::Function);
    parameters.first().is_none()
        || !parameters.children().all(is_a_value)
        || definitions.any(|function| function.function_name() == Some(name.text()))
}

fn local_argument(name: Node, declaration: Node) -> String {
    let text = name.text();
    let brackets =
        name.outwards().skip(1).take_while(|it| it.rule() == "array_declarator").collect_vec();
    let has_a_name =
        |it: &Node| it.field("size").is_some_and(|size| size.all(Kind::Name).count() > 0);
    let may_vary = declaration.rule() == "declaration" && brackets.iter().any(has_a_name);
    if !may_vary || brackets.len() > MOST_DIMENSIONS {
        return argument(text, text, "");
    }
    let part = |depth: usize| format!("{text}{}", "[0]".repeat(depth));
    let sizes = (0..brackets.len()).map(|depth| format!("sizeof {}", part(depth))).join(", ");
    argument(text, &part(brackets.len()), &sizes)
}

/// Each struct lists its fields, and each block on the heap gets its length noted.
fn additions(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in tree.root().within() {
        let is_of_a_struct = ["struct_specifier", "class_specifier"].contains(&node.parent_rule());
        if is_of_a_struct && node.is_field(&["body"]) && !node.has_error() {
            changes.push(Change::insert(node.end() - 1, method_for_fields(node)));
        }
        if node.is(Kind::Call) && ["malloc", "calloc", "realloc", "free"].contains(&node.callee()) {
            changes.push(Change::insert(node.start(), "::gridjudge::"));
        }
    }
    changes
}

fn method_for_fields(body: Node) -> String {
    let is_own_field = |name: &Node| {
        declared(*name).is_some_and(|it| it.storage == Storage::Field && it.scope == body)
    };
    let fields = body.within().filter(|it| it.rule() == "field_identifier").filter(is_own_field);
    let report =
        |name: Node| format!(r#"gridjudge_to.field("{0}", ::gridjudge::thing({0}));"#, name.text());
    let head = "public: void gridjudge_fields(::gridjudge::Description& gridjudge_to) const";
    format!(" {head} {{ {} }} ", fields.map(report).join(" "))
}
