// Problem 16946: search each open region once, and give its size to the walls around it.
use std::collections::VecDeque;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let board: Vec<&[u8]> = text.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (n, m) = (board.len(), board[0].len());
    let mut counts = vec![vec![0; m]; n];
    let mut seen = vec![vec![false; m]; n];

    for y in 0..n {
        for x in 0..m {
            if board[y][x] == b'1' {
                counts[y][x] += 1; // A broken wall reaches at least itself.
            } else if !seen[y][x] {
                let (size, walls) = search(&board, &mut seen, (y, x));
                for (y, x) in walls {
                    counts[y][x] += size;
                    seen[y][x] = false; // Another region may touch this wall too.
                }
            }
        }
    }

    for row in counts {
        println!("{}", row.iter().map(|count| (count % 10).to_string()).collect::<String>());
    }
}

type Cell = (usize, usize);

/// The size of the region of `start`, and the second queue: the walls around it, each once.
fn search(board: &[&[u8]], seen: &mut [Vec<bool>], start: Cell) -> (usize, Vec<Cell>) {
    let (n, m) = (board.len(), board[0].len());
    let (mut queue, mut walls, mut size) = (VecDeque::from([start]), Vec::new(), 0);
    seen[start.0][start.1] = true;
    while let Some((y, x)) = queue.pop_front() {
        size += 1;
        // One less than 0 wraps round to a huge number, which is outside too.
        for (ny, nx) in [(y.wrapping_sub(1), x), (y, x.wrapping_sub(1)), (y, x + 1), (y + 1, x)] {
            if ny >= n || nx >= m || seen[ny][nx] {
                continue;
            }
            // Mark a cell as it enters a queue, so that it cannot enter twice.
            seen[ny][nx] = true;
            if board[ny][nx] == b'0' {
                queue.push_back((ny, nx));
            } else {
                walls.push((ny, nx));
            }
        }
    }
    (size, walls)
}
