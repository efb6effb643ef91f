//! Prints the median milliseconds that the fast solver takes in process, for `cargo xtask bench`.

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use boj14502::{JUDGE_WALLS, Lab, fast};

fn main() -> Result<(), Box<dyn Error>> {
    let lab = Lab::read(io::stdin())?;
    let deadline = Instant::now() + Duration::from_millis(300);
    let mut times = Vec::new();
    while times.is_empty() || Instant::now() < deadline {
        let started = Instant::now();
        black_box(fast::solve(black_box(&lab), JUDGE_WALLS)?);
        times.push(started.elapsed());
    }
    times.sort();
    println!("{}", times[times.len() / 2].as_secs_f64() * 1e3);
    Ok(())
}
