//! The command line of the 14502 solver.

mod messages;
mod own_walls;
mod progress;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use boj14502::{Cell, JUDGE_WALLS, Lab, Placement, fast, reference};
use clap::Parser;
use gridcore::cli::{self, InputArgs, LessonArgs, Program, Solver, View, ViewArgs};
use gridcore::picture::{self, Screen};
use gridcore::{Format, Grid, Position, Size, counted, steps};

use progress::LateBar;

const INPUT_HELP: &str = "\
Input: a line \"N M\", then N rows of M digits: 0 for empty, 1 for a wall, 2 for a virus.
Output: the most empty cells that can stay safe.

Example: with these lines in lab.txt, `boj14502 lab.txt` prints 9.
  4 6
  0 0 0 0 0 0
  1 0 0 0 0 2
  1 1 1 0 0 2
  0 0 0 0 0 2";

/// Build three walls in a lab so that the most cells stay safe from a virus.
#[derive(Parser)]
#[command(version, after_help = INPUT_HELP)]
struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    view: ViewArgs,

    #[command(flatten)]
    lesson: LessonArgs,

    /// Build exactly this many walls
    #[arg(long, value_name = "K", default_value_t = JUDGE_WALLS)]
    walls: usize,

    /// Build a wall of your own here, counting from 0, in place of the best ones; repeat it for each
    #[arg(long, value_name = "ROW,COL", value_parser = cli::parse_cell, conflicts_with = "walls")]
    place: Vec<Position>,
}

fn main() -> ExitCode {
    let args: Args = cli::parse(&messages::MESSAGES);
    cli::run(&args, &args.input)
}

impl Program for Args {
    type Grid = Grid<u8>;
    type Puzzle = Lab;

    fn view(&self) -> View {
        self.view.view()
    }

    fn format(&self) -> Format {
        let (limit, limited_by) = match self.input.solver {
            _ if !self.needs_the_best() => return boj14502::format(),
            Solver::Fast => (
                fast::max_cells(self.walls()),
                format!("with {} the fast solver", counted(self.walls(), "wall")),
            ),
            Solver::Reference => (reference::MAX_CELLS, "the reference solver".to_owned()),
        };
        match self.lesson.steps && steps::MAX_CELLS < limit {
            true => boj14502::format().with_limit(steps::MAX_CELLS, "--steps"),
            false => boj14502::format().with_limit(limit, &limited_by),
        }
    }

    fn check(&self, digits: Grid<u8>) -> Result<Lab> {
        let lab = Lab::from_digits(&digits);
        if self.input.strict {
            lab.check_judge_promises()?;
        }
        own_walls::check(&lab, &self.place)?;
        match self.input.solver {
            _ if !self.needs_the_best() => {}
            Solver::Fast => fast::check(&lab, self.walls())?,
            Solver::Reference => reference::check(&lab, self.walls())?,
        }
        Ok(lab)
    }

    fn answer(&self, lab: &Lab, out: &mut dyn Write) -> Result<()> {
        if lab.grid().count(Cell::Virus) == 0 {
            cli::note("the lab has no virus; if it is a map of problem 16946, try boj16946");
        }
        if self.lesson.steps {
            let page =
                boj14502::steps_page(lab, &self.best(lab)?, &self.place, self.lesson.locale());
            return Ok(write!(out, "{page}")?);
        }
        let (safe, mut walls) = match self.needs_the_best() {
            true => self.best(lab).map(|best| (best.safe, best.walls))?,
            false => (lab.outbreak(&self.place).safe_cells(), self.place.clone()),
        };
        walls.sort();
        match self.view() {
            View::Answer => writeln!(out, "{safe}")?,
            View::Json => write_json(lab.grid().size(), safe, &walls, out)?,
            view => {
                let outbreak = lab.outbreak(&walls);
                let picture = outbreak.picture_in(self.lesson.locale());
                let drawing = match view {
                    View::Svg => picture::svg(&picture),
                    _ => picture::text(&picture, Screen::stdout()),
                };
                out.write_all(drawing.as_bytes())?;
            }
        }
        Ok(())
    }
}

impl Args {
    fn walls(&self) -> usize {
        // The page of steps sets the user's walls against the problem's own best, however many they are.
        if self.needs_the_best() { self.walls } else { self.place.len() }
    }

    /// The page of steps shows the user's walls beside the best.
    fn needs_the_best(&self) -> bool {
        self.place.is_empty() || self.lesson.steps
    }

    fn best(&self, lab: &Lab) -> Result<Placement> {
        Ok(match self.input.solver {
            Solver::Fast => {
                let mut bar = LateBar::start();
                fast::solve_with_progress(lab, self.walls(), |done| bar.show(done))?
            }
            Solver::Reference => reference::solve(lab, self.walls())?,
        })
    }
}

fn write_json(size: Size, safe: usize, walls: &[Position], out: &mut dyn Write) -> io::Result<()> {
    let walls: Vec<String> = walls.iter().map(|at| format!("[{},{}]", at.row, at.col)).collect();
    let (Size { rows, cols }, walls) = (size, walls.join(","));
    writeln!(out, r#"{{"rows":{rows},"cols":{cols},"safe":{safe},"walls":[{walls}]}}"#)
}
