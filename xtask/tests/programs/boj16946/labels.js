// Labels each region with a queue, and then adds up the set of labels around each wall.
const [size, ...board] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const label = Array.from({ length: n }, () => Array(m).fill(0));
const cells = [0];
const [dy, dx] = [[-1, 0, 1, 0], [0, 1, 0, -1]];

function search(start, region) {
  const queue = [start];
  label[Math.floor(start / m)][start % m] = region;
  for (let head = 0; head < queue.length; head++) {
    const y = Math.floor(queue[head] / m), x = queue[head] % m;
    for (let d = 0; d < 4; d++) {
      const ny = y + dy[d], nx = x + dx[d];
      if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
      if (board[ny][nx] === "1" || label[ny][nx] === region) continue;
      label[ny][nx] = region;
      queue.push(ny * m + nx);
    }
  }
  return queue.length;
}

for (let at = 0; at < n * m; at++) {
  const y = Math.floor(at / m), x = at % m;
  if (board[y][x] === "0" && label[y][x] === 0) cells.push(search(at, cells.length));
}

function count(y, x) {
  const beside = new Set();
  let sum = 1;
  for (let d = 0; d < 4; d++) {
    const region = label[y + dy[d]]?.[x + dx[d]] ?? 0;
    if (!beside.has(region)) sum += cells[region];
    beside.add(region);
  }
  return sum;
}

const digits = (row, y) => [...row].map((cell, x) => (cell === "1" ? count(y, x) % 10 : 0)).join("");
console.log(board.map(digits).join("\n"));
