//! A whole number that needs 64 bits. Widening one variable is not enough: so must be all that its
//! value flows into, with their casts, parsers and formats.

use std::collections::BTreeSet;

use itertools::Itertools;
use regex::regex;

use super::operator::Edits;
use crate::judge::languages::Widening;
use crate::judge::repair::code::{Code, loop_variables};
use crate::judge::syntax::{Change, Kind, Node, changed_part};

type Names<'a> = BTreeSet<&'a str>;

/// Each edit needs a compile of its own, so only the likeliest are listed.
const MOST_EDITS: usize = 8;

pub fn where_suspected(code: &Code) -> Edits {
    if code.evidence.suspects_overflow { anywhere(code) } else { None }
}

pub fn anywhere(code: &Code) -> Edits {
    let widening = code.idioms.widening.as_ref()?;
    let flows = flows(code);
    let grows = |flow: &&Flow| {
        flow.is_accumulated
            || products(flow.value).next().is_some()
            || flow.value.text().contains('+')
    };
    let is_on_a_finding = |flow: &&Flow| code.evidence.lines.contains(&flow.value.line());
    let counters =
        code.tree.root().all(Kind::Loop).flat_map(loop_variables).map(Node::text).collect_vec();

    let mut suspects =
        flows.iter().filter(grows).filter(|flow| !counters.contains(&flow.into)).collect_vec();
    suspects.sort_by_key(|flow| !is_on_a_finding(flow));
    let mut seeds = suspects
        .iter()
        .map(|flow| Names::from([flow.into]))
        .unique()
        .take(MOST_EDITS / 2)
        .collect_vec();
    seeds.push(suspects.iter().map(|flow| flow.into).collect());
    // The input itself may be too large, or an operand on the way to a print or a test.
    let operands =
        code.tree.root().all(Kind::Name).filter(|&name| is_carried(name, code.tree.root()));
    let operands = operands
        .filter(|name| !counters.contains(&name.text()) && code.variable_at(*name).is_some());
    seeds.insert(
        1,
        operands
            .clone()
            .filter(|name| code.evidence.lines.contains(&name.line()))
            .map(Node::text)
            .collect(),
    );
    seeds.push(operands.map(Node::text).filter(|name| !is_an_index(code, name)).collect());

    let mut edits = Vec::new();
    let is_suspect = |product: &Node| {
        code.evidence.lines.is_empty() || code.evidence.lines.contains(&product.line())
    };
    let casts = products(code.tree.root())
        .filter(is_suspect)
        .map(|product| Change::insert(product.start(), widening.cast));
    edits.push(casts.collect());
    for seed in seeds.into_iter().filter(|seed| !seed.is_empty()) {
        edits.push(
            Widened { code, widening, flows: &flows, names: closure(seed, &flows) }.changes(),
        );
    }
    edits.retain(|changes: &Vec<Change>| !changes.is_empty());
    Some(edits.into_iter().unique().take(MOST_EDITS).collect())
}

/// A value that goes into a variable, an array, a parameter or a function's result.
struct Flow<'a> {
    into: &'a str,
    value: Node<'a>,
    is_accumulated: bool,
}

fn flows<'a>(code: &Code<'a>) -> Vec<Flow<'a>> {
    let mut flows = Vec::new();
    let mut add = |into: Option<&'a str>, value: Option<Node<'a>>, is_accumulated| {
        flows.extend(into.zip(value).map(|(into, value)| Flow { into, value, is_accumulated }));
    };
    let first_name = |node: Node<'a>| node.all(Kind::Name).next().map(Node::text);
    for &node in &code.nodes {
        match node.kind() {
            Kind::Assignment => add(first_name(node), node.last(), node.operator() != "="),
            Kind::Step => add(first_name(node), Some(node), true),
            Kind::Jump => {
                let function = node.enclosing(Kind::Function).and_then(Node::function_name);
                add(function.filter(|&name| name != "main"), node.first(), false);
            }
            Kind::Call => {
                let arguments = node.field("arguments").into_iter().flat_map(Node::children);
                let method = node.callee().rsplit('.').next().unwrap_or_default();
                if let Some(function) = node.called_function() {
                    for (parameter, argument) in function.parameters().zip(arguments) {
                        add(Some(parameter.text()), Some(argument), false);
                    }
                } else if code.idioms.adders.contains(&method) || method == "offer" {
                    arguments.for_each(|argument| add(first_name(node), Some(argument), false));
                }
            }
            _ if node.rule().ends_with("declarator") => {
                add(first_name(node), node.field("value"), false)
            }
            _ => {}
        }
    }
    flows
}

/// Whether this name's value becomes part of that of `whole`: it is no index, and is not only compared.
fn is_carried(name: Node, whole: Node) -> bool {
    let mut on_the_way = name.outwards().take_while(|&node| node != whole);
    !on_the_way.any(|node| {
        let is_an_index = node.is_in(Kind::Subscript) && node.earlier().next().is_some()
            || node.parent_rule() == "dimensions_expr";
        let is_compared = node.is_in(Kind::Operation)
            && node.parent().is_some_and(|test| test.operator().starts_with(['<', '>', '=', '!']));
        is_an_index || is_compared && whole != whole.tree.root()
    })
}

fn is_an_index(code: &Code, name: &str) -> bool {
    code.mentions_of(name).any(|mention| !is_carried(mention, code.tree.root()))
}

fn carries(value: Node, names: &Names) -> bool {
    value.all(Kind::Name).any(|name| names.contains(name.text()) && is_carried(name, value))
}

/// The names, and all that they flow into.
fn closure<'a>(mut names: Names<'a>, flows: &[Flow<'a>]) -> Names<'a> {
    while let Some(flow) =
        flows.iter().find(|flow| !names.contains(flow.into) && carries(flow.value, &names))
    {
        names.insert(flow.into);
    }
    names
}

/// The outermost products within a node, but for those in a subscript.
fn products(node: Node) -> impl Iterator<Item = Node> {
    let is_a_product = |inner: Node| {
        // In C++, `<<` also writes to a stream.
        let is_a_power = inner.operator() == "<<" && inner.text().starts_with('1');
        inner.is(Kind::Operation) && (inner.operator() == "*" || is_a_power)
    };
    let is_first_factor = move |inner: Node| {
        inner.parent().is_some_and(is_a_product) && inner.earlier().next().is_none()
    };
    node.within().filter(move |&inner| {
        is_a_product(inner) && !is_first_factor(inner) && is_carried(inner, node)
    })
}

/// One set of names that are all to be wide.
struct Widened<'a> {
    code: &'a Code<'a>,
    widening: &'a Widening,
    flows: &'a [Flow<'a>],
    names: Names<'a>,
}

impl Widened<'_> {
    fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for &node in &self.code.nodes {
            if let Some(kind) = node.field("type").filter(|_| !node.is(Kind::Call)) {
                changes.extend(self.of_declaration(node, kind));
            }
        }
        if changes.is_empty() {
            return changes;
        }
        for flow in self.flows.iter().filter(|flow| self.names.contains(flow.into)) {
            changes.extend(self.wider_words(flow.value));
            let narrow = products(flow.value).filter(|product| {
                !product.first().is_some_and(|factor| carries(factor, &self.names))
            });
            changes
                .extend(narrow.map(|product| Change::insert(product.start(), self.widening.cast)));
        }
        for call in self.code.tree.root().all(Kind::Call) {
            changes.extend(self.of_format(call));
            changes.extend(self.of_max_or_min(call));
        }
        changes.into_iter().unique().collect()
    }

    /// The words of types, parsers and constants within a node, but for those in a subscript.
    fn wider_words(&self, node: Node) -> Vec<Change> {
        let mut changes = Vec::new();
        for word in regex!(r"\w+").find_iter(node.text()) {
            let range = node.start() + word.start()..node.start() + word.end();
            let wider = self.widening.words.iter().find(|[narrow, _]| *narrow == word.as_str());
            let is_of_long_long = node.tree.text[..range.start].ends_with("long ");
            if let Some([_, wider]) = wider
                .filter(|_| !is_of_long_long && is_carried(node.tree.around(range.clone()), node))
            {
                changes.push(Change { range, text: wider.to_string() });
            }
        }
        changes
    }

    /// Where only some of its names are to be wide, a declaration is split.
    fn of_declaration(&self, declaration: Node, kind: Node) -> Vec<Change> {
        let declarators = declaration
            .children()
            .filter(|child| child.is_field(&["declarator", "name"]))
            .collect_vec();
        let is_wide = |declarator: &Node| {
            declarator.all(Kind::Name).next().is_some_and(|name| self.names.contains(name.text()))
        };
        let wider = self.wider_words(kind);
        if !declarators.iter().any(is_wide) || wider.is_empty() {
            return Vec::new();
        }
        if declarators.iter().all(is_wide) || declaration.is_in(Kind::Loop) {
            return wider;
        }
        let text = &self.code.tree.text;
        let head = declaration.start()..declarators[0].start();
        let narrow_head = &text[head.clone()];
        let wide_head = changed_part(text, head, &wider);
        let mut changes = if is_wide(&declarators[0]) { wider } else { Vec::new() };
        for (before, after) in
            declarators.iter().tuple_windows().filter(|(one, other)| is_wide(one) != is_wide(other))
        {
            let head = if is_wide(after) { &wide_head } else { narrow_head };
            changes.push(Change { range: before.end()..after.start(), text: format!("; {head}") });
        }
        changes
    }

    /// Each `%d` of `printf` or `scanf` whose argument is wide.
    fn of_format(&self, call: Node) -> Vec<Change> {
        let mut arguments = call.field("arguments").into_iter().flat_map(Node::children);
        let format =
            arguments.next().filter(|first| first.is(Kind::Text) && call.callee().ends_with('f'));
        let (Some(format), Some(wide)) = (format, self.widening.format) else { return Vec::new() };
        let conversions = regex!(r"%[\d.]*[a-z]+").find_iter(format.text());
        let mut changes = Vec::new();
        for (conversion, argument) in conversions.zip(arguments) {
            if conversion.as_str() == "%d" && carries(argument, &self.names) {
                let range = format.start() + conversion.start()..format.start() + conversion.end();
                changes.push(Change { range, text: wide.to_owned() });
            }
        }
        changes
    }

    /// Both arguments must have one type, where one is wide and the other is not.
    fn of_max_or_min(&self, call: Node) -> Option<Change> {
        let common_type = self.widening.common_type?;
        let [one, other] = call.field("arguments")?.pair()?;
        let is_such = ["max", "min", "std::max", "std::min"].contains(&call.callee());
        if !is_such || carries(one, &self.names) == carries(other, &self.names) {
            return None;
        }
        Some(Change::insert(call.start() + call.callee().len(), common_type))
    }
}
