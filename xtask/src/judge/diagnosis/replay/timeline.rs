//! Turns a record's events into steps.
//!
//! A mark comes before its statement. So what has changed at a mark is the work of the statement
//! before it, which stays *open* until then, and goes on after each call that it makes.

use std::collections::HashSet;

use itertools::Itertools;

use super::access::Followed;
use super::calls::{OpenStatement, PROGRAM, name_of};
use super::events::{RecordEvent, Snapshot, Value};
use super::marks::{Mark, MarkKind, Probe};
use super::model::{Access, Step, StepKind};
use super::outline::Outline;
use super::paths::AccessPath;
use super::state::{RunState, START};
use super::tracker::Changes;
use crate::judge::syntax::Kind;

const MOST_ARGUMENT_LETTERS: usize = 12;

pub struct Timeline<'a> {
    pub state: RunState<'a>,
    pub steps: Vec<Step>,
    pub reached_marks: HashSet<usize>,
    output: &'a [u8],
    /// How much of the output the steps so far have printed.
    printed: usize,
    /// The gap after which the variables have not been seen yet.
    gap: Option<usize>,
}

impl<'a> Timeline<'a> {
    pub fn new(outline: &'a Outline<'a>, output: &'a [u8]) -> Self {
        let (state, steps) = (RunState::new(outline), vec![Step::default()]);
        Self { state, steps, reached_marks: HashSet::new(), output, printed: 0, gap: None }
    }

    /// Gives none if the event does not fit the outline, as after the program has damaged the recorder.
    pub fn take(&mut self, event: RecordEvent) -> Option<()> {
        match event {
            RecordEvent::Container(contents) => self.state.tracker.report(contents),
            RecordEvent::Step(snapshot) => {
                let mark = self.reach(&snapshot)?;
                self.open(mark, &snapshot);
            }
            RecordEvent::Skip(snapshot) => drop(self.reach(&snapshot)?),
            RecordEvent::Gap { steps, least_depth, printed } => {
                self.add_gap(steps, least_depth, printed)
            }
            RecordEvent::Leave(snapshot) => self.leave(&snapshot)?,
            RecordEvent::Value { probe, call, value } => {
                self.note(*self.state.outline.probes.get(probe)?, call, value);
            }
            RecordEvent::End { call } => self.end(call),
        }
        self.hand_splices_to_the_last_step();
        Some(())
    }

    /// Ends what came before a mark, and gives the mark.
    fn reach(&mut self, snapshot: &Snapshot) -> Option<&'a Mark<'a>> {
        let mark = self.state.outline.marks.get(snapshot.mark)?;
        let aside = self.state.set_aside_copies(snapshot);
        if self.state.calls.all.contains_key(&snapshot.call) {
            self.close(snapshot.call, snapshot, true);
        } else {
            let caller = self.state.calls.add(snapshot.call, snapshot.depth, mark.function());
            self.close(caller, snapshot, false);
            let called_at = self.state.calls.open(caller).map(|open| open.step);
            self.state.calls.all.get_mut(&snapshot.call)?.called_at = called_at;
        }
        self.state.calls.active = snapshot.call;
        aside.into_iter().for_each(|contents| self.state.tracker.report(contents));
        Some(mark)
    }

    fn leave(&mut self, snapshot: &Snapshot) -> Option<()> {
        self.state.outline.marks.get(snapshot.mark)?;
        let call = self.state.calls.all.get(&snapshot.call)?;
        let (title, caller) = (call.title.clone(), call.caller.unwrap_or(PROGRAM));
        let returned = self.state.calls.open(snapshot.call).and_then(|open| open.returned.clone());
        self.close(snapshot.call, snapshot, true);
        self.state.calls.active = caller;
        if let Some(value) = returned {
            let result = Access::of_result(title, value, self.last(), &self.state.tracker.memory);
            self.add_read(caller, result);
        }
        Some(())
    }

    fn add_gap(&mut self, skipped: u64, least_depth: usize, printed: usize) {
        self.state.calls.forget_from(least_depth);
        let call = self.state.calls.active;
        self.push(Step { kind: StepKind::Gap, call, skipped: Some(skipped), ..Step::default() });
        self.gap = Some(self.last());
        self.state.tracker.last_gap = self.gap;
        self.add_output(printed);
    }

    /// A statement that is still open has not ended: the program has crashed or exited in it.
    fn end(&mut self, call: usize) {
        if let (Some(step), Some(open)) = (self.resume(call), self.state.calls.open(call)) {
            self.steps[step].add(open.reads.clone(), Vec::new());
        }
        self.add_output(usize::MAX);
    }

    /// Takes in what the open statement of a call has done. It goes on unless it `is_over`.
    fn close(&mut self, call: usize, snapshot: &Snapshot, is_over: bool) {
        let gap = self.gap.take();
        // Without a gap or a return, another call was the active one only if an exception has ended it.
        if gap.is_none() && call != self.state.calls.active {
            self.state.calls.frame(call).open = None;
        }
        let last = self.last();
        let earlier_step = self.state.calls.open(call).map(|open| open.step);
        let step = self.resume(call);
        let open = self.state.calls.frame(call).open.take();
        let writer = gap.or(step).or(Some(START).filter(|_| last == START));
        let seen = self.state.take_in(snapshot, open.as_ref().map(|open| open.mark), writer);
        self.add_output(snapshot.printed);
        if gap.is_some() {
            self.state.tracker.changes = Changes::default();
        }
        if let Some(mut open) = open {
            self.describe(&open, call, is_over.then_some(&seen));
            // A statement that does nothing after its call needs no second step.
            let is_idle =
                !self.steps[open.step].is_eventful() && self.state.tracker.changes.is_empty();
            if open.step > last && is_idle {
                self.steps.pop();
                open.step = earlier_step.unwrap_or(last);
            }
            self.state.calls.frame(call).open = Some(open).filter(|_| !is_over);
        }
        self.state.tracker.changes = Changes::default();
    }

    /// Fills in a statement's latest step. If it has ended, `seen` are the variables in sight after it.
    fn describe(&mut self, open: &OpenStatement, call: usize, seen: Option<&Vec<usize>>) {
        let mut reads = open.reads.clone();
        if self.steps[open.step].kind == StepKind::Resumed {
            // A call may have changed a value before the statement got to read it.
            reads.retain(|read| !self.was_overwritten(read, open.step));
        }
        let tracker = &self.state.tracker;
        for (container, cell) in &tracker.changes.removed {
            let holder = reads.iter().find(|read| read.value == Some(Value::Container(*container)));
            reads.extend(holder.and_then(|holder| holder.part(cell, &tracker.memory)));
        }
        let mut writes =
            seen.map(|seen| self.state.assigned_by(open, call, seen)).unwrap_or_default();
        writes.extend(self.state.changed_by(open.mark, call));

        let step = &mut self.steps[open.step];
        step.add(reads, writes);
        if seen.is_some() {
            step.returned =
                open.returned.as_ref().map(|value| self.state.tracker.memory.preview(value));
            let is_known = open.does_test_hold || !open.mark.may_be_cut_short();
            step.test = Some(open.does_test_hold).filter(|_| open.mark.has_test && is_known);
        }
    }

    fn was_overwritten(&self, read: &Access, step: usize) -> bool {
        let cell =
            read.address.as_ref().and_then(|address| self.state.tracker.memory.cell(address));
        let since = read.writer.map_or(START, |writer| writer + 1).min(step);
        let is_a_writer = |step: &Step| {
            step.kind == StepKind::Gap
                || step.writes.iter().any(|write| write.address == read.address)
        };
        cell.is_some_and(|cell| cell.writer > read.writer)
            && self.steps[since..step].iter().any(is_a_writer)
    }

    fn open(&mut self, mark: &'a Mark<'a>, snapshot: &Snapshot) {
        let call = snapshot.call;
        self.reached_marks.insert(snapshot.mark);
        if !self.goes_on_with(mark, call) {
            self.add_step(mark, call);
        }
        let step = self.last();
        self.state.end_scopes(call, mark);
        self.state.calls.frame(call).open = Some(OpenStatement::new(mark, step));

        let reads = match (mark.kind, self.state.calls.all[&call].called_at) {
            (MarkKind::Turn, _) => Vec::from_iter(self.next_item(mark, call)),
            (MarkKind::Enter, Some(called_at)) => self.steps[called_at].reads.clone(),
            _ => Vec::new(),
        };
        let writes = self.state.bind(snapshot, step);
        if mark.kind == MarkKind::Enter {
            let title = title_of(mark, &writes);
            self.state.calls.all.entry(call).and_modify(|call| call.title = title);
        }
        self.steps[step].add(reads, writes);
        if mark.kind == MarkKind::Statement {
            self.state.calls.frame(call).loops.remove(&mark.node.start());
        }
        for path in mark.paths.iter().filter(|path| path.is_read && path.key_count() == 0) {
            self.read(path, &[], call);
        }
    }

    /// A loop's start or its update makes one step with the test that follows on the same line.
    fn goes_on_with(&mut self, mark: &Mark, call: usize) -> bool {
        let last = self.last();
        let before = &self.steps[last];
        let is_second_half = match mark.kind {
            MarkKind::Test => before.test.is_none(),
            MarkKind::Turn => before.writes.is_empty(),
            _ => false,
        };
        let latest = self.state.calls.frame(call).latest.get(&mark.node.start());
        is_second_half && latest == Some(&last) && before.line == *mark.lines.start()
    }

    fn add_step(&mut self, mark: &Mark<'a>, call: usize) {
        let called_at = self.state.calls.all[&call].called_at;
        let latest = &mut self.state.calls.frame(call).latest;
        let decider = mark.deciders().find_map(|node| latest.get(&node.start()).copied());
        latest.insert(mark.node.start(), self.steps.len());
        let (kind, because) = match mark.kind {
            MarkKind::Enter => (StepKind::Call, called_at),
            _ if mark.node.is(Kind::Loop) => (StepKind::Loop, decider),
            _ => (StepKind::Statement, decider),
        };
        let (line, in_loop) = (*mark.lines.start(), mark.loop_lines());
        self.push(Step { kind, line, call, because, in_loop, ..Step::default() });
    }

    /// The turns of a loop over a sequence take its items in their order.
    fn next_item(&mut self, mark: &Mark, call: usize) -> Option<Access> {
        let (sequence, turn) = self.state.calls.frame(call).loops.get_mut(&mark.node.start())?;
        let key = turn.to_string();
        *turn += 1;
        let memory = &self.state.tracker.memory;
        let container =
            memory.get(sequence.value.as_ref()?).filter(|it| it.kind.is_in_loop_order())?;
        sequence.part(container.cell(&key)?, memory)
    }

    fn note(&mut self, probe: Probe, call: usize, value: Option<Value>) {
        let (Some(value), Some(step)) = (value, self.resume(call)) else { return };
        let is_up_to_date = self.gap.is_none();
        if is_up_to_date {
            self.state.tracker.take_in(Some(step));
        }
        self.state.tracker.adopt(&value, None, self.gap.or(Some(step)));
        let marks = &self.state.outline.marks;
        let Some(open) = &mut self.state.calls.frame(call).open else { return };
        match probe {
            Probe::TestHolds => open.does_test_hold = true,
            Probe::Returned => open.returned = Some(value),
            // A lambda that was made elsewhere has the probes of that statement.
            Probe::Key { mark, .. } if !std::ptr::eq(&marks[mark], open.mark) => {}
            Probe::Key { mark, path, position } => {
                let keys = open.keys.entry(path).or_default();
                keys.truncate(position);
                if keys.len() == position {
                    keys.push(if let Value::Text(text) = value { text } else { String::new() });
                }
                let keys = keys.clone();
                if is_up_to_date {
                    self.read(&marks[mark].paths[path], &keys, call);
                }
            }
        }
    }

    fn read(&mut self, path: &AccessPath, keys: &[String], call: usize) {
        // A statement may crash at an index before it writes there.
        let may_crash = !self.state.outline.recording.grows_when_written;
        let read = match self.state.follow(path, keys, call) {
            Some(Followed::Whole(read)) if path.is_read => {
                if let Some(statement) = path.loop_over_it() {
                    self.state.calls.frame(call).loops.insert(statement.start(), (read.clone(), 0));
                }
                read
            }
            Some(Followed::Partly(read)) if path.is_read || read.beyond.is_some() && may_crash => {
                read
            }
            _ => return,
        };
        // What cannot be shown, such as a reader of the input, explains nothing.
        if !read.preview.starts_with('<') {
            self.add_read(call, Access { is_index: path.is_index, ..read });
        }
    }

    fn add_read(&mut self, call: usize, read: Access) {
        if let Some(open) = &mut self.state.calls.frame(call).open {
            open.add_read(read);
        }
    }

    /// Makes the last step one of a call's open statement, if it has one.
    fn resume(&mut self, call: usize) -> Option<usize> {
        let earlier = self.state.calls.open(call)?.step;
        if earlier < self.last() {
            let Step { line, because, in_loop, .. } = self.steps[earlier];
            self.push(Step {
                kind: StepKind::Resumed,
                line,
                call,
                because,
                in_loop,
                ..Step::default()
            });
        }
        let step = self.last();
        self.state.calls.frame(call).open.as_mut()?.step = step;
        Some(step)
    }

    fn push(&mut self, step: Step) {
        self.hand_splices_to_the_last_step();
        self.steps.push(step);
    }

    fn hand_splices_to_the_last_step(&mut self) {
        let last = self.last();
        self.steps[last].splices.append(&mut self.state.tracker.splices);
    }

    /// The last step has printed the output up to this byte.
    fn add_output(&mut self, printed: usize) {
        let (last, end) = (self.last(), printed.clamp(self.printed, self.output.len()));
        self.steps[last].output +=
            &String::from_utf8_lossy(&self.output[self.printed..end]).replace('\r', "");
        self.printed = end;
    }

    fn last(&self) -> usize {
        self.steps.len() - 1
    }
}

/// Such as `dfs(3, …)`.
fn title_of(enter: &Mark, parameters: &[Access]) -> String {
    let given = parameters.iter().filter(|it| !["this", "self"].contains(&&*it.label));
    let mut arguments = given.map(|it| {
        if it.preview.chars().count() <= MOST_ARGUMENT_LETTERS { &it.preview } else { "…" }
    });
    format!("{}({})", name_of(enter.function()), arguments.join(", "))
}
