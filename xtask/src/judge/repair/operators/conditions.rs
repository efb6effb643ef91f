//! A test that is missing, as a part of a condition or as a whole.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::operator::{Edits, each};
use crate::judge::repair::code::{Code, NameUse, element, last_subscript};
use crate::judge::syntax::{Change, Kind, Node};

/// A way to extend a condition. It either lets in what is wanted, or turns away what is not.
struct Joint {
    word: &'static str,
    lets_in: bool,
}

/// With braces, the parentheses are part of the statement.
fn test_of<'a>(code: &Code, branch: Node<'a>) -> Option<Node<'a>> {
    let test = branch.field("condition")?;
    if code.tree.grammar.has_braces { test.last() } else { Some(test) }
}

/// A chain of `and` is extended only with `and`, and so is one of `or`.
fn joints(code: &Code, test: Node) -> Vec<Joint> {
    let spelling = &code.idioms.spelling;
    let mut joints = Vec::new();
    if test.operator() != spelling.or {
        joints.push(Joint { word: spelling.and, lets_in: true });
    }
    if test.operator() != spelling.and {
        joints.push(Joint { word: spelling.or, lets_in: false });
    }
    joints
}

/// The names in `test` that serve as a subscript somewhere.
fn indices<'a>(code: &Code<'a>, test: Node<'a>) -> Vec<&'a str> {
    let is_subscript =
        |name: Node| name.outwards().take(3).any(|around| around.is(Kind::Subscript));
    let mut names = code.plain_names(test);
    names.retain(|name| code.mentions_of(name).any(is_subscript));
    names
}

/// A length stands in `x < n`, `x >= n` or `range(n)`.
fn is_a_limit(mention: Node) -> bool {
    let before = mention.tree.text[..mention.start()].trim_end();
    ["<", ">=", "range("].iter().any(|sign| before.ends_with(sign))
}

pub fn bounds<'a>(code: &Code<'a>, branch: Node<'a>) -> Edits {
    let test = test_of(code, branch)?;
    let indices = indices(code, test);
    let mut limits = code.visible(test, NameUse::Plain);
    limits.retain(|name| code.mentions_of(name).any(is_a_limit) && !indices.contains(name));

    let mut texts = Vec::new();
    for Joint { word, lets_in } in joints(code, test) {
        let [from_zero, to_limit] = if lets_in { [">=", "<"] } else { ["<", ">="] };
        let lower = |index: &str| format!("{index} {from_zero} 0 {word} ");
        let upper = |index: &str, limit: &str| format!("{index} {to_limit} {limit} {word} ");
        for index in &indices {
            texts.extend(limits.iter().map(|limit| upper(index, limit)));
            texts.push(lower(index));
        }
        let [row, col, ..] = indices[..] else { continue };
        texts.push(lower(row) + &lower(col));
        for (rows, cols) in iproduct!(&limits, &limits).filter(|(rows, cols)| rows != cols) {
            texts.push(lower(row) + &upper(row, rows) + &lower(col) + &upper(col, cols));
        }
    }
    each(texts.into_iter().map(|text| Change::insert(test.start(), text)))
}

/// Each statement of a block that names a fixed entry runs only if the input is large enough for it.
pub fn large_enough<'a>(code: &Code<'a>, block: Node<'a>) -> Edits {
    let last_entry = |statement: Node| {
        let indices =
            statement.within().filter(|&it| element(it).is_some()).filter_map(last_subscript);
        indices.filter_map(|index| index.text().parse::<u8>().ok()).max().filter(|&last| last > 0)
    };
    let actions = block.children().filter(|child| child.is(Kind::Action));
    let entries = actions.filter_map(|action| Some((action, last_entry(action)?))).collect_vec();
    let mut edits = Vec::new();
    for (size, test) in iproduct!(code.visible(entries.first()?.0, NameUse::Plain), [">", ">="]) {
        let guarded = |&(action, last): &(Node, u8)| {
            let head = match code.tree.grammar.has_braces {
                true => format!("if ({size} {test} {last})"),
                false => format!("if {size} {test} {last}:"),
            };
            action.replaced(format!("{head} {}", action.text()))
        };
        edits.push(entries.iter().map(guarded).collect());
    }
    Some(edits)
}

/// Tests the same vertex in another array.
pub fn guards<'a>(code: &Code<'a>, branch: Node<'a>) -> Edits {
    let test = test_of(code, branch)?;
    let mut texts = Vec::new();
    for (depth, subscripts) in vertices(code, branch, test)? {
        for array in code.visible(test, NameUse::Array(depth)) {
            let element = format!("{array}{subscripts}");
            if !test.text().contains(&element) {
                texts.extend(
                    joints(code, test)
                        .iter()
                        .flat_map(|joint| tests_of(code, array, &element, joint)),
                );
            }
        }
    }
    // It goes last, so that the bounds are tested before the element is read.
    each(texts.into_iter().map(|text| Change::insert(test.end(), text)))
}

/// The depth and the subscripts of each vertex that a test is about.
fn vertices<'a>(
    code: &Code<'a>,
    branch: Node<'a>,
    test: Node<'a>,
) -> Option<BTreeSet<(usize, String)>> {
    let elements = test.within().filter_map(element);
    let mut vertices =
        BTreeSet::from_iter(elements.map(|element| (element.depth, element.subscripts.to_owned())));
    // A test of the bounds alone is the place only if no test of an element follows it.
    let later =
        branch.parent()?.children().filter(|next| next.is(Kind::If) && next.end() >= branch.end());
    let mut tested = later.filter_map(|next| next.field("condition")).flat_map(Node::within);
    if !tested.any(|node| element(node).is_some()) {
        match indices(code, test)[..] {
            [row, col, ..] => {
                vertices.extend([(2, format!("[{row}][{col}]")), (2, format!("[{col}][{row}]"))])
            }
            [index] => vertices.extend([(1, format!("[{index}]"))]),
            [] => {}
        }
    }
    Some(vertices)
}

/// What is free is false, or 0, or any constant that the program has for that array.
fn tests_of(
    code: &Code,
    array: &str,
    element: &str,
    Joint { word, lets_in }: &Joint,
) -> Vec<String> {
    if code.holds_truths(array) {
        let not = if *lets_in { code.idioms.spelling.not } else { "" };
        return vec![format!(" {word} {not}{element}")];
    }
    let operator = if *lets_in { "==" } else { "!=" };
    let values = code.constants_of(array).into_iter().chain(["0"]).unique();
    values.map(|value| format!(" {word} {element} {operator} {value}")).collect()
}
