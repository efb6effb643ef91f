//! Which priority of which version of the source is screened next.
//!
//! Among hundreds of edits, some always do better by chance. So the source's own edits are all tried
//! first, and then only the few best *leads* are searched on from. That is what lets a search end.

use std::collections::VecDeque;
use std::rc::Rc;

use itertools::Itertools;

use super::evidence::Evidence;
use super::mutant::Mutant;
use super::operators;
use super::operators::Priority::{self, Likely, Rare, Speed, Usual};
use super::runner::{Badness, MutantRuns, Ran, ScreenCase, WATCHED};

const MAX_FAULTS: usize = 3;
const MAX_LEADS: usize = 6;
/// So many leads are enough for a repair of the most faults. More are for a search that has been quick.
const SURE_LEADS: usize = MAX_FAULTS - 1;
/// So many of a task's improved mutants become leads.
const LEADS_PER_TASK: usize = 4;
/// Any further edit can put a case right by chance, so a lead must do better by so many for each.
const FAILURES_PER_EDIT: usize = 2;

/// A mutant that still fails, or the source itself.
pub struct Version {
    pub mutant: Mutant,
    pub cases: Vec<ScreenCase>,
    pub evidence: Evidence,
}

pub struct Task {
    pub version: Rc<Version>,
    pub priority: Priority,
}

/// A mutant that did better than its source.
struct Lead {
    version: Version,
    /// None if it passed all the screened cases.
    badness: Option<Badness>,
}

impl Lead {
    fn cost(&self) -> Option<(usize, Badness)> {
        let edits = self.version.mutant.edits.len();
        self.badness.map(|badness| (badness.failures + FAILURES_PER_EDIT * edits, badness))
    }
}

pub struct SearchQueue {
    tasks: VecDeque<Task>,
    leads: Vec<Lead>,
    leads_taken: usize,
}

impl SearchQueue {
    pub fn of_faults(version: Version) -> Self {
        let priorities = [first_priorities(&version), &[Rare]].concat();
        Self::new(version, &priorities)
    }

    pub fn of_priority(version: Version, priority: Priority) -> Self {
        Self::new(version, &[priority])
    }

    fn new(version: Version, priorities: &[Priority]) -> Self {
        let mut queue = Self { tasks: VecDeque::new(), leads: Vec::new(), leads_taken: 0 };
        queue.put_first(version, priorities);
        queue
    }

    pub fn take_next(&mut self, has_been_quick: bool) -> Option<Task> {
        if self.tasks.is_empty() && (has_been_quick || self.leads_taken < SURE_LEADS) {
            let best = self.leads.iter().position_min_by_key(|lead| lead.cost())?;
            let lead = self.leads.remove(best);
            // Mutants that behave alike are one lead.
            self.leads.retain(|other| lead.badness.is_none() || other.badness != lead.badness);
            self.take_up(lead.version);
        }
        self.tasks.pop_front()
    }

    /// Notes the mutants that did better than their source, and still failed.
    pub fn follow_improved(&mut self, task: &Task, mut improved: Vec<(Mutant, MutantRuns)>) {
        improved.sort_by_key(|(_, results)| results.badness(WATCHED));
        // Mutants that behave alike are one lead.
        improved.dedup_by(|(_, one), (_, other)| one == other);
        for (place, (mutant, results)) in improved.into_iter().take(LEADS_PER_TASK).enumerate() {
            let failing =
                results.0.iter().position(|&ran| ran != Ran::Passed).expect("it still failed");
            let mut cases = task.version.cases.clone();
            cases[..=failing].rotate_right(1);
            let is_likely = mutant.edits.last().is_some_and(operators::is_likely);
            let Some(version) = next_version(task, mutant, cases) else { continue };
            // Often nothing else works until a likely edit is made.
            if is_likely && place == 0 {
                self.take_up(version);
            } else {
                self.leads.push(Lead { version, badness: Some(results.badness(WATCHED)) });
            }
        }
    }

    /// A plausible mutant that fails this case may have uncovered another fault.
    pub fn follow_refuted(&mut self, task: &Task, mutant: Mutant, case: ScreenCase) {
        let version = next_version(task, mutant, with_first(case, task));
        self.leads.extend(version.map(|version| Lead { version, badness: None }));
    }

    /// The same, and nothing else, for a large case. Every run is slow from here on, and what fails
    /// only there is mostly a size or a type.
    pub fn follow_only(&mut self, task: &Task, mutant: Mutant, case: ScreenCase) {
        self.tasks.clear();
        self.leads.clear();
        self.leads_taken = MAX_LEADS;
        if let Some(version) = next_version(task, mutant, with_first(case, task)) {
            self.put_first(version, &[Likely]);
        }
    }

    /// A mutant that is quicker, and still too slow, may need one more edit for speed.
    pub fn follow_quicker(&mut self, task: &Task, mutant: Mutant) {
        if mutant.edits.len() <= MAX_FAULTS {
            let evidence = task.version.evidence.without_places();
            let version = Version { mutant, cases: task.version.cases.clone(), evidence };
            self.put_first(version, &[Speed]);
        }
    }

    fn take_up(&mut self, lead: Version) {
        if self.leads_taken < MAX_LEADS {
            self.leads_taken += 1;
            let priorities = first_priorities(&lead);
            self.put_first(lead, priorities);
        }
    }

    fn put_first(&mut self, version: Version, priorities: &[Priority]) {
        let version = Rc::new(version);
        for &priority in priorities.iter().rev() {
            self.tasks.push_front(Task { version: version.clone(), priority });
        }
    }
}

/// The usual edits start with the likely ones, and share their compile. Those go alone where a run is
/// slow, or where the program has answered nothing, as when it reads a file.
fn first_priorities(version: &Version) -> &'static [Priority] {
    let is_quick = |first: &ScreenCase| first.time.is_some() && first.case.is_small();
    let has_answered = version.cases.iter().any(|case| case.was_answered);
    let is_a_lead = !version.mutant.edits.is_empty();
    if is_a_lead || has_answered && version.cases.first().is_some_and(is_quick) {
        &[Usual]
    } else {
        &[Likely, Usual]
    }
}

fn next_version(task: &Task, mutant: Mutant, cases: Vec<ScreenCase>) -> Option<Version> {
    if mutant.edits.len() >= MAX_FAULTS || task.priority.is_about_speed() {
        return None;
    }
    let evidence = task.version.evidence.without_places().failing(&cases[0].case);
    Some(Version { mutant, cases, evidence })
}

fn with_first(case: ScreenCase, task: &Task) -> Vec<ScreenCase> {
    std::iter::once(case).chain(task.version.cases.iter().cloned()).collect()
}

#[cfg(test)]
mod tests {
    use gridcore::study::Waste;

    use super::*;
    use crate::judge::fakes;
    use crate::judge::repair::mutant::Edit;

    fn case(number: u64) -> ScreenCase {
        ScreenCase::new(fakes::case(&[number]))
    }

    fn source() -> Version {
        Version {
            mutant: Mutant::default(),
            cases: vec![case(1), case(2)],
            evidence: Evidence::default(),
        }
    }

    fn mutant(edits: usize) -> Mutant {
        Mutant { edits: vec![Edit { operator: "constant", rank: 30, changes: Vec::new() }; edits] }
    }

    fn improved(edits: usize, distance: usize) -> (Mutant, MutantRuns) {
        (mutant(edits), MutantRuns(vec![Ran::Passed, Ran::Wrong(distance)]))
    }

    /// What is left after the first task has been followed up: each task's edits, and its priority.
    fn left(
        mut queue: SearchQueue,
        follow: impl FnOnce(&mut SearchQueue, &Task),
    ) -> Vec<(usize, Priority)> {
        let first = queue.take_next(true).unwrap();
        follow(&mut queue, &first);
        std::iter::from_fn(|| queue.take_next(true))
            .map(|task| (task.version.mutant.edits.len(), task.priority))
            .collect()
    }

    #[test]
    fn a_likely_edit_that_helps_is_followed_at_once_and_meets_its_failure_first() {
        let order = left(SearchQueue::of_faults(source()), |queue, task| {
            let (mut mutant, results) = improved(1, 5);
            mutant.edits[0].rank = 0;
            queue.follow_improved(task, vec![(mutant, results)]);
            let version = &queue.tasks[0].version;
            assert_eq!(version.cases[0].case.input.as_str(), Some("2"));
        });
        assert_eq!(order, [(1, Usual), (0, Usual), (0, Rare)]);
    }

    #[test]
    fn a_program_that_has_answered_gets_its_usual_edits_with_the_likely_ones() {
        let mut version = source();
        version.cases[0].was_answered = true;
        version.cases[0].time = Some(fakes::RUN_TIME);
        assert_eq!(first_priorities(&version), [Usual]);
        assert_eq!(first_priorities(&source()), [Likely, Usual]);
    }

    #[test]
    fn a_slow_search_ends_after_the_leads_that_it_must_follow() {
        let mut queue = SearchQueue::of_priority(source(), Usual);
        let task = queue.take_next(false).unwrap();
        queue.follow_improved(&task, Vec::from_iter((1..9).map(|it| improved(1, it))));
        assert_eq!(std::iter::from_fn(|| queue.take_next(false)).count(), SURE_LEADS);
    }

    #[test]
    fn what_did_better_by_chance_waits_and_the_fewest_edits_come_first() {
        let queue = SearchQueue::new(source(), &[Usual, Rare]);
        let order = left(queue, |queue, task| {
            queue.follow_improved(task, vec![improved(1, 5), improved(2, 4)])
        });
        assert_eq!(order, [(0, Rare), (1, Usual), (2, Usual)]);
    }

    #[test]
    fn leads_are_few_and_end_at_three_faults() {
        let added = |queue: SearchQueue, improved| {
            left(queue, |it, task| it.follow_improved(task, improved)).len()
        };
        let faults = || SearchQueue::of_priority(source(), Usual);
        assert_eq!(
            added(faults(), Vec::from_iter((1..9).map(|it| improved(1, it)))),
            LEADS_PER_TASK
        );
        assert_eq!(added(faults(), vec![improved(1, 5), improved(1, 5)]), 1);
        assert_eq!(added(faults(), vec![improved(3, 5)]), 0);
        let method = SearchQueue::of_priority(source(), Priority::Method(Waste::EveryOrder));
        assert_eq!(added(method, vec![improved(1, 5)]), 0);
    }

    #[test]
    fn after_a_large_case_only_the_likely_operators_are_left() {
        let follow =
            |queue: &mut SearchQueue, task: &Task| queue.follow_only(task, mutant(1), case(1000));
        assert_eq!(left(SearchQueue::of_faults(source()), follow), [(1, Likely)]);
    }
}
