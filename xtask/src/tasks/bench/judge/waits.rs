//! The waits of two builds of the judge, side by side.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use gridcore::study::Recipe;
use itertools::Itertools;

use super::seeded_faults::SeededFault;
use super::timed::{Judge, median};
use crate::console::{self, time};
use crate::files;
use crate::judge::languages;
use crate::process::CommandLine;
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
    /// With an empty cache, for a program that fails a sample or whatever else comes first.
    FirstCase,
    AfterAnEdit,
    Accepted,
    WholeReport,
}

struct Timing {
    wait: Wait,
    ours: Duration,
    theirs: Duration,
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
    let mut all = Vec::new();
    for program in programs {
        let judges = [Judge::new(ours)?, Judge::new(theirs)?];
        let timings = if program.is_right {
            time_right(&judges, &program)?
        } else {
            time_wrong(&judges, &program, scratch.path())?
        };
        for Timing { wait, ours, theirs } in &timings {
            let name = format!(
                "{} {}",
                files::file_name(program.problem.as_ref()),
                files::file_name(&program.path)
            );
            console::write(format!(
                "| {name} | {wait:?} | {} | {} |\n",
                time(*ours),
                time(*theirs)
            ))?;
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

/// The second run counts, when the problem's own programs have been built.
fn time_right(judges: &[Judge; 2], program: &Program) -> Result<Vec<Timing>> {
    let second_run = |judge: &Judge| {
        judge.report(&program.problem, &program.path, &["--quick"])?;
        judge.report(&program.problem, &program.path, &["--quick"]).map(|report| report.whole)
    };
    Ok(vec![Timing {
        wait: Wait::Accepted,
        ours: second_run(&judges[0])?,
        theirs: second_run(&judges[1])?,
    }])
}

fn time_wrong(judges: &[Judge; 2], program: &Program, scratch: &Path) -> Result<Vec<Timing>> {
    let source = files::read(&program.path)?;
    let copy = scratch.join(files::file_name(&program.path));
    let on_both = |flags: &[&str]| -> Result<_> {
        Ok((
            judges[0].report(&program.problem, &copy, flags)?,
            judges[1].report(&program.problem, &copy, flags)?,
        ))
    };
    files::write(&copy, &source)?;
    let (ours, theirs) = on_both(&[])?;
    // A judge that passes the program has had less to do.
    if theirs.text.starts_with("Accepted") {
        return Ok(Vec::new());
    }
    let mut timings =
        vec![Timing { wait: Wait::WholeReport, ours: ours.whole, theirs: theirs.whole }];
    if ours.text.contains(" on case 1,") {
        timings.push(Timing { wait: Wait::FirstCase, ours: ours.verdict, theirs: theirs.verdict });
    }
    files::write(&copy, [&source[..], b"\n"].concat())?;
    let (ours, theirs) = on_both(&["--quick"])?;
    timings.push(Timing { wait: Wait::AfterAnEdit, ours: ours.verdict, theirs: theirs.verdict });
    Ok(timings)
}

fn targets(timings: &[Timing]) -> [Target; 5] {
    let worst = |times: Vec<f64>| times.into_iter().reduce(f64::max);
    let target = |what, least, wait, pick: &dyn Fn(Vec<f64>) -> Option<f64>| {
        let chosen = timings.iter().filter(|timing| timing.wait == wait);
        let ours = pick(chosen.clone().map(|timing| timing.ours.as_secs_f64()).collect());
        let theirs = pick(chosen.map(|timing| timing.theirs.as_secs_f64()).collect());
        let lead = ours
            .zip(theirs)
            .map(|(ours, theirs)| Figure { input: Recipe::default(), value: theirs / ours });
        Target::each_at_least(what, least, Vec::from_iter(lead))
    };
    [
        target("lead on a failed first case", 10.0, Wait::FirstCase, &median),
        target("lead after an edit", 3.0, Wait::AfterAnEdit, &median),
        target("lead on an accepted program", 2.5, Wait::Accepted, &median),
        target("lead on the median report", 3.0, Wait::WholeReport, &median),
        target("lead on the worst report", 4.0, Wait::WholeReport, &worst),
    ]
}
