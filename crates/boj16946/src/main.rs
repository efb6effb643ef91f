//! The command line of the 16946 solver.

mod messages;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use boj16946::{Explanation, Map, fast, reference};
use clap::Parser;
use gridcore::cli::{self, InputArgs, LessonArgs, Program, Solver, View, ViewArgs};
use gridcore::picture::{self, Screen};
use gridcore::{BitGrid, Format, Grid, Position, steps};

const INPUT_HELP: &str = "\
Input: a line \"N M\", then N rows of M digits, 0 for an open cell and 1 for a wall.
Output: at each wall its count mod 10, and 0 at each open cell.

Example: with the lines on the left in map.txt, `boj16946 map.txt` prints those on the right.
  3 3
  101      303
  010      050
  101      303";

/// For each wall of a map: break it alone, and count the cells reachable from it.
#[derive(Parser)]
#[command(version, after_help = format!("{INPUT_HELP}\n\nBack end: {}", fast::backend_name()))]
struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    view: ViewArgs,

    #[command(flatten)]
    lesson: LessonArgs,

    /// Spell out the sum of one wall, counting from 0; alone, it implies --explain
    #[arg(long, value_name = "ROW,COL", value_parser = cli::parse_cell, conflicts_with_all = ["json", "steps"])]
    cell: Option<Position>,
}

fn main() -> ExitCode {
    let args: Args = cli::parse(&messages::MESSAGES);
    cli::run(&args, &args.input)
}

impl Program for Args {
    type Grid = BitGrid;
    type Puzzle = Map;

    fn view(&self) -> View {
        match self.view.view() {
            View::Answer if self.cell.is_some() => View::Explain,
            view => view,
        }
    }

    fn format(&self) -> Format {
        let format = boj16946::format();
        match (self.view(), self.input.solver) {
            _ if self.lesson.steps => format.with_limit(steps::MAX_CELLS, "--steps"),
            (View::Answer, Solver::Fast) => format,
            (View::Answer, Solver::Reference) => {
                format.with_limit(reference::MAX_CELLS, "the reference solver")
            }
            _ => format.with_limit(Explanation::MAX_CELLS, "each of --explain, --json and --svg"),
        }
    }

    fn check(&self, walls: BitGrid) -> Result<Map> {
        let map = Map::from_walls(walls);
        self.cell.map(|cell| map.check_wall(cell)).transpose()?;
        Ok(map)
    }

    fn answer(&self, map: &Map, out: &mut dyn Write) -> Result<()> {
        match (self.view(), self.input.solver) {
            _ if self.lesson.steps => {
                write!(out, "{}", boj16946::steps_page(map, self.lesson.locale()))?
            }
            (View::Answer, Solver::Fast) => fast::solve(map)?.write_to(out)?,
            (View::Answer, Solver::Reference) => {
                boj16946::write_counts(&reference::solve(map), out)?
            }
            (View::Json, _) => write_json(&Explanation::new(map).counts(), out)?,
            (view, _) => {
                let explanation = Explanation::new(map);
                let chosen = self.cell.map(|cell| explanation.sum(cell)).transpose()?;
                let picture = explanation.picture_in(self.lesson.locale(), chosen);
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

fn write_json(counts: &Grid<u32>, out: &mut dyn Write) -> io::Result<()> {
    let size = counts.size();
    write!(out, r#"{{"rows":{},"cols":{},"counts":["#, size.rows, size.cols)?;
    for (index, row) in counts.rows().enumerate() {
        let row: Vec<String> = row.iter().map(u32::to_string).collect();
        write!(out, "{}[{}]", if index == 0 { "" } else { "," }, row.join(","))?;
    }
    writeln!(out, "]}}")
}
