//! The command line of the 14502 solver.

mod progress;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use boj14502::{Cell, JUDGE_WALLS, Lab, Placement, fast, reference};
use clap::Parser;
use gridcore::cli::{self, InputArgs, Program, Solver, View, ViewArgs};
use gridcore::picture::{self, Screen};
use gridcore::{Format, Grid, Size, counted};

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

    /// Build exactly this many walls
    #[arg(long, value_name = "K", default_value_t = JUDGE_WALLS)]
    walls: usize,
}

fn main() -> ExitCode {
    let args = Args::parse();
    cli::run(&args, &args.input)
}

impl Program for Args {
    type Grid = Grid<u8>;
    type Puzzle = Lab;

    fn view(&self) -> View {
        self.view.view()
    }

    fn format(&self) -> Format {
        let format = boj14502::format();
        match self.input.solver {
            Solver::Fast => {
                let solver = format!("with {} the fast solver", counted(self.walls, "wall"));
                format.with_limit(fast::max_cells(self.walls), &solver)
            }
            Solver::Reference => format.with_limit(reference::MAX_CELLS, "the reference solver"),
        }
    }

    fn check(&self, digits: Grid<u8>) -> Result<Lab> {
        let lab = Lab::from_digits(&digits);
        if self.input.strict {
            lab.check_judge_promises()?;
        }
        match self.input.solver {
            Solver::Fast => fast::check(&lab, self.walls)?,
            Solver::Reference => reference::check(&lab, self.walls)?,
        }
        Ok(lab)
    }

    fn answer(&self, lab: &Lab, out: &mut dyn Write) -> Result<()> {
        if lab.grid().count(Cell::Virus) == 0 {
            cli::note("the lab has no virus; if it is a map of problem 16946, try boj16946");
        }
        let best = match self.input.solver {
            Solver::Fast => {
                let mut bar = LateBar::start();
                fast::solve_with_progress(lab, self.walls, |done| bar.show(done))?
            }
            Solver::Reference => reference::solve(lab, self.walls)?,
        };
        match self.view() {
            View::Answer => writeln!(out, "{best}")?,
            View::Json => write_json(lab.grid().size(), &best, out)?,
            View::Explain => {
                write!(out, "{}", picture::text(&lab.outbreak(&best.walls), Screen::stdout()))?
            }
            View::Svg => write!(out, "{}", picture::svg(&lab.outbreak(&best.walls)))?,
        }
        Ok(())
    }
}

fn write_json(Size { rows, cols }: Size, best: &Placement, out: &mut dyn Write) -> io::Result<()> {
    let walls: Vec<String> =
        best.walls.iter().map(|at| format!("[{},{}]", at.row, at.col)).collect();
    let (safe, walls) = (best.safe, walls.join(","));
    writeln!(out, r#"{{"rows":{rows},"cols":{cols},"safe":{safe},"walls":[{walls}]}}"#)
}
