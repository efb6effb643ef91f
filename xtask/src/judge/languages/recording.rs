//! What a language tells the replay: its recorder's calls, and how its variables are declared.

use crate::judge::syntax::{Change, Node, Tree};

/// In its texts, `MARK`, `PROBE` and `AXIS` stand for what `replay/events.rs` calls so, and
/// `VARIABLES` for the arguments of the variables in sight.
pub struct Recording {
    /// An expression that reports a step, and is true.
    pub step: &'static str,
    /// What stands between the arguments of two variables.
    pub separator: &'static str,
    /// What opens and closes a function's body, where the recorder cannot see calls by itself.
    pub around_body: Option<[&'static str; 2]>,
    /// What ends a program that may go on in callbacks.
    pub at_the_end: Option<&'static str>,
    /// What opens and closes a value that is reported and then used.
    pub around_value: [&'static str; 2],
    /// Whether any code can be handed a variable of the function around it. If not, it is handed only
    /// those that it uses.
    pub captures_freely: bool,
    /// Whether `-1` is the index of the last item.
    pub counts_from_the_end: bool,
    /// Whether an array makes room for an item that is written past its end.
    pub grows_when_written: bool,
    /// If this name declares a variable, how.
    pub declared: for<'a> fn(Node<'a>) -> Option<Declared<'a>>,
    /// What else the source needs, for its values to be shown.
    pub additions: fn(&Tree) -> Vec<Change>,
}

pub struct Declared<'a> {
    pub scope: Node<'a>,
    /// The byte from which it can be used.
    pub from: usize,
    /// How the recorder is handed it.
    pub argument: String,
    pub storage: Storage,
    /// Whether it starts with no value.
    pub is_unset: bool,
    /// Whether it holds a container of its own, and not a reference to one.
    pub is_copy: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    /// Each call has its own.
    Local,
    /// There is one, from the program's start.
    Static,
    /// It is a part of `this`.
    Field,
    /// It hides other variables of its name, and cannot be handed over itself.
    Hidden,
}

impl<'a> Declared<'a> {
    /// An ordinary variable, which can be used in all of its scope.
    pub fn local(scope: Node<'a>, argument: String) -> Self {
        let from = scope.start();
        Self { scope, from, argument, storage: Storage::Local, is_unset: false, is_copy: false }
    }
}
