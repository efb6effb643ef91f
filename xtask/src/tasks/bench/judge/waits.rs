//! The waits of two builds of the judge, side by side.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridcore::study::Recipe;
use itertools::Itertools;

use super::seeded_faults::SeededFault;
use super::timed::{Judge, median};
use crate::console::{self, time};
use crate::files;
use crate::judge::cache::Cache;
use crate::judge::languages::{self, Builder, Purpose};
use crate::judge::source::Source;
use crate::process::{CommandLine, Limits, Runner};
use crate::tasks::bench::{Figure, Target};

const RIGHT_PROGRAMS: [&str; 2] = ["main.py", "Main.java"];
const GRIDS: [&str; 2] = ["boj16946", "boj14502"];

struct Program {
    problem: OsString,
    path: PathBuf,
    is_right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wait {
    /// With an empty cache.
    FailedSample,
    AfterAnEdit,
    /// The same wait of ours, against the source's own compile and one run.
    AfterAnEditToFloor,
    Accepted,
    WholeReport,
}

struct Timing {
    wait: Wait,
    ours: Duration,
    theirs: Duration,
}

/// The two builds. Each keeps its cache from one program to the next, as on a learner's machine.
struct Judges<'a> {
    ours: Judge<'a>,
    theirs: Judge<'a>,
}

pub fn compare(
    ours: &CommandLine,
    theirs: &CommandLine,
    root: &Path,
    folders: Option<&Path>,
) -> Result<()> {
    let scratch = files::temporary_folder()?;
    let programs = match folders {
        Some(folders) => in_folders(folders)?,
        None => for_the_grids(root, scratch.path())?,
    };
    console::write("# gridjudge\n\n| Program | Wait | Ours | Against |\n|---|---|---|---|\n")?;
    let judges = Judges { ours: Judge::new(ours)?, theirs: Judge::new(theirs)? };
    let mut all = Vec::new();
    for program in programs {
        let timings = match program.is_right {
            true => vec![judges.time_right(&program)?],
            false => judges.time_wrong(&program)?,
        };
        let problem = files::file_name(program.problem.as_ref());
        let name = files::file_name(&program.path);
        for timing in &timings {
            let [ours, theirs] = [timing.ours, timing.theirs].map(time);
            let wait = timing.wait;
            console::write(format!("| {problem} {name} | {wait:?} | {ours} | {theirs} |\n"))?;
        }
        all.extend(timings);
    }
    console::write(format!("\n## Targets\n\n- {}\n", targets(&all).iter().join("\n- ")))
}

/// The textbook solutions, and the first seeded fault of each problem in each language.
fn for_the_grids(root: &Path, scratch: &Path) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for (problem, name) in GRIDS.into_iter().cartesian_product(RIGHT_PROGRAMS) {
        let path = root.join("crates").join(problem).join("solutions").join(name);
        programs.push(Program { problem: problem.into(), path, is_right: true });
    }
    let kind = |fault: &SeededFault| {
        (fault.problem.clone(), fault.program.extension().map(OsString::from))
    };
    for fault in SeededFault::all(root, "faults.toml")?.into_iter().unique_by(kind) {
        let path = fault.save_in(&scratch.join(&fault.problem))?;
        programs.push(Program { problem: fault.problem.into(), path, is_right: false });
    }
    Ok(programs)
}

/// Each problem's folder has programs in its folders `right` and `wrong`.
fn in_folders(folders: &Path) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for problem in files::entries(folders)? {
        for (name, is_right) in [("right", true), ("wrong", false)] {
            let mut paths = files::entries(&problem.join(name))?;
            paths.retain(|path| languages::of_source(path).is_some());
            programs.extend(paths.into_iter().map(|path| Program {
                problem: problem.clone().into(),
                path,
                is_right,
            }));
        }
    }
    Ok(programs)
}

impl Judges<'_> {
    /// The second run counts, when the problem's own programs have been built.
    fn time_right(&self, program: &Program) -> Result<Timing> {
        let second_run = |judge: &Judge| {
            judge.report(&program.problem, &program.path, &["--quick"])?;
            judge.report(&program.problem, &program.path, &["--quick"]).map(|report| report.whole)
        };
        let ours = second_run(&self.ours)?;
        Ok(Timing { wait: Wait::Accepted, ours, theirs: second_run(&self.theirs)? })
    }

    fn time_wrong(&self, program: &Program) -> Result<Vec<Timing>> {
        let problem = &program.problem;
        let scratch = files::temporary_folder()?;
        let copy = scratch.path().join(files::file_name(&program.path));
        let source = files::read(&program.path)?;
        files::write(&copy, &source)?;

        let ours = self.ours.report(problem, &copy, &["--json"])?;
        let theirs = self.theirs.report(problem, &copy, &["--json"])?;
        // A judge that passes the program has had less to do.
        if ours.judged()?.is_accepted() || theirs.judged()?.is_accepted() {
            return Ok(Vec::new());
        }
        let mut timings =
            vec![Timing { wait: Wait::WholeReport, ours: ours.whole, theirs: theirs.whole }];

        files::write(&copy, [&source[..], b"\n"].concat())?;
        let after_the_edit = self.ours.verdict(problem, &copy)?;
        let one_run = Duration::from_millis(ours.judged()?.time_ms.unwrap_or(0));
        for (wait, theirs) in [
            (Wait::AfterAnEdit, self.theirs.verdict(problem, &copy)?),
            (Wait::AfterAnEditToFloor, compile_time(&copy)? + one_run),
        ] {
            timings.push(Timing { wait, ours: after_the_edit, theirs });
        }

        if self.ours.fails_a_sample(problem, &copy)? {
            timings.push(Timing {
                wait: Wait::FailedSample,
                ours: self.ours.with_empty_cache()?.verdict(problem, &copy)?,
                theirs: self.theirs.with_empty_cache()?.verdict(problem, &copy)?,
            });
        }
        Ok(timings)
    }
}

/// The time of the source's compiler alone, with nothing kept from before.
fn compile_time(path: &Path) -> Result<Duration> {
    let language = languages::of_source(path).expect("only sources are listed");
    let cache = files::temporary_folder()?;
    let builder =
        Builder::new(language, Limits::TOOL, Arc::new(Cache::at(cache.path().to_owned())));
    let runner = &mut Runner::start()?;
    // The first build also asks the tools what they are.
    let _ = builder.build(&language.trivial_source(), Purpose::Verdict, runner)?;
    let started = Instant::now();
    let _ = builder.build(&Source::read(path)?, Purpose::Verdict, runner)?;
    Ok(started.elapsed())
}

fn targets(timings: &[Timing]) -> [Target; 6] {
    let of = |wait| timings.iter().filter(move |timing| timing.wait == wait);
    let figure = |value: Option<f64>| {
        Vec::from_iter(value.map(|value| Figure { input: Recipe::default(), value }))
    };
    let lead = |wait, pick: fn(Vec<f64>) -> Option<f64>| {
        let ours = pick(of(wait).map(|timing| timing.ours.as_secs_f64()).collect());
        let theirs = pick(of(wait).map(|timing| timing.theirs.as_secs_f64()).collect());
        figure(ours.zip(theirs).map(|(ours, theirs)| theirs / ours))
    };
    let worst = |times: Vec<f64>| times.into_iter().reduce(f64::max);
    let floors =
        of(Wait::AfterAnEditToFloor).map(|timing| timing.ours.div_duration_f64(timing.theirs));
    [
        Target::each_at_least("lead on a failed sample", 10.0, lead(Wait::FailedSample, median)),
        Target::each_at_least("lead after an edit", 3.0, lead(Wait::AfterAnEdit, median)),
        Target::each_at_most(
            "or else that wait over a compile and one run",
            1.5,
            figure(median(floors.collect())),
        ),
        Target::each_at_least("lead on an accepted program", 2.5, lead(Wait::Accepted, median)),
        Target::each_at_least("lead on the median report", 3.0, lead(Wait::WholeReport, median)),
        Target::each_at_least("lead on the worst report", 4.0, lead(Wait::WholeReport, worst)),
    ]
}
