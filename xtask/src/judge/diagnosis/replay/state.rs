//! A program's variables while its record is read: what they hold, and what a statement has done to them.

use std::collections::HashSet;

use itertools::Itertools;
use regex::regex;

use super::access::{Cursor, Followed};
use super::calls::{Calls, OpenStatement, PROGRAM};
use super::events::{Contents, Snapshot, Value};
use super::marks::Mark;
use super::memory::{Address, Writer};
use super::model::Access;
use super::outline::Outline;
use super::paths::AccessPath;
use super::tracker::{Changes, Tracker};
use crate::judge::languages::{Declared, Storage};

/// The step that stands for the program's start.
pub const START: usize = 0;

pub struct RunState<'a> {
    pub outline: &'a Outline<'a>,
    pub calls: Calls<'a>,
    pub tracker: Tracker,
}

impl<'a> RunState<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        Self { outline, calls: Calls::new(), tracker: Tracker::default() }
    }

    /// Takes in a snapshot, but for what its mark binds. Gives the variables that it has.
    pub fn take_in(
        &mut self,
        snapshot: &Snapshot,
        statement: Option<&Mark>,
        writer: Writer,
    ) -> Vec<usize> {
        let front = regex!(r"left|front|First|shift|\(0|begin|insert|splice|del ");
        self.tracker.may_shift_lists = statement.is_some_and(|it| front.is_match(it.node.head()));
        self.tracker.take_in(writer);
        let mut seen = Vec::new();
        for (variable, value) in self.values_in(snapshot, false) {
            let address = self.address(variable, snapshot.call);
            let is_static = self.declared(variable).storage == Storage::Static;
            if is_static && self.tracker.memory.cell(&address).is_none() {
                self.tracker.set(address.clone(), value, Some(START));
                self.tracker.changes.cells.remove(&address);
            } else {
                self.tracker.set(address, value, writer);
            }
            seen.push(variable);
        }
        seen
    }

    /// A parameter's copy may be at the address of an old one, and is no change of that. So the reports
    /// on it must wait for [`bind`](Self::bind).
    pub fn set_aside_copies(&mut self, snapshot: &Snapshot) -> Vec<Contents> {
        let mut aside = Vec::new();
        for (variable, value) in self.values_in(snapshot, true) {
            if self.declared(variable).is_copy {
                self.tracker.set_aside(&value, &mut aside);
            }
        }
        aside
    }

    /// Gives a call's parameters, or a loop's variables, their values.
    pub fn bind(&mut self, snapshot: &Snapshot, step: usize) -> Vec<Access> {
        self.tracker.take_in(Some(step));
        let mut writes = Vec::new();
        for (variable, value) in self.values_in(snapshot, true) {
            self.tracker.set(self.address(variable, snapshot.call), value, Some(step));
            writes.extend(self.declare(variable, snapshot.call, step));
        }
        self.tracker.changes = Changes::default();
        writes
    }

    /// Removes the variables of a call whose scopes have ended before this mark.
    pub fn end_scopes(&mut self, call: usize, mark: &Mark) {
        let variables = &self.outline.variables.all;
        let is_alive = |declared: &Declared| {
            declared.storage == Storage::Static || declared.scope.holds(mark.within)
        };
        self.tracker.edit(call, |cells| {
            cells.retain(|cell| cell.index().is_some_and(|it| is_alive(&variables[it].declared)));
        });
    }

    /// What a statement declares or assigns to is written, even if its value stays. `seen` are the
    /// variables in sight after it.
    pub fn assigned_by(
        &mut self,
        open: &OpenStatement,
        call: usize,
        seen: &[usize],
    ) -> Vec<Access> {
        let mut writes = Vec::new();
        if open.mark.binds().is_empty() {
            for &variable in open.mark.declares.iter().filter(|it| seen.contains(it)) {
                writes.extend(self.declare(variable, call, open.step));
            }
        }
        for (at, path) in open.mark.paths.iter().enumerate() {
            if path.is_written && seen.contains(&path.variable) && !open.mark.may_be_cut_short() {
                let keys = open.keys.get(&at).map_or(&[][..], Vec::as_slice);
                writes.extend(self.assign(path, keys, call, open.step));
            }
        }
        writes
    }

    fn assign(
        &mut self,
        path: &AccessPath,
        keys: &[String],
        call: usize,
        step: usize,
    ) -> Option<Access> {
        // After `node = node.next = …`, the path leads elsewhere.
        let root = self.address(path.variable, call);
        let is_a_reference = matches!(self.tracker.memory.cell(&root)?.value, Value::Container(_));
        if !path.hops.is_empty() && is_a_reference && self.tracker.changes.cells.contains(&root) {
            return None;
        }
        let target = self.follow(path, keys, call)?;
        match target {
            Followed::Whole(write) | Followed::Partly(write) if write.beyond.is_some() => {
                return Some(Access { address: None, ..write });
            }
            Followed::Whole(write) => self.tracker.rewrite(&write.address?, Some(step)),
            Followed::Partly(_) | Followed::NotYet => return None,
        }
        let Followed::Whole(write) = self.follow(path, keys, call)? else { return None };
        Some(write)
    }

    fn declare(&mut self, variable: usize, call: usize, step: usize) -> Option<Access> {
        let declared = self.declared(variable);
        if declared.storage == Storage::Static {
            return None;
        }
        let address = self.address(variable, call);
        let value = self.tracker.memory.cell(&address)?.value.clone();
        self.tracker.rewrite(&address, Some(step));
        if declared.is_copy {
            self.tracker.rewrite_all(&value, Some(step), declared.is_unset);
        }
        if declared.is_unset {
            self.tracker.unset(&address);
        }
        Some(self.cursor(variable, call)?.access())
    }

    /// Each change is named by a variable that leads to it, and by the statement's own if they do.
    pub fn changed_by(&self, mark: &Mark, call: usize) -> Vec<Access> {
        let changes = &self.tracker.changes;
        if changes.is_empty() {
            return Vec::new();
        }
        let mentioned = mark.paths.iter().map(|path| path.variable);
        let function = self.calls.function_of(call);
        let of_the_call = self.outline.variables.all.iter().positions(|it| it.owner == function);
        let variables = mentioned.chain(mark.variables.iter().copied()).chain(of_the_call).unique();
        let mut seen = HashSet::new();
        let cursors = variables.filter_map(|variable| self.cursor(variable, call));
        cursors.flat_map(|cursor| cursor.changed(changes, &mut seen)).collect()
    }

    pub fn follow(&self, path: &AccessPath, keys: &[String], call: usize) -> Option<Followed> {
        let cursor = self.cursor(path.variable, call)?;
        Some(cursor.follow(&path.hops, keys, self.outline.recording.counts_from_the_end))
    }

    fn cursor(&self, variable: usize, call: usize) -> Option<Cursor<'_>> {
        let name = self.outline.variables.all[variable].name;
        Cursor::at(&self.tracker.memory, self.address(variable, call), variable, name)
    }

    /// Where a variable is, as seen from a call.
    fn address(&self, variable: usize, call: usize) -> Address {
        let owner = self.outline.variables.all[variable].owner;
        let call = owner.and_then(|function| self.calls.nearest_of(function, call));
        (call.unwrap_or(PROGRAM), variable.to_string())
    }

    fn declared(&self, variable: usize) -> &'a Declared<'a> {
        &self.outline.variables.all[variable].declared
    }

    /// The variables that a snapshot's mark binds, or else the others, with their values.
    fn values_in(&self, snapshot: &Snapshot, are_bound: bool) -> Vec<(usize, Value)> {
        let mark = &self.outline.marks[snapshot.mark];
        let pairs = mark.variables.iter().copied().zip(&snapshot.values);
        let wanted = pairs.filter(|(variable, _)| mark.binds().contains(variable) == are_bound);
        wanted.filter_map(|(variable, value)| Some((variable, value.clone()?))).collect()
    }
}
