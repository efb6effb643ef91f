//! Follows a path through the memory, and names the cells that have changed.

use std::collections::HashSet;

use super::events::{ContainerKind, Value};
use super::memory::{Address, Cell, Container, Memory};
use super::model::Access;
use super::paths::Hop;
use super::tracker::Changes;

/// Where more cells of one variable change at once, the variable is named as a whole.
const MOST_CELLS: usize = 4;

/// How far a path has got.
#[derive(Clone)]
pub struct Cursor<'a> {
    memory: &'a Memory,
    variable: usize,
    label: String,
    address: Address,
    cell: &'a Cell,
}

pub enum Followed {
    /// To its end, or into a text or a pair.
    Whole(Access),
    /// A key is missing, or its cell is not in the record.
    Partly(Access),
    /// More keys are to come.
    NotYet,
}

impl<'a> Cursor<'a> {
    pub fn at(memory: &'a Memory, address: Address, variable: usize, name: &str) -> Option<Self> {
        let cell = memory.cell(&address)?;
        Some(Self { memory, variable, label: name.to_owned(), address, cell })
    }

    pub fn access(&self) -> Access {
        Access {
            label: self.label.clone(),
            preview: self.memory.preview(&self.cell.shown()),
            writer: self.memory.last_writer(self.cell),
            address: Some(self.address.clone()),
            beyond: None,
            value: Some(self.cell.shown()),
            variable: Some(self.variable),
            is_index: false,
        }
    }

    fn container(&self) -> Option<&'a Container> {
        self.memory.get(&self.cell.value)
    }

    fn at_cell(&self, cell: &'a Cell) -> Option<Self> {
        let Value::Container(number) = self.cell.value else { return None };
        let label = label_of(&self.label, self.container()?.kind, &cell.key);
        Some(Self { label, address: (number, cell.key.clone()), cell, ..*self })
    }

    /// `keys` are the values of the path's keys so far.
    pub fn follow(mut self, hops: &[Hop], keys: &[String], counts_from_the_end: bool) -> Followed {
        let mut keys = keys.iter();
        for hop in hops {
            let key = match hop {
                Hop::Key(_) => keys.next(),
                _ => None,
            };
            if matches!(hop, Hop::Key(_)) && key.is_none() {
                return Followed::NotYet;
            }
            let Some(container) = self.container() else {
                let letter = key.and_then(|key| self.letter(key, counts_from_the_end));
                return Followed::Whole(letter.unwrap_or_else(|| self.access()));
            };
            let cell = match (hop, key) {
                (_, Some(key)) if container.kind.is_sequence() => {
                    match index_of(key, container.length, counts_from_the_end) {
                        Some(Ok(index)) => container.cell(&index.to_string()),
                        Some(Err(index)) => {
                            return Followed::Partly(self.beyond(index, container.length));
                        }
                        None => None,
                    }
                }
                (_, Some(key)) => {
                    container.cell(key).or_else(|| container.cell(key.trim_matches('"')))
                }
                (Hop::Field(name), _) => {
                    container.cell(name).filter(|_| container.kind == ContainerKind::Object)
                }
                _ if !container.kind.is_sequence() => None,
                (Hop::Last, _) => container.cells.last(),
                (Hop::Top, _) if container.kind == ContainerKind::Stack => container.cells.last(),
                _ => container.cells.first(),
            };
            match cell.and_then(|cell| self.at_cell(cell)) {
                Some(next) => self = next,
                None => return Followed::Partly(self.access()),
            }
        }
        Followed::Whole(self.access())
    }

    fn beyond(&self, index: i64, length: usize) -> Access {
        let label = format!("{}[{index}]", self.label);
        Access { label, preview: String::new(), beyond: Some(length), value: None, ..self.access() }
    }

    /// One character of a text. In other scripts than Latin, languages count differently.
    fn letter(&self, key: &str, counts_from_the_end: bool) -> Option<Access> {
        let text = text_of(&self.cell.value).filter(|text| text.is_ascii())?;
        match index_of(key, text.len(), counts_from_the_end)? {
            Ok(index) => {
                let value = Value::Text(format!("'{}'", &text[index..=index]));
                let (label, preview) =
                    (format!("{}[{index}]", self.label), self.memory.preview(&value));
                Some(Access { label, preview, value: Some(value), ..self.access() })
            }
            Err(index) => Some(self.beyond(index, text.len())),
        }
    }

    /// What has changed in or below this cell, but for the containers in `seen`.
    pub fn changed(&self, changes: &Changes, seen: &mut HashSet<usize>) -> Vec<Access> {
        let mut found = Vec::new();
        self.add_changed(changes, seen, &mut found);
        if found.len() > MOST_CELLS { vec![self.access()] } else { found }
    }

    fn add_changed(&self, changes: &Changes, seen: &mut HashSet<usize>, found: &mut Vec<Access>) {
        if changes.cells.contains(&self.address) {
            seen.extend(self.memory.reachable(&self.cell.value));
            return found.push(self.access());
        }
        let (&Value::Container(number), Some(container)) = (&self.cell.value, self.container())
        else {
            return;
        };
        if !seen.insert(number) {
            return;
        }
        let is_changed = |cell: &Cell| changes.cells.contains(&(number, cell.key.clone()));
        let has_a_new_key = matches!(container.kind, ContainerKind::Map | ContainerKind::Object)
            && container.cells.iter().any(is_changed);
        if changes.resized.contains(&number) && !has_a_new_key {
            return found.push(self.access());
        }
        for inner in container.cells.iter().filter_map(|cell| self.at_cell(cell)) {
            inner.add_changed(changes, seen, found);
        }
    }
}

impl Access {
    /// What a call has returned at this step.
    pub fn of_result(title: String, value: Value, step: usize, memory: &Memory) -> Self {
        Self {
            label: title,
            preview: memory.preview(&value),
            writer: Some(step),
            address: None,
            beyond: None,
            value: Some(value),
            variable: None,
            is_index: false,
        }
    }

    /// One cell of the container that it is of.
    pub fn part(&self, cell: &Cell, memory: &Memory) -> Option<Self> {
        let value = self.value.as_ref()?;
        let (&Value::Container(number), container) = (value, memory.get(value)?) else {
            return None;
        };
        Some(Self {
            label: label_of(&self.label, container.kind, &cell.key),
            preview: memory.preview(&cell.shown()),
            writer: memory.last_writer(cell),
            address: Some((number, cell.key.clone())),
            value: Some(cell.shown()),
            ..*self
        })
    }
}

fn label_of(whole: &str, kind: ContainerKind, key: &str) -> String {
    let key = key.replace('\n', "\\n");
    let is_a_name = key.starts_with(|letter: char| letter.is_alphabetic() || letter == '_');
    if kind == ContainerKind::Object && is_a_name {
        format!("{whole}.{key}")
    } else {
        format!("{whole}[{key}]")
    }
}

/// The letters of a string, if it is one and is whole.
pub fn text_of(value: &Value) -> Option<&str> {
    let Value::Text(text) = value else { return None };
    text.strip_prefix('"')?.strip_suffix('"')
}

/// The index that a key stands for, which is an error if it is out of range.
fn index_of(key: &str, length: usize, counts_from_the_end: bool) -> Option<Result<usize, i64>> {
    let given: i64 = match (key, key.as_bytes()) {
        (_, [b'\'', letter, b'\'']) => i64::from(*letter),
        ("true" | "True", _) => 1,
        ("false" | "False", _) => 0,
        _ => key.trim_matches('"').trim_end_matches('n').parse().ok()?,
    };
    let index = if given < 0 && counts_from_the_end { given + length as i64 } else { given };
    Some(usize::try_from(index).ok().filter(|&index| index < length).ok_or(given))
}
