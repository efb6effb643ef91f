//! Which priority of which version of the source is screened next.

use std::rc::Rc;

use super::evidence::Evidence;
use super::mutant::Mutant;
use super::operators::Priority;
use super::runner::{MutantRuns, Ran, ScreenCase, WATCHED};

const MAX_FAULTS: usize = 3;
/// How many mutants of a priority are searched on from, if they do better than their source.
const MAX_BRANCHES: usize = 2;
/// Each priority, and how long it waits: a better mutant's first priorities come before its source's last.
const PRIORITIES: [(Priority, usize); 4] =
    [(Priority::Likely, 0), (Priority::Token, 1), (Priority::Statement, 2), (Priority::Rare, 4)];

/// A mutant that still fails, or the source itself.
pub struct Version {
    pub mutant: Mutant,
    pub cases: Vec<ScreenCase>,
    pub evidence: Evidence,
}

pub struct Task {
    pub version: Rc<Version>,
    pub priority: Priority,
    rank: usize,
}

pub struct SearchQueue(Vec<Task>);

impl SearchQueue {
    pub fn of_faults(version: Version) -> Self {
        Self(tasks(version, 0))
    }

    pub fn of_priority(version: Version, priority: Priority) -> Self {
        Self(vec![Task { version: Rc::new(version), priority, rank: 0 }])
    }

    /// Of two tasks with one rank, the later version's goes first.
    pub fn take_next(&mut self) -> Option<Task> {
        let next = (0..self.0.len()).rev().min_by_key(|&at| self.0[at].rank)?;
        Some(self.0.remove(next))
    }

    /// Searches on from the best of the mutants that did better than their source, and still failed.
    pub fn follow_improved(&mut self, task: &Task, mut improved: Vec<(Mutant, MutantRuns)>) {
        improved.sort_by_key(|(_, results)| results.badness(WATCHED));
        improved.dedup_by(|(_, one), (_, other)| one == other);
        for (place, (mutant, results)) in improved.into_iter().take(MAX_BRANCHES).enumerate() {
            let failing =
                results.0.iter().position(|&ran| ran != Ran::Passed).expect("it still failed");
            let mut cases = task.version.cases.clone();
            cases[..=failing].rotate_right(1);
            // The likelier it is that a mutant did better by chance, the longer it waits.
            let wait = usize::from(task.priority != Priority::Likely) + 2 * place;
            self.branch(task, mutant, cases, wait);
        }
    }

    /// A plausible mutant that fails this case may have uncovered another fault.
    pub fn follow_refuted(&mut self, task: &Task, mutant: Mutant, case: ScreenCase) {
        let mut cases = task.version.cases.clone();
        cases.insert(0, case);
        self.branch(task, mutant, cases, 1);
    }

    /// The same, and nothing else, for a large case. Every run is slow from here on, and what fails
    /// only there is mostly a size or a type.
    pub fn follow_only(&mut self, task: &Task, mutant: Mutant, case: ScreenCase) {
        self.0.clear();
        self.follow_refuted(task, mutant, case);
        self.0.retain(|task| task.priority == Priority::Likely);
    }

    /// A mutant that is quicker, and still too slow, may need one more edit for speed.
    pub fn follow_quicker(&mut self, task: &Task, mutant: Mutant) {
        if mutant.edits.len() <= MAX_FAULTS {
            let evidence = task.version.evidence.without_places();
            let version = Rc::new(Version { mutant, cases: task.version.cases.clone(), evidence });
            self.0.push(Task { version, priority: Priority::Speed, rank: task.rank });
        }
    }

    fn branch(&mut self, task: &Task, mutant: Mutant, cases: Vec<ScreenCase>, wait: usize) {
        if mutant.edits.len() < MAX_FAULTS && !task.priority.is_about_speed() {
            let evidence = task.version.evidence.without_places().failing(&cases[0].case);
            self.0.extend(tasks(Version { mutant, cases, evidence }, task.rank + wait));
        }
    }
}

fn tasks(version: Version, rank: usize) -> Vec<Task> {
    let version = Rc::new(version);
    PRIORITIES
        .map(|(priority, wait)| Task { version: version.clone(), priority, rank: rank + wait })
        .into()
}

#[cfg(test)]
mod tests {
    use gridcore::study::Waste;

    use super::Priority::{Likely, Rare, Statement, Token};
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
        Mutant { edits: vec![Edit { operator: "constant", changes: Vec::new() }; edits] }
    }

    fn improved(edits: usize, distance: usize) -> (Mutant, MutantRuns) {
        (mutant(edits), MutantRuns(vec![Ran::Passed, Ran::Wrong(distance)]))
    }

    /// What is left after the first task has been followed up: each task's edits, and its priority.
    fn left(
        mut queue: SearchQueue,
        follow: impl FnOnce(&mut SearchQueue, &Task),
    ) -> Vec<(usize, Priority)> {
        let first = queue.take_next().unwrap();
        follow(&mut queue, &first);
        std::iter::from_fn(|| queue.take_next())
            .map(|task| (task.version.mutant.edits.len(), task.priority))
            .collect()
    }

    #[test]
    fn a_better_version_goes_before_its_source_and_meets_its_failure_first() {
        let order = left(SearchQueue::of_faults(source()), |queue, task| {
            queue.follow_improved(task, vec![improved(1, 5)]);
            let version = &queue.0.last().unwrap().version;
            assert_eq!(version.cases[0].case.input.as_str(), Some("2"));
        });
        let later = [Token, Statement, Rare]
            .into_iter()
            .flat_map(|priority| [(1, priority), (0, priority)]);
        assert_eq!(order, Vec::from_iter([(1, Likely)].into_iter().chain(later)));
    }

    #[test]
    fn branches_are_few_and_end_at_three_faults() {
        let added = |queue: SearchQueue, improved| {
            let waiting = queue.0.len() - 1;
            (left(queue, |it, task| it.follow_improved(task, improved)).len() - waiting)
                / PRIORITIES.len()
        };
        let faults = || SearchQueue::of_faults(source());
        assert_eq!(added(faults(), Vec::from_iter((1..9).map(|it| improved(1, it)))), 2);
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
