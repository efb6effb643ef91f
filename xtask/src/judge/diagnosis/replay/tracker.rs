//! Keeps the memory up to date with a record, and works out which step wrote each cell.

use std::collections::{HashMap, HashSet};

use super::events::{ContainerKind, Contents, Value};
use super::memory::{Address, Cell, Container, Memory, Splice, Writer};
use super::shift::{Ancestor, likely_shifts};

#[derive(Default)]
pub struct Tracker {
    pub memory: Memory,
    /// What has been reported, and waits to be told its writer.
    reported: HashMap<usize, Contents>,
    /// These two are since they were last taken.
    pub splices: Vec<Splice>,
    pub changes: Changes,

    /// The last step that stands for a part of the run that was not recorded.
    pub last_gap: Writer,
    /// Whether the present statement has a word for the front of a list.
    pub may_shift_lists: bool,
    /// The cells that were written by their own index, so that the writer says nothing of the others.
    written_alone: HashSet<Address>,
}

#[derive(Default)]
pub struct Changes {
    pub cells: HashSet<Address>,
    /// The containers whose lengths have changed.
    pub resized: HashSet<usize>,
    /// Each item that was the only one to leave its container.
    pub removed: Vec<(usize, Cell)>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.resized.is_empty()
    }
}

impl Tracker {
    pub fn report(&mut self, contents: Contents) {
        self.reported.insert(contents.number, contents);
    }

    /// Takes in the changes of the containers that are known. A new one waits until it is referred to.
    pub fn take_in(&mut self, writer: Writer) {
        let mut known = Vec::from_iter(self.reported.keys().copied());
        known.retain(|number| self.memory.0.contains_key(number));
        known.sort();
        for number in known {
            if let Some(contents) = self.reported.remove(&number) {
                self.update(contents, writer);
            }
        }
    }

    /// Takes out the reports on all that can be reached from a value.
    pub fn set_aside(&mut self, value: &Value, aside: &mut Vec<Contents>) {
        for number in self.memory.reachable(value) {
            aside.extend(self.reported.remove(&number));
        }
    }

    /// Gives a cell a value. One that it has already keeps its writer.
    pub fn set(&mut self, (number, key): Address, value: Value, writer: Writer) {
        self.adopt(&value, None, writer);
        let address = (number, key.clone());
        if self.memory.cell(&address).is_some_and(|cell| cell.value == value) {
            return;
        }
        self.changes.cells.insert(address);
        self.edit(number, |cells| match cells.iter_mut().find(|cell| cell.key == key) {
            Some(cell) => *cell = Cell::new(key, value, writer),
            None => cells.push(Cell::new(key, value, writer)),
        });
    }

    /// Notes that a step has written a cell, if only with the value that it had.
    pub fn rewrite(&mut self, address: &Address, writer: Writer) {
        self.written_alone.insert(address.clone());
        self.edit_cell(address, |cell| *cell = Cell { writer, is_unset: false, ..cell.clone() });
    }

    /// The same for all that a value holds, where a new container is in the place of an old one.
    pub fn rewrite_all(&mut self, value: &Value, writer: Writer, is_unset: bool) {
        let Some(container) = self.memory.get(value).cloned() else { return };
        let Value::Container(number) = *value else { return };
        if container.resizer != writer {
            self.memory.0.insert(number, Container { resizer: writer, ..container.clone() });
        }
        let is_unset = is_unset && container.kind == ContainerKind::Array;
        self.edit(number, |cells| {
            for cell in cells {
                *cell =
                    Cell { writer, is_unset: is_unset && is_plain(&cell.value), ..cell.clone() };
            }
        });
        // What a field points to is not its own.
        if container.kind != ContainerKind::Object {
            for cell in &container.cells {
                if self
                    .memory
                    .get(&cell.value)
                    .is_some_and(|part| part.kind != ContainerKind::Object)
                {
                    self.rewrite_all(&cell.value, writer, is_unset);
                }
            }
        }
    }

    pub fn unset(&mut self, address: &Address) {
        self.edit_cell(address, |cell| cell.is_unset = is_plain(&cell.value));
    }

    /// Changes the cells of a container that has all of them, or keeps their number.
    pub fn edit(&mut self, number: usize, change: impl FnOnce(&mut Vec<Cell>)) {
        let variables = || Container {
            kind: ContainerKind::Variables,
            length: 0,
            cells: Vec::new(),
            resizer: None,
        };
        let mut container = self.memory.0.get(&number).cloned().unwrap_or_else(variables);
        change(&mut container.cells);
        self.splices.extend(self.memory.put(number, container));
    }

    fn edit_cell(&mut self, (number, key): &Address, change: impl FnOnce(&mut Cell)) {
        self.edit(*number, |cells| {
            cells.iter_mut().find(|cell| cell.key == *key).map_or((), change)
        });
    }

    /// Takes in a container that is referred to for the first time. One that has only now come into
    /// view has a `twin`, which tells its writers.
    pub fn adopt(&mut self, value: &Value, twin: Option<&Value>, writer: Writer) {
        let Value::Container(number) = *value else { return };
        if self.memory.0.contains_key(&number) {
            return;
        }
        let Some(Contents { kind, length, items, .. }) = self.reported.remove(&number) else {
            return;
        };
        let mut container = Container { kind, length, cells: Vec::new(), resizer: writer };
        for (key, value) in items {
            let cell = match twin {
                Some(twin) => self.like_the_last_of(twin, key, value),
                None => Cell::new(key, value, writer),
            };
            container.cells.push(cell);
        }
        let values = Vec::from_iter(container.cells.iter().map(|cell| cell.value.clone()));
        self.splices.extend(self.memory.put(number, container));
        let inner_twin =
            twin.map(|twin| self.last_of(twin).map_or(twin, |cell| &cell.value).clone());
        for value in values {
            self.adopt(&value, inner_twin.as_ref(), writer);
        }
    }

    fn last_of(&self, container: &Value) -> Option<&Cell> {
        self.memory.get(container)?.cells.last()
    }

    /// A cell that comes into view has never been written by its index. If it has the value of the
    /// last cell, which is always in view, then what filled that one has filled it too.
    fn like_the_last_of(&self, container: &Value, key: String, value: Value) -> Cell {
        let was_filled = |last: &&Cell| {
            let is_alone = |number| self.written_alone.contains(&(number, last.key.clone()));
            last.writer > self.last_gap
                && !matches!(*container, Value::Container(number) if is_alone(number))
                && (last.value == value || last.is_unset || self.memory.get(&last.value).is_some())
        };
        match self.last_of(container).filter(was_filled) {
            Some(last) => Cell { key, value, ..last.clone() },
            None => Cell::new(key, value, None),
        }
    }

    fn update(&mut self, contents: Contents, writer: Writer) {
        let Contents { number, kind, length, .. } = contents;
        let old = self.memory.0[&number].clone();
        let is_at_the_end = match kind {
            ContainerKind::Queue | ContainerKind::Heap => false,
            _ => !self.may_shift_lists,
        };
        let shifts = likely_shifts(&old, &contents, is_at_the_end);
        let mut cells = Vec::new();
        let mut twins = Vec::new();
        for (key, value) in contents.items {
            let ancestors =
                Vec::from_iter(shifts.iter().map(|shift| shift.ancestor_of(&key, &old)));
            let is_revealed = matches!(ancestors[0], Ancestor::OutOfView);
            twins.push(old.cells.last().filter(|_| is_revealed).map(|last| last.value.clone()));
            cells.push(match ancestors[..] {
                [Ancestor::OutOfView] if length == old.length => {
                    self.like_the_last_of(&Value::Container(number), key, value)
                }
                [Ancestor::Cell(cell)] if cell.value == value => Cell { key, ..cell.clone() },
                [Ancestor::Cell(one), Ancestor::Cell(other)] if one.writer == other.writer => {
                    Cell { key, ..one.clone() }
                }
                [Ancestor::Cell(_) | Ancestor::New] | [Ancestor::New, Ancestor::New] => {
                    self.changes.cells.insert((number, key.clone()));
                    Cell::new(key, value, writer)
                }
                _ => Cell::new(key, value, None),
            });
        }
        let mut resizer = old.resizer;
        if length != old.length {
            resizer = writer;
            self.changes.resized.insert(number);
        }
        if let ([shift], true) = (&shifts[..], kind.is_sequence() && length + 1 == old.length) {
            self.changes
                .removed
                .extend(old.cell(&shift.from.to_string()).map(|cell| (number, cell.clone())));
        }
        let values = Vec::from_iter(cells.iter().map(|cell| cell.value.clone()));
        self.splices.extend(self.memory.put(number, Container { kind, length, cells, resizer }));
        for (value, twin) in values.iter().zip(twins) {
            self.adopt(value, twin.as_ref(), writer.filter(|_| twin.is_none()));
        }
    }
}

/// A number, a character, a truth or a pointer: what has no constructor to give it a value.
fn is_plain(value: &Value) -> bool {
    matches!(value, Value::Text(text) if !text.starts_with(['"', '(', '{']) && text != "<?>")
}
