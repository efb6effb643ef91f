//! Prints the median milliseconds that the fast solver takes in process, for `cargo xtask bench`.

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use boj16946::{Map, fast};

fn main() -> Result<(), Box<dyn Error>> {
    let map = Map::read(io::stdin())?;
    let deadline = Instant::now() + Duration::from_millis(300);
    let mut times = Vec::new();
    while times.is_empty() || Instant::now() < deadline {
        let started = Instant::now();
        fast::solve(black_box(&map))?.write_to(black_box(&mut io::sink() as &mut dyn io::Write))?;
        times.push(started.elapsed());
    }
    times.sort();
    println!("{}", times[times.len() / 2].as_secs_f64() * 1e3);
    Ok(())
}
