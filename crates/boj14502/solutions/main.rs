// Problem 14502: try every three empty cells as walls, and let the virus spread on a copy.
use std::collections::VecDeque;
use std::io;

type Cell = (usize, usize);

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let lab: Vec<Vec<usize>> = numbers[2..].chunks(numbers[1]).map(<[usize]>::to_vec).collect();
    let (empty, viruses) = (cells_with(&lab, 0), cells_with(&lab, 2));

    let mut best = 0;
    // Each wall comes after the one before it, so no set of three is tried in six orders.
    for a in 0..empty.len() {
        for b in a + 1..empty.len() {
            for c in b + 1..empty.len() {
                // Work on a copy, or this trial would infect the next.
                let mut trial = lab.clone();
                for (y, x) in [empty[a], empty[b], empty[c]] {
                    trial[y][x] = 1;
                }
                spread(&mut trial, &viruses);
                best = best.max(cells_with(&trial, 0).len());
            }
        }
    }
    println!("{best}");
}

fn cells_with(lab: &[Vec<usize>], digit: usize) -> Vec<Cell> {
    let all = (0..lab.len()).flat_map(|y| (0..lab[y].len()).map(move |x| (y, x)));
    all.filter(|&(y, x)| lab[y][x] == digit).collect()
}

/// One search, from all the viruses at once.
fn spread(trial: &mut [Vec<usize>], viruses: &[Cell]) {
    let (n, m) = (trial.len(), trial[0].len());
    let mut queue: VecDeque<Cell> = viruses.iter().copied().collect();
    while let Some((y, x)) = queue.pop_front() {
        // One less than 0 wraps round to a huge number, which is outside too.
        for (ny, nx) in [(y.wrapping_sub(1), x), (y, x.wrapping_sub(1)), (y, x + 1), (y + 1, x)] {
            if ny < n && nx < m && trial[ny][nx] == 0 {
                trial[ny][nx] = 2;
                queue.push_back((ny, nx));
            }
        }
    }
}
