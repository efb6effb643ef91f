//! The program's values at one moment, each with the step that wrote it.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::Serialize;

use super::events::{ContainerKind, Value};

/// A preview is cut after so many characters.
const PREVIEW_LETTERS: usize = 60;

/// The index of the step that wrote something, if the record tells.
pub type Writer = Option<usize>;

#[derive(Clone, PartialEq)]
pub struct Cell {
    pub key: String,
    pub value: Value,
    pub writer: Writer,
    /// It was declared without a value, so what it holds is chance.
    pub is_unset: bool,
}

#[derive(Clone)]
pub struct Container {
    pub kind: ContainerKind,
    /// It may have more items than were recorded.
    pub length: usize,
    pub cells: Vec<Cell>,
    /// The step that made it, or last changed its length.
    pub resizer: Writer,
}

/// A container's number, and a key in it.
pub type Address = (usize, String);

/// One change of a container: these cells take the place of `removed` others.
#[derive(Serialize)]
pub struct Splice {
    pub container: usize,
    pub kind: ContainerKind,
    pub length: usize,
    pub start: usize,
    pub removed: usize,
    pub cells: Vec<Cell>,
}

#[derive(Default)]
pub struct Memory(pub HashMap<usize, Container>);

impl Cell {
    pub fn new(key: String, value: Value, writer: Writer) -> Self {
        Self { key, value, writer, is_unset: false }
    }

    pub fn index(&self) -> Option<usize> {
        self.key.parse().ok()
    }

    pub fn shown(&self) -> Value {
        if self.is_unset { Value::Text("?".to_owned()) } else { self.value.clone() }
    }
}

/// A page holds very many.
impl Serialize for Cell {
    fn serialize<To: serde::Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        (&self.key, self.shown(), self.writer).serialize(to)
    }
}

impl Container {
    pub fn cell(&self, key: &str) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.key == key)
    }
}

impl Memory {
    pub fn get(&self, value: &Value) -> Option<&Container> {
        match value {
            Value::Container(number) => self.0.get(number),
            Value::Text(_) => None,
        }
    }

    pub fn cell(&self, (container, key): &Address) -> Option<&Cell> {
        self.0.get(container)?.cell(key)
    }

    /// Stores a container, and gives the change if there is one.
    pub fn put(&mut self, number: usize, new: Container) -> Option<Splice> {
        let old = self.0.get(&number);
        let old_cells = old.map_or(&[][..], |old| &old.cells);
        let is_same = |(one, other): &(&Cell, &Cell)| one == other;
        let start = old_cells.iter().zip(&new.cells).take_while(is_same).count();
        let ends = old_cells[start..].iter().rev().zip(new.cells[start..].iter().rev());
        let kept = ends.take_while(is_same).count();
        let removed = old_cells.len() - start - kept;
        let cells = new.cells[start..new.cells.len() - kept].to_vec();
        let is_new =
            removed > 0 || !cells.is_empty() || old.is_none_or(|old| old.length != new.length);
        let splice =
            Splice { container: number, kind: new.kind, length: new.length, start, removed, cells };
        self.0.insert(number, new);
        is_new.then_some(splice)
    }

    pub fn apply(&mut self, splice: &Splice) {
        let empty = || Container { kind: splice.kind, length: 0, cells: Vec::new(), resizer: None };
        let container = self.0.entry(splice.container).or_insert_with(empty);
        container.length = splice.length;
        container.cells.splice(splice.start..splice.start + splice.removed, splice.cells.clone());
    }

    /// The containers that can be reached from a value, each once.
    pub fn reachable(&self, value: &Value) -> Vec<usize> {
        let mut found = Vec::new();
        let mut seen = HashSet::new();
        let mut left = vec![value];
        while let Some(value) = left.pop() {
            let (Value::Container(number), Some(container)) = (value, self.get(value)) else {
                continue;
            };
            if seen.insert(number) {
                found.push(*number);
                left.extend(container.cells.iter().map(|cell| &cell.value));
            }
        }
        found
    }

    /// The last step that wrote a cell, or changed anything in the container that it holds.
    pub fn last_writer(&self, cell: &Cell) -> Writer {
        let containers = self.reachable(&cell.value).into_iter().map(|number| &self.0[&number]);
        let writers =
            containers.flat_map(|it| it.cells.iter().map(|cell| cell.writer).chain([it.resizer]));
        writers.chain([cell.writer]).max().flatten()
    }

    /// A value on one short line.
    pub fn preview(&self, value: &Value) -> String {
        let mut text = String::new();
        self.add_preview(value, &mut text);
        match text.char_indices().nth(PREVIEW_LETTERS) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    fn add_preview(&self, value: &Value, text: &mut String) {
        let Some(container) = self.get(value) else {
            if let Value::Text(own) = value {
                *text += &own.replace('\n', "\\n").replace('\r', "\\r").replace('\0', "\\0");
            }
            return;
        };
        let is_sequence = container.kind.is_sequence();
        text.push(if is_sequence { '[' } else { '{' });
        for (at, cell) in container.cells.iter().enumerate() {
            if text.chars().count() > PREVIEW_LETTERS {
                return;
            }
            if at > 0 {
                *text += ", ";
            }
            if is_sequence && cell.index() != Some(at) {
                break;
            }
            if matches!(container.kind, ContainerKind::Map | ContainerKind::Object) {
                *text += &format!("{}: ", cell.key.lines().join("\\n"));
            }
            self.add_preview(&cell.shown(), text);
        }
        if container.cells.len() < container.length {
            text.push('…');
        }
        text.push(if is_sequence { ']' } else { '}' });
    }
}
