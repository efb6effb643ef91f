//! The search against a runner that runs nothing: a mutant's fate follows from its text.

use std::sync::Mutex;

use super::Ran::{Crashed, NotTried, OutOfTime, Passed, Wrong};
use super::*;
use crate::judge::fakes::{self, RUN_TIME};
use crate::judge::finding::Tested;
use crate::judge::languages::named;
use crate::judge::repair::evidence::Evidence;
use crate::judge::repair::queue::Version;
use crate::judge::syntax::{Change, changed};
use crate::process::locked;

const ENOUGH_TIME: Duration = Duration::from_secs(3600);

struct FakeRunner {
    source: &'static str,
    /// Each is a case, which a text passes if it holds that, or one of its parts between bars.
    wanted: &'static [&'static str],
    /// What a text that passes them all achieves, if anything.
    achieves: fn(&str) -> Option<Achievement>,
    /// What a text does on a case that it does not pass.
    failure: Ran,
    confirmed: Mutex<Vec<String>>,
}

impl FakeRunner {
    fn new(source: &'static str, wanted: &'static [&'static str]) -> Self {
        Self {
            source,
            wanted,
            achieves: |_| Some(Achievement::Accepted),
            failure: Wrong(1),
            confirmed: Mutex::default(),
        }
    }

    fn results(&self, text: &str) -> MutantRuns {
        let holds = |wanted: &str| wanted.split('|').any(|part| text.contains(part));
        MutantRuns(
            self.wanted
                .iter()
                .map(|wanted| if holds(wanted) { Passed } else { self.failure })
                .collect(),
        )
    }

    /// The patched text and what it achieves, or why there is none.
    fn search(&self, time: Duration) -> Result<(String, Achievement), Option<NoPatch>> {
        let source = Source::of_bytes("main.py".as_ref(), self.source.as_bytes());
        let pool = Pool::start().unwrap();
        let answered =
            |at| ScreenCase { was_answered: true, ..ScreenCase::new(fakes::case(&[at])) };
        let cases = Vec::from_iter((0..self.wanted.len() as u64).map(answered));
        let mut search =
            Search::new(&source, named("py").unwrap().idioms.unwrap(), self, &pool, time);
        search
            .run(SearchQueue::of_faults(Version {
                mutant: Mutant::default(),
                cases,
                evidence: Evidence::default(),
            }))
            .unwrap();
        let best = search.best.ok_or(search.shortfall)?;
        Ok((best.mutant.applied_to(self.source), best.achieves))
    }
}

impl MutantRunner for FakeRunner {
    fn screen(
        &self,
        screening: &Screening,
        edits: &[Edit],
        runner: &mut Runner,
    ) -> Result<Vec<MutantRuns>> {
        runner.charge(RUN_TIME * edits.len() as u32)?;
        let in_the_cases_order = |text: &str| {
            let results = self.results(text);
            let of_case =
                |case: &ScreenCase| results.0[fakes::numbers(&case.case.input)[0] as usize];
            MutantRuns(screening.cases.iter().map(of_case).collect())
        };
        let mut results = vec![in_the_cases_order(&screening.source.text)];
        results.extend(
            edits
                .iter()
                .map(|edit| in_the_cases_order(&changed(&screening.source.text, &edit.changes))),
        );
        Ok(results)
    }

    fn confirm(&self, mutant: &Mutant) -> Result<Confirmation> {
        let text = mutant.applied_to(self.source);
        locked(&self.confirmed).push(text.clone());
        Ok(match (self.achieves)(&text).filter(|_| self.results(&text).is_plausible()) {
            Some(achieves) => {
                let mutant = mutant.clone();
                Confirmation::Holds(Confirmed {
                    mutant,
                    achieves,
                    cases: 1,
                    tested: Tested::Small,
                    slowdown: None,
                    failure: None,
                })
            }
            None => Confirmation::Fails,
        })
    }
}

#[test]
fn two_faults_are_repaired_and_the_patch_is_confirmed_once() {
    let mutants = FakeRunner::new("a = b = 1\nprint(a - b)\nprint(a < b)", &["a + b", "a <= b"]);
    let (patched, _) = mutants.search(ENOUGH_TIME).unwrap();
    assert_eq!(patched, "a = b = 1\nprint(a + b)\nprint(a <= b)");
    assert_eq!(locked(&mutants.confirmed).iter().filter(|text| **text == patched).count(), 1);
}

#[test]
fn nothing_was_found_only_if_every_edit_was_tried() {
    let mutants = FakeRunner::new("a = b = 1\nprint(a - b)", &["no edit gives this"]);
    assert_eq!(mutants.search(ENOUGH_TIME), Err(None));
    assert_eq!(mutants.search(RUN_TIME), Err(Some(NoPatch::OutOfTime)));
    let broken = FakeRunner { failure: Crashed, ..mutants };
    assert_eq!(broken.search(ENOUGH_TIME), Err(Some(NoPatch::Unscreenable)));
}

#[test]
fn a_fault_at_the_end_of_a_long_source_is_found() {
    let source = "a = b = 1\n".to_owned() + &"c = a + 1 < b - 2\n".repeat(1000) + "print(a - b)";
    let mutants = FakeRunner::new(source.leak(), &["print(a + b)"]);
    assert!(mutants.search(Duration::from_secs(60)).unwrap().0.ends_with("print(a + b)"));
}

#[test]
fn a_patch_that_is_too_slow_gives_way_to_one_that_is_not() {
    let achieves = |text: &str| {
        Some(if text.contains("a <= b") { Achievement::TooSlow } else { Achievement::Accepted })
    };
    let mutants =
        FakeRunner { achieves, ..FakeRunner::new("a = b = 1\nif a < b or b < a: f()", &["<="]) };
    assert_eq!(
        mutants.search(ENOUGH_TIME),
        Ok(("a = b = 1\nif a < b or b <= a: f()".to_owned(), Achievement::Accepted))
    );
}

#[test]
fn a_patch_that_is_too_slow_has_no_needless_edit() {
    let achieves = |_: &str| Some(Achievement::TooSlow);
    let mutants = FakeRunner {
        achieves,
        ..FakeRunner::new("a = b = 1\nprint(a - b)\nprint(a < b)", &["a <= b"])
    };
    let source = Source::of_bytes("main.py".as_ref(), mutants.source.as_bytes());
    let edit = |old: &str, text: &str| {
        let start = mutants.source.find(old).unwrap();
        Edit {
            operator: "operator",
            rank: 0,
            changes: vec![Change { range: start..start + 1, text: text.into() }],
        }
    };
    let pool = Pool::start().unwrap();
    let search =
        Search::new(&source, named("py").unwrap().idioms.unwrap(), &mutants, &pool, ENOUGH_TIME);
    let version =
        Version { mutant: Mutant::default(), cases: Vec::new(), evidence: Evidence::default() };
    let task = SearchQueue::of_faults(version).take_next(true).unwrap();
    let one_needless = vec![edit("-", "+"), edit("<", "<=")];
    let two_needless = vec![edit("1", "2"), edit("-", "+"), edit("<", "<=")];
    for edits in [one_needless, two_needless] {
        let confirmation = search.confirm_the_needed(&Mutant { edits }, &task).unwrap();
        let Confirmation::Holds(needed) = confirmation else { panic!("it holds") };
        let patched = needed.mutant.applied_to(mutants.source);
        assert_eq!(patched, "a = b = 1\nprint(a - b)\nprint(a <= b)");
    }
}

#[test]
fn a_condition_that_can_never_hold_is_the_last_choice() {
    let source = "n = m = y = 1\nif y < 0 or y >= n: f()";
    let patched = |wanted| FakeRunner::new(source, wanted).search(ENOUGH_TIME).unwrap().0;
    assert!(patched(&["y < 0 and y >= n|y < 0 or y >= m"]).ends_with("if y < 0 or y >= m: f()"));
    assert!(patched(&["y < 0 and y >= n"]).contains("and"));
}

#[test]
fn progress_is_fewer_failures_or_nearer_answers_on_cases_that_ended() {
    let improves = |operator, results: [Ran; 3]| {
        let unedited = MutantRuns(vec![Crashed, Wrong(4), Wrong(4)]);
        improves(
            &Edit { operator, rank: 0, changes: Vec::new() },
            &MutantRuns(results.into()),
            &unedited,
        )
    };
    assert!(improves("constant", [Passed, Wrong(9), Wrong(9)]));
    assert!(improves("constant", [Wrong(4), Wrong(4), Wrong(4)]));
    assert!(improves("standard-input", [Crashed, NotTried, NotTried]));
    assert!(!improves("constant", [Crashed, Wrong(4), Wrong(4)]));
    assert!(!improves("constant", [Passed, Passed, OutOfTime]));
    assert!(!improves("constant", [Passed, Passed, NotTried]));
}

#[test]
fn an_edit_that_spoils_a_right_answer_is_no_progress() {
    let edit = Edit { operator: "constant", rank: 0, changes: Vec::new() };
    let unedited = MutantRuns(vec![Wrong(4), Passed, Wrong(4)]);
    assert!(!improves(&edit, &MutantRuns(vec![Passed, Wrong(1), Passed]), &unedited));
    assert!(improves(&edit, &MutantRuns(vec![Passed, Passed, Wrong(4)]), &unedited));
}
