// Builds the walls with a loop over the rows and one over the columns.
const [[n, m], ...lab] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));

function safeCells() {
  const trial = lab.map((row) => [...row]);
  const spread = (y, x) => {
    for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      if (trial[ny] && trial[ny][nx] === 0) {
        trial[ny][nx] = 2;
        spread(ny, nx);
      }
    }
  };
  lab.forEach((row, y) => row.forEach((cell, x) => cell === 2 && spread(y, x)));
  return trial.reduce((sum, row) => sum + row.filter((cell) => cell === 0).length, 0);
}

function build(walls, fromY, fromX) {
  if (walls === 3) return safeCells();
  let best = 0;
  for (let y = fromY; y < n; y++) {
    for (let x = y === fromY ? fromX : 0; x < m; x++) {
      if (lab[y][x] !== 0) continue;
      lab[y][x] = 1;
      best = Math.max(best, build(walls + 1, y, x + 1));
      lab[y][x] = 0;
    }
  }
  return best;
}

console.log(String(build(0, 0, 0)));
