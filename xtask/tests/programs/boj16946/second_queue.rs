// One search for each region, which collects the walls around it.
use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let board: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let (n, m) = (board.len(), board[0].len());
    let mut counts: Vec<Vec<usize>> = board.iter().map(|row| row.iter().map(|&c| (c - b'0') as usize).collect()).collect();
    let mut seen = vec![vec![false; m]; n];
    for start in 0..n * m {
        let (y, x) = (start / m, start % m);
        if board[y][x] == b'1' || seen[y][x] {
            continue;
        }
        let (mut queue, mut walls, mut size) = (VecDeque::from([(y, x)]), vec![], 0);
        seen[y][x] = true;
        while let Some((y, x)) = queue.pop_front() {
            size += 1;
            for (ny, nx) in [(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))] {
                if ny >= n || nx >= m || seen[ny][nx] {
                    continue;
                }
                if board[ny][nx] == b'1' {
                    seen[ny][nx] = true;
                    walls.push((ny, nx));
                } else {
                    seen[ny][nx] = true; // on push
                    queue.push_back((ny, nx));
                }
            }
        }
        for (y, x) in walls {
            counts[y][x] += size;
            seen[y][x] = false;
        }
    }
    for row in counts {
        println!("{}", row.iter().map(|count| (count % 10).to_string()).collect::<String>());
    }
}
