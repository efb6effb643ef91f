//! Puts the recorder's marks and probes into a source, and lists them.

use itertools::Itertools;

use super::marks::{Mark, MarkKind, Probe};
use super::paths::AccessPath;
use super::variables::{Variables, is_a_name};
use crate::judge::languages::instrument::{self, Instrumenter};
use crate::judge::languages::{Idioms, Recording};
use crate::judge::syntax::{Change, Kind, Node, Tree};

/// What does something, beside the statements that a patch may change.
const OTHER_STATEMENTS: [&str; 10] = [
    "switch_statement",
    "switch_expression",
    "labeled_statement",
    "goto_statement",
    "throw_statement",
    "raise_statement",
    "assert_statement",
    "delete_statement",
    "pass_statement",
    "with_statement",
];
/// The loops that take their items from something.
const FOR_EACH: [&str; 4] =
    ["for_range_loop", "enhanced_for_statement", "for_in_statement", "if_statement"];
const LITERALS: [&str; 7] = ["true", "false", "True", "False", "None", "null", "NULL"];

pub struct Outline<'a> {
    pub variables: Variables<'a>,
    pub marks: Vec<Mark<'a>>,
    pub probes: Vec<Probe>,
    idioms: &'static Idioms,
    pub recording: &'static Recording,
    instrumenter: Instrumenter<'a>,
    /// What goes around values is added last, as it is innermost.
    around_values: Vec<(Node<'a>, String)>,
}

impl<'a> Outline<'a> {
    pub fn of(tree: &'a Tree, idioms: &'static Idioms) -> Self {
        let recording = &idioms.recording;
        let mut outline = Self {
            variables: Variables::of(tree, recording),
            marks: Vec::new(),
            probes: Vec::new(),
            idioms,
            recording,
            instrumenter: Instrumenter::new(tree),
            around_values: Vec::new(),
        };
        let root = tree.root();
        for node in root.within() {
            if node.is(Kind::Function) {
                outline.add_function(node);
            } else if is_a_step(node) {
                outline.add_statement(node);
            } else if node.rule() == "elif_clause" {
                outline.add_test(node);
            }
        }
        outline.around_values.sort_by_key(|(node, _)| (node.start(), usize::MAX - node.end()));
        for (node, opening) in &outline.around_values {
            outline.instrumenter.around(*node, opening, recording.around_value[1]);
        }
        if let Some(template) = recording.at_the_end {
            let leave = outline.add_mark(MarkKind::Leave, root, (root, root.end()), &[]);
            let text = outline.filled(template, leave);
            outline.instrumenter.insert(Change::insert(tree.text.len(), text));
        }
        for change in (recording.additions)(tree) {
            outline.instrumenter.insert(change);
        }
        outline
    }

    pub fn instrumented(&self) -> String {
        self.instrumenter.text()
    }

    fn add_function(&mut self, function: Node<'a>) {
        let Some(body) = instrument::body_of(function) else { return };
        let place = (function, body.start());
        let enter = self.add_mark(MarkKind::Enter, function, place, &[]);
        let is_its_own = |&index: &usize| {
            let variable = &self.variables.all[index];
            variable.owner == Some(function)
                && (variable.node.start() < body.start() || variable.name == "this")
        };
        self.marks[enter].declares =
            self.marks[enter].variables.iter().copied().filter(is_its_own).collect();
        self.marks[enter].lines = function.line()..=function.line();
        let step = self.statement_for(enter);
        match self.recording.around_body {
            Some([opening, closing]) => {
                let leave = self.add_mark(MarkKind::Leave, function, place, &[]);
                let [opening, closing] = [opening, closing].map(|text| self.filled(text, leave));
                self.instrumenter.inside_braces(body, &(opening + &step), &closing);
            }
            None => self.instrumenter.first_in(body, &step),
        }
    }

    fn add_statement(&mut self, outer: Node<'a>) {
        // A label must stay right before its loop.
        let labelled = outer.last().filter(|_| outer.rule() == "labeled_statement");
        let statement = labelled.unwrap_or(outer);
        let Some(parent) = outer.parent() else { return };
        let is_for_each = statement.is(Kind::Loop)
            && (FOR_EACH.contains(&statement.rule()) || statement.field("right").is_some());
        let has_own_marks = |part: &Node| {
            statement.is(Kind::Loop)
                && !is_for_each
                && part.is_field(&["condition", "update", "increment"])
        };
        let is_the_item =
            |part: &Node| is_for_each && part.is_field(&["left", "name", "declarator"]);
        let parts = statement.children().filter(|part| !has_own_marks(part) && !is_the_item(part));
        let place = (parent, outer.start());
        let mark = self.add_mark(MarkKind::Statement, statement, place, &parts.collect_vec());
        let text = self.statement_for(mark);
        match labelled {
            Some(inner) if !inner.is(Kind::Loop) || outer.tree.root().text().contains("goto") => {
                self.instrumenter.insert(Change::insert(inner.start(), text));
            }
            _ => self.instrumenter.before(outer, &text),
        }

        if is_for_each {
            self.add_turn(statement);
        } else if statement.is(Kind::Loop) {
            self.add_test(statement);
            self.add_update(statement);
        } else if statement.is(Kind::If) {
            self.probe_test(statement, mark, "");
        } else if statement.rule() == "return_statement" {
            self.probe_result(statement, mark);
        }
    }

    fn add_test(&mut self, statement: Node<'a>) {
        // In Java, what follows `while (true)` is known to be out of reach, and must stay so.
        let is_constant = |test: &Node| LITERALS.contains(&test.text());
        let Some(test) = instrument::test_of(statement).filter(|it| !is_constant(it)) else {
            return;
        };
        let mark = self.add_mark(MarkKind::Test, statement, (statement, test.start()), &[test]);
        let step =
            format!("{} {} ", self.filled(self.recording.step, mark), self.idioms.spelling.and);
        self.probe_test(statement, mark, &step);
    }

    fn add_update(&mut self, statement: Node<'a>) {
        let updates = statement.children().filter(|it| it.is_field(&["update", "increment"]));
        let updates = updates.collect_vec();
        let Some(first) = updates.first() else { return };
        let mark = self.add_mark(MarkKind::Update, statement, (statement, first.start()), &updates);
        let step = self.filled(self.recording.step, mark);
        self.instrumenter.insert(Change::insert(first.start(), format!("{step}, ")));
    }

    fn add_turn(&mut self, statement: Node<'a>) {
        let Some(body) = statement.field("body").or(statement.field("consequence")) else { return };
        let mark = self.add_mark(MarkKind::Turn, statement, (statement, body.start()), &[]);
        let item = statement.children().find(|part| part.is_field(&["left", "name", "declarator"]));
        let mut names = item.into_iter().flat_map(|item| item.all(Kind::Name)).collect_vec();
        // A macro that loops takes its variable first.
        names.extend(statement.all(Kind::Name).next().filter(|_| item.is_none()));
        let named = |name: Node| self.variables.named(name.text(), statement, body.start());
        self.marks[mark].declares = names.into_iter().filter_map(named).collect();
        let text = self.statement_for(mark);
        self.instrumenter.first_in(body, &text);
    }

    /// The probe is reached only if the test holds. So the test itself stays as it is.
    fn probe_test(&mut self, statement: Node<'a>, mark: usize, before: &str) {
        let is_for_the_compiler = statement.tokens().any(|word| word.text() == "constexpr");
        let Some(test) = instrument::test_of(statement).filter(|_| !is_for_the_compiler) else {
            return;
        };
        let spelling = &self.idioms.spelling;
        let probe = self.add_probe(Probe::TestHolds, "");
        let closing = self.recording.around_value[1];
        let holds = format!(") {} {probe}{}{closing}", spelling.and, spelling.truths[0]);
        self.instrumenter.around(test, &format!("{before}("), &holds);
        self.marks[mark].has_test = true;
    }

    fn probe_result(&mut self, statement: Node<'a>, mark: usize) {
        let Some(value) = statement.first() else { return };
        // These take their type from the function, so they cannot be handed to another.
        let needs_a_type = value.is(Kind::Function)
            || ["initializer_list", "method_reference"].contains(&value.rule());
        if value.is(Kind::Number) || LITERALS.contains(&value.text()) {
            self.marks[mark].literal = Some(value.text());
        } else if !needs_a_type && !value.has_error() {
            let probe = self.add_probe(Probe::Returned, "");
            self.around_values.push((value, probe));
        }
    }

    /// `place` is the node and the byte whose variables are in sight, and `parts` are its code.
    fn add_mark(
        &mut self,
        kind: MarkKind,
        node: Node<'a>,
        (within, at): (Node<'a>, usize),
        parts: &[Node<'a>],
    ) -> usize {
        let mark = self.marks.len();
        let names = parts.iter().flat_map(|&part| names_in(part)).collect_vec();
        let mut declares = self.variables.declared_in(&names);
        // In Python, a name is declared by being assigned to, which a path tells already.
        declares.retain(|&it| self.variables.all[it].node.enclosing(Kind::Declaration).is_some());
        let is_declared =
            |name: &Node| declares.iter().any(|&it| self.variables.all[it].node == *name);
        let uses = names.iter().filter(|name| !is_declared(name) && !is_in_a_constant(**name));
        let paths = uses.filter_map(|&name| AccessPath::from(name, &self.variables)).collect_vec();
        for (path, keys) in paths
            .iter()
            .map(|path| path.keys(&self.variables))
            .collect_vec()
            .into_iter()
            .enumerate()
        {
            for (position, (key, axis)) in keys.into_iter().enumerate() {
                let probe = self.add_probe(Probe::Key { mark, path, position }, &axis);
                self.around_values.push((key, probe));
            }
        }
        let first_line = match (kind, parts.first()) {
            (MarkKind::Test | MarkKind::Update, Some(part)) => part.line(),
            _ => node.line(),
        };
        let last_line = names.iter().map(|name| name.line()).fold(first_line, usize::max);
        self.marks.push(Mark {
            kind,
            node,
            lines: first_line..=last_line,
            within,
            variables: self.variables.in_sight(within, at),
            paths,
            declares,
            has_test: false,
            literal: None,
        });
        mark
    }

    /// Gives the text that opens it.
    fn add_probe(&mut self, probe: Probe, axis: &str) -> String {
        self.probes.push(probe);
        let number = (self.probes.len() - 1).to_string();
        self.recording.around_value[0].replace("PROBE", &number).replace("AXIS", axis)
    }

    fn statement_for(&self, mark: usize) -> String {
        self.marks[mark].node.tree.ended(&self.filled(self.recording.step, mark))
    }

    fn filled(&self, template: &str, mark: usize) -> String {
        let variables = self.marks[mark].variables.iter();
        let mut arguments = variables.map(|&index| &self.variables.all[index].declared.argument);
        let text = template.replace("MARK", &mark.to_string());
        text.replace("VARIABLES", &arguments.join(self.recording.separator))
    }
}

fn is_a_step(node: Node) -> bool {
    let kinds = [Kind::Loop, Kind::If, Kind::Declaration, Kind::Action, Kind::Jump];
    let does_something = kinds.contains(&node.kind()) || OTHER_STATEMENTS.contains(&node.rule());
    // A docstring or `"use strict"` must stay first.
    let is_only_a_text = node.is(Kind::Action) && node.first().is_none_or(|it| it.is(Kind::Text));
    does_something
        && !is_only_a_text
        && (instrument::is_in_a_sequence(node) || is_a_body(node))
        && node.parent_rule() != "labeled_statement"
        && instrument::takes_a_mark(node)
}

fn is_a_body(node: Node) -> bool {
    node.parent_rule() == "else_clause" || node.is_field(&["body", "consequence", "alternative"])
}

/// The names in a part of a statement, but for those in the statements that it holds.
fn names_in(part: Node) -> Vec<Node> {
    let has_statements = part.is(Kind::Block)
        || part.is(Kind::Function) && part.field("body").is_some_and(|body| body.is(Kind::Block))
        || is_a_body(part)
            && part.parent().is_some_and(|parent| is_a_step(parent) || parent.is(Kind::Loop))
        || ["class_body", "field_declaration_list"].contains(&part.rule());
    match part {
        _ if has_statements || part.has_error() => Vec::new(),
        _ if is_a_name(part) => vec![part],
        _ => part.children().flat_map(names_in).collect(),
    }
}

/// What the compiler must work out cannot have a probe in it.
fn is_in_a_constant(name: Node) -> bool {
    let mut around = name.outwards().take_while(|node| !node.is(Kind::Block));
    around.any(|node| {
        ["template_argument_list", "sizeof_expression", "decltype"].contains(&node.rule())
            || node.is(Kind::Declaration) && node.text().starts_with("constexpr")
    })
}
