class Box {
  constructor(size) {
    this.size = size;
  }
}

function fact(k) {
  if (k <= 1) return 1;
  return k * fact(k - 1);
}

const n = Number(require("fs").readFileSync(0, "utf8"));
const board = Array.from({ length: 1001 }, () => Array(1001).fill(0));
board[1][n] = 7;
board[500][900] = board[1][n] + 1;
const queue = [[0, 1]];
queue.push([2, n]);
const [y, x] = queue.shift();
const ages = new Map();
ages.set("kim", 20);
const seen = new Set([n]);
const box = new Box(4);
box.size += n;
let word = "ab";
word += "c";
let total = fact(n);
if (total < 0) {
  total = y + x + seen.size + word.length;
}
console.log(total + board[500][900]);
