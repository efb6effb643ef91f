//! Which tier of which version of the source is screened next.

use std::rc::Rc;

use super::clues::Clues;
use super::mutant::Fixes;
use super::operators::Tier;
use super::screen::{Ran, Results, ScreenCase, WATCHED};

const MAX_FAULTS: usize = 3;
/// How many mutants of a tier are searched on from, if they do better than their source.
const MAX_BRANCHES: usize = 2;
/// Each tier, and how long it waits: a better mutant's first tiers come before its source's last.
const TIERS: [(Tier, usize); 4] =
    [(Tier::Likely, 0), (Tier::Token, 1), (Tier::Statement, 2), (Tier::Rare, 4)];

/// The source with some fixes, which still fails.
pub struct Version {
    pub fixes: Fixes,
    pub cases: Vec<ScreenCase>,
    pub clues: Clues,
}

pub struct Task {
    pub version: Rc<Version>,
    pub tier: Tier,
    rank: usize,
}

pub struct Agenda(Vec<Task>);

impl Agenda {
    pub fn of_faults(version: Version) -> Self {
        Self(tasks(version, 0))
    }

    pub fn of_tier(version: Version, tier: Tier) -> Self {
        Self(vec![Task { version: Rc::new(version), tier, rank: 0 }])
    }

    /// Of two tasks with one rank, the later version's goes first.
    pub fn take_next(&mut self) -> Option<Task> {
        let next = (0..self.0.len()).rev().min_by_key(|&at| self.0[at].rank)?;
        Some(self.0.remove(next))
    }

    /// Searches on from the best of the mutants that did better than their source, and still failed.
    pub fn follow_improved(&mut self, task: &Task, mut improved: Vec<(Fixes, Results)>) {
        improved.sort_by_key(|(_, results)| results.badness(WATCHED));
        improved.dedup_by(|a, b| a.1 == b.1);
        for (place, (fixes, results)) in improved.into_iter().take(MAX_BRANCHES).enumerate() {
            let failing = results.0.iter().position(|&it| it != Ran::Passed);
            let mut cases = task.version.cases.clone();
            cases[..=failing.expect("it still failed")].rotate_right(1);
            // What a likely operator improves is seldom chance, so that is followed up at once.
            let wait = usize::from(task.tier != Tier::Likely) + 2 * place;
            self.branch(task, fixes, cases, wait);
        }
    }

    /// A plausible patch that fails this case may have uncovered another fault.
    pub fn follow_refuted(&mut self, task: &Task, fixes: Fixes, case: ScreenCase) {
        self.branch(task, fixes, [&[case], &task.version.cases[..]].concat(), 1);
    }

    /// The same, and nothing else, for a large case. Every run is slow from here on, and what fails
    /// only there is mostly a size.
    pub fn follow_only(&mut self, task: &Task, fixes: Fixes, case: ScreenCase) {
        self.0.clear();
        self.follow_refuted(task, fixes, case);
        self.0.retain(|it| it.tier == Tier::Likely);
    }

    fn branch(&mut self, task: &Task, fixes: Fixes, cases: Vec<ScreenCase>, wait: usize) {
        if fixes.0.len() < MAX_FAULTS && !task.tier.is_method() {
            let clues = task.version.clues.after_an_edit(&cases[0].case);
            self.0.extend(tasks(Version { fixes, cases, clues }, task.rank + wait));
        }
    }
}

fn tasks(version: Version, rank: usize) -> Vec<Task> {
    let version = Rc::new(version);
    TIERS.map(|(tier, wait)| Task { version: version.clone(), tier, rank: rank + wait }).into()
}

#[cfg(test)]
mod tests {
    use gridcore::study::Waste;

    use super::Tier::{Likely, Rare, Statement, Token};
    use super::*;
    use crate::judge::problem::{Case, Origin};
    use crate::judge::repair::mutant::Mutant;

    fn case(input: &str) -> ScreenCase {
        ScreenCase::new(Case { origin: Origin::Aimed, input: input.into(), answer: "".into() })
    }

    fn source() -> Version {
        let cases = vec![case("first"), case("second")];
        Version { fixes: Fixes::default(), cases, clues: Clues::default() }
    }

    fn fixes(count: usize) -> Fixes {
        Fixes(vec![Mutant { operator: "constant", changes: Vec::new() }; count])
    }

    fn improved(faults: usize, distance: usize) -> (Fixes, Results) {
        (fixes(faults), Results(vec![Ran::Passed, Ran::Wrong(distance)]))
    }

    /// What is left after the first task has been followed up: each task's fixes, and its tier.
    fn left(mut agenda: Agenda, follow: impl FnOnce(&mut Agenda, &Task)) -> Vec<(usize, Tier)> {
        let first = agenda.take_next().unwrap();
        follow(&mut agenda, &first);
        std::iter::from_fn(|| agenda.take_next())
            .map(|it| (it.version.fixes.0.len(), it.tier))
            .collect()
    }

    #[test]
    fn a_better_version_goes_before_its_source_and_meets_its_failure_first() {
        let order = left(Agenda::of_faults(source()), |agenda, task| {
            agenda.follow_improved(task, vec![improved(1, 5)]);
            let version = &agenda.0.last().unwrap().version;
            assert_eq!(
                [&*version.cases[0].case.input, &*version.clues.failing_input],
                ["second"; 2]
            );
        });
        let later = [Token, Statement, Rare].into_iter().flat_map(|tier| [(1, tier), (0, tier)]);
        assert_eq!(order, Vec::from_iter([(1, Likely)].into_iter().chain(later)));
    }

    #[test]
    fn branches_are_few_and_end_at_three_faults() {
        let added = |agenda: Agenda, improved| {
            let waiting = agenda.0.len() - 1;
            (left(agenda, |it, task| it.follow_improved(task, improved)).len() - waiting)
                / TIERS.len()
        };
        let faults = || Agenda::of_faults(source());
        assert_eq!(added(faults(), Vec::from_iter((1..9).map(|it| improved(1, it)))), 2);
        assert_eq!(added(faults(), vec![improved(1, 5), improved(1, 5)]), 1);
        assert_eq!(added(faults(), vec![improved(3, 5)]), 0);
        let method = Agenda::of_tier(source(), Tier::Method(Waste::EveryOrder));
        assert_eq!(added(method, vec![improved(1, 5)]), 0);
    }

    #[test]
    fn after_a_large_case_only_the_likely_operators_are_left() {
        let follow =
            |agenda: &mut Agenda, task: &Task| agenda.follow_only(task, fixes(1), case("large"));
        assert_eq!(left(Agenda::of_faults(source()), follow), [(1, Likely)]);
    }
}
